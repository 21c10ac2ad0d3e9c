"""The reading of a chip, a reader's offset and the time of a swap, as people type them."""

import re
from contextlib import suppress
from datetime import datetime, time, timedelta
from decimal import Decimal

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted
from clubroom.common.parsing.forms import FormField
from clubroom.race.forms.time_of_day import read_start_time
from clubroom.race.model.chips.inputs import offset_in_words
from clubroom.race.model.chips.read_fields import DamagedLineError, read_chip
from clubroom.race.model.entries.numbers import read_number

_OFFSET = re.compile(
    r"""
    (?P<sign>[-+\u2212]?) [ ]?
    (?: (?: (?P<hours>[0-9]{1,3}): )? (?P<minutes>[0-9]{1,2}): )?
    (?P<seconds>[0-9]{1,10} (?:[.,][0-9]{1,9})? | \.[0-9]{1,9}) [ ]?s?
    """,
    re.VERBOSE,
)


def read_chip_code(text: str) -> str:
    """Read a chip, in which case, spaces and leading zeros make no difference."""
    try:
        return read_chip(text)
    except DamagedLineError as error:
        raise ClubroomError(str(error), "Give its letters and digits, as a reader does.") from None


def read_offset(text: str) -> int:
    """Read the seconds to add to a reader's clock, such as -2.5 or 1:00:00, as milliseconds."""
    found = _OFFSET.fullmatch(text.strip() or "0")
    if not found:
        raise ClubroomError(
            f"{quoted(text)} is not an offset.",
            "Give the seconds to add to every read, such as 3 or -2.5.",
        )
    minutes = int(found["hours"] or 0) * 60 + int(found["minutes"] or 0)
    milliseconds = round((minutes * 60 + Decimal(found["seconds"].replace(",", "."))) * 1000)
    return milliseconds if found["sign"] in ("", "+") else -milliseconds


def offset_as_typed(offset: int) -> str:
    """Write an offset in milliseconds as `read_offset` reads it."""
    return offset_in_words(offset).removesuffix(" s")


def read_swap_time(text: str) -> datetime | time:
    """Read when a chip was swapped: a time of day, perhaps after a date."""
    with suppress(ClubroomError):
        when = read_start_time(text)
        if not isinstance(when, timedelta):
            return when
    raise ClubroomError(f"{quoted(text)} is not a time of day.", "Give one such as 10:40:00.")


WEARER_FIELD = FormField("number", "Runner's number", read_number, is_required=True)
OFFSET_FIELD = FormField("offset", "Offset in seconds", read_offset)
SWAP_FIELDS = (
    WEARER_FIELD,
    FormField("chip", "New chip", read_chip_code, is_required=True),
    FormField("at", "Swapped at", read_swap_time),
)
READER_FILE_FIELDS = (
    FormField("file", "File", str, is_required=True),
    FormField("point", "Where its mat is", is_required=True),
    OFFSET_FIELD,
)
