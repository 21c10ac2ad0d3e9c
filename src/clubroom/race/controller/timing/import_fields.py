"""The table of the fields in a list of times (R2)."""

import re
from collections.abc import Sequence

from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.value_kinds import ValueKind, kind_of, mostly
from clubroom.common.parsing.forms import FormField
from clubroom.race.controller.imports import common_fields as common
from clubroom.race.forms.notation import Notation
from clubroom.race.forms.timing import read_reason, time_fields
from clubroom.race.model.timing.imported_times import ZERO_TIME
from clubroom.race.model.timing.outcome import NonFinishReason
from clubroom.race.model.timing.times import RaceTime, TimeUnit, read_time

# The words that show a column of times to be neither the finish nor on the way to it.
NO_RACE_TIME = (
    "pace, speed, start, predicted, estimated, expected, target, pb, best, day, tod, grade, "
    "graded, behind, back, gap, diff, difference, handicap, penalty, average, avg, record, per, "
    "est, proj, projected, qualifying, qualifier, goal, previous, last, year"
)

_REASONS = [reason.code for reason in NonFinishReason]
# How a remark begins that takes a runner out of the results: "DQ (R163)", "DSQ1" or "Retired".
_OPENING_REASON = re.compile(
    r"\W*(dn[sf]|d(?:is|s)?q|rtd|retired|disqualified|did not (?:start|finish))(?![a-z])",
    re.IGNORECASE,
)


def time_import_fields(notation: Notation) -> list[ImportField]:
    """List the fields that a column of results can fill."""
    form = {field.name: field for field in time_fields(notation)}
    # Timing programs repeat DNF and the like under the chip time, so it is read as the time is.
    chip_time = form["time"]._replace(name="chip_time", label="Chip time")
    return [
        common.REQUIRED_NUMBER,
        ImportField(
            _reading_zero_as(ZERO_TIME, form["time"]),
            headings="gun time, time gun, gun, official time, gross time, clock time, finish time, "
            "finishing time, time, official, gross, result, finish, race time, elapsed time, "
            "total time, zeit, temps, tiempo, czas",
            words="gun, official time, finish, total time, overall time, result, time",
            never_with=f"{NO_RACE_TIME}, chip, net, nett, split, lap, leg, half, halfway, place",
            fits=_holds_times,
            answers=_REASONS,
            notation="time_unit",
        ),
        ImportField(
            _reading_zero_as(None, chip_time),
            headings="chip time, time chip, net time, time net, nett time, chip, net, nett",
            words="chip finish, chip time, net time, chip, net",
            never_with=f"{NO_RACE_TIME}, split, lap, id, number, code, place, pos, position",
            fits=_holds_times,
            answers=_REASONS,
            notation="time_unit",
        ),
        ImportField(
            FormField("status", "Status", read_reason),
            headings="status, finish status, result status, race status, runner status",
            answers=("Finished", *_REASONS),
        ),
        # Only `TimeColumns` finds this, since it is seldom the start that a time counts from.
        ImportField(FormField("start_time", "Start, as a time of day", _read_time_of_day)),
        ImportField(form["miles"], headings="miles, miles run, miles completed"),
        ImportField(
            FormField("place", "Place", _read_reason_in_place),
            words="place, pos, position, rank, overall, oa, pl",
            never_with="birth, previous, last, team",
            fits=_has_words_among_places,
            answers=("Finished", *_REASONS),
            is_deciding=_OPENING_REASON.match,
            warning_words="dq, dsq, dnf, dns, disqualified, retired, finished, status",
        ),
    ]


def _reading_zero_as(zero: RaceTime | None, field: FormField) -> FormField:
    """Let a field accept 0:00:00, which timing programs write for a runner who has no time."""

    def read(text: str) -> object:
        return field.read(text) if text.strip("0:.,") else zero

    return field._replace(read=read)


def _read_time_of_day(text: str) -> RaceTime:
    """Read a time of day as the time since midnight."""
    return read_time(text, TimeUnit.HOURS)


def _holds_times(cells: Sequence[str]) -> bool:
    """Whether the cells are times, which may be in decimal minutes, or reasons for having none."""
    with_digits = [cell for cell in cells if not _OPENING_REASON.match(cell)]
    is_a_time = mostly(lambda cell: kind_of(cell) is ValueKind.TIME or _is_decimal(cell))
    return not with_digits or is_a_time(with_digits)


def _is_decimal(cell: str) -> bool:
    return bool(re.fullmatch(r"[0-9]+[.,][0-9]+", cell))


def _has_words_among_places(cells: Sequence[str]) -> bool:
    return any(map(_is_no_place, cells)) and not all(map(_is_no_place, cells))


def _is_no_place(text: str) -> bool:
    return not any(map(str.isdigit, text))


def _read_reason_in_place(text: str) -> NonFinishReason | None:
    """Read DNF or the like from a column of places. The places themselves follow from the times."""
    if found := _OPENING_REASON.match(text):
        return read_reason(found[1])
    return read_reason(text) if _is_no_place(text) else None
