"""Finding what has been built on a past import, and would be spoilt by undoing it."""

from collections.abc import Iterator
from typing import Any

import sqlalchemy as sql

from clubroom.common.db.transaction import Transaction
from clubroom.common.domain.text import printable, quoted
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.fundraising.donor import share_a_word
from clubroom.race.model.past_imports import LaterWork, Obstacle
from clubroom.race.storage.import_history.imported_rows import Condition, ImportedRows
from clubroom.race.storage.import_history.row_copies import ENTITY_TABLES, part_tables_of
from clubroom.race.storage.tables import (
    CHARITIES,
    CHIPS,
    CREWS,
    CROSSINGS,
    EXTRA_COLUMNS,
    FILE_SHAPES,
    HANDOVERS,
    JUDGED_PRIZES,
    OUTCOMES,
    PAYMENTS,
    PLEDGES,
    READER_INPUTS,
    RUNNERS,
    SHIFTS,
    SIGN_INS,
    SPLITS,
    VOLUNTEER_TYPES,
    VOLUNTEERS,
)

# What is remembered of a file's shape is nobody's work, and outcomes and splits are never edited.
_TABLES_CHECKED = [each for each in ENTITY_TABLES if each not in (FILE_SHAPES, OUTCOMES, SPLITS)]
# What it means that a row of the first table is referred to by one of the second.
_MEANINGS_OF_LINKS = {
    (RUNNERS, PLEDGES): LaterWork.SPONSOR,
    (RUNNERS, JUDGED_PRIZES): LaterWork.PRIZE,
    (VOLUNTEERS, SHIFTS): LaterWork.SHIFT,
}
_NAMES = {
    RUNNERS: "{name} (number {prefix}{digits})",
    VOLUNTEERS: "{name}",
    PLEDGES: "{sponsor}’s pledge",
    CHARITIES: "{name}",
    VOLUNTEER_TYPES: "The type “{name}”",
    SHIFTS: "{place} at {starts:%H:%M}",
    JUDGED_PRIZES: "{title}",
    CHIPS: "Chip {chip}",
    READER_INPUTS: "The reader’s file “{file_name}” at {point}",
    HANDOVERS: "a handover of money",
    EXTRA_COLUMNS: "The column “{heading}”",
}


