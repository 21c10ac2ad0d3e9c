"""Keeping track of the runners who are out on the course."""

from typing import NamedTuple

from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.timing.race_day import RaceDay
from clubroom.race.model.checkpoints.forecast import CourseForecast
from clubroom.race.model.results.placings import Placing
from clubroom.race.model.timing.attendance import still_on_the_course


class CourseReport(NamedTuple):
    """The runners on the course, and a forecast for them if the race has checkpoints."""

    placings: list[Placing]
    forecast: CourseForecast | None = None

    @property
    def overdue_count(self) -> int:
        if not self.forecast:
            return 0
        found = (self.forecast.whereabouts_of(each.runner) for each in self.placings)
        return sum(1 for each in found if each and each.minutes_overdue)


class CourseWatch:
    """The use case that says where each runner on the course was seen, and is due (R2)."""

    def __init__(self, store: RaceStore, roster: Roster, day: RaceDay) -> None:
        self._store = store
        self._roster = roster
        self._day = day

    def report(self) -> CourseReport:
        """List the runners with the overdue first or, in a race with no checkpoints, by number."""
        roster = self._roster.refresh()
        still_out = still_on_the_course(roster.field)
        if not roster.race.checkpoint_names:
            return CourseReport(still_out)
        with self._store.reading() as work:
            starts = work.timing.starts()
        forecast = CourseForecast(roster.unsorted_runners, starts, self._day.clock.now())
        return CourseReport(forecast.most_urgent_first(still_out), forecast)
