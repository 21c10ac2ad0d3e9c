"""One event of a race, with its own distance, age rules and numbers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.common.domain.text import listed, quoted, searchable
from clubroom.race.model.checkpoints.checkpoint import (
    Checkpoint,
    checkpoint_key,
    with_checkpoint_added,
)
from clubroom.race.model.entries.numbers import NumberSpan
from clubroom.race.model.events.categories import USUAL_BANDS, Categories, read_categories
from clubroom.race.model.events.distance import MARATHON, Distance, read_distance

USUAL_MINIMUM_AGE = 18

# 13.1 miles and 21.1 km both mean a half marathon.
_ROUNDING_OF_A_DISTANCE = Decimal("0.005")

_YOUNGEST_SENIOR = 18
_USUAL_CATEGORIES = read_categories(USUAL_BANDS)


class PlacedBy(StrEnum):
    """Which of a finisher's two times is the official one, and decides their places."""

    GUN_TIME = "gun"
    CHIP_TIME = "chip"


@dataclass(frozen=True, slots=True)
class Event(Entity):
    """One of the runs in a race's morning, which is started and placed by itself (R2).

    An entrant who names no event is in the one whose `numbers` hold theirs. `code` is given
    when it is stored, and is never given again. The finish line's log knows its starts by that.
    """

    name: str = "Marathon"
    distance: Distance = MARATHON
    categories: Categories = _USUAL_CATEGORIES
    minimum_age: int = USUAL_MINIMUM_AGE
    numbers: NumberSpan | None = None
    placed_by: PlacedBy = PlacedBy.GUN_TIME
    code: str = ""
    checkpoints: tuple[Checkpoint, ...] = ()  # In the order in which they are passed.

    def __str__(self) -> str:
        return self.name

    @property
    def is_for_children(self) -> bool:
        """Whether all its categories are juniors', so that it has girls and boys."""
        return self.categories.oldest_age < _YOUNGEST_SENIOR

    def checkpoint_with_key(self, key: str) -> Checkpoint | None:
        for checkpoint in self.checkpoints:
            if checkpoint.key == key:
                return checkpoint
        return None

    def checkpoint_named(self, name: str) -> Checkpoint:
        """Find a checkpoint by its name in any case and spacing, or refuse."""
        if checkpoint := self.checkpoint_with_key(checkpoint_key(name)):
            return checkpoint
        remedy = f"Write {listed(self.checkpoints, 'or')}." if self.checkpoints else "Add it first."
        raise field_error("checkpoint", f"{self} has no checkpoint {quoted(name)}.", remedy)

    def with_checkpoint(self, checkpoint: Checkpoint) -> "Event":
        """Return this event with one more checkpoint, or refuse one that does not fit it."""
        return replace(
            self, checkpoints=with_checkpoint_added(self.checkpoints, checkpoint, self.distance)
        )

    def without_checkpoint(self, checkpoint: Checkpoint) -> "Event":
        others = tuple(each for each in self.checkpoints if each != checkpoint)
        return replace(self, checkpoints=others)

    def check_miles(self, miles: Decimal | None) -> None:
        """Refuse a drop-out's miles if they are more than the whole distance."""
        if miles is not None and miles > self.distance.miles:
            raise field_error(
                "miles",
                f"{miles} miles is more than the whole distance.",
                f"Give miles from 0 to {self.distance.miles}.",
            )


# Words that set only a ticket's price. Others, such as "relay" or "virtual", may mean another race.
_KIND_OF_TICKET = re.compile(
    r"""\b(?: (?:un|non)?[- ]?(?:affiliated|attached|registered|members?) | ea | uka | club
    | runners? | levy | entry | ticket | standard | adult | early[- ]?bird | general[ ]admission )\b
    | £[0-9.]+""",
    re.IGNORECASE | re.VERBOSE,
)

# The event on an entry form that leaves it to the desk to choose one. Nobody is ever in it.
EVENT_NOT_GIVEN = Event(name="")


def event_named(name: str, events: Sequence[Event]) -> Event:
    """Find the one event that a text means, by its name or else by its distance, or refuse.

    An entry site may say "10 km" or "10K - Affiliated" for "Riverside 10K", or
    "Children's race (2k)" for "Fun run".
    """
    found = [event for event in events if searchable(event.name) == searchable(name)]
    for text in (name, *re.split(r"[()]", name), _without_kind_of_ticket(name)):
        found = found or _named_like(text, events) or _as_long_as(text, events)
    if len(found) != 1:
        remedy = f"Write {listed(events, 'or')}, or add the event." if events else "Leave it out."
        raise field_error("event", f"There is no event {quoted(name)}.", remedy)
    return found[0]


def _without_kind_of_ticket(text: str) -> str:
    return " ".join(_KIND_OF_TICKET.sub(" ", text).split()).strip(" -–—:,/|()")


def _named_like(text: str, events: Sequence[Event]) -> list[Event]:
    return [
        event
        for event in events
        if _letters_of(text) and _letters_of(event.name) == _letters_of(text)
    ]


def _letters_of(text: str) -> str:
    return re.sub(r"[-_ ']", "", searchable(text))


def _as_long_as(text: str, events: Sequence[Event]) -> list[Event]:
    try:
        metres = read_distance(text).metres
    except ClubroomError:
        return []
    leeway = metres * _ROUNDING_OF_A_DISTANCE
    return [event for event in events if abs(event.distance.metres - metres) <= leeway]
