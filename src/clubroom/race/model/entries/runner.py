"""Those who run."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple, Protocol

from clubroom.common.domain.text import searchable
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.fundraising.charity import Charity
from clubroom.race.model.record import ImportableRecord
from clubroom.race.model.timing.outcome import NO_OUTCOME, Outcome


class Sex(StrEnum):
    FEMALE = "F"
    MALE = "M"
    NON_BINARY = "X"


class RaceClass(StrEnum):
    RUNNER = "runner"
    WHEELCHAIR = "wheelchair"


class Entry(NamedTuple):
    """What the entry form says (R1). `age` stands in for a birth date that is not known."""

    number: RaceNumber
    name: str
    sex: Sex | None = None
    birth_date: date | None = None
    age: int | None = None
    race_class: RaceClass = RaceClass.RUNNER
    club: str | None = None
    country: str | None = None
    email: str | None = None
    phone: str | None = None
    emergency_contact: str | None = None
    emergency_phone: str | None = None
    wave: str | None = None
    ranking: int | None = None
    charity: Charity | None = None
    costume: str | None = None

    def resembles(self, other: "Entry") -> bool:
        """Whether the two may be one person entered twice."""
        words, others = (set(searchable(each.name).split()) for each in (self, other))
        if self.birth_date and other.birth_date:
            return self.birth_date == other.birth_date and bool(words & others)
        return words == others


class Standing(Protocol):
    @property
    def mark(self) -> str | None:
        """What is shown in brackets after the number."""


class Professional(NamedTuple):
    """Has a world ranking, and is shown with it (R3)."""

    ranking: int

    @property
    def mark(self) -> str:
        return f"Ranking {self.ranking}"


class Amateur(NamedTuple):
    """Raises money for a charity (R4), and is shown with any costume (R7)."""

    charity: Charity | None
    costume: str | None

    @property
    def mark(self) -> str | None:
        return self.costume


@dataclass(frozen=True, slots=True)
class Runner(ImportableRecord[Entry]):
    """A person in the race (R1, R2), who stays the same one under another number or standing."""

    outcome: Outcome = NO_OUTCOME
    is_checked_in: bool = False

    def __str__(self) -> str:
        return f"{self.name} (number {self.number})"

    @property
    def number(self) -> RaceNumber:
        return self.details.number

    @property
    def name(self) -> str:
        return self.details.name

    @property
    def standing(self) -> Standing:
        entry = self.details
        return (
            Professional(entry.ranking) if entry.ranking else Amateur(entry.charity, entry.costume)
        )

    @property
    def is_amateur(self) -> bool:
        return isinstance(self.standing, Amateur)

    @property
    def label(self) -> str:
        """The number, with a professional's ranking (R3) or an amateur's costume (R7)."""
        label, mark = f"Runner {self.details.number!s}", self.standing.mark
        return f"{label} ({mark})" if mark else label

    @property
    def status(self) -> str:
        return "Finished" if self.outcome.time else "Not finished"

    def renumbered(self, number: RaceNumber) -> "Runner":
        return self.corrected(self.details._replace(number=number))

    def with_outcome(self, outcome: Outcome) -> "Runner":
        return Runner(self.details, self.typed, outcome, self.is_checked_in, stamp=self.stamp)
