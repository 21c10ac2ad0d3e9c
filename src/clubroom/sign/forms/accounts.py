"""The fields that the accounts need: a month, and the shop's VAT number and rate."""

import re
from datetime import date
from decimal import Decimal

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted
from clubroom.common.parsing.forms import FormField

_MONTH = re.compile(r"(?P<year>[12][0-9]{3})-(?P<month>0?[1-9]|1[0-2])")
# Nine digits, or twelve for a branch. Those of Northern Ireland begin with XI.
_VAT_NUMBER = re.compile(r"(?:GB|XI)?[0-9]{9}(?:[0-9]{3})?")
_PER_CENT = re.compile(r"(?P<figure>[0-9]{1,2}(?:[.,][0-9]{1,2})?) ?%?")


def read_month(text: str) -> date:
    """Read a month such as 2027-01, and return its first day."""
    found = _MONTH.fullmatch(text.strip())
    if not found:
        raise ClubroomError(f"{quoted(text)} is not a month.", "Write one such as 2027-01.")
    return date(int(found["year"]), int(found["month"]), 1)


def _read_vat_number(text: str) -> str:
    number = " ".join(text.upper().split())
    if not _VAT_NUMBER.fullmatch(number.replace(" ", "")):
        raise ClubroomError(
            f"{quoted(text)} is not a UK VAT number.",
            "Give its nine digits, such as GB 123 4567 89, or leave it empty.",
        )
    return number


def _read_vat_rate(text: str) -> Decimal:
    found = _PER_CENT.fullmatch(text)
    if not found:
        raise ClubroomError(
            f"{quoted(text)} is not a rate of VAT.", "Give a percentage below 100, such as 20."
        )
    return Decimal(found["figure"].replace(",", "."))


RECEIPT_SETTINGS_FIELDS = (
    FormField("address", "Address"),
    FormField("vat_number", "VAT number", _read_vat_number),
    FormField("vat_rate", "VAT rate in per cent", _read_vat_rate),
)
