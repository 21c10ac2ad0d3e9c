"""The forms for times."""

import re
from decimal import Decimal
from functools import partial

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted
from clubroom.common.parsing.forms import (
    FormField,
    form_text,
    one_of,
)
from clubroom.race.forms.entries import read_class
from clubroom.race.forms.notation import MARKS_FOR_NOTHING, USUAL_NOTATION, Notation
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.timing.outcome import (
    MARATHON_MILES,
    NonFinishReason,
)
from clubroom.race.model.timing.times import RaceTime, TimeUnit, read_time

read_reason = one_of(
    "a status",
    "Write Finished, DNS, DNF or DQ.",
    {
        NonFinishReason.DID_NOT_START: ("dns", "did not start", "no show", "non-starter"),
        NonFinishReason.DID_NOT_FINISH: ("dnf", "did not finish", "retired", "dropped out"),
        NonFinishReason.DISQUALIFIED: ("dq", "dsq", "disq", "disqualified"),
        None: ("finished", "finisher", "fin", "ok", "not finished", *MARKS_FOR_NOTHING),
    },
)


def time_fields(notation: Notation = USUAL_NOTATION) -> list[FormField]:
    return [
        FormField("number", "Number", read_number, is_required=True),
        FormField("time", "Time", partial(_read_time_or_reason, notation.time_unit)),
        FormField("chip_time", "Chip time", partial(_read_chip_time, notation.time_unit)),
        FormField("miles", "Miles", _read_miles),
    ]


def _read_time_or_reason(unit: TimeUnit | None, text: str) -> RaceTime | NonFinishReason | None:
    if not any(map(str.isdigit, text)):
        try:
            return read_reason(text) or read_time(text)
        except ClubroomError:
            raise ClubroomError(
                f"{quoted(text)} is not a time.", "Give one such as 3:45:12, or DNS, DNF or DQ."
            ) from None
    return read_time(text, unit)


def _read_chip_time(unit: TimeUnit | None, text: str) -> RaceTime | None:
    """Timing programs repeat a reason here."""
    found = _read_time_or_reason(unit, text)
    return None if isinstance(found, NonFinishReason) else found


def _read_miles(text: str) -> Decimal:
    found = re.fullmatch(r"([0-9]{1,2}(?:[.,][0-9]{1,4})?) ?(?:mi|miles?)?", text.lower())
    if not found or (miles := Decimal(found[1].replace(",", "."))) > MARATHON_MILES:
        raise ClubroomError(
            f"{quoted(text)} is not a distance.", f"Give miles from 0 to {MARATHON_MILES}."
        )
    return miles


WAVE_FIELDS = (
    FormField("name", "Name", is_required=True),
    FormField("race_class", "Class", read_class),
    FormField("first", "From number", read_number),
    FormField("last", "To number", read_number),
)


def outcome_form_data(runner: Runner) -> dict[str, str]:
    outcome = runner.outcome
    return {
        "number": str(runner.number),
        "time": str(outcome) if outcome.is_known else "",
        "chip_time": outcome.chip_time.unrounded if outcome.chip_time else "",
        "miles": form_text(outcome.miles),
    }
