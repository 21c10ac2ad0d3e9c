"""What is on record, as it would be typed. A form that is saved untouched changes nothing."""

from collections.abc import Iterable
from datetime import date

from clubroom.common.forms import FormField
from clubroom.common.money import Money
from clubroom.race.model.runner import Runner
from clubroom.race.model.times import RaceTime
from clubroom.race.model.volunteer import Shift


def as_typed(subject: object, fields: Iterable[FormField]) -> dict[str, str]:
    """For anything whose attributes are named as its form's fields are."""
    return {field.name: _text(getattr(subject, field.name)) for field in fields}


def outcome_as_typed(runner: Runner) -> dict[str, str]:
    outcome = runner.outcome
    return {
        "number": str(runner.number),
        "time": str(outcome) if outcome.is_known else "",
        "chip_time": _text(outcome.chip_time),
        "miles": _text(outcome.miles),
    }


def shift_as_typed(shift: Shift) -> dict[str, str]:
    return {
        "type": shift.type.name,
        "place": shift.place,
        "day": _text(shift.start.date()),
        "start": f"{shift.start:%H:%M}",
        "end": f"{shift.end:%H:%M}",
        "needed": str(shift.needed),
    }


def _text(value: object) -> str:
    match value:
        case None | False:
            return ""
        case True:
            return "yes"
        case date():
            return f"{value:%d/%m/%Y}"
        case Money():
            return str(value.pounds)
        case RaceTime():
            return value.unrounded
    return "; ".join(map(str, value)) if type(value) is tuple else str(value)
