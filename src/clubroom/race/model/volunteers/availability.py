"""The hours at which a volunteer can help."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, Self


class Spell(NamedTuple):
    """A stretch of one day. One that lasts the rest of the day ends at the next midnight."""

    start: datetime
    end: datetime


@dataclass(frozen=True, slots=True)
class Availability:
    """The spells in which a volunteer can help (R8). With none, they can help at any time."""

    spells: tuple[Spell, ...] = ()

    @classmethod
    def of(cls, spells: Iterable[Spell]) -> Self:
        """Put spells in order, and join those of one day that meet, so a shift can span them."""
        joined: list[Spell] = []
        for spell in sorted(spells):
            last = joined[-1] if joined else None
            if last and last.start.date() == spell.start.date() and spell.start <= last.end:
                joined[-1] = Spell(last.start, max(last.end, spell.end))
            else:
                joined.append(spell)
        return cls(tuple(joined))

    def covers(self, start: datetime, end: datetime) -> bool:
        """Whether the volunteer can be there for the whole of this time."""
        if not self.spells:
            return True
        return any(spell.start <= start and end <= spell.end for spell in self.spells)


ANY_TIME = Availability()
