"""One transaction on the books, which reads rows as model objects linked by references."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from typing import Any

import sqlalchemy as sql

from clubroom.common.db.database import reports_damage
from clubroom.common.db.repository import SqlRepository
from clubroom.common.db.table_writer import row_id_of
from clubroom.common.db.transaction import Transaction, stamp_of
from clubroom.common.domain.money import Money
from clubroom.sign.model.board import read_board
from clubroom.sign.model.calendar import Calendar, Closing, Holiday
from clubroom.sign.model.client import Client, sameness
from clubroom.sign.model.ledger import Entry, EntryKind
from clubroom.sign.model.message import Cause, Ending, Message, ShownDay
from clubroom.sign.model.message_set import MessageSet
from clubroom.sign.model.settings import Colour, Settings
from clubroom.sign.model.statement import Showings
from clubroom.sign.storage.mappers import MAPPERS
from clubroom.sign.storage.tables import (
    CLIENTS,
    CLOSINGS,
    HOLIDAYS,
    LEDGER,
    MESSAGES,
    SETTINGS,
    SHOWINGS,
)

Condition = sql.ColumnElement[bool]


class SqlUnitOfWork(SqlRepository):
    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction, MAPPERS)

    @property
    def revision(self) -> int:
        return self._transaction.revision

    @reports_damage
    def settings(self) -> Settings:
        for row in self._transaction.rows(SETTINGS):
            return Settings(
                *(row.name, Money(int(row.price)), int(row.usual_cost), row.idle_text),
                *(read_board(row.board), Colour(row.colour), max(1, row.speed), int(row.monitor)),
                frozenset(map(int, row.shut_on[:6])),
                stamp=stamp_of(row),
            )
        return Settings()

    @reports_damage
    def calendar(self) -> Calendar:
        standing = sql.select(CLOSINGS).where(~CLOSINGS.c.is_reversed)
        row = self._transaction.connection.execute(
            standing.order_by(CLOSINGS.c.id.desc()).limit(1)
        ).first()
        latest = Closing(row.day, row.is_shut, stamp=stamp_of(row)) if row else None
        holidays = (
            Holiday(each.first_day, each.last_day, each.name, stamp=stamp_of(each))
            for each in self._transaction.rows(
                HOLIDAYS, HOLIDAYS.c.last_day > (row.day if row else date.min)
            )
        )
        return Calendar(
            latest, self.settings().shut_on, tuple(sorted(holidays, key=lambda h: h.first))
        )

    def was_reversed(self, day: date) -> bool:
        return bool(self._transaction.rows(CLOSINGS, CLOSINGS.c.day == day, CLOSINGS.c.is_reversed))

    def clients(self) -> list[Client]:
        return list(self._clients().values())

    def client(self, client_id: str) -> Client | None:
        folded = sameness(client_id).encode(errors="replace").decode()
        return next(iter(self._clients(CLIENTS.c.folded_id == folded).values()), None)

    @reports_damage
    def message_set(self) -> MessageSet:
        calendar, shown = self.calendar(), defaultdict(list)
        is_open = SHOWINGS.c.day > calendar.closed_through
        for row in self._transaction.rows(SHOWINGS, is_open):
            shown[row.message].append(ShownDay(row.day, row.text, int(row.cost)))
        is_owing = MESSAGES.c.id.in_(sql.select(SHOWINGS.c.message).where(is_open))
        messages = self._messages(MESSAGES.c.ended.is_(None) | is_owing, shown)
        return MessageSet(list(messages.values()), calendar)

    def history(self, since: date = date.min) -> list[Message]:
        return list(self._messages(MESSAGES.c.ended >= since).values())

    @reports_damage
    def past_holidays(self) -> list[Holiday]:
        planned = self._transaction.rows(
            HOLIDAYS, HOLIDAYS.c.last_day <= self.calendar().closed_through
        )
        marked = self._transaction.rows(CLOSINGS, CLOSINGS.c.is_shut, ~CLOSINGS.c.is_reversed)
        return [
            *(Holiday(each.first_day, each.last_day, each.name) for each in planned),
            *(Holiday(each.day, each.day) for each in marked),
        ]

    def ledger_of(self, client: Client) -> list[Entry]:
        return self._entries(LEDGER.c.client == row_id_of(client))

    def sales(self) -> list[Entry]:
        return self._entries(LEDGER.c.message.is_(None))

    def effects_of(self, closing: Closing) -> tuple[list[Entry], list[Message]]:
        assert closing.stamp
        its_own = (LEDGER.c.day == closing.day) & (LEDGER.c.revision == closing.stamp.revision)
        charged = MESSAGES.c.id.in_(sql.select(LEDGER.c.message).where(its_own))
        touched = self._messages(charged | (MESSAGES.c.ended == closing.day))
        return self._entries(its_own), list(touched.values())

    @reports_damage
    def showings_for(self, client: Client) -> list[Showings]:
        theirs = MESSAGES.c.client == row_id_of(client)
        messages = self._messages(theirs)
        rows = self._transaction.rows(
            SHOWINGS, SHOWINGS.c.message.in_(sql.select(MESSAGES.c.id).where(theirs))
        )
        return [Showings(messages[row.message], row.day, int(row.times)) for row in rows]

    @reports_damage
    def showings_by_day(self, after: date) -> Mapping[date, int]:
        query = sql.select(SHOWINGS.c.day, sql.func.sum(SHOWINGS.c.times))
        rows = self._transaction.connection.execute(
            query.where(SHOWINGS.c.day > after).group_by(SHOWINGS.c.day)
        )
        return {day: int(times) for day, times in rows}

    def forget_showings(self, after: date) -> None:
        self._transaction.connection.execute(SHOWINGS.delete().where(SHOWINGS.c.day > after))

    @reports_damage
    def _clients(self, *conditions: Condition) -> dict[int, Client]:
        credit = sql.select(sql.func.sum(LEDGER.c.units)).where(LEDGER.c.client == CLIENTS.c.id)
        query = sql.select(CLIENTS, credit.scalar_subquery().label("credit")).where(*conditions)
        return {
            row.id: Client(
                row.client_id,
                row.name,
                row.address,
                row.phone,
                int(row.credit or 0),
                stamp=stamp_of(row),
            )
            for row in self._transaction.connection.execute(query)
        }

    @reports_damage
    def _messages(
        self, wanted: Condition, shown: Mapping[int, list[ShownDay]] | None = None
    ) -> dict[int, Message]:
        clients = self._clients(CLIENTS.c.id.in_(sql.select(MESSAGES.c.client).where(wanted)))
        return {
            row.id: Message(
                row.client and clients[row.client],
                *(row.text, int(row.days_left), int(row.cost), row.start, row.last_date),
                int(row.days_used),
                row.ended and Ending(Cause(row.cause), row.ended),
                tuple(shown.get(row.id, ()) if shown else ()),
                stamp=stamp_of(row),
            )
            for row in self._transaction.rows(MESSAGES, wanted)
        }

    @reports_damage
    def _entries(self, wanted: Condition) -> list[Entry]:
        def linked(table: sql.Table, column: sql.Column[Any]) -> Condition:
            return table.c.id.in_(sql.select(column).where(wanted))

        clients = self._clients(linked(CLIENTS, LEDGER.c.client))
        messages = self._messages(linked(MESSAGES, LEDGER.c.message))
        return [
            Entry(
                row.client and clients[row.client],
                *(row.day, EntryKind(row.kind), int(row.units), Money(int(row.money)), row.note),
                row.message and messages[row.message],
                stamp=stamp_of(row),
            )
            for row in self._transaction.rows(LEDGER, wanted)
        ]
