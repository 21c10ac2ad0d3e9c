"""The columns of the lists that show what a race keeps besides the desk's own fields."""

from collections.abc import Sequence

from clubroom.common.domain.columns import Column, number_column, text_column
from clubroom.common.domain.text import shortened
from clubroom.race.controller.entries.extra_column_setup import ExtraColumnSummary
from clubroom.race.model.entries.extra import ExtraColumn, medical_notes
from clubroom.race.model.entries.extra_counts import ValueCount
from clubroom.race.model.race import Race
from clubroom.race.model.results.placings import Placing
from clubroom.race.views.entries.columns import RUNNER_COLUMNS

# What the name of a kept column begins with, so that none of the desk's own can have it.
KEPT_PREFIX = "extra:"

_LONGEST_HEADING = 24

SUMMARY_COLUMNS: Sequence[Column[ExtraColumnSummary]] = (
    text_column("heading", "Heading", "column.heading", share=1),
    text_column("medical", "Medical", "column.is_medical"),
    number_column("filled_in", "Filled in"),
)


def kept_column(column: ExtraColumn) -> Column[Placing]:
    """Make a list's column for a kept one."""

    def value(placing: Placing) -> str | None:
        return column.value_in(placing.runner.details.extra)

    return Column(KEPT_PREFIX + column.heading, short_heading(column), value, share=1)


def short_heading(column: ExtraColumn) -> str:
    """Give as much of a heading as fits over a column. An entry site's may be a whole question."""
    return shortened(column.heading, _LONGEST_HEADING)


def whole_entry_columns(kept: Sequence[ExtraColumn]) -> list[Column[Placing]]:
    """Make the columns of all that is known of a runner, the kept ones last, for a spreadsheet."""
    return [*RUNNER_COLUMNS, *(named_for_export(kept_column(column)) for column in kept)]


def named_for_export(column: Column[Placing]) -> Column[Placing]:
    """Name a kept column by its heading alone, so that an import knows it again."""
    return column._replace(name=column.name.removeprefix(KEPT_PREFIX))


def whole_entry_json_columns() -> list[Column[Placing]]:
    """Make the same for JSON, in which the kept columns are one object."""
    extra = Column[Placing]("extra", "Extra", lambda placing: dict(placing.runner.details.extra))
    return [*RUNNER_COLUMNS, extra]


def medical_column(kept: Sequence[ExtraColumn]) -> list[Column[Placing]]:
    """List one column for all the medical notes if the race keeps any, and else nothing."""
    if not any(column.is_medical for column in kept):
        return []

    def notes(placing: Placing) -> str | None:
        return medical_notes(placing.runner.details.extra, kept)

    return [Column("medical", "Medical notes", notes, share=4)]


def count_columns(race: Race, blank: str | None) -> list[Column[ValueCount]]:
    """Make the columns of how many runners have each value. `blank` stands for having none."""
    columns = [
        Column[ValueCount]("value", "Value", lambda count: count.value or blank, share=1),
        number_column("runners", "Runners"),
    ]
    if race.has_several_events:
        columns += [_count_in(event.name) for event in race.events]
    return columns


def count_json_columns(race: Race) -> list[Column[ValueCount]]:
    """Make the same for JSON, in which the events' counts are one object."""

    def by_event(count: ValueCount) -> dict[str, int]:
        return {event.name: count.by_event_name.get(event.name, 0) for event in race.events}

    return [
        text_column("value", "Value"),
        number_column("runners", "Runners"),
        Column("events", "Events", by_event),
    ]


def _count_in(event_name: str) -> Column[ValueCount]:
    def runners(count: ValueCount) -> int:
        return count.by_event_name.get(event_name, 0)

    return Column(event_name, event_name, runners, is_number=True)
