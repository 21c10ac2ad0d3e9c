"""Starting the race and its waves, correcting a start, and clearing away a rehearsal."""

from datetime import datetime, time, timedelta

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.model.events.event import Event
from clubroom.race.model.timing.marks import Change, ChangeKind, Gun, Mark
from clubroom.race.model.timing.outcome import FINISH_LINE_SOURCES
from clubroom.race.model.timing.waves import Start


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
        moment = self._clock.moment_of(when, near=gun.moment if gun else None)
        return self._record_start(start, moment)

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

    def _record_start(self, start: Start, moment: int) -> Change:
        gun = Gun(start.key, moment)
        subject = f"the start of {start.title}" if start.title else "the main start"
        at = self._clock.time_of_day(moment)
        when = f"{at:%H:%M:%S}"
        if at.date() != self._clock.time_of_day(self._clock.now()).date():
            when += f" on {date_in_words(at.date())}"
        if earlier := self._line.guns.get(gun.wave):
            words = f"Moved {subject} to {when}"
            return self._session.record(words, removed=[earlier], added=[gun])
        kind = None if self._line.guns else ChangeKind.FIRST_START
        return self._session.record(f"Set {subject} to {when}", added=[gun], kind=kind)