class ObstacleFinder:
    """The search for later work that depends on the rows of one import (R1).

    Edits and foreign keys are checked in every table alike. The other checks are of links that
    the database does not know of, such as that of a crossing to whoever wears its number.
    """

    def __init__(self, transaction: Transaction, imported: ImportedRows) -> None:
        self._transaction = transaction
        self._imported = imported
        self._replaced_ids = self._ids_of_replaced_runners()

    def find(self) -> list[Obstacle]:
        """List every obstacle once."""
        claims = list(self._claims())
        claimed = {claim.record for claim in claims}
        found = [*claims, *self._results(), *self._splits(), *self._crossings(), *self._sign_ins()]
        for table in _TABLES_CHECKED:
            # Marking a claim edits its pledge, which need not be said as well.
            found += (edit for edit in self._edits(table) if edit.record not in claimed)
            for link in _links_from(table):
                found += self._links_to_added_rows(table, link)
                found += self._old_links_to_removed_rows(table, link)
        found += self._old_numbers_taken()
        found += self._sponsors_of_former_professionals()
        found += self._values_in_added_columns()
        return list(dict.fromkeys(found))

    def _edits(self, table: sql.Table) -> Iterator[Obstacle]:
        edited = self._rows(table, self._imported.written(table), self._is_later(table))
        checked_in_since = set()
        if table is RUNNERS and edited:
            checked_in_since = {row.id for row in edited if row.is_checked_in}
            copies = self._imported.copies(RUNNERS)
            checked_in_since -= {copy.row["id"] for copy in copies if copy.row["is_checked_in"]}
        for row in edited:
            later_work = LaterWork.READS if table is READER_INPUTS else LaterWork.EDIT
            if row.id in checked_in_since:
                later_work = LaterWork.CHECK_IN
            yield Obstacle(_name(table, row), later_work)

    def _links_to_added_rows(self, table: sql.Table, link: sql.ForeignKey) -> Iterator[Obstacle]:
        """Find where the table's other entities refer, by this link, to a row that was added."""
        target = link.column.table
        source = table if link.parent.table is table else table.join(link.parent.table)
        query = (
            sql.select(target.c.id, table.c.id)
            .select_from(source.join(target, link.parent == link.column))
            .where(self._is_new(target), self._is_later(table))
            .where(~self._imported.written(table))
            .order_by(target.c.id, table.c.id)
        )
        later_work = _MEANINGS_OF_LINKS.get((target, table), LaterWork.USE)
        if pairs := self._transaction.fetch(query):
            added_names = self._names_by_id(target, self._is_new(target))
            later_names = self._names_by_id(table, self._is_later(table))
            for added_id, later_id in pairs:
                yield Obstacle(added_names[added_id], later_work, later_names[later_id])

    def _old_links_to_removed_rows(
        self, table: sql.Table, link: sql.ForeignKey
    ) -> Iterator[Obstacle]:
        """Find the changed entities that would again refer, by this link, to a row that is gone."""
        copies = self._imported.copies(table)
        if not copies:
            return
        target = link.column.table
        remaining = sql.select(target.c.id).where(self._imported.not_added_since(target))
        allowed = {None, *self._transaction.connection.scalars(remaining)}
        for copy in copies:
            rows = [copy.row] if link.parent.table is table else copy.parts[link.parent.table]
            if any(row[link.parent.name] not in allowed for row in rows):
                yield Obstacle(self._name_of(table, copy.row["id"]), LaterWork.OLD_LINK_REMOVED)

    def _results(self) -> Iterator[Obstacle]:
        """Find later results of runners who were added, or whose result was imported."""
        later = sql.select(OUTCOMES.c.runner).where(self._is_later(OUTCOMES))
        imported = sql.select(OUTCOMES.c.runner).where(self._imported.added(OUTCOMES))
        # A result that was typed and then cleared leaves nothing to lose.
        latest_ids = later.with_only_columns(sql.func.max(OUTCOMES.c.id))
        still_standing = later.where(
            OUTCOMES.c.id.in_(latest_ids.group_by(OUTCOMES.c.runner).correlate(None)),
            OUTCOMES.c.milliseconds.is_not(None) | OUTCOMES.c.reason.is_not(None),
        )
        runners = [
            *self._rows(RUNNERS, self._is_new(RUNNERS), RUNNERS.c.id.in_(still_standing)),
            *self._rows(RUNNERS, RUNNERS.c.id.in_(later), RUNNERS.c.id.in_(imported)),
        ]
        for runner in runners:
            yield Obstacle(_name(RUNNERS, runner), LaterWork.RESULT)

    def _splits(self) -> Iterator[Obstacle]:
        """Find the runners who were added, and who have a later split that was not cleared."""
        latest_ids = (
            sql.select(sql.func.max(SPLITS.c.id))
            .where(self._is_later(SPLITS))
            .group_by(SPLITS.c.runner, SPLITS.c.checkpoint)
            .correlate(None)
        )
        with_splits = sql.select(SPLITS.c.runner).where(
            SPLITS.c.id.in_(latest_ids), SPLITS.c.milliseconds.is_not(None)
        )
        for runner in self._rows(RUNNERS, self._is_new(RUNNERS), RUNNERS.c.id.in_(with_splits)):
            yield Obstacle(_name(RUNNERS, runner), LaterWork.SPLIT)

    def _crossings(self) -> Iterator[Obstacle]:
        """Find later crossings of numbers that the import gave out or changed."""
        rows = self._rows(CROSSINGS, self._is_later(CROSSINGS), CROSSINGS.c.moment.is_not(None))
        timed = {_number(row) for row in rows}
        if not timed:
            return
        old_numbers = self._old_numbers_by_id()
        for runner in self._rows(RUNNERS, self._imported.written(RUNNERS)):
            old_number = old_numbers.get(runner.id)
            if old_number == _number(runner) and runner.id not in self._replaced_ids:
                continue
            if _number(runner) in timed:
                yield Obstacle(_name(RUNNERS, runner), LaterWork.CROSSING)
            elif old_number in timed:
                yield Obstacle(_name(RUNNERS, runner), LaterWork.OLD_NUMBER_TIMED, str(old_number))

    def _sign_ins(self) -> Iterator[Obstacle]:
        """Find the volunteers who were added, and have signed in for a shift that they are on."""
        query = sql.select(VOLUNTEERS.c.id, SHIFTS.c.id).where(
            self._is_new(VOLUNTEERS),
            SIGN_INS.c.volunteer == VOLUNTEERS.c.id,
            SIGN_INS.c.shift == SHIFTS.c.id,
            CREWS.c.volunteer == VOLUNTEERS.c.id,
            CREWS.c.owner == SHIFTS.c.id,
        )
        for volunteer, shift in sorted(self._transaction.fetch(query)):
            name = self._name_of(VOLUNTEERS, volunteer)
            yield Obstacle(name, LaterWork.SIGN_IN, self._name_of(SHIFTS, shift))

    def _old_numbers_taken(self) -> Iterator[Obstacle]:
        """Find the runners who would get back a number that someone else has since been given."""
        former_wearers = {number: row_id for row_id, number in self._old_numbers_by_id().items()}
        for runner in self._rows(RUNNERS, self._is_later(RUNNERS)):
            former_wearer = former_wearers.get(_number(runner), runner.id)
            if former_wearer != runner.id:
                name = self._name_of(RUNNERS, former_wearer)
                yield Obstacle(name, LaterWork.OLD_NUMBER_TAKEN, _name(RUNNERS, runner))

    def _sponsors_of_former_professionals(self) -> Iterator[Obstacle]:
        """Find the pledges to runners who would get back a ranking, and so can have none (R4)."""
        ranked = {copy.row["id"] for copy in self._imported.copies(RUNNERS) if copy.row["ranking"]}
        for pledge in self._rows(PLEDGES, self._is_later(PLEDGES)):
            if pledge.runner in ranked:
                name = self._name_of(RUNNERS, pledge.runner)
                yield Obstacle(name, LaterWork.SPONSOR, _name(PLEDGES, pledge))

    def _values_in_added_columns(self) -> Iterator[Obstacle]:
        for column in self._rows(EXTRA_COLUMNS, self._imported.added(EXTRA_COLUMNS)):
            others = self._rows(RUNNERS, self._is_later(RUNNERS), ~self._imported.written(RUNNERS))
            for runner in others:
                if column.heading in (runner.extra or ()):
                    name = _name(EXTRA_COLUMNS, column)
                    yield Obstacle(name, LaterWork.USE, _name(RUNNERS, runner))

    def _claims(self) -> Iterator[Obstacle]:
        """Find the import's pledges that have more payments claimed than they had before it."""
        claimed_before = {
            copy.row["id"]: sum(1 for payment in copy.parts[PAYMENTS] if payment["claimed_on"])
            for copy in self._imported.copies(PLEDGES)
        }
        query = (
            sql.select(PLEDGES.c.id, sql.func.count())
            .join(PAYMENTS)
            .where(self._imported.written(PLEDGES), PAYMENTS.c.claimed_on.is_not(None))
            .group_by(PLEDGES.c.id)
            .order_by(PLEDGES.c.id)
        )
        for pledge_id, claimed_now in self._transaction.fetch(query):
            if claimed_now > claimed_before.get(pledge_id, 0):
                yield Obstacle(self._name_of(PLEDGES, pledge_id), LaterWork.CLAIM)

    def _ids_of_replaced_runners(self) -> set[int]:
        """Find the runners whose names the import replaced with those of other people."""
        old_names = {copy.row["id"]: copy.row["name"] for copy in self._imported.copies(RUNNERS)}
        query = sql.select(RUNNERS.c.id, RUNNERS.c.name).where(self._imported.changed(RUNNERS))
        return {
            row_id
            for row_id, name in self._transaction.fetch(query)
            if name != old_names[row_id] and not share_a_word(name, old_names[row_id])
        }

    def _is_new(self, table: sql.Table) -> Condition:
        """Select the rows that the import added, and the runners that it put in others' places."""
        added = self._imported.added(table)
        if table is not RUNNERS or not self._replaced_ids:
            return added
        # Written into the statement, since there may be more than it can have parameters.
        ids = sorted(self._replaced_ids)
        return added | RUNNERS.c.id.in_(sql.bindparam(None, ids, literal_execute=True))

    def _old_numbers_by_id(self) -> dict[int, RaceNumber]:
        rows = (copy.row for copy in self._imported.copies(RUNNERS))
        return {row["id"]: RaceNumber(row["prefix"], row["digits"]) for row in rows}

    def _is_later(self, table: sql.Table) -> Condition:
        return table.c.revision > self._imported.revision

    def _rows(self, table: sql.Table, *conditions: Condition) -> list[Any]:
        return self._transaction.rows(table, *conditions)

    def _names_by_id(self, table: sql.Table, condition: Condition) -> dict[int, str]:
        return {row.id: _name(table, row) for row in self._rows(table, condition)}

    def _name_of(self, table: sql.Table, row_id: int) -> str:
        return self._names_by_id(table, table.c.id == row_id)[row_id]


def _links_from(table: sql.Table) -> list[sql.ForeignKey]:
    """List the foreign keys by which an entity, or a list that it holds, refers to others."""
    links = [link for each in (table, *part_tables_of(table)) for link in each.foreign_keys]
    return sorted((link for link in links if link.column.table is not table), key=str)


def _number(row: Any) -> RaceNumber:
    return RaceNumber(row.prefix, row.digits)


def _name(table: sql.Table, row: Any) -> str:
    """Say what a message calls the entity in a row."""
    if table not in _NAMES:
        return f"One of the {quoted(table.name.replace('_', ' '))}"
    return printable(_NAMES[table].format_map(row._asdict()))
