"""Phrases about the starts and the finish line that several views share."""

from clubroom.common.domain.text import counted
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.model.timing.waves import StartTimes

_MILLISECONDS_PER_SECOND = 1000


def wave_title(name: str) -> str:
    """Return what a wave is called on screen. The main start has no name of its own."""
    return name or "Main start"


def clock_face(starts: StartTimes, now: int) -> str:
    """Return what the race clock reads at the moment `now`, which is blank before the start.

    It counts from the main start, or else from the first. Like any clock, it rounds down.
    """
    elapsed = starts.time_of(None, TimeSource.TAPPED, now)
    if not elapsed:
        return ""
    whole_seconds = elapsed.milliseconds // _MILLISECONDS_PER_SECOND
    return str(RaceTime(whole_seconds * _MILLISECONDS_PER_SECOND))


def line_warnings(finish: FinishLineSession) -> list[str]:
    """List the finish line's warnings and, if its changes can't be sent, why and what to do."""
    if not finish.trouble:
        return finish.warnings

    if finish.needs_password:
        cause = "The server is back, and needs its password: choose Race ▸ Connect to a server."
    else:
        cause = finish.trouble

    if at_risk := finish.at_risk:
        advice = f"NOT SAVED: {counted(len(at_risk), 'change')}. Leave this open until they are."
    else:
        advice = (
            f"Carry on: all is kept on this computer, with {finish.waiting:,} waiting to be sent."
        )
    return [*finish.warnings, cause, advice]
