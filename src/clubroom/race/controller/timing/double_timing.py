"""Settling whose times count, when two desks have both been taking them."""

from collections.abc import Sequence

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted, listed, searchable
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.model.results.notices import Notice
from clubroom.race.model.timing.finish_line import FinishLine
from clubroom.race.model.timing.marks import Change, ChangeKind, Tap
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.timing_desks import TimingDesk, desks_timing_at_once


def double_timing_notices(line: FinishLine) -> list[Notice]:
    """Make the notice that names the desks whose times are mixed, unless that was accepted."""
    desks = desks_timing_at_once(line)
    if not desks or _were_all_accepted(desks, line):
        return []
    tallies = [f"{desk.name} ({counted(len(desk.taps), 'time')})" for desk in desks]
    return [
        Notice(
            "Times were taken at more than one desk, and are mixed together.",
            f"The desks are {listed(tallies)}. "  # Here, since the cause may be published.
            "Choose whose count under Race → Repairs → Times from two desks.",
            command="line keep-times",
        )
    ]


class DoubleTiming:
    """The use cases that count one desk's times, with another's as a spare, or count all (R2)."""

    def __init__(self, session: FinishLineSession) -> None:
        self._session = session

    def desks(self) -> list[TimingDesk]:
        """List the desks whose times are mixed together, or refuse if none are."""
        desks = desks_timing_at_once(self._session.line)
        if not desks:
            raise ClubroomError("No two desks' times are mixed together.", "Nothing needs doing.")
        return desks

    def is_this_desk(self, desk: TimingDesk) -> bool:
        change = self._session.line.change_that_took(desk.taps[-1])
        return change is not None and self._session.is_own(change)

    def keep_only(self, name: str) -> Change:
        """Take out every other desk's times. The longest such list becomes the stopwatch's.

        It does so only if no stopwatch has been imported. The log can undo it all.
        """
        desks = self.desks()
        others = [desk for desk in desks if searchable(desk.name) != searchable(name)]
        if len(others) == len(desks):
            names = listed([desk.name for desk in desks], "or")
            raise ClubroomError(f"No desk called {name} has taken times.", f"Name {names}.")
        removed = [tap for desk in others for tap in desk.taps]
        longest = max(others, key=lambda desk: len(desk.taps))
        spare = self._as_stopwatch_times(longest.taps)
        words = f"Counted only the times of {name}"
        if spare:
            words += f", with those of {longest.name} as the stopwatch's"
        return self._session.record(words, removed=sorted(removed), added=spare)

    def keep_all(self) -> Change:
        """Accept that the desks timed different finishers. The answer goes with the race's log."""
        return self._session.record(
            f"Counted the times of all {len(self.desks())} desks",
            kind=ChangeKind.ALL_TIMES_COUNT,
            known_entries=len(self._session.line.log),
        )

    def _as_stopwatch_times(self, taps: Sequence[Tap]) -> list[Tap]:
        first_start = self._session.starts.first
        line = self._session.line
        # Times that were set aside earlier are known by their ids, and these can join them.
        stopwatch_taps = line.pairing(TimeSource.STOPWATCH).own_taps
        is_imported = not all(map(line.change_that_took, stopwatch_taps))
        if first_start is None or is_imported:
            return []
        return [Tap(tap.moment - first_start, tap.id, TimeSource.STOPWATCH) for tap in taps]


def _were_all_accepted(desks: Sequence[TimingDesk], line: FinishLine) -> bool:
    """Whether each desk had begun when a person said that all count. A further one warns afresh."""
    answered = line.answered_up_to(ChangeKind.ALL_TIMES_COUNT)
    seen = {entry.change.id for entry in line.log[:answered]}
    first_changes = [line.change_that_took(desk.taps[0]) for desk in desks]
    return all(change and change.id in seen for change in first_changes)
