"""Adding, removing and counting the columns that a race keeps for its runners."""

from dataclasses import replace
from typing import NamedTuple

from clubroom.common.domain.errors import field_error
from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.ports import RaceStore
from clubroom.race.model.entries.extra import ExtraColumn, ExtraDetail, column_headed, find_column
from clubroom.race.model.entries.extra_counts import ValueCount, count_values


class ExtraColumnSummary(NamedTuple):
    """A kept column, with how many runners have each value in it, and how many have any."""

    column: ExtraColumn
    counts: list[ValueCount]
    filled_in: int


class ExtraColumnSetup:
    """The use cases that keep and count a race's own columns, such as a shirt size (R1)."""

    def __init__(self, store: RaceStore, roster: Roster) -> None:
        self._store = store
        self._roster = roster

    def columns(self) -> list[ExtraColumn]:
        """List the kept columns in the order in which they were added, reading no runner."""
        with self._store.reading() as work:
            return work.entries.extra_columns()

    def find(self, heading: str) -> ExtraColumn:
        """Find the kept column that has a heading, or refuse."""
        return column_headed(heading, self.columns())

    def summary_of(self, column: ExtraColumn) -> ExtraColumnSummary:
        """Count the runners by what they have in a column."""
        counts = count_values(column, self._roster.refresh().unsorted_runners)
        filled_in = sum(count.runners for count in counts if count.value)
        return ExtraColumnSummary(column, counts, filled_in)

    def summaries(self) -> list[ExtraColumnSummary]:
        return [self.summary_of(column) for column in self.columns()]

    def add(self, column: ExtraColumn) -> ExtraColumn:
        """Begin to keep a column, which is blank for every runner."""
        with self._store.changing() as work:
            if kept := find_column(column.heading, work.entries.extra_columns()):
                raise field_error("heading", f"{kept} is kept already.", "Choose another heading.")
            return work.entries.save(column)

    def set_medical(self, seen: ExtraColumn, is_medical: bool) -> ExtraColumn:
        with self._store.changing() as work:
            return work.entries.save(replace(seen, is_medical=is_medical))

    def remove(self, seen: ExtraColumn) -> None:
        """Remove a column, with what every runner has in it."""
        blank = [ExtraDetail(seen.heading, "")]
        with self._store.changing() as work:
            work.entries.remove(seen)
            holders = [each for each in work.entries.runners() if seen.value_in(each.details.extra)]
            work.entries.save_all([runner.with_extra(blank) for runner in holders])
