"""Paces, splits and flags in words."""

from functools import lru_cache
from itertools import accumulate

from clubroom.race.model.checkpoints.checkpoint import FINISH, START, Checkpoint
from clubroom.race.model.checkpoints.flags import Flag, FlaggedFinisher
from clubroom.race.model.checkpoints.legs import Leg, legs_of
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.events.distance import METRES_IN_A_KILOMETRE, METRES_IN_A_MILE, Distance
from clubroom.race.model.events.event import Event
from clubroom.race.model.timing.times import RaceTime

_METRES_BY_UNIT = {"mile": METRES_IN_A_MILE, "km": METRES_IN_A_KILOMETRE}


def pace_unit(event: Event) -> str:
    """Say what an event's paces are per: the mile, or the km if its distance is metric."""
    return _unit_of(event.distance)


def finish_pace(runner: Runner) -> str | None:
    """Write a finisher's pace over the whole distance, as "7:38 per mile"."""
    time = runner.official_time
    if time is None:
        return None
    unit = pace_unit(runner.event)
    return f"{_pace(runner.event.distance, time, unit)} per {unit}"


def leg_pace(event: Event, leg: Leg) -> str | None:
    """Write the pace of a leg without its unit, as "7:38", unless its times are out of order."""
    return _pace(leg.distance, leg.time, pace_unit(event)) if leg.time else None


def timed_legs(runner: Runner) -> list[tuple[Leg, RaceTime]]:
    """Pair each leg with the time at its end, which for the finish counts as the splits do."""
    legs = legs_of(runner)
    totals = accumulate(leg.milliseconds for leg in legs)
    return [(leg, RaceTime(total)) for leg, total in zip(legs, totals, strict=True) if total > 0]


def splits_in_words(runner: Runner) -> list[str]:
    """Word each split and any finish with its leg's pace, as "Mill 0:48:10 (7:45/mile)" (R2)."""
    phrases = []
    for leg, time in timed_legs(runner):
        phrase = f"{point_title(leg.end)} {time}"
        if pace := leg_pace(runner.event, leg):
            phrase += f" ({pace}/{pace_unit(runner.event)})"
        phrases.append(phrase)
    return phrases


def point_title(point: Checkpoint) -> str:
    """Name a checkpoint, the start or the finish, to stand by itself."""
    return point.name.capitalize() if point.name in (START, FINISH) else point.name


def reasons_for(finisher: FlaggedFinisher) -> str:
    """Tell the referee why a finisher is flagged."""
    return " ".join(_reason(flag, finisher.placing.runner) for flag in finisher.flags)


def _reason(flag: Flag, runner: Runner) -> str:
    leg = flag.leg
    if leg is None:
        return f"Not seen at {flag.checkpoint}."
    origin, end = _in_a_sentence(leg.origin), _in_a_sentence(leg.end)
    if leg.time is None:
        return f"Timed at {end} no later than at {origin}."
    pace = f"{leg_pace(runner.event, leg)} per {pace_unit(runner.event)}"
    return f"Too fast from {origin} to {end}: {leg.time}, or {pace}."


def _in_a_sentence(point: Checkpoint) -> str:
    return f"the {point}" if point.name in (START, FINISH) else point.name


@lru_cache  # Every finisher's pace asks.
def _unit_of(distance: Distance) -> str:
    return "mile" if "mile" in distance.in_figures else "km"


def _pace(distance: Distance, time: RaceTime, unit: str) -> str:
    minutes, seconds = divmod(distance.pace(time, _METRES_BY_UNIT[unit]), 60)
    return f"{minutes}:{seconds:02}"


def reinstatement_in_words(runner: Runner) -> str:
    """Say what a runner has, now that their disqualification is lifted."""
    result = runner.outcome if runner.outcome.is_known else "no time"
    return f"Reinstated {runner}, with {result}."
