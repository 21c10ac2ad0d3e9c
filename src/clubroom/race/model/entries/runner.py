"""A runner, their entry, and their standing as a professional or an amateur."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple, Protocol

from clubroom.common.domain.dates import swap_day_and_month
from clubroom.common.domain.text import searchable
from clubroom.race.model.checkpoints.checkpoint import Checkpoint
from clubroom.race.model.checkpoints.splits import Split
from clubroom.race.model.chips.mat_times import NO_PASSINGS, Passings
from clubroom.race.model.entries.extra import ExtraDetail, with_changes
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.entries.surnames import FiledName
from clubroom.race.model.events.category import Category
from clubroom.race.model.events.event import EVENT_NOT_GIVEN, Event, PlacedBy
from clubroom.race.model.fundraising.charity import Charity
from clubroom.race.model.record import ImportableRecord
from clubroom.race.model.timing.outcome import NO_OUTCOME, NonFinishReason, Outcome
from clubroom.race.model.timing.times import RaceTime

# The number on an entry form that leaves it to the desk to give one out. Nobody ever wears it.
NOT_YET_NUMBERED = RaceNumber("", -1)


class RaceClass(StrEnum):
    """Whether an athlete races on foot or in a wheelchair. Each class is placed by itself."""

    RUNNER = "runner"
    WHEELCHAIR = "wheelchair"


class Entry(NamedTuple):
    """The details that a runner gives on the entry form (R1).

    `age` stands in for a birth date that is not known, and `category` for an age.
    `surname` is noted where a file gave it, and the whole name would not show it.
    To add a field, follow CONTRIBUTING.md.
    """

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
    event: Event = EVENT_NOT_GIVEN
    category: Category | None = None
    extra: tuple[ExtraDetail, ...] = ()
    surname: str | None = None

    @property
    def name_as_divided(self) -> FiledName | None:
        """The name as a file divided it, unless it has since been given another surname."""
        if self.surname and self.name.endswith(f" {self.surname}"):
            return FiledName(self.surname, self.name.removesuffix(f" {self.surname}"))
        return None

    def resembles(self, other: "Entry") -> bool:
        """Whether the two may be one person entered twice.

        With the same birth date, either way round, one word of the name in common is enough. Where
        a birth date is missing, the names must have the same words, in any order.
        """
        own_words = set(searchable(self.name).split())
        other_words = set(searchable(other.name).split())
        if self.birth_date and other.birth_date:
            is_same_day = other.birth_date in (self.birth_date, swap_day_and_month(self.birth_date))
            return is_same_day and bool(own_words & other_words)
        return own_words == other_words


class Standing(Protocol):
    """What a runner competes as: a `Professional` or an `Amateur`.

    A runner has a standing, and is not a subclass of one, because a corrected entry can turn
    an amateur into a professional who is still the same person.
    """

    @property
    def label_note(self) -> str | None:
        """What the runner's label shows in brackets after the number."""


class Professional(NamedTuple):
    """The standing of a runner who has a world ranking, and is shown with it (R3)."""

    ranking: int

    @property
    def label_note(self) -> str:
        return f"Ranking {self.ranking}"


class Amateur(NamedTuple):
    """The standing of a runner who raises money for a charity (R4), perhaps in costume (R7)."""

    charity: Charity | None
    costume: str | None

    @property
    def label_note(self) -> str | None:
        return self.costume


# Most of a large race has neither a charity nor a costume, and can share one standing.
_PLAIN_AMATEUR = Amateur(charity=None, costume=None)


@dataclass(frozen=True, slots=True)
class Runner(ImportableRecord[Entry]):
    """A person in the race (R1, R2), with their entry in `details`.

    `outcome` is the time, or the reason for having none, that counts for them: see
    `outcome_that_counts`. They stay the same runner under another number or standing.
    `splits` are those that count, in the order of the course: see `splits_that_count`.
    `passings` are what the mats say of them, whether or not something else counts instead.
    """

    outcome: Outcome = NO_OUTCOME
    is_checked_in: bool = False
    splits: tuple[Split, ...] = ()
    passings: Passings = field(default=NO_PASSINGS, hash=False)  # Its mappings have no hash.

    def __str__(self) -> str:
        return f"{self.name} (number {self.number})"

    @property
    def number(self) -> RaceNumber:
        return self.details.number

    @property
    def name(self) -> str:
        return self.details.name

    @property
    def event(self) -> Event:
        return self.details.event

    @property
    def standing(self) -> Standing:
        """A professional's standing if the runner has a ranking, and otherwise an amateur's."""
        entry = self.details
        if entry.ranking:
            return Professional(entry.ranking)
        if entry.charity or entry.costume:
            return Amateur(entry.charity, entry.costume)
        return _PLAIN_AMATEUR

    @property
    def official_time(self) -> RaceTime | None:
        """The time that decides the places: the gun time, unless the event goes by chip time."""
        outcome = self.outcome
        if outcome.time and outcome.chip_time and self.event.placed_by is PlacedBy.CHIP_TIME:
            return outcome.chip_time
        return outcome.time

    @property
    def start_delay(self) -> int | None:
        """The milliseconds from their gun to their own start, if a mat read that."""
        return self.passings.start

    @property
    def drop_out_miles(self) -> Decimal | None:
        """How far a drop-out got: the miles on record, or else those to their last checkpoint."""
        outcome = self.outcome
        has_dropped_out = outcome.reason is NonFinishReason.DID_NOT_FINISH
        if has_dropped_out and outcome.miles is None and self.splits:
            return self.splits[-1].checkpoint.distance.miles
        return outcome.miles

    @property
    def sponsored_miles(self) -> Decimal:
        """The miles on which a pledge per mile is due, by the runner's event and outcome (R4)."""
        outcome = self.outcome
        if self.splits:
            outcome = outcome._replace(miles=self.drop_out_miles)
        return outcome.miles_run_of(self.details.event.distance.miles)

    @property
    def is_amateur(self) -> bool:
        return isinstance(self.standing, Amateur)

    @property
    def has_been_seen(self) -> bool:
        """Whether the runner is known to have come: by check-in, the start mat or a checkpoint."""
        return self.is_checked_in or self.start_delay is not None or bool(self.splits)

    @property
    def is_absent(self) -> bool:
        """Whether the runner has neither been seen nor got a result of any kind."""
        return not (self.has_been_seen or self.outcome.is_known)

    @property
    def label(self) -> str:
        """The number, with a professional's ranking (R3) or an amateur's costume (R7)."""
        if note := self.standing.label_note:
            return f"Runner {self.details.number!s} ({note})"
        return f"Runner {self.details.number!s}"

    @property
    def status(self) -> str:
        """One of the customer's two statuses (R2). A reason for not finishing is in `outcome`."""
        return "Finished" if self.outcome.time else "Not finished"

    def split_at(self, checkpoint: Checkpoint) -> Split | None:
        """Find the runner's split at a checkpoint, or at its namesake in their own event."""
        key = checkpoint.key
        for split in self.splits:
            if split.checkpoint.key == key:
                return split
        return None

    def renumbered(self, number: RaceNumber) -> "Runner":
        """Return this runner under another number."""
        return self.corrected(self.details._replace(number=number))

    def with_extra(self, changes: Iterable[ExtraDetail]) -> "Runner":
        """Return this runner with their kept columns changed, or this very one if none differs."""
        extra = with_changes(self.details.extra, changes)
        if extra == self.details.extra:
            return self
        return replace(self, details=self.details._replace(extra=extra))

    def with_outcome(self, outcome: Outcome) -> "Runner":
        """Return this runner with another outcome."""
        return replace(self, outcome=outcome)
