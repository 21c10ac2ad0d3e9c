"""What the use cases need from outside."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol, Self, TypeVar

from clubroom.common.entity import Entity
from clubroom.common.errors import ClubroomError
from clubroom.common.progress import Progress, unwatched
from clubroom.race.model.charity import Charity, Handover
from clubroom.race.model.conflicts import Accounts
from clubroom.race.model.marks import Change, Crossing, Gun
from clubroom.race.model.numbers import RaceNumber
from clubroom.race.model.prizes import PrizeRules
from clubroom.race.model.race import Race
from clubroom.race.model.rota import Rota
from clubroom.race.model.runner import Runner
from clubroom.race.model.sponsorship import Pledge
from clubroom.race.model.stationery import Stationery
from clubroom.race.model.waves import Starts, Wave

Stored = TypeVar("Stored", bound=Entity)


class LineWork(Protocol):
    """What the finish line needs of a transaction."""

    def race_id(self) -> str:
        """The same in each copy and backup of a race, and in no other race."""

    def entries_state(self) -> object:
        """Differs whenever the entries or their typed outcomes do, and is quick to read."""

    def clock_correction(self) -> int: ...

    def correct_clock(self, correction: int) -> None: ...

    def changes_from(self, serial: int) -> list[Change]: ...

    def append_changes(self, changes: Sequence[Change], serial: int) -> None:
        """`serial` is that of the first."""

    def record_crossings(self, crossings: Iterable[Crossing]) -> None: ...

    def record_guns(self, guns: Iterable[Gun]) -> None:
        """All that there now are."""


class Work(LineWork, Protocol):
    """One transaction on a race. Whatever was changed elsewhere since it was read is refused."""

    @property
    def revision(self) -> int:
        """Goes up with every change to the race."""

    def race(self) -> Race: ...

    def stationery(self) -> Stationery: ...

    def runners(self, since: int = 0, progress: Progress = unwatched) -> list[Runner]:
        """Those that have changed after a revision, in the order of their entry."""

    def runner_count(self) -> int: ...

    def runner(self, number: RaceNumber) -> Runner | None: ...

    def highest_number(self) -> RaceNumber:
        """Among those with no prefix. It is 0 if there are none."""

    def last_order(self) -> int:
        """The highest order of any outcome on record."""

    def charities(self) -> list[Charity]: ...

    def handovers(self) -> list[Handover]: ...

    def pledges(self, runner: Runner | None = None) -> list[Pledge]:
        """One runner's or everyone's, oldest first."""

    def rota(self) -> Rota: ...

    def waves(self) -> list[Wave]: ...

    def starts(self) -> Starts: ...

    def prize_rules(self) -> PrizeRules: ...

    def accounts(self) -> list[Accounts]:
        """Of each runner of whom more than one source has spoken."""

    def settle(self, accounts: Accounts) -> None: ...

    def confirm(self, *seen: Entity) -> None:
        """Refuse if any of these is no longer as it was."""

    def save(self, entity: Stored) -> Stored:
        """Add or change it, and return it with its new stamp."""

    def save_all(self, entities: Sequence[Stored], progress: Progress = unwatched) -> None:
        """Many of one kind, all read in this transaction or new. Runners may trade numbers."""

    def record_outcomes(self, runners: Sequence[Runner], progress: Progress = unwatched) -> None:
        """Append each one's outcome to the record."""

    def remove(self, entity: Entity, heir: Charity | None = None) -> None:
        """With all that belongs to it. A charity's runners and handovers go to any `heir`."""


class RaceStore(Protocol):
    """Keeps one race (R10). As text it is its address, without any password."""

    @property
    def has_race(self) -> bool: ...

    def create(self, race: Race) -> AbstractContextManager[Work]:
        """Refuses if there is a race here already."""

    def reading(self) -> AbstractContextManager[Work]: ...

    def changing(self) -> AbstractContextManager[Work]:
        """Commits unless the block raises."""

    def read_clock(self) -> tuple[int, int]:
        """The race clock's correction, and the time of day where the database is."""

    def back_up(self, location: str) -> None: ...

    def copy_to(self, other: Self) -> None:
        """Refuses if there is a race there already."""

    def restore_from(self, backup: Self) -> None:
        """Everything but the finish line's log and clock, which go on as they are."""


class Sheet(NamedTuple):
    """A table from a file, as text. Each row has its line number, and none is blank."""

    headings: Sequence[str]
    rows: Sequence[tuple[int, Sequence[str]]]
    damage: Sequence[tuple[int, ClubroomError]] = ()
    notes: Sequence[str] = ()
    names_of_sheets: Sequence[str] = ()


class SheetSource(Protocol):
    def __call__(
        self, recognise: Callable[[Sequence[str]], int], encoding: str | None, name: str | None
    ) -> Sheet:
        """The headings are the row in which `recognise` counts the most."""

    def lines(self) -> list[tuple[int, str]]:
        """As a bare list, which needs no heading: each line that is not blank, with its number."""
