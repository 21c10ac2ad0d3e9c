"""The waves in which runners start, and the counting of a time from the right starting gun."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import field_error
from clubroom.common.domain.text import searchable
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Entry, RaceClass
from clubroom.race.model.events.event import Event
from clubroom.race.model.timing.marks import MAIN_START, Gun
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.times import LONGEST_TIME, RaceTime

# No wave's key has a tab in it.
_AFTER_THE_EVENT = "\t"


@dataclass(frozen=True, slots=True)
class Wave(Entity):
    """A named group of runners who start together.

    It takes the runners of a race class, or those numbered from `first` to `last`, or only those
    who are both.
    """

    name: str
    race_class: RaceClass | None = None
    first: RaceNumber | None = None
    last: RaceNumber | None = None

    def __str__(self) -> str:
        conditions = []
        if self.race_class:
            conditions.append(f"{self.race_class} class")
        if self.first:
            conditions.append(f"numbers {self.first} to {self.last}")
        return " ".join(conditions)

    def checked(self) -> "Wave":
        """Return this rule, or refuse one whose range makes no sense or that would take nobody."""
        first, last = self.first, self.last
        if first is None and last is None:
            if self.race_class is None:
                raise field_error(
                    "first", "Nobody would be in it.", "Give a class, or some numbers."
                )
        elif first is None or last is None or first.prefix != last.prefix or first > last:
            raise field_error("last", "That is no range of numbers.", "Give one such as 1 to 499.")
        return self

    def takes(self, entry: Entry) -> bool:
        """Whether an entry meets this wave's conditions."""
        if self.race_class and entry.race_class != self.race_class:
            return False
        if self.first and self.last:
            return self.first <= entry.number <= self.last
        return True


class Start(NamedTuple):
    """Those who go on one gun: a wave or the rest, in one event or in any (R2).

    With neither a wave nor an event, it is the main start.
    """

    wave: str = MAIN_START
    event: Event | None = None

    @classmethod
    def known_only_by(cls, key: str) -> "Start":
        """Make a stand-in, for its title, of a start that no event or entry calls for any more."""
        event_code, wave = _parts_of(key)
        return cls(wave, Event("Another event", code=event_code) if event_code else None)

    @classmethod
    def with_key(cls, key: str, events: Iterable[Event]) -> "Start":
        """Find the start that a gun's key stands for, with its wave spelt as the key has it."""
        event_code, wave = _parts_of(key)
        return cls(
            wave, next((each for each in events if event_code and each.code == event_code), None)
        )

    @property
    def key(self) -> str:
        """What a `Gun` holds of it. Renaming the event, or respelling the wave, leaves it alone."""
        if self.event is None:
            return wave_key(self.wave)
        return f"{self.event.code}{_AFTER_THE_EVENT}{wave_key(self.wave)}"

    @property
    def title(self) -> str:
        """Its name, such as "Half, Elite". The main start has none."""
        names = [self.event.name if self.event else "", self.wave]
        return ", ".join(filter(None, names))

    def command_to_set(self, when: datetime) -> str:
        """Quote the command that sets this start, for a message to advise."""
        words = ["start", self.wave, *(["--event", self.event.name] if self.event else [])]
        command = " ".join(f'"{word}"' if " " in word else word for word in words if word)
        return f"“{command} --at {when.isoformat(timespec='seconds')}”"


class _KeyParts(NamedTuple):
    """What a start's key is made of. Either is empty where the start has none."""

    event_code: str
    wave: str


def _parts_of(key: str) -> _KeyParts:
    event_code, _, wave = key.rpartition(_AFTER_THE_EVENT)
    return _KeyParts(event_code, wave)


