"""The columns of the sheets on which runners are ticked off as they collect their numbers."""

from collections.abc import Sequence

from clubroom.common.domain.columns import Column, number_column, text_column
from clubroom.race.model.entries.collection_tables import FiledRunner
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.model.race import Race
from clubroom.race.views.entries.extra_columns import KEPT_PREFIX, short_heading

TICK_COLUMN = Column[FiledRunner]("collected", "Collected", lambda _: None)


def collection_columns(race: Race, kept: Sequence[ExtraColumn]) -> list[Column[FiledRunner]]:
    """Make the columns, with these kept ones last. The club is there to tell namesakes apart."""
    columns = [
        text_column("name", "Name", share=3),
        number_column("number", "No.", "runner.number"),
    ]
    if race.has_several_events:
        columns.append(text_column("event", "Event", "runner.event.name"))
    columns.append(text_column("club", "Club", "runner.details.club", share=3))
    return [*columns, *map(_kept_column, kept)]


def _kept_column(column: ExtraColumn) -> Column[FiledRunner]:
    column.check_printable()

    def value(filed: FiledRunner) -> str | None:
        return column.value_in(filed.runner.details.extra)

    return Column(KEPT_PREFIX + column.heading, short_heading(column), value, share=1)
