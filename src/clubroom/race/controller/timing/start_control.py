"""Starting the race and its waves, correcting a start, and clearing away a rehearsal."""

from datetime import date, datetime, time, timedelta

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.model.events.event import Event
from clubroom.race.model.timing.marks import Change, ChangeKind, Gun, Mark
from clubroom.race.model.timing.outcome import FINISH_LINE_SOURCES
from clubroom.race.model.timing.waves import Start

# Two starts as close as this may be on either side of midnight.
_SAME_NIGHT = timedelta(hours=6)


class StartControl:
    """The use cases that make a start, move or cancel it, and clear the finish line (R2)."""

    def __init__(self, session: FinishLineSession) -> None:
        self._session = session
        self._line = session.line
        self._clock = session.clock

    def start_now(self, start: Start, delay: int = 0) -> Change:
        """Fire a start. `delay` is how many milliseconds ago the key went down.

        A second press is refused, so that a slip can't move everyone's time.
        """
        if gun := self._line.guns.get(start.key):
            subject = f"The start of {start.title}" if start.title else "The main start"
            raise ClubroomError(
                f"{subject} was at {self._clock.time_of_day(gun.moment):%H:%M:%S}.",
                "To correct it, give the right time under Start → Set the time, or with --at.",
            )
        return self._record_start(start, self._clock.now() - delay)

    def start_everyone_now(self) -> Change:
        """Fire the main start by its key, which is a slip once the events are going one by one."""
        session = self._session
        if Start().key not in self._line.guns and any(
            map(session.starts.has_start_in, session.events)
        ):
            raise ClubroomError(
                "The events have starts of their own.", "Start the rest under Start."
            )
        return self.start_now(Start())

    def start_at(self, start: Start, when: datetime | time | timedelta) -> Change:
        """Set or correct a start: to a time of day, or by a shift from its present time or now."""
        gun = self._line.guns.get(start.key)
        if gun is None and start.event and isinstance(when, timedelta):
            self._refuse_if_timed_already(start, start.event)
        if gun is None and self._line.guns and isinstance(when, time):
            moment = self._moment_beside_other_guns(when)
        else:
            moment = self._clock.moment_of(when, near=gun.moment if gun else None)
        return self._record_start(start, moment, is_shift=isinstance(when, timedelta))

    def advice_on_date(self, start: Start, race_day: date) -> str | None:
        """Say how to give the only start its date, if it is not on the race's."""
        gun = self._line.guns.get(start.key)
        if gun is None or len(self._line.guns) > 1:
            return None
        at = self._clock.time_of_day(gun.moment)
        if at.date() == race_day:
            return None
        command = start.command_to_set(datetime.combine(race_day, at.time()))
        return f"The race is on {date_in_words(race_day)}. For a start on that day, use {command}."

    def cancel_start(self, start: Start) -> Change:
        gun = self._line.guns.get(start.key)
        if gun is None:
            raise ClubroomError("That wave has not been started.", "Choose another.")
        return self._session.record(
            f"Took back the start of {start.title or 'the race'}", removed=[gun]
        )

    def clear(self) -> Change:
        """Take out every start, time and number, as after a rehearsal. The log can undo it."""
        marks: list[Mark] = []
        for source in FINISH_LINE_SOURCES:
            pairing = self._line.pairing(source)
            marks += pairing.own_taps
            marks += pairing.own_bibs
        marks += self._line.guns.values()
        return self._session.record("Cleared the finish line", removed=marks, kind=ChangeKind.CLEAR)

    def _moment_beside_other_guns(self, when: time) -> int:
        """Place a time of day on the first gun's day, or just across its midnight."""
        first = min(gun.moment for gun in self._line.guns.values())
        nearest = self._clock.moment_of(when, near=first)
        if timedelta(milliseconds=abs(nearest - first)) <= _SAME_NIGHT:
            return nearest
        day = self._clock.time_of_day(first).date()
        return self._clock.moment_of(datetime.combine(day, when), near=None)

    def _refuse_if_timed_already(self, start: Start, event: Event) -> None:
        """Refuse a shift that could be meant from now, or from a gun that has timed finishers."""
        shared_gun = self._session.starts.gun_of(start)
        entries = self._session.entries or {}
        finishers = (entries.get(bib.text) for bib in self._line.pairing().bibs)
        if shared_gun and any(entry and entry.event.is_same(event) for entry in finishers):
            when = f"{self._clock.time_of_day(shared_gun.moment):%H:%M:%S}"
            raise ClubroomError(
                f"{start.title} has no start of its own, and finishers who count from {when}.",
                "Give its start as a time of day.",
            )

    def _record_start(self, start: Start, moment: int, is_shift: bool = False) -> Change:
        gun = Gun(start.key, moment)
        subject = f"the start of {start.title}" if start.title else "the main start"
        at = self._clock.time_of_day(moment)
        when = f"{at:%H:%M:%S}"
        if at.date() != self._clock.time_of_day(self._clock.now()).date():
            when += f" on {date_in_words(at.date())}"
        if earlier := self._line.guns.get(gun.wave):
            words = f"Moved {subject} to {when}"
            kind = ChangeKind.SHIFT if is_shift else None
            return self._session.record(words, removed=[earlier], added=[gun], kind=kind)
        kind = None if self._line.guns else ChangeKind.FIRST_START
        return self._session.record(f"Set {subject} to {when}", added=[gun], kind=kind)
