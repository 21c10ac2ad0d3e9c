"""Phrases about the starts and the finish line that several views share."""

from typing import NamedTuple

from clubroom.common.domain.text import counted
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.controller.timing.line_warnings import quick_warnings
from clubroom.race.model.timing.marks import MAIN_START, Change, Tap
from clubroom.race.model.timing.times import LONGEST_TIME, RaceTime
from clubroom.race.model.timing.waves import Start

_MILLISECONDS_PER_SECOND = 1000


def start_title(start: Start) -> str:
    """Return what a start is called on screen. The main start has no name of its own."""
    return start.title or "Main start"


class RunningClock(NamedTuple):
    """The name of a start, and what its clock reads."""

    title: str
    reading: str


def running_clocks(session: FinishLineSession) -> list[RunningClock]:
    """List a clock for each start that has gone: the main one first, then the earliest.

    Like any clock, each rounds down.
    """
    now = session.clock.now()
    guns = sorted(session.line.guns.values(), key=lambda gun: (gun.wave != MAIN_START, gun.moment))
    starts = {wave.start.key: wave.start for wave in session.waves}
    clocks = []
    for gun in guns:
        elapsed = now - gun.moment
        if 0 < elapsed < LONGEST_TIME:
            title = start_title(starts.get(gun.wave) or Start.known_only_by(gun.wave))
            whole_seconds = RaceTime(elapsed - elapsed % _MILLISECONDS_PER_SECOND)
            clocks.append(RunningClock(title, str(whole_seconds)))
    return clocks


def brought_in(count: int, wanted: int) -> str:
    """Say how many of the missing changes could be made."""
    if count == wanted:
        return f"Brought in {counted(count, 'change')}."
    return (
        f"Brought in {count:,} of {wanted:,}. What the rest would alter has been changed since, "
        "as the log shows. Mend that by hand if need be, and dismiss them."
    )


def line_warnings(line_session: FinishLineSession) -> list[str]:
    """List the finish line's warnings and, if its changes can't be sent, why and what to do."""
    if not line_session.trouble:
        return quick_warnings(line_session)

    if line_session.needs_password:
        cause = (
            "The server needs its password: choose Race → Server → Connect to a server, "
            "or set PGPASSWORD."
        )
    else:
        cause = line_session.trouble

    if at_risk := line_session.at_risk:
        advice = f"NOT SAVED: {counted(len(at_risk), 'change')}. Leave this open until they are."
    else:
        waiting = line_session.waiting
        advice = f"Carry on: all is kept on this computer, with {waiting:,} waiting to be sent."
    return [*quick_warnings(line_session), cause, advice]


def unsaved_change(line_session: FinishLineSession, change: Change) -> str:
    """Word a change that is saved nowhere, with all that it would take to enter it again."""
    words = f"NOT SAVED: {change.words}, at {line_session.clock.written(change.moment)}"
    for mark in change.added:
        if isinstance(mark, Tap):
            time = line_session.starts.time_of(None, mark.source, mark.moment)
            if time:
                words += f", {time} after the start"
    return words


def entries_to_approve(count: int) -> str:
    """Say how many entries from phones are waiting, or nothing if none is."""
    return f"{counted(count, 'entry', 'entries')} to approve under Phones" if count else ""
