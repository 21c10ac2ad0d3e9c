"""Phrases about the starts and the finish line that several views share."""

from clubroom.common.domain.text import counted
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.model.timing.waves import StartTimes

MAIN_START = "Main start"


def clock_face(starts: StartTimes, now: int) -> str:
    """Since the main start, or else the first. Like any clock, it rounds down."""
    time = starts.time_of(None, TimeSource.TAPPED, now)
    return str(RaceTime(time.milliseconds // 1000 * 1000)) if time else ""


def line_warnings(finish: FinishLineSession) -> list[str]:
    if not finish.trouble:
        return finish.warnings
    advice = f"Carry on: all is kept on this computer, with {finish.waiting:,} waiting to be sent."
    if at_risk := finish.at_risk:
        advice = f"NOT SAVED: {counted(len(at_risk), 'change')}. Leave this open until they are."
    asking = "The server is back, and needs its password: choose Race ▸ Connect to a server."
    return [*finish.warnings, asking if finish.needs_password else finish.trouble, advice]
