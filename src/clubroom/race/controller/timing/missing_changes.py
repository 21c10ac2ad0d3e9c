"""The changes that were confirmed on this computer, or seen by it, and are not in the race."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.common.domain.text import counted
from clubroom.race.controller.timing.clock import RaceClock
from clubroom.race.controller.timing.desk_log import DeskLog
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.model.results.notices import Notice
from clubroom.race.model.timing.finish_line import Fate, FinishLine
from clubroom.race.model.timing.marks import Change, Tap
from clubroom.race.model.timing.outcome import TimeSource

_MOST_NAMED = 3
_REASONS = {
    Fate.OVERTAKEN: "Another desk got there first",
    Fate.CUT_OFF: "Made before the race was cleared or started at another desk",
}
_REASON_FOR_LEAVING_OUT = "Made on another copy of the race, or for another date"


class MissingChange(NamedTuple):
    """A change that is not in force, with the reason in words."""

    change: Change
    reason: str


def missing_changes(log: DeskLog, line: FinishLine) -> list[MissingChange]:
    """List what was left out of the log, and then this desk's changes that were not done."""
    missing = [MissingChange(change, _REASON_FOR_LEAVING_OUT) for change in log.left_out]
    dismissed = log.notebook.note.dismissed
    for entry in line.not_done:
        if log.is_own(entry.change) and entry.change.id not in dismissed:
            missing.append(MissingChange(entry.change, _REASONS[entry.fate]))
    return missing


def notices_of(missing: Sequence[MissingChange], clock: RaceClock) -> list[Notice]:
    """Make a notice for each reason, which names the first few changes that it applies to."""
    changes_by_reason: dict[str, list[Change]] = {}
    for change, reason in missing:
        changes_by_reason.setdefault(reason, []).append(change)
    notices = []
    for reason, changes in changes_by_reason.items():
        named = [describe(change, clock) for change in changes[:_MOST_NAMED]]
        if len(changes) > _MOST_NAMED:
            named.append(f"and {len(changes) - _MOST_NAMED:,} more")
        count = counted(
            len(changes), "change at the finish line is", "changes at the finish line are"
        )
        notices.append(
            Notice(
                f"{count} missing.",
                f"{reason}. Not done: {'; '.join(named)}. "
                "Decide under Race → Repairs → Missing changes.",
                command="line missing",
            )
        )
    return notices


def describe(change: Change, clock: RaceClock) -> str:
    """Give a change's words. Rows shift, so a time that it takes or deletes is spelt out too."""
    match change.marks:
        case [Tap() as tap] if tap.source is TimeSource.TAPPED and not change.is_cut_off:
            return f"{change.words} (a time taken at {clock.time_of_day(tap.moment):%H:%M:%S})"
    return change.words


class MissingChanges:
    """The use cases that list the missing changes, and bring them in or dismiss them (R10)."""

    def __init__(self, session: FinishLineSession) -> None:
        self._session = session

    def all(self) -> list[MissingChange]:
        return missing_changes(self._session.log, self._session.line)

    def bring_in(self, wanted: Sequence[MissingChange]) -> int:
        """Make again those of these changes that still fit, and return how many that was."""
        done = []
        for change, _reason in wanted:
            if self._session.line.fits(change.removed, change.added):
                # A cut-off that is made again now would shut out other desks' changes.
                kind = None if change.is_cut_off else change.kind
                words = f"Brought in: {change.words}"
                self._session.record(words, change.removed, change.added, kind=kind)
                done.append(change.id)
        self._session.log.notebook.dismiss(done)
        return len(done)

    def dismiss(self, seen: Sequence[MissingChange]) -> None:
        """Leave these changes out for good, and stop warning of them and of the clock."""
        self._session.log.notebook.dismiss(change.id for change, _reason in seen)
        self._session.clock.dismiss_doubt()
