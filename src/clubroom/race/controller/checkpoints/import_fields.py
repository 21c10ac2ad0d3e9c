"""The fields of the splits in a list of times (R2)."""

from collections.abc import Sequence
from functools import partial

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.imports.fields import ImportField
from clubroom.common.parsing.forms import FormField
from clubroom.race.forms.checkpoints import read_split, split_field_name
from clubroom.race.forms.notation import Notation
from clubroom.race.forms.timing import read_reason
from clubroom.race.model.checkpoints.checkpoint import Checkpoint
from clubroom.race.model.events.distance import Distance
from clubroom.race.model.race import Race
from clubroom.race.model.timing.times import RaceTime, TimeUnit


def split_import_fields(race: Race, notation: Notation) -> list[ImportField]:
    """Make a field for each name of a checkpoint. Only `SplitColumns` finds their columns."""
    fields = []
    for name in race.checkpoint_names:
        distances = [event.checkpoint_named(name).distance for event in race.events_passing(name)]
        read = partial(_read_cell, distances=distances, unit=notation.time_unit)
        form = FormField(split_field_name(name), f"Split at {name}", read)
        fields.append(ImportField(form, notation="time_unit"))
    return fields


def _read_cell(text: str, distances: Sequence[Distance], unit: TimeUnit | None) -> RaceTime | None:
    return None if is_no_split(text) else read_split(text, distances, unit)


def is_no_split(text: str) -> bool:
    """Whether a cell has what timing programs write for no split: zeros, dashes or a status."""
    if not text.strip("0:.,-–— "):
        return True
    try:
        read_reason(text)
    except ClubroomError:
        return False
    return True


def field_for(checkpoint: Checkpoint) -> str:
    """Name the field that holds the splits at a checkpoint, and at its namesakes."""
    return split_field_name(checkpoint.name)
