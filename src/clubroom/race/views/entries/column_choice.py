"""The columns that the list of runners can have, and those that it has until others are chosen."""

from collections.abc import Collection, Sequence

from clubroom.common.domain.columns import Column, pick_columns
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import listed, quoted, searchable
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.race import Race
from clubroom.race.model.results.placings import Placing
from clubroom.race.model.timing.waves import StartTimes
from clubroom.race.views.entries.columns import ALL_RUNNER_COLUMNS, event_column, wave_column
from clubroom.race.views.entries.extra_columns import KEPT_PREFIX, kept_column


def columns_on_offer(
    race: Race, kept: Sequence[ExtraColumn], starts: StartTimes
) -> list[Column[Placing]]:
    """List every column that can be chosen, in the order in which they stand."""
    return [
        *pick_columns(ALL_RUNNER_COLUMNS, "number label name sex age club"),
        *event_column(race),
        *pick_columns(ALL_RUNNER_COLUMNS, "category class"),
        wave_column(starts),
        *pick_columns(ALL_RUNNER_COLUMNS, "country ranking charity costume birth_date email phone"),
        *pick_columns(ALL_RUNNER_COLUMNS, "emergency_contact emergency_phone"),
        *map(kept_column, kept),
        *pick_columns(ALL_RUNNER_COLUMNS, "status result chip_time"),
    ]


def usual_column_names(runners: Collection[Runner], starts: StartTimes) -> list[str]:
    """Name the columns to begin with (R2, R3, R7). Club and wave are there if anyone has one."""
    names = ["label", "name", "sex", "age", "event", "status", "result"]
    if any(runner.details.club for runner in runners):
        names.append("club")
    if any(starts.wave_of(runner.details) for runner in runners):
        names.append("wave")
    return names


def column_called(typed: str, on_offer: Sequence[Column[Placing]]) -> Column[Placing]:
    """Find a column by its name, its heading or a kept column's whole heading, or refuse."""
    wanted = searchable(typed)
    for column in on_offer:
        if wanted == searchable(column.name.removeprefix(KEPT_PREFIX)):
            return column
    for column in on_offer:
        if wanted == searchable(column.heading):
            return column
    names = [column.name.removeprefix(KEPT_PREFIX) for column in on_offer]
    raise ClubroomError(f"There is no column {quoted(typed)}.", f"Choose {listed(names, 'or')}.")
