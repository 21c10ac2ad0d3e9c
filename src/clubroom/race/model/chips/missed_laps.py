"""Noticing that a lap mat missed a runner, so that two of their laps were counted as one (R2).

No read is made up for the missed lap, since a long stop looks just the same. The desk is told.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from statistics import median

from clubroom.common.domain.text import some_of
from clubroom.race.model.checkpoints.checkpoint import FINISH, START
from clubroom.race.model.chips.inputs import InputSummary, grouped_by_file
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.notices import Notice

# Two laps take about twice as long as one, and tiring seldom slows a lap by this much.
_SLOWING_OF_A_DOUBLE_LAP = 1.7


def notices_on_missed_laps(
    inputs: Iterable[InputSummary], runners: Iterable[Runner]
) -> list[Notice]:
    """Name those who have no result yet, and a lap that is long enough to be two."""
    lap_points = _checkpoints_on_the_finish_mat(inputs)
    if not lap_points:
        return []
    short = sorted(_with_a_double_lap(runners, lap_points), key=lambda runner: runner.number)
    if not short:
        return []
    who = some_of([str(runner) for runner in short])
    cause = f"{who} may be a lap short: one lap took about as long as two."
    remedy = (
        "The mat may have missed them once. If they ran every lap, their last crossing is their "
        "finish: find it in their reads, type that time under Results, and correct their splits."
    )
    return [Notice(cause, remedy, is_private=True)]


def _checkpoints_on_the_finish_mat(inputs: Iterable[InputSummary]) -> set[str]:
    """Give the keys of the other points at which the finish's file was brought in."""
    lap_points = set()
    for group in grouped_by_file(inputs):
        points = {each.input.key for each in group}
        if FINISH in points:
            lap_points |= points - {START, FINISH}
    return lap_points


def _with_a_double_lap(runners: Iterable[Runner], lap_points: Set[str]) -> list[Runner]:
    """Compare each runner's laps with one another. If there is only one, go by their event's."""
    first_laps = defaultdict(list)
    unfinished = []
    for runner in runners:
        if paces := _lap_paces(runner, lap_points):
            first_laps[runner.event.name].append(paces[0])
            if not runner.outcome.is_known:
                unfinished.append((runner, paces))
    usual_first_lap = {event: median(paces) for event, paces in first_laps.items()}

    found = []
    for runner, paces in unfinished:
        usual = min(paces) if len(paces) > 1 else usual_first_lap[runner.event.name]
        if max(paces) >= _SLOWING_OF_A_DOUBLE_LAP * usual:
            found.append(runner)
    return found


def _lap_paces(runner: Runner, lap_points: Set[str]) -> Sequence[float]:
    """List the milliseconds per metre of each lap that the mat has counted."""
    paces = []
    last_time, last_metres = runner.passings.start or 0, 0.0
    for checkpoint in runner.event.checkpoints:
        time = runner.passings.times.get(checkpoint.key)
        if time and checkpoint.key in lap_points:
            metres = float(checkpoint.distance.metres)
            paces.append((time - last_time) / (metres - last_metres))
            last_time, last_metres = time, metres
    return paces
