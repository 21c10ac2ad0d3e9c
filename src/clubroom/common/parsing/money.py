"""Reading an amount of money as people and spreadsheets write it."""

import re

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import lower_case_line, quoted

_MOST_POUNDS = 10_000_000
_LONGEST_TEXT = 40
_LONGEST_FIGURE = 29
_POUND_SIGNS = re.compile(r"^(?:£|gbp) ?| ?(?:£|gbp|pounds?)$")
_PENCE_ALONE = re.compile(r"(?P<pence>[0-9]{1,3}) ?p")
# An amount as it is written with each decimal mark: 1,000.10 and 1.000,10.
_WITH_POINT = re.compile(
    r"(?P<pounds>[1-9][0-9]{0,2}(?:[, '’][0-9]{3})+|[0-9]*)(?:\.(?P<decimals>[0-9]{1,2}))?"
)
_WITH_COMMA = re.compile(
    r"(?P<pounds>[1-9][0-9]{0,2}(?:[. '’][0-9]{3})+|[0-9]*)(?:,(?P<decimals>[0-9]{1,2}))?"
)
_DECIMAL_MARK = re.compile(r"(?P<mark>[.,])[0-9]{1,2}(?![0-9])")
_THREE_DECIMALS = re.compile(r"[0-9]+[.,][0-9]{3}")
_NOT_A_DIGIT = re.compile("[^0-9]")


def decimal_mark_in(text: str) -> str | None:
    """Return the point or the comma, if this amount proves which of them its writer uses."""
    found = _DECIMAL_MARK.search(text)
    return found["mark"] if found else None


def read_money(text: str, decimal_mark: str = ".", may_be_zero: bool = False) -> Money:
    """Read an amount above zero, such as £1,000.10, 1.000,10 or 50p.

    `decimal_mark` decides only what the text itself leaves open, as 1.000 does.
    """
    pence = _read_pence(text, decimal_mark)
    if pence > _MOST_POUNDS * 100 or (pence == 0 and not may_be_zero):
        raise ClubroomError(
            f"{quoted(text)} is out of range.", f"Give from £0.01 to £{_MOST_POUNDS:,}."
        )
    return Money(pence)


def _read_pence(text: str, usual_mark: str) -> int:
    figure = _POUND_SIGNS.sub("", lower_case_line(text, _LONGEST_TEXT))
    if found := _PENCE_ALONE.fullmatch(figure):
        return int(found["pence"])
    mark = decimal_mark_in(figure) or usual_mark
    pattern = _WITH_COMMA if mark == "," else _WITH_POINT
    found = pattern.fullmatch(figure)
    if found and 0 < len(figure) <= _LONGEST_FIGURE:
        pounds = _NOT_A_DIGIT.sub("", found["pounds"])
        decimals = found["decimals"] or ""
        return int(pounds + decimals.ljust(2, "0"))
    if _THREE_DECIMALS.fullmatch(figure):
        raise AmbiguousInputError(
            f"{quoted(text)} has three decimals, unless it is in thousands.",
            "Give pounds with two decimals at most.",
            choice="decimal",
        )
    raise ClubroomError(
        f"{quoted(text)} is not an amount in pounds.",
        "Give one above zero with two decimals at most, such as 12.50.",
    )