class StartTimes:
    """The race's waves and starting guns, which turn a moment at the finish into a time (R2).

    A wave that has no gun of its own went with its event, and such an event with the main start.
    """

    def __init__(self, waves: Sequence[Wave] = (), guns: Iterable[Gun] = ()) -> None:
        self._waves = waves
        self._guns = {gun.wave: gun for gun in guns}
        self._started = [_parts_of(key) for key in self._guns]
        self._has_event_starts = any(each.event_code for each in self._started)

    @property
    def first(self) -> int | None:
        """The moment of the earliest gun, or None if nobody has been started."""
        return min((gun.moment for gun in self._guns.values()), default=None)

    @property
    def has_waves(self) -> bool:
        """Whether any wave or event has been started by itself, apart from the main start."""
        return any(wave != MAIN_START for wave in self._guns)

    def has_start_in(self, event: Event) -> bool:
        """Whether an event, or any wave in it, has a gun of its own."""
        return any(each.event_code and each.event_code == event.code for each in self._started)

    def has_start_outside(self, events: Sequence[Event]) -> bool:
        """Whether a gun belongs to none of these events, as after a restore that lost one."""
        codes = {"", *(event.code for event in events)}
        return any(each.event_code not in codes for each in self._started)

    def events_started_apart(self, events: Sequence[Event]) -> Sequence[Event]:
        """List the events that can have starts of their own. An only event uses the main start."""
        return events if len(events) > 1 or any(map(self.has_start_in, events)) else ()

    def gun_of(self, start: Start) -> Gun | None:
        """Find the gun that counts for a start: its own, or else the one that it goes with."""
        gun = self._gun_of_wave(start.wave, start.event)
        if gun is None and start.event:
            gun = self._guns.get(Start(event=start.event).key)
        return gun or self._guns.get(MAIN_START)

    def wave_of(self, entry: Entry) -> str:
        """Name a runner's wave: the one on the entry, or else the first wave that takes it."""
        if entry.wave:
            return entry.wave
        for wave in self._waves:
            if wave.takes(entry):
                return wave.name
        return MAIN_START

    def gun_for(self, entry: Entry) -> Gun | None:
        """Find the gun that started a runner: their wave's, their event's or the main start's."""
        event = entry.event if self._has_event_starts else None
        return self.gun_of(Start(self.wave_of(entry), event))

    def is_wave_unstarted(self, entry: Entry) -> bool:
        """Whether a runner's wave has no gun of its own, though others in their event have."""
        wave = self.wave_of(entry)
        if not wave:
            return self.has_waves and self.gun_for(entry) is None
        if self._gun_of_wave(wave, entry.event):
            return False
        return any(
            each.wave and each.event_code in ("", entry.event.code) for each in self._started
        )

    def start_moment_of(self, entry: Entry | None, source: TimeSource) -> int | None:
        """Find when a runner started, by the source's own clock, or None if they have not.

        A finisher with no entry is taken to have had the main start, or else the earliest.
        """
        gun = self.gun_for(entry) if entry else self._guns.get(MAIN_START)
        if source is TimeSource.STOPWATCH:
            # A stopwatch counts from the earliest start, so it needs no gun to be on record.
            first = self.first
            if gun is None or first is None:
                return 0
            return gun.moment - first
        if gun:
            return gun.moment
        return self.first if entry is None else None

    def time_of(self, entry: Entry | None, source: TimeSource, moment: int) -> RaceTime | None:
        """Work out the gun time of a runner who crossed the line at this moment.

        Return None if the runner had not started by then, or if the time is impossibly long.
        """
        start = self.start_moment_of(entry, source)
        if start is None:
            return None
        elapsed = moment - start
        return RaceTime(elapsed) if 0 < elapsed < LONGEST_TIME else None

    def _gun_of_wave(self, wave: str, event: Event | None) -> Gun | None:
        """Find a wave's gun in one event, or else the one that it has in every event."""
        if not wave:
            return None
        return self._guns.get(Start(wave, event).key) or self._guns.get(wave_key(wave))


@lru_cache(maxsize=256)
def wave_key(name: str) -> str:
    """Reduce a wave's name to the form that a `Gun` holds, which ignores case and accents."""
    return searchable(name)
