"""The messages and their showings in the database."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date

import sqlalchemy as sql

from clubroom.common.db.database import reports_damage
from clubroom.common.db.repository import SqlRepository
from clubroom.common.db.table_writer import RowMapper, row_id_of
from clubroom.common.db.tables import Row
from clubroom.common.db.transaction import Transaction, stamp_of
from clubroom.sign.model.books.statement import MissedDay, Showings
from clubroom.sign.model.calendar import Closing
from clubroom.sign.model.display.look import Colour, Look
from clubroom.sign.model.schedule import Schedule
from clubroom.sign.model.selling.client import Client
from clubroom.sign.model.selling.message import DayTerms, Ending, Message, RemovalCause
from clubroom.sign.model.selling.message_set import MessageSet
from clubroom.sign.storage.clients import SqlClientRepository
from clubroom.sign.storage.planning import SqlPlanningRepository
from clubroom.sign.storage.schedules import schedule_from, schedule_text
from clubroom.sign.storage.tables import CLIENTS, CLOSINGS, LEDGER, MESSAGES, MISSED_DAYS, SHOWINGS


class SqlMessageRepository(SqlRepository):
    """The messages and their daily showings in SQL tables, each read with its client."""

    def __init__(
        self,
        transaction: Transaction,
        clients: SqlClientRepository,
        planning: SqlPlanningRepository,
    ) -> None:
        super().__init__(transaction, {Message: RowMapper("message", MESSAGES, _message_row)})
        self._clients = clients
        self._planning = planning

    def message_set(self) -> MessageSet:
        calendar = self._planning.calendar()
        on_an_open_day = SHOWINGS.c.day > calendar.closed_through
        shown: dict[int, list[DayTerms]] = defaultdict(list)
        for row in self._transaction.rows(SHOWINGS, on_an_open_day):
            shown[row.message].append(DayTerms(row.day, row.text, row.cost))
        is_current = MESSAGES.c.ended.is_(None)
        has_a_day_to_pay = MESSAGES.c.id.in_(sql.select(SHOWINGS.c.message).where(on_an_open_day))
        # A day can be closed before its hours are over, and what it removed is still shown then.
        may_have_hours_owed = (MESSAGES.c.ended == calendar.closed_through) & (
            MESSAGES.c.schedule.is_not(None)
        )
        messages = self.by_row_id(is_current | has_a_day_to_pay | may_have_hours_owed, shown)
        charge_for = self._planning.settings().charge_for
        restored_on = self._planning.restored_on()
        return MessageSet(list(messages.values()), calendar, charge_for, restored_on)

    def history(self, since: date = date.min) -> list[Message]:
        return list(self.by_row_id(MESSAGES.c.ended >= since).values())

    def changed_by(self, closing: Closing) -> list[Message]:
        charged = sql.select(LEDGER.c.message).where(is_charge_of(closing))
        removed = (MESSAGES.c.ended == closing.day) & (MESSAGES.c.cause != RemovalCause.WITHDRAWN)
        return list(self.by_row_id(MESSAGES.c.id.in_(charged) | removed).values())

    @reports_damage
    def showings_for(self, client: Client) -> list[Showings]:
        is_theirs = MESSAGES.c.client == row_id_of(client)
        messages = self.by_row_id(is_theirs)
        their_row_ids = sql.select(MESSAGES.c.id).where(is_theirs)
        rows = self._transaction.rows(SHOWINGS, SHOWINGS.c.message.in_(their_row_ids))
        return [Showings(messages[row.message], row.day, row.times) for row in rows]

    def save_missed(self, closing: Closing, messages: Sequence[Message]) -> None:
        rows = [
            {"closing": row_id_of(closing), "message": row_id_of(message), "text": message.text}
            for message in messages
        ]
        if rows:
            self._transaction.connection.execute(MISSED_DAYS.insert(), rows)

    @reports_damage
    def missed_days_for(self, client: Client) -> list[MissedDay]:
        is_theirs = MESSAGES.c.client == row_id_of(client)
        query = (
            sql.select(MISSED_DAYS, CLOSINGS.c.day, CLOSINGS.c.was_board_off)
            .select_from(MISSED_DAYS.join(CLOSINGS).join(MESSAGES))
            .where(is_theirs, ~CLOSINGS.c.is_reversed)
            .order_by(MISSED_DAYS.c.closing, MISSED_DAYS.c.message)
        )
        messages = self.by_row_id(is_theirs)
        return [
            MissedDay(messages[row.message], row.day, row.text, row.was_board_off)
            for row in self._transaction.fetch(query)
        ]

    @reports_damage
    def showings_by_day(self, after: date) -> Mapping[date, int]:
        query = (
            sql.select(SHOWINGS.c.day, sql.func.sum(SHOWINGS.c.times).label("times"))
            .where(SHOWINGS.c.day > after)
            .group_by(SHOWINGS.c.day)
        )
        return {row.day: int(row.times) for row in self._transaction.fetch(query)}

    def forget_showings(self, after: date) -> None:
        self._transaction.connection.execute(SHOWINGS.delete().where(SHOWINGS.c.day > after))

    @reports_damage
    def by_row_id(
        self, wanted: sql.ColumnElement[bool], shown: Mapping[int, list[DayTerms]] | None = None
    ) -> dict[int, Message]:
        """Read the messages that meet a condition, in the order of their booking.

        `shown` gives the open days on which each was shown, by its row id.
        """
        shown = shown or {}
        their_clients = sql.select(MESSAGES.c.client).where(wanted)
        clients = self._clients.by_row_id(CLIENTS.c.id.in_(their_clients))
        return {
            row.id: Message(
                client=clients[row.client] if row.client else None,
                text=row.text,
                days_left=row.days_left,
                cost=row.cost,
                start=row.start,
                last_date=row.last_date,
                days_used=row.days_used,
                ending=Ending(RemovalCause(row.cause), row.ended) if row.ended else None,
                shown=tuple(shown.get(row.id, ())),
                schedule=schedule_from(row.schedule) if row.schedule else Schedule(),
                look=Look(Colour(row.colour) if row.colour else None, bool(row.stands_still)),
                stamp=stamp_of(row),
            )
            for row in self._transaction.rows(MESSAGES, wanted)
        }


def is_charge_of(closing: Closing) -> sql.ColumnElement[bool]:
    """Make the condition for a closing's rows in the ledger, which share its day and revision."""
    assert closing.stamp
    return (LEDGER.c.day == closing.day) & (LEDGER.c.revision == closing.stamp.revision)


def _message_row(message: Message) -> Row:
    return {
        "client": row_id_of(message.client) if message.client else None,
        "text": message.text,
        "days_left": message.days_left,
        "days_used": message.days_used,
        "cost": message.cost,
        "start": message.start,
        "last_date": message.last_date,
        "schedule": schedule_text(message.schedule) if message.schedule != Schedule() else None,
        "colour": message.look.colour,
        "stands_still": message.look.stands_still,
        "cause": message.ending.cause if message.ending else None,
        "ended": message.ending.day if message.ending else None,
    }
