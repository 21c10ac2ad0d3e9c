"""The columns that say where each runner on the course was last seen, and when they are due."""

from collections.abc import Callable

from clubroom.common.domain.columns import Column
from clubroom.race.controller.timing.clock import RaceClock
from clubroom.race.model.checkpoints.forecast import CourseForecast, Waypoint, Whereabouts
from clubroom.race.model.results.placings import Placing
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.views.checkpoints.wording import point_title


class WhereaboutsColumns:
    """The maker of those columns from a forecast (R2). Without one, there are none."""

    def __init__(self, forecast: CourseForecast | None, clock: RaceClock) -> None:
        self._forecast = forecast
        self._clock = clock

    def for_people(self) -> list[Column[Placing]]:
        """Make three columns, such as "Bridge 10:58", "Mill 11:56" and "25 min"."""
        if not self._forecast:
            return []
        last_seen = self._column(
            "last_seen", "Last seen", lambda each: self._written(each.last_seen)
        )
        due = self._column("due", "Due", lambda each: self._written(each.due))
        overdue = self._column("overdue", "Overdue", _minutes_overdue)
        return [
            last_seen._replace(order=self._cell(lambda each: _order_of(each.last_seen))),
            due._replace(order=self._cell(lambda each: _order_of(each.due))),
            overdue._replace(is_number=True, order=self._cell(lambda each: each.minutes_overdue)),
        ]

    def for_scripts(self) -> list[Column[Placing]]:
        """Make a column for each fact, with local times in ISO 8601."""
        if not self._forecast:
            return []
        return [
            self._column("last_seen", "Last seen", lambda each: _name_of(each.last_seen)),
            self._column("last_seen_time", "Seen at", lambda each: self._iso(each.last_seen)),
            self._column("due", "Due", lambda each: _name_of(each.due)),
            self._column("due_time", "Due at", lambda each: self._iso(each.due)),
            self._column("minutes_overdue", "Overdue", lambda each: each.minutes_overdue),
        ]

    def _column(
        self, name: str, heading: str, value: Callable[[Whereabouts], object]
    ) -> Column[Placing]:
        return Column(name, heading, self._cell(value))

    def _cell(self, value: Callable[[Whereabouts], object]) -> Callable[[Placing], object]:
        def cell(placing: Placing) -> object:
            assert self._forecast
            whereabouts = self._forecast.whereabouts_of(placing.runner)
            return value(whereabouts) if whereabouts else None

        return cell

    def _written(self, waypoint: Waypoint | None) -> str | None:
        """Write a point with its time of day or, if no gun is on record, with the time run."""
        if waypoint is None:
            return None
        title = point_title(waypoint.checkpoint)
        if waypoint.moment is None:
            return f"{title} after {RaceTime(waypoint.elapsed)}"
        return f"{title} at {self._clock.time_of_day(waypoint.moment):%H:%M}"

    def _iso(self, waypoint: Waypoint | None) -> str | None:
        if waypoint is None or waypoint.moment is None:
            return None
        return self._clock.time_of_day(waypoint.moment).isoformat(timespec="seconds")


def _name_of(waypoint: Waypoint | None) -> str | None:
    return waypoint.checkpoint.name if waypoint else None


def _order_of(waypoint: Waypoint | None) -> int | None:
    return (waypoint.moment or waypoint.elapsed) if waypoint else None


def _minutes_overdue(whereabouts: Whereabouts) -> str | None:
    minutes = whereabouts.minutes_overdue
    return f"{minutes:,} min" if minutes else None
