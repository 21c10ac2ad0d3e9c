"""The shop's settings, holidays and closings in the database."""

from datetime import date

import sqlalchemy as sql

from clubroom.common.db.database import reports_damage
from clubroom.common.db.repository import SqlRepository
from clubroom.common.db.table_writer import RowMapper
from clubroom.common.db.tables import Row
from clubroom.common.db.transaction import Transaction, stamp_of
from clubroom.common.domain.money import Money
from clubroom.sign.model.board import read_board
from clubroom.sign.model.calendar import Calendar, Closing, DayKind, Holiday
from clubroom.sign.model.display.logo import Logo
from clubroom.sign.model.display.look import Colour
from clubroom.sign.model.schedule import WEEKDAYS
from clubroom.sign.model.settings import ChargeFor, OutOfHours, Settings
from clubroom.sign.storage.receipts import rate_from, stored_rate
from clubroom.sign.storage.schedules import opening_hours_from, opening_hours_text, weekdays_text
from clubroom.sign.storage.tables import CLOSINGS, HOLIDAYS, LATEST_RESTORE, LOGO, SETTINGS

_MOST_SHUT_WEEKDAYS = len(WEEKDAYS) - 1

_LATEST_STANDING_CLOSING = (
    sql.select(CLOSINGS).where(~CLOSINGS.c.is_reversed).order_by(CLOSINGS.c.id.desc()).limit(1)
)


class SqlPlanningRepository(SqlRepository):
    """The settings, holidays and closings in SQL tables, from which it makes the calendar."""

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(
            transaction,
            {
                Settings: RowMapper("setting", SETTINGS, _settings_row),
                Closing: RowMapper("closing", CLOSINGS, _closing_row),
                Holiday: RowMapper("holiday", HOLIDAYS, _holiday_row),
                Logo: RowMapper("logo", LOGO, lambda logo: {"png": logo.png}),
            },
        )

    @reports_damage
    def settings(self) -> Settings:
        rows = self._transaction.rows(SETTINGS)
        if not rows:
            return Settings()
        row = rows[0]
        return Settings(
            name=row.name,
            price=Money(row.price),
            usual_cost=row.usual_cost,
            idle_text=row.idle_text,
            board=read_board(row.board),
            colour=Colour(row.colour),
            # A spoilt row must neither halt the scrolling nor shut the shop on every day.
            speed=max(1, row.speed),
            monitor=row.monitor,
            show_time=bool(row.show_time),
            shut_on=frozenset(map(int, row.shut_on[:_MOST_SHUT_WEEKDAYS])),
            address=row.address,
            vat_number=row.vat_number,
            vat_rate=rate_from(max(0, row.vat_rate)),
            opening_hours=opening_hours_from(row.opening_hours),
            out_of_hours=OutOfHours(row.out_of_hours),
            charge_for=ChargeFor(row.charge_for),
            stamp=stamp_of(row),
        )

    @reports_damage
    def logo(self) -> Logo | None:
        rows = self._transaction.rows(LOGO)
        return Logo(rows[0].png, stamp=stamp_of(rows[0])) if rows else None

    @reports_damage
    def calendar(self) -> Calendar:
        closing = self._latest_closing()
        closed_through = closing.day if closing else date.min
        holidays = self._holidays(HOLIDAYS.c.last_day > closed_through)
        holidays.sort(key=lambda holiday: holiday.first)
        settings = self.settings()
        return Calendar(closing, settings.shut_on, tuple(holidays), settings.opening_hours)

    @reports_damage
    def past_holidays(self) -> list[Holiday]:
        planned = self._holidays(HOLIDAYS.c.last_day <= self.calendar().closed_through)
        marked_shut = self._transaction.rows(CLOSINGS, CLOSINGS.c.is_shut, ~CLOSINGS.c.is_reversed)
        return planned + [Holiday(row.day, row.day) for row in marked_shut]

    @reports_damage
    def board_off_days(self) -> list[date]:
        rows = self._transaction.rows(CLOSINGS, CLOSINGS.c.was_board_off, ~CLOSINGS.c.is_reversed)
        return [row.day for row in rows]

    def was_reversed(self, day: date) -> bool:
        return bool(self._transaction.rows(CLOSINGS, CLOSINGS.c.day == day, CLOSINGS.c.is_reversed))

    def restored_on(self) -> date | None:
        return next((row.day for row in self._transaction.rows(LATEST_RESTORE)), None)

    def _latest_closing(self) -> Closing | None:
        rows = self._transaction.fetch(_LATEST_STANDING_CLOSING)
        if not rows:
            return None
        row = rows[0]
        kind = DayKind.TRADED
        if row.is_shut:
            kind = DayKind.SHUT
        elif row.was_board_off:
            kind = DayKind.BOARD_OFF
        return Closing(row.day, kind, stamp=stamp_of(row))

    def _holidays(self, wanted: sql.ColumnElement[bool]) -> list[Holiday]:
        return [
            Holiday(row.first_day, row.last_day, row.name, stamp=stamp_of(row))
            for row in self._transaction.rows(HOLIDAYS, wanted)
        ]


def _settings_row(settings: Settings) -> Row:
    return {
        "name": settings.name,
        "price": settings.price.pence,
        "usual_cost": settings.usual_cost,
        "idle_text": settings.idle_text,
        "board": str(settings.board),
        "colour": settings.colour,
        "speed": settings.speed,
        "monitor": settings.monitor,
        "show_time": settings.show_time,
        "shut_on": weekdays_text(settings.shut_on),
        "address": settings.address,
        "vat_number": settings.vat_number,
        "vat_rate": stored_rate(settings.vat_rate),
        "opening_hours": opening_hours_text(settings.opening_hours),
        "out_of_hours": settings.out_of_hours,
        "charge_for": settings.charge_for,
    }


def _closing_row(closing: Closing) -> Row:
    return {
        "day": closing.day,
        "is_shut": closing.kind is DayKind.SHUT,
        "was_board_off": closing.kind is DayKind.BOARD_OFF,
        "is_reversed": closing.is_reversed,
    }


def _holiday_row(holiday: Holiday) -> Row:
    return {"first_day": holiday.first, "last_day": holiday.last, "name": holiday.name}
