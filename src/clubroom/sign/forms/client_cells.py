"""The reading of the cells of a client book, as people and spreadsheets write them."""

import re
from decimal import Decimal
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted, searchable
from clubroom.common.parsing.forms import read_text
from clubroom.sign.forms.values import read_units

# A regular expression for what shows a cell or a heading to be about money.
MONEY_SIGNS = r"[£$€]|\b(?:gbp|eur|usd|pounds?|pence|euros?|dollars?)\b|[0-9] ?(?:p|gbp)\b"

_UNITS_WORD = re.compile(r" ?\b(?:units?|credits?|cr)$|(?<=[0-9])(?:units?|cr)$")
# As in -3, 3-, or an accountant's (3).
_BELOW_ZERO = re.compile(r"[-−–] ?(.+)|(.+?) ?-|\((.+)\)")
_NO_CREDIT = ("nil", "none", "zero")
_FRACTION = re.compile(r"[0-9]*[.,][0-9]+")
# A long number as a spreadsheet shows it: 7.7009E+09.
_SCIENTIFIC = re.compile(r"(?P<digits>[0-9](?:[.,][0-9]+)?)[eE]\+(?P<power>[0-9]{1,2})")
_WITH_POINT_ZERO = re.compile(r"^([0-9]+)[.,]00?$")
# The ten digits that follow the 0 of a British number.
_WITHOUT_ITS_ZERO = re.compile(r"(?:[137][0-9]|2[03489]|80)[0-9]{8}")


class PhoneCell(NamedTuple):
    """A phone number as it was read, with what a spreadsheet had done to it.

    `as_read` is blank if its digits are lost.
    """

    as_read: str
    had_lost_its_zero: bool = False


class IdCell(NamedTuple):
    """An ID as it was read. If it `is_rounded`, a spreadsheet has lost some of its digits."""

    as_read: str
    is_rounded: bool = False


def read_id_cell(text: str) -> IdCell | None:
    """Read an ID, which a spreadsheet may have taken for a number."""
    client_id = read_text(text)
    if client_id is None:
        return None
    plain = _in_plain_digits(client_id)
    return IdCell(plain) if plain else IdCell(client_id, is_rounded=True)


def read_phone_cell(text: str) -> PhoneCell | None:
    """Read a phone number, putting back any first 0 that a spreadsheet has dropped."""
    phone = read_text(text)
    if phone is None:
        return None
    plain = _in_plain_digits(phone)
    if _WITHOUT_ITS_ZERO.fullmatch(plain):
        return PhoneCell(f"0{plain}", had_lost_its_zero=True)
    return PhoneCell(plain)


def read_address_cell(text: str) -> str | None:
    """Read an address, or a part of one, with a comma in place of each line break."""
    lines = (line.strip(" ,") for line in text.splitlines())
    return read_text(", ".join(filter(None, lines)))


def read_credit_cell(text: str) -> int:
    """Read whole units, such as 12, "12 units" or -3. Money is refused, since it is not units."""
    words = searchable(text)
    if re.search(MONEY_SIGNS, words):
        remedy = "Divide it by the price of a unit."
        raise ClubroomError(f"{quoted(text)} is money, and credit is counted in units.", remedy)
    if words in _NO_CREDIT:
        return 0
    figure = _UNITS_WORD.sub("", words)
    sign = 1
    if below_zero := _BELOW_ZERO.fullmatch(figure):
        figure = next(filter(None, below_zero.groups()))
        sign = -1
    try:
        return sign * read_units(_in_plain_digits(figure) or figure)
    except ClubroomError:
        if _FRACTION.fullmatch(figure):
            remedy = "Round it or, if it is money, divide it by the price of a unit."
        else:
            remedy = "Write one such as 12, or -3 for units that are owed."
        raise ClubroomError(f"{quoted(text)} is not a whole number of units.", remedy) from None


def _in_plain_digits(text: str) -> str:
    """Rewrite 12.0 or 1.25E+02 plainly. Return "" for such as 1.23E+10, whose digits are lost."""
    found = _SCIENTIFIC.fullmatch(text)
    if not found:
        return _WITH_POINT_ZERO.sub(r"\1", text)
    digits = found["digits"].replace(",", ".")
    if len(digits.replace(".", "")) <= int(found["power"]):
        return ""
    return f"{Decimal(text.replace(',', '.')).normalize():f}"
