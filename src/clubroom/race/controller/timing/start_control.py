"""Starting the race and its waves, correcting a start, and clearing away a rehearsal."""

from datetime import time, timedelta

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.model.timing.marks import Change, ChangeKind, Gun, Mark
from clubroom.race.model.timing.outcome import FINISH_LINE_SOURCES
from clubroom.race.model.timing.waves import wave_key


class StartControl:
    """The use cases that start a wave, move or cancel its start, and clear the finish line (R2).

    A wave is given by its name, and the main start by `MAIN_START`.
    """

    def __init__(self, session: FinishLineSession) -> None:
        self._session = session
        self._line = session.line
        self._clock = session.clock

    def start_now(self, wave: str, delay: int = 0) -> Change:
        """Start a wave. `delay` is how many milliseconds ago the key went down.

        A second press is refused, so that a slip can't move everyone's time.
        """
        if gun := self._line.guns.get(wave_key(wave)):
            subject = f"The start of {wave}" if wave else "The main start"
            raise ClubroomError(
                f"{subject} was at {self._clock.time_of_day(gun.moment):%H:%M:%S}.",
                "To correct it, give the right time under Start ▸ Set the time, or with --at.",
            )
        return self._record_start(wave, self._clock.now() - delay)

    def start_at(self, wave: str, when: time | timedelta) -> Change:
        """Set or correct a start: to a time of day, or by a shift from its present time or now."""
        gun = self._line.guns.get(wave_key(wave))
        moment = self._clock.moment_of(when, near=gun.moment if gun else None)
        return self._record_start(wave, moment)

    def cancel_start(self, wave: str) -> Change:
        gun = self._line.guns.get(wave_key(wave))
        if gun is None:
            raise ClubroomError("That wave has not been started.", "Choose another.")
        return self._session.record(f"Took back the start of {wave or 'the race'}", removed=[gun])

    def clear(self) -> Change:
        """Take out every start, time and number, as after a rehearsal. The log can undo it."""
        marks: list[Mark] = []
        for source in FINISH_LINE_SOURCES:
            pairing = self._line.pairing(source)
            marks += pairing.own_taps
            marks += pairing.own_bibs
        marks += self._line.guns.values()
        return self._session.record("Cleared the finish line", removed=marks, kind=ChangeKind.CLEAR)

    def _record_start(self, wave: str, moment: int) -> Change:
        gun = Gun(wave_key(wave), moment)
        subject = f"the start of {wave}" if wave else "the main start"
        when = f"{self._clock.time_of_day(moment):%H:%M:%S}"
        if earlier := self._line.guns.get(gun.wave):
            words = f"Moved {subject} to {when}"
            return self._session.record(words, removed=[earlier], added=[gun])
        kind = None if self._line.guns else ChangeKind.FIRST_START
        return self._session.record(f"Set {subject} to {when}", added=[gun], kind=kind)
