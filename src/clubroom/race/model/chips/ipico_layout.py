"""The lines that an IPICO reader writes."""

import re
from datetime import date
from functools import lru_cache

from clubroom.common.domain.text import quoted
from clubroom.race.model.chips.read_fields import DamagedLineError, read_chip, read_clock
from clubroom.race.model.chips.reader_time import reader_time
from clubroom.race.model.chips.reads import RawRead

_READ = re.compile(
    r"""
    aa
    (?P<checked>
        [0-9a-f]{2}  # The reader.
        (?P<chip>[0-9a-f]{12})
        [0-9a-f]{4}  # Counters.
        (?P<date>[0-9]{6}) (?P<clock>[0-9]{6}) (?P<hundredths>[0-9a-f]{2})
        (?:[0-9a-f]{6})??  # Only in the long form.
    )
    (?P<checksum>[0-9a-f]{2})
    (?:FS|LS)?  # Whether the chip was first or last seen.
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_SHORT_FORM = 36
_SPREADSHEET_PADDING = ' \t",;'


def has_ipico_read(line: str) -> bool:
    """Tell whether a line holds something in the shape of a read, be it damaged or not."""
    return _READ.search(line) is not None


class IpicoLayout:
    """IPICO's layout: hexadecimal fields of fixed widths, which end in a checksum."""

    name = "IPICO"

    def read(self, line: str) -> RawRead | None:
        """Give a line's read, or None for the reader's answer to a command, which begins `ab`."""
        line = line.strip(_SPREADSHEET_PADDING)
        found = _READ.fullmatch(line)
        if not found:
            if line.lower().startswith("ab") and not has_ipico_read(line):
                return None
            raise DamagedLineError(_fault_in(line))
        checked, chip, day, clock, hexadecimal_hundredths, checksum = found.groups()
        if sum(checked.encode()) % 256 != int(checksum, 16):
            raise DamagedLineError("Its checksum is wrong.")
        hundredths = int(hexadecimal_hundredths, 16)
        if hundredths > 99:
            raise DamagedLineError(f"Its time has {hundredths} hundredths of a second.")
        return read_chip(chip), reader_time(_read_day(day), read_clock(clock) + hundredths * 10)


def _fault_in(line: str) -> str:
    if _READ.search(line, 1) or (_READ.match(line) and "aa" in line[_SHORT_FORM:].lower()):
        return "Two lines have run together."
    if re.fullmatch(r"aa?[0-9a-f]{0,40}L?", line, re.IGNORECASE):
        return "It is cut short or garbled."
    return "It is not an IPICO read."


@lru_cache
def _read_day(digits: str) -> date:
    try:
        return date.fromisoformat(f"20{digits}")
    except ValueError:
        raise DamagedLineError(f"{quoted(digits)} is not a real date.") from None
