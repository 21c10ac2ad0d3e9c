"""Reading an amount of money as people and spreadsheets write it."""

import re

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import lower_case_line, quoted

_MOST_POUNDS = 10_000_000
_POUND_SIGNS = re.compile(r"^(?:£|gbp) ?| ?(?:£|gbp|pounds?)$")
_PENCE = re.compile(r"([0-9]{1,3}) ?p")
_WITH_POINT = re.compile(r"([1-9][0-9]{0,2}(?:[, '’][0-9]{3})+|[0-9]*)(?:\.([0-9]{1,2}))?")
_WITH_COMMA = re.compile(r"([1-9][0-9]{0,2}(?:[. '’][0-9]{3})+|[0-9]*)(?:,([0-9]{1,2}))?")
_DECIMAL_MARK = re.compile(r"([.,])[0-9]{1,2}(?![0-9])")


def decimal_mark_in(text: str) -> str | None:
    """The point or the comma, if this amount proves which its writer uses."""
    found = _DECIMAL_MARK.search(text)
    return found[1] if found else None


def read_money(text: str, decimal_mark: str = ".", may_be_zero: bool = False) -> Money:
    """An amount above zero. `decimal_mark` decides only what the text itself leaves open."""
    bare = _POUND_SIGNS.sub("", lower_case_line(text, 40))
    pattern = _WITH_COMMA if (decimal_mark_in(bare) or decimal_mark) == "," else _WITH_POINT
    if found := _PENCE.fullmatch(bare):
        pence = int(found[1])
    elif 0 < len(bare) < 30 and (found := pattern.fullmatch(bare)):
        pence = int(re.sub("[^0-9]", "", found[1]) + (found[2] or "").ljust(2, "0"))
    elif re.fullmatch(r"[0-9]+[.,][0-9]{3}", bare):
        raise AmbiguousInputError(
            f"{quoted(text)} has three decimals, unless it is in thousands.",
            "Give pounds with two decimals at most.",
            "decimal",
        )
    else:
        raise ClubroomError(
            f"{quoted(text)} is not an amount in pounds.",
            "Give one above zero with two decimals at most, such as 12.50.",
        )
    if pence > _MOST_POUNDS * 100 or not (pence or may_be_zero):
        raise ClubroomError(
            f"{quoted(text)} is out of range.", f"Give from £0.01 to £{_MOST_POUNDS:,}."
        )
    return Money(pence)
