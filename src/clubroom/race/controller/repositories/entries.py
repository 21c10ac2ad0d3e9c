"""What the use cases need of the stored runners."""

from typing import Protocol

from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.race.controller.repositories.base import Repository
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner


class EntryRepository(Repository, Protocol):
    """The repository of runners. Those saved together may trade numbers."""

    def runners(self, progress: Progress = ignore_progress) -> list[Runner]:
        """Read every runner, in the order in which they were entered."""

    def changed_since(self, revision: int, progress: Progress = ignore_progress) -> list[Runner]:
        """Read the runners whose entry or time may have changed after a revision."""

    def extra_columns(self) -> list[ExtraColumn]:
        """Read the columns that are kept, in the order in which they were added."""

    def count(self) -> int: ...

    def is_anyone_checked_in(self) -> bool: ...

    def with_number(self, number: RaceNumber) -> Runner | None: ...

    def highest_number(self) -> RaceNumber:
        """Find the highest number with no prefix that is worn or reserved, or else 0."""

    def reserve_numbers_up_to(self, digits: int) -> None:
        """Note that these numbers have been given out, even if nobody on record has them."""

    def highest_reserved(self) -> RaceNumber:
        """Read the number up to which all were reserved, or else 0."""

    def numbers_worn(self) -> set[RaceNumber]:
        """Read the numbers of all the runners on record."""

    def numbers_to_pass_over(self) -> set[RaceNumber]:
        """Read the numbers that the finish line has timed, or whose runners a restore took away."""

    def last_changes(self) -> object:
        """Read, quickly, a value that changes whenever an entry or a recorded outcome does."""
