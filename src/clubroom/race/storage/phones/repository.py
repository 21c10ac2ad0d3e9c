"""Waiting entries, sightings, sign-ins and the keys of phones' actions, in the database."""

from datetime import datetime

import sqlalchemy as sql

from clubroom.common.db.database import reports_damage
from clubroom.common.db.repository import SqlRepository
from clubroom.common.db.table_writer import RowMapper, row_id_of
from clubroom.common.db.tables import Row
from clubroom.common.db.transaction import Transaction, stamp_of
from clubroom.race.model.entries.numbers import RaceNumber, read_number
from clubroom.race.model.entries.runner import NOT_YET_NUMBERED, Entry
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.event import EVENT_NOT_GIVEN
from clubroom.race.model.phones.sightings import Sighting
from clubroom.race.model.phones.sign_in import SignIn
from clubroom.race.model.phones.waiting_entry import FIELDS_ASKED, WaitingEntry
from clubroom.race.model.volunteers.rota import Rota
from clubroom.race.model.volunteers.volunteer import Shift, Volunteer
from clubroom.race.storage.event_reader import read_events
from clubroom.race.storage.tables import PHONE_ACTIONS, SIGHTINGS, SIGN_INS, WAITING_ENTRIES


class SqlPhoneRepository(SqlRepository):
    """The repository of what phones have sent (R1, R2, R8, R10). It fulfils `PhoneRepository`."""

    def __init__(self, transaction: Transaction) -> None:
        mapper = RowMapper("entry", WAITING_ENTRIES, _waiting_row)
        super().__init__(transaction, {WaitingEntry: mapper})
        self._connection = transaction.connection

    def has_applied(self, action_key: str) -> bool:
        return bool(self._transaction.rows(PHONE_ACTIONS, PHONE_ACTIONS.c.action == action_key))

    def note_applied(self, action_key: str, dropped_out: RaceNumber | None = None) -> None:
        number = str(dropped_out) if dropped_out else None
        self._connection.execute(
            PHONE_ACTIONS.insert().values(action=action_key, dropped_out=number)
        )

    def take_drop_out(self, action_key: str) -> RaceNumber | None:
        is_it = PHONE_ACTIONS.c.action == action_key
        rows = self._transaction.rows(PHONE_ACTIONS, is_it)
        if not rows or rows[0].dropped_out is None:
            return None
        self._connection.execute(PHONE_ACTIONS.update().where(is_it).values(dropped_out=None))
        return read_number(rows[0].dropped_out)

    def add_sighting(self, action_key: str, number: RaceNumber, sighting: Sighting) -> None:
        self._connection.execute(
            SIGHTINGS.insert().values(
                action=action_key,
                prefix=number.prefix,
                digits=number.digits,
                checkpoint=sighting.checkpoint_key,
                moment=sighting.moment,
                revision=self._transaction.revision,
            )
        )

    def withdraw_sighting(self, action_key: str) -> bool:
        return self._withdraw_sightings(action=action_key)

    def withdraw_sightings_at(self, number: RaceNumber, checkpoint_key: str) -> None:
        self._withdraw_sightings(
            prefix=number.prefix, digits=number.digits, checkpoint=checkpoint_key
        )

    def _withdraw_sightings(self, **columns: object) -> bool:
        withdrawal = (
            SIGHTINGS.update()
            .filter_by(**columns)
            .where(SIGHTINGS.c.moment.is_not(None))
            .values(moment=None, revision=self._transaction.revision)
        )
        return self._connection.execute(withdrawal).rowcount > 0

    @reports_damage
    def waiting_entries(self) -> list[WaitingEntry]:
        events = read_events(self._transaction)
        waiting = []
        for row in self._transaction.rows(WAITING_ENTRIES):
            details = {name: getattr(row, name) for name in FIELDS_ASKED}
            details["sex"] = Sex(row.sex) if row.sex else None
            event = events.get(row.event, EVENT_NOT_GIVEN)
            entry = Entry(NOT_YET_NUMBERED, event=event, **details)
            waiting.append(WaitingEntry(entry, row.received, stamp=stamp_of(row)))
        return waiting

    def waiting_entry_count(self) -> int:
        query = sql.select(sql.func.count()).select_from(WAITING_ENTRIES)
        return self._connection.scalar(query) or 0

    def sign_ins(self, rota: Rota) -> list[SignIn]:
        times = {(row.volunteer, row.shift): row.time for row in self._transaction.rows(SIGN_INS)}
        sign_ins = [
            SignIn(volunteer, shift, time)
            for shift in rota.shifts
            for volunteer in shift.crew
            if (time := times.get((row_id_of(volunteer), row_id_of(shift))))
        ]
        return sorted(sign_ins, key=lambda each: each.time)

    def set_sign_in(self, volunteer: Volunteer, shift: Shift, time: datetime | None) -> None:
        ids = {"volunteer": row_id_of(volunteer), "shift": row_id_of(shift)}
        self._connection.execute(SIGN_INS.delete().filter_by(**ids))
        if time:
            self._connection.execute(SIGN_INS.insert().values(time=time, **ids))


def _waiting_row(waiting: WaitingEntry) -> Row:
    entry = waiting.entry
    row = {name: getattr(entry, name) for name in FIELDS_ASKED}
    row["sex"] = entry.sex.value if entry.sex else None
    return row | {"event": row_id_of(entry.event), "received": waiting.received}
