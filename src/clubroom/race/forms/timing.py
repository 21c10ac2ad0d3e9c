"""The fields of a result (R2) and of a wave."""

import re
from contextlib import suppress
from decimal import Decimal
from functools import partial

from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.common.domain.text import quoted
from clubroom.common.parsing.forms import (
    MARKS_FOR_NOTHING,
    FormData,
    FormField,
    form_text,
    one_of,
    read_form,
)
from clubroom.race.forms.checkpoints import read_split
from clubroom.race.forms.entries import read_class
from clubroom.race.forms.notation import USUAL_NOTATION, Notation
from clubroom.race.model.entries.numbers import RaceNumber, read_number
from clubroom.race.model.entries.runner import Entry, Runner
from clubroom.race.model.timing.outcome import NonFinishReason, Outcome
from clubroom.race.model.timing.times import RaceTime, TimeUnit, read_time
from clubroom.race.model.timing.waves import Wave

_MILES = re.compile(r"(?P<miles>[0-9]{1,3}(?:[.,][0-9]{1,4})?) ?(?:mi|miles?)?")

read_reason = one_of(
    "a status",
    "Write Finished, DNS, DNF or DQ.",
    {
        NonFinishReason.DID_NOT_START: (
            "dns",
            "did not start",
            "no show",
            "non-starter",
            "ns",
            "withdrawn",
            "scratched",
        ),
        NonFinishReason.DID_NOT_FINISH: (
            "dnf",
            "did not finish",
            "retired",
            "dropped out",
            "rtd",
            "ret",
            "abandoned",
            "abd",
        ),
        NonFinishReason.DISQUALIFIED: ("dq", "dsq", "disq", "disqualified"),
        None: (
            "finished",
            "finisher",
            "fin",
            "ok",
            "complete",
            "completed",
            "classified",
            "not finished",
            *MARKS_FOR_NOTHING,
        ),
    },
)


WAVE_FIELDS = (
    FormField("name", "Name", is_required=True),
    FormField("race_class", "Class", read_class),
    FormField("first", "From number", read_number),
    FormField("last", "To number", read_number),
)


def time_fields(notation: Notation = USUAL_NOTATION) -> list[FormField]:
    """List the fields of one runner's result. `time` also takes DNS, DNF or DQ."""
    return [
        FormField("number", "Number", read_number, is_required=True),
        FormField("time", "Time", partial(_read_time_or_reason, unit=notation.time_unit)),
        FormField("chip_time", "Chip time", partial(_read_chip_time, unit=notation.time_unit)),
        FormField("miles", "Miles", _read_miles),
    ]


def read_result(form: FormData) -> tuple[RaceNumber, Outcome]:
    """Read a form that gives a runner's number, and their time or the reason for having none."""
    values = read_form(time_fields(), form)
    time_or_reason = values.get("time")
    if time_or_reason is None:
        raise field_error("time", "The time is missing.", "Give one, or DNS, DNF or DQ.")
    outcome = Outcome(chip_time=values.get("chip_time"), miles=values.get("miles"))
    if isinstance(time_or_reason, NonFinishReason):
        return values["number"], outcome._replace(reason=time_or_reason)
    return values["number"], outcome._replace(time=time_or_reason)


def read_outcome(form: FormData, runner: Runner) -> Outcome:
    """Read the result of a runner who is already chosen, so that the form needs no number."""
    _, outcome = read_result({**form, "number": str(runner.number)})
    return outcome


def outcome_form_data(runner: Runner) -> dict[str, str]:
    """Fill a result's form. Times are unrounded, so that saving it untouched changes nothing."""
    outcome = runner.outcome
    return {
        "number": str(runner.number),
        "time": str(outcome) if outcome.is_known else "",
        "chip_time": outcome.chip_time.unrounded if outcome.chip_time else "",
        "miles": form_text(outcome.miles),
    }


def read_optional_time(text: str, entry: Entry | None) -> RaceTime | None:
    """Read a gun time, or None for a blank. The entry's distance settles a short one, as 25:30."""
    text = text.strip()
    return read_split(text, [entry.event.distance] if entry else []) if text else None


def read_wave(form: FormData) -> Wave:
    """Read the rule that puts runners in a wave."""
    return Wave(**read_form(WAVE_FIELDS, form))


def _read_time_or_reason(text: str, unit: TimeUnit | None) -> RaceTime | NonFinishReason:
    if any(map(str.isdigit, text)):
        return read_time(text, unit)
    with suppress(ClubroomError):
        if reason := read_reason(text):
            return reason
    raise ClubroomError(
        f"{quoted(text)} is not a time.", "Give one such as 3:45:12, or DNS, DNF or DQ."
    )


def _read_chip_time(text: str, unit: TimeUnit | None) -> RaceTime | None:
    """Read a chip time. Timing programs repeat DNF and the like here, which counts as a blank."""
    time_or_reason = _read_time_or_reason(text, unit)
    if isinstance(time_or_reason, NonFinishReason):
        return None
    return time_or_reason


def _read_miles(text: str) -> Decimal:
    if found := _MILES.fullmatch(text.lower()):
        return Decimal(found["miles"].replace(",", "."))
    raise ClubroomError(f"{quoted(text)} is not a distance.", "Give miles, such as 12.5.")
