"""Who starts when."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.text import searchable
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Entry, RaceClass
from clubroom.race.model.timing.marks import MAIN_START, Gun
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.times import LONGEST_TIME, RaceTime


@dataclass(frozen=True, slots=True)
class Wave(Entity):
    """A rule: those of a class, or with a range of numbers, or both, start together."""

    name: str
    race_class: RaceClass | None = None
    first: RaceNumber | None = None
    last: RaceNumber | None = None

    def __str__(self) -> str:
        numbers = self.first and f"numbers {self.first} to {self.last}"
        return " ".join(filter(None, (self.race_class and f"{self.race_class} class", numbers)))

    def takes(self, entry: Entry) -> bool:
        is_in_range = not (self.first and self.last) or self.first <= entry.number <= self.last
        return is_in_range and self.race_class in (None, entry.race_class)


class StartTimes:
    """Turns the moment of a crossing into a gun time (R2)."""

    def __init__(self, waves: Sequence[Wave] = (), guns: Iterable[Gun] = ()) -> None:
        self._waves = waves
        self._guns = {gun.wave: gun for gun in guns}

    @property
    def first(self) -> int | None:
        return min((gun.moment for gun in self._guns.values()), default=None)

    @property
    def has_waves(self) -> bool:
        """Whether any wave has been started by itself."""
        return any(self._guns)

    def wave_of(self, entry: Entry) -> str:
        """The entry's own, or else that of the first rule to take it."""
        return entry.wave or next((w.name for w in self._waves if w.takes(entry)), MAIN_START)

    def gun_of(self, wave: str) -> Gun | None:
        """A wave that was not started by itself went with the main start."""
        return self._guns.get(wave_key(wave)) or self._guns.get(MAIN_START)

    def is_wave_unstarted(self, entry: Entry) -> bool:
        """Whether their wave has no start of its own, though other waves have."""
        return self.has_waves and wave_key(self.wave_of(entry)) not in self._guns

    def start_moment_of(self, entry: Entry | None, source: TimeSource) -> int | None:
        """The moment of their start. Someone unknown is taken to have had the main one."""
        gun, first = self.gun_of(self.wave_of(entry) if entry else MAIN_START), self.first
        if source is TimeSource.STOPWATCH:  # It needs no gun, if there was only one start.
            return gun.moment - first if gun and first is not None else 0
        return gun.moment if gun else None if entry else first

    def time_of(self, entry: Entry | None, source: TimeSource, moment: int) -> RaceTime | None:
        """None if they had not started."""
        zero = self.start_moment_of(entry, source)
        is_timed = zero is not None and 0 < moment - zero < LONGEST_TIME
        return RaceTime(moment - (zero or 0)) if is_timed else None


@lru_cache(maxsize=256)
def wave_key(name: str) -> str:
    """A gun knows its wave by this, so case and accents make no difference."""
    return searchable(name)
