"""The columns of the list of events."""

from collections.abc import Sequence

from clubroom.common.domain.columns import Column, number_column, pick_columns, text_column
from clubroom.race.controller.event_setup import EventSummary
from clubroom.race.model.events.distance import Distance


def metres_in(distance: Distance) -> float:
    """Give a distance's metres, as a whole number where it is one. A half marathon's is not."""
    metres = distance.metres
    return int(metres) if metres == int(metres) else float(metres)


EVENT_COLUMNS: Sequence[Column[EventSummary]] = (
    text_column("name", "Event", "event.name", share=1),
    Column("metres", "Metres", lambda summary: metres_in(summary.event.distance), is_number=True),
    number_column("runners", "Runners"),
    text_column("distance", "Distance", "event.distance"),
    number_column("minimum_age", "From age", "event.minimum_age"),
    Column("bands", "Categories", lambda summary: str(summary.event.categories), share=1),
    text_column("numbers", "Numbers", "event.numbers"),
    text_column("placed_by", "Placed by", "event.placed_by"),
)
BRIEF_EVENT_COLUMNS = pick_columns(
    EVENT_COLUMNS, "name distance minimum_age bands numbers placed_by runners"
)
