"""What a chip reader records, and how a chip is spelt."""

import re

_NUMBER_WITH_EMPTY_DECIMALS = re.compile(r"([0-9]+)[.,]00?")
_NUMBER_IN_THOUSANDS = re.compile(r"[0-9]{1,3}(?:[.,][0-9]{3})+")

# One sighting of a chip: its code, and the reader time, with no offset applied. It is a plain
# tuple, since a marathon has half a million.
RawRead = tuple[str, int]


class UnendedLine(str):
    """A file's last line if it has no line ending, so that its end may have been cut off."""

    __slots__ = ()


def chip_code(text: str) -> str:
    """Give the one spelling of a chip, so that a reader's file and a list of chips agree.

    Case, spaces and leading zeros make no difference, and nor does a spreadsheet's way with
    numbers: `406.0` is 406, and `1,000` is 1000.
    """
    code = "".join(text.split()).upper()
    if not code.isalnum():
        if whole_number := _NUMBER_WITH_EMPTY_DECIMALS.fullmatch(code):
            code = whole_number[1]
        if _NUMBER_IN_THOUSANDS.fullmatch(code):
            code = code.replace(",", "").replace(".", "")
    return code.lstrip("0") or code[:1]
