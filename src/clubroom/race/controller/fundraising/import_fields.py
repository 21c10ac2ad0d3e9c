"""The table of the fields in a club's sponsor sheet or a giving site's file (R5)."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError, UnknownValueError
from clubroom.common.domain.money import Money
from clubroom.common.imports.contact_fields import HOLDS_WORDS
from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.value_kinds import ValueKind, mostly, mostly_of
from clubroom.common.parsing.forms import FormField, read_text, read_yes_or_no
from clubroom.common.parsing.money import read_money
from clubroom.race.controller.fundraising.giving_sites import SITE_NAMES
from clubroom.race.controller.imports import common_fields as common
from clubroom.race.forms.fundraising import pledge_fields
from clubroom.race.forms.notation import Notation

# The ending of "50p per mile", "£1 a mile" or "0.50/mile".
_PER_MILE_ENDING = re.compile(r" ?(?:per|a|/) ?mile$", re.IGNORECASE)
# A sum below zero: -10, £-10, -£10 or an accountant's (10.00).
_REFUND = re.compile(r"(?:£|gbp)? ?[-−–(] ?£? ?[0-9][0-9., ]*\)?", re.IGNORECASE)
_NOT_THE_DONOR = "runner, fundraiser, page, owner, creator, participant, athlete, charity, event"
_GIVING_SITE = re.compile(rf"\b(?:{SITE_NAMES})\b(?![./])", re.IGNORECASE)
_ROUNDED_NUMBER = re.compile(r"[0-9](?:[.,][0-9]+)?[eE]\+[0-9]+")  # Such as 1.23457E+11.
# All that a heading may say of a declaration. Any other word may make it a note, as "needed" does.
_OF_A_DECLARATION = (
    "gift, aid, aided, eligible, declaration, declared, signed, consent, opt, in, status, tick, "
    "ticked, box, please, yes, no, y, n, claim, add, apply, donation, pledge, sponsorship, donor, "
    "sponsor, supporter, uk, taxpayer, tax, payer, i, we, us, you, your, my, this, it, the, a, am, "
    "are, is, can, may, do, would, like, want, wish, to, for, on, if, and, or, be, here"
)
# What a "Per mile" cell of 1 is read as, until the other columns show which of the two it is.
TICK_OR_ONE_POUND = "1"
_YES_OR_NO = ("yes", "no")


class SumPerMile(NamedTuple):
    """A sum that is known to be per mile, from its cell's own words or from its column."""

    amount: Money


class SumBelowZero(str):
    """The text of an amount such as -10, by which a file shows a refund."""

    __slots__ = ()


def sponsor_import_fields(notation: Notation) -> list[ImportField]:
    """List the fields that a column of sponsors can fill."""
    form = {field.name: field for field in pledge_fields(notation)}
    first_name, last_name = common.NAME_PARTS
    return [
        common.NUMBER._replace(headings=f"{common.NUMBER.headings}, runner, fundraiser number"),
        ImportField(
            FormField("sponsor", "Sponsor"),
            headings="sponsor, sponsor name, sponsor full name, donor, donor name, supporter, "
            "supporter name, sponsored by, full name, name",
            words="sponsor name, donor name, supporter name, your name",
            never_with=f"{_NOT_THE_DONOR}, first, last, display",
            fits=HOLDS_WORDS,
            find=common.NAME.find,
        ),
        ImportField(FormField("title", "Title"), "title, donor title, supporter title"),
        first_name._replace(
            headings=f"{first_name.headings}, donor first name, supporter first name",
            never_with=_NOT_THE_DONOR,
        ),
        last_name._replace(
            headings=f"{last_name.headings}, donor last name, supporter last name, donor surname, "
            "supporter surname",
            never_with=_NOT_THE_DONOR,
        ),
        ImportField(
            FormField("amount", "Amount", partial(_read_amount, notation.decimal_mark)),
            headings="amount, amount pledged, pledge amount, donation amount, pledge, pledged, "
            "donation, sum, amount gbp, £, payment amount, gift amount, gross amount",
            words="donation amount, pledge amount, amount",
            never_with="aid, fee, net, tax, tip, mile, paid, owed, due, target, refund, "
            "total, pence",
            notation="decimal",
        ),
        ImportField(
            FormField("per_mile", "Per mile", partial(_read_per_mile, notation.decimal_mark)),
            headings="per mile, amount per mile, pledge per mile, rate per mile",
            vague_headings="type, pledge type, basis",
            words="per mile",
            fits=_may_be_per_mile,
            answers=_YES_OR_NO,
            notation="decimal",
        ),
        ImportField(
            form["address"],
            headings="home address, address, address 1, address line 1, street address, "
            "house name or number",
            words="home address, address 1, address",
            never_with=f"{_NOT_THE_DONOR}, email, 2, 3, 4, town, city, county, country, "
            "postcode, ip",
            fits=HOLDS_WORDS,
        ),
        ImportField(FormField("town", "Town"), "town, city, town/city"),
        ImportField(
            form["postcode"],
            headings="postcode, postal code, zip, zip code",
            words="postcode, post code",
            never_with=_NOT_THE_DONOR,
        ),
        ImportField(
            form["gift_aid"]._replace(read=_read_gift_aid),
            headings="gift aid, gift aided, gift aid eligible",
            words="gift aid",
            only_with=_OF_A_DECLARATION,
            fits=ImportField(form["gift_aid"]).is_fitted_by,
            answers=_YES_OR_NO,
        ),
        ImportField(
            FormField("date_paid", "Date paid", notation.read_date),
            headings="date paid, paid on, paid date, payment date, date of payment, "
            "date received, donation date",
            words="date paid, donation date",
            fits=mostly_of(ValueKind.DATE),
            notation="dates",
        ),
        ImportField(
            FormField("paid_through", "Giving site", _read_site),
            words="platform, source, method, via, through, site, paid",
            fits=lambda cells: any(map(_GIVING_SITE.search, cells)),
            is_deciding=_GIVING_SITE.search,
        ),
        ImportField(
            FormField("refunded", "Sum refunded", partial(_read_refund, notation.decimal_mark)),
            headings="refund amount, amount refunded, refunded amount, sum refunded",
            vague_headings="refund, refunded",
            notation="decimal",
        ),
        ImportField(
            FormField("currency", "Currency"),
            "currency, donation currency, donation currency code, currency code",
        ),
        *_giving_site_fields(notation),
        *common.CANCELLATIONS,
    ]


