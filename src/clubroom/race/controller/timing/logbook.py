"""Starting the race, and taking changes back."""

from collections.abc import Iterator

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.model.timing.finish_line import LogEntry
from clubroom.race.model.timing.marks import Change, Gun, Mark
from clubroom.race.model.timing.outcome import FINISH_LINE_SOURCES, TimeSource
from clubroom.race.model.timing.waves import wave_key


class Logbook:
    """Nothing leaves the log: an undo is one more change (R2)."""

    def __init__(self, finish: FinishLineSession) -> None:
        self._finish = finish
        self._line = finish.line

    def start(self, wave: str, typed: str | None = None, delay: int = 0) -> Change:
        """Now, or at a time that is typed. Only a typed one may correct an earlier start."""
        clock, before = self._finish.clock, self._line.guns.get(wave_key(wave))
        what = f"the start of {wave}" if wave else "the main start"
        if typed is None and before:
            raise ClubroomError(
                f"{what.capitalize()} was at {clock.time_of_day(before.moment):%H:%M:%S}.",
                "To correct it, give the right time.",
            )
        near = before.moment if before else None
        moment = clock.now() - delay if typed is None else clock.read_moment(typed, near)
        words = f"{'Moved' if before else 'Set'} {what} to {clock.time_of_day(moment):%H:%M:%S}"
        return self._finish.record(words, [before] if before else [], [Gun(wave_key(wave), moment)])

    def cancel_start(self, wave: str) -> Change:
        if not (gun := self._line.guns.get(wave_key(wave))):
            raise ClubroomError("That wave has not been started.", "Choose another.")
        return self._finish.record(f"Took back the start of {wave or 'the race'}", [gun])

    def clear(self) -> Change:
        """After a rehearsal."""
        marks: list[Mark] = []
        for pairing in map(self._line.pairing, FINISH_LINE_SOURCES):
            marks += (*pairing.own_taps, *pairing.own_bibs)
        return self._finish.record("Cleared the finish line", [*marks, *self._line.guns.values()])

    def undo(self, source: TimeSource = TimeSource.TAPPED) -> Change:
        """This desk's latest change to those lists that still stands."""
        if not (latest := next((each for each in self._own(source) if not each.is_undo), None)):
            raise ClubroomError("There is nothing to undo.", "The log has other desks' changes.")
        return self.reverse(latest.serial)

    def redo(self, source: TimeSource = TimeSource.TAPPED) -> Change:
        for logged in self._own(source):
            if logged.is_undo:
                return self.reverse(logged.serial)
            if not logged.change.reverses:
                break
        raise ClubroomError("There is nothing to redo.", "Only what was just undone can be.")

    def reverse(self, serial: int) -> Change:
        """Any change, by any desk, unless what it made has been altered since."""
        if not 0 < serial <= len(self._line.log):
            raise ClubroomError(f"There is no change {serial}.", "Choose one from the log.")
        _, change, is_applied, is_undo = self._line.log[serial - 1]
        if not is_applied or self._line.is_reversed(change):
            raise ClubroomError(f"Change {serial} is not in force.", "Choose another.")
        what = change.words.partition(": ")[2] if change.reverses else change.words
        words = f"{'Redid' if is_undo else 'Undid'}: {what}"
        return self._finish.record(words, change.added, change.removed, change)

    def _own(self, source: TimeSource) -> Iterator[LogEntry]:
        for logged in reversed(self._line.log):
            change = logged.change
            is_here = any(
                getattr(m, "source", None) is source for m in change.added + change.removed
            )
            is_in_force = logged.is_applied and not self._line.is_reversed(change)
            if is_here and is_in_force and self._finish.is_own(change):
                yield logged
