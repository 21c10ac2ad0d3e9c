"""The columns of the lists of checkpoints, splits, legs and flagged finishers."""

from collections.abc import Sequence
from functools import partial

from clubroom.common.domain.columns import Column, number_column, pick_columns, text_column
from clubroom.race.controller.checkpoints.setup import EventCheckpoint
from clubroom.race.model.checkpoints.checkpoint import Checkpoint
from clubroom.race.model.checkpoints.flags import FlaggedFinisher
from clubroom.race.model.checkpoints.legs import Leg
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.events.event import Event
from clubroom.race.model.results.placings import Placing
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.views.checkpoints.wording import (
    finish_pace,
    leg_pace,
    pace_unit,
    point_title,
    reasons_for,
)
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


def split_columns(events: Sequence[Event]) -> list[Column[Placing]]:
    """Make a column for each checkpoint of some events, with one for any that they share."""
    by_key: dict[str, Checkpoint] = {}
    for event in events:
        for checkpoint in event.checkpoints:
            by_key.setdefault(checkpoint.key, checkpoint)
    return list(map(_split_column, by_key.values()))


def _split_column(checkpoint: Checkpoint) -> Column[Placing]:
    def time_there(placing: Placing) -> RaceTime | None:
        split = placing.runner.split_at(checkpoint)
        return split.time if split else None

    return Column(f"split_{checkpoint.name}", checkpoint.name, time_there, is_number=True)


def _seconds_per_mile(placing: Placing) -> int | None:
    time = placing.runner.official_time
    return placing.runner.event.distance.pace(time) if time else None


PACE_COLUMN: Column[Placing] = Column(
    "pace", "Pace", lambda each: finish_pace(each.runner), is_number=True, order=_seconds_per_mile
)


def leg_columns(runner: Runner) -> list[Column[Leg]]:
    """Make the columns of one runner's legs, each with the split or the finish at its end."""

    def time_at_end(leg: Leg) -> RaceTime | None:
        split = runner.split_at(leg.end)
        return split.time if split else runner.official_time

    def source(leg: Leg) -> object:
        split = runner.split_at(leg.end)
        return split.source if split else runner.outcome.source

    event = runner.event
    return [
        Column("checkpoint", "At", lambda leg: point_title(leg.end), share=1),
        Column("time", "Time", time_at_end, is_number=True),
        Column("leg", "Leg", lambda leg: leg.time, is_number=True),
        Column("pace", f"Per {pace_unit(event)}", partial(leg_pace, event), is_number=True),
        Column("source", "Source", source),
    ]


FLAG_COLUMNS: Sequence[Column[FlaggedFinisher]] = (
    number_column("number", "No.", "placing.runner.number"),
    text_column("name", "Name", "placing.runner.name", share=1),
    text_column("event", "Event", "placing.runner.event.name"),
    number_column("place", "Place", "placing.place"),
    number_column("time", "Time", "placing.runner.official_time"),
    text_column("accepted", "Accepted", "is_accepted"),
    Column("why", "Why", reasons_for, share=3),
)


def brief_flag_columns(has_several_events: bool) -> list[Column[FlaggedFinisher]]:
    """Make the columns that people see, with the event if there are several."""
    return [each for each in FLAG_COLUMNS if has_several_events or each.name != "event"]
