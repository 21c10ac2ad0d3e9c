"""The columns of the lists of checkpoints and of splits."""

from collections.abc import Sequence

from clubroom.common.domain.columns import Column, pick_columns, text_column
from clubroom.race.controller.checkpoints.setup import EventCheckpoint
from clubroom.race.views.events.columns import metres_in

CHECKPOINT_COLUMNS: Sequence[Column[EventCheckpoint]] = (
    text_column("name", "Checkpoint", "checkpoint.name", share=1),
    Column("metres", "Metres", lambda each: metres_in(each.checkpoint.distance), is_number=True),
    Column(
        "distance",
        "At",
        lambda each: each.checkpoint.distance.in_figures,
        is_number=True,
        order=lambda each: each.checkpoint.distance.metres,
    ),
    text_column("event", "Event", "event.name", share=1),
)


def brief_checkpoint_columns(has_several_events: bool) -> list[Column[EventCheckpoint]]:
    """Make the columns that people see, with the event if there are several."""
    names = "event name distance" if has_several_events else "name distance"
    return pick_columns(CHECKPOINT_COLUMNS, names)
