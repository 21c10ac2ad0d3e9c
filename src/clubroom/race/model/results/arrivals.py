"""The order in which finishers reached the line, whatever their event or start."""

from heapq import nlargest

from clubroom.race.model.results.placings import Placing, Results
from clubroom.race.model.timing.waves import StartTimes


def latest_arrivals(results: Results, starts: StartTimes, now: int, count: int) -> list[Placing]:
    """List the last few to cross the line, with the latest first (R2).

    Each crossed it their gun time after their own start. A typed or imported time that would put
    that later than `now` can't be from this running of the clock, and comes after all the rest.
    """
    first_start = starts.first or 0

    def arrival(placing: Placing) -> tuple[bool, int, int]:
        outcome = placing.runner.outcome
        assert outcome.time
        gun = starts.gun_for(placing.runner.details)
        moment = (gun.moment if gun else first_start) + outcome.time.milliseconds
        has_happened = outcome.is_from_finish_line or moment <= now
        return has_happened, moment, outcome.order

    return nlargest(count, results.placings, key=arrival)
