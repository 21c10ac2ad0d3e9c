"""The fields of a checkpoint and of a split, and the reading of them."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.parsing.forms import FormData, FormField, form_data_of, read_form, read_name
from clubroom.race.model.checkpoints.checkpoint import Checkpoint, checkpoint_key
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.entries.runner import RaceClass, Runner
from clubroom.race.model.events.distance import Distance, read_distance
from clubroom.race.model.timing.plausible_times import plausible_times
from clubroom.race.model.timing.times import RaceTime, TimeUnit, read_time

SPLIT_FIELD_PREFIX = "split_"

CHECKPOINT_FIELDS = (
    FormField("name", "Name of the checkpoint", read_name, is_required=True),
    FormField("distance", "Distance from the start", read_distance, is_required=True),
)
# A split's time is read once the runner is known, since that gives the checkpoint's distance.
SIGHTING_FIELDS = (
    FormField("checkpoint", "Seen at", is_required=True),
    FormField("number", "Runner", read_number, is_required=True),
    FormField("split", "Split", is_required=True),
)


def read_checkpoint(form: FormData, current: Checkpoint | None = None) -> Checkpoint:
    """Read a new checkpoint, or change the `current` one by the fields that the form has."""
    if current:
        form = {**form_data_of(current, CHECKPOINT_FIELDS), **form}
    return Checkpoint(**read_form(CHECKPOINT_FIELDS, form))


def read_sighting(form: FormData, runner: Runner) -> tuple[Checkpoint, RaceTime]:
    """Read where a runner was seen, and how long they had taken to get there."""
    checkpoint = runner.event.checkpoint_named(form["checkpoint"])
    field = split_field(checkpoint)._replace(name="split", is_required=True)
    return checkpoint, read_form([field], form)["split"]


def split_field_name(checkpoint_name: str) -> str:
    """Name the field of a checkpoint's splits, such as split_10k, in a form or an import."""
    return SPLIT_FIELD_PREFIX + checkpoint_key(checkpoint_name)


def split_field(checkpoint: Checkpoint) -> FormField:
    """Make the field for a runner's time at one checkpoint."""
    read = partial(read_split, distances=[checkpoint.distance])
    return FormField(split_field_name(checkpoint.name), checkpoint.name, read)


def read_split(text: str, distances: Sequence[Distance], unit: TimeUnit | None = None) -> RaceTime:
    """Read the time taken to a checkpoint, which is at one of some distances.

    A short one, such as 48:10 or 1:05, is in whichever of minutes and hours a person could take.
    If that does not settle it, it is in the given `unit`.
    """
    try:
        return read_time(text)
    except AmbiguousInputError:
        possible = _possible_readings(text, distances) if ":" in text else []
        return possible[0] if len(possible) == 1 else read_time(text, unit)


def _possible_readings(text: str, distances: Sequence[Distance]) -> list[RaceTime]:
    limits = [plausible_times(distance, RaceClass.WHEELCHAIR) for distance in distances]
    readings = []
    for unit in (TimeUnit.MINUTES, TimeUnit.HOURS):
        with suppress(ClubroomError):
            time = read_time(text, unit)
            if any(shortest <= time.milliseconds <= longest for shortest, longest in limits):
                readings.append(time)
    return readings