def _giving_site_fields(notation: Notation) -> list[ImportField]:
    return [
        ImportField(
            FormField("fundraiser", "Runner's name"),
            headings="fundraiser, fundraiser name, fundraiser full name, page owner, "
            "page owner name, page creator, page creator name, runner name",
            vague_headings="runner, participant, participant name, sponsoring",
            fits=mostly_of(ValueKind.NAME),
        ),
        ImportField(
            FormField("fundraiser_first_name", "Runner's first name"),
            headings="fundraiser first name, page owner first name, page creator first name, "
            "runner first name, participant first name",
        ),
        ImportField(
            FormField("fundraiser_last_name", "Runner's last name"),
            headings="fundraiser last name, fundraiser surname, page owner last name, "
            "page creator last name, runner last name, runner surname, participant last name",
        ),
        ImportField(
            FormField("fundraiser_email", "Runner's email"),
            headings="fundraiser email, fundraiser email address, page owner email, "
            "page creator email, runner email",
            words="fundraiser email, runner email, participant email",
            fits=mostly_of(ValueKind.EMAIL),
        ),
        ImportField(
            FormField("fundraiser_id", "Site's id for the runner"),
            "fundraiser user id, fundraiser id",
        ),
        ImportField(
            FormField("donor_id", "Site's id for the donor"), "donor user id, supporter id"
        ),
        ImportField(
            FormField("reference", "Site's reference", _read_reference),
            "donation ref, donation reference, donation id, payment id, transaction id",
        ),
        ImportField(
            FormField("date_given", "Date given online", notation.read_date),
            headings="date, date given, date donated, transaction date, created, created at",
            notation="dates",
        ),
    ]


def _may_be_per_mile(cells: Sequence[str]) -> bool:
    """Whether a column has ticks or sums, or says which pledges are per mile."""
    are_ticks = mostly(lambda cell: cell.lower() in ("yes", "no", "y", "n", "fixed", "per mile"))
    return are_ticks(cells) or mostly(lambda cell: "." in cell or "£" in cell)(cells)


def _read_site(text: str) -> str | None:
    found = _GIVING_SITE.search(text)
    return found.group() if found else None


def _read_gift_aid(text: str) -> bool:
    try:
        return read_yes_or_no(text)
    except ClubroomError as error:
        raise UnknownValueError(error.cause, error.remedy, text, _YES_OR_NO, "gift_aid") from None


def _read_amount(decimal_mark: str, text: str) -> Money | SumPerMile | SumBelowZero:
    """Read a cell of the "Amount" column, which may say that its sum is per mile."""
    if _REFUND.fullmatch(text):
        return SumBelowZero(text)
    sum_text = _PER_MILE_ENDING.sub("", text)
    amount = read_money(sum_text, decimal_mark)
    return amount if sum_text == text else SumPerMile(amount)


def _read_refund(decimal_mark: str, text: str) -> Money | None:
    """Read a sum that was refunded, which some files write as below zero."""
    if not text.strip("£0.,") or text.lower() in ("no", "none"):
        return None
    return read_money(re.sub(r"[-−–()]", "", text).strip(), decimal_mark)


def _read_reference(text: str) -> str | None:
    """Read a site's reference. One that a spreadsheet has rounded is as good as none."""
    reference = read_text(text)
    if not reference or _ROUNDED_NUMBER.fullmatch(reference):
        return None
    # A workbook's number comes as 700001.0 from some programs, and as 700001 from others.
    return reference.removesuffix(".0")


def _read_per_mile(decimal_mark: str, text: str) -> bool | SumPerMile | str:
    """Read a cell of the "Per mile" column, where some files have a tick and others the sum."""
    if text.lower() == "per mile":
        return True
    is_zero = not text.strip("£0.,")
    if is_zero or text.lower() == "fixed":
        return False
    if text in ("1", "1.0"):  # Spreadsheets write a tick as 1.
        return TICK_OR_ONE_POUND
    if not any(map(str.isdigit, text)):
        return read_yes_or_no(text)
    return SumPerMile(read_money(_PER_MILE_ENDING.sub("", text), decimal_mark))
