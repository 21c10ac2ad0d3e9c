"""Donations in the form that a charity needs to claim Gift Aid on them."""

import re
from datetime import date
from typing import NamedTuple, Self

from clubroom.common.domain.money import Money
from clubroom.race.model.fundraising.sponsorship import Pledge

# Each title as it may be written, with the short form that a claim needs.
_TITLES = {
    "mr": "Mr",
    "mrs": "Mrs",
    "miss": "Miss",
    "ms": "Ms",
    "mx": "Mx",
    "dr": "Dr",
    "doctor": "Dr",
    "prof": "Prof",
    "professor": "Prof",
    "rev": "Rev",
    "revd": "Rev",
    "reverend": "Rev",
    "sir": "Sir",
    "dame": "Dame",
    "lord": "Lord",
    "lady": "Lady",
    "capt": "Capt",
    "cllr": "Cllr",
    "councillor": "Cllr",
    "fr": "Fr",
    "mister": "Mr",
    "mstr": "Mstr",
}
# The words that belong to the last name after them, as in "van der Berg".
_SURNAME_PARTICLES = ("da", "de", "del", "der", "di", "du", "la", "le", "st", "van", "von")
_WORDS_FOR_SEVERAL_PEOPLE = ("and", "&", "family")

# A postcode without its space, such as SW1A1AA.
_POSTCODE = re.compile(r"(?P<outward>[A-Z]{1,2}[0-9][A-Z0-9]?)(?P<inward>[0-9][A-Z]{2})")
_HOUSE_NUMBER = re.compile(
    r"""
    (?: (?:flat|apartment|apt) [ ] \w+ ,? [ ] )?  # Flat 2,
    [0-9]+ (?:[-/][0-9]+)? [a-z]? \b              # 14, 14-16 or 14a
    """,
    re.IGNORECASE | re.VERBOSE,
)


class Donation(NamedTuple):
    """One payment under Gift Aid, with the donor's details. A detail that is not known is empty."""

    title: str
    first_name: str
    last_name: str
    house: str
    postcode: str
    date: date
    amount: Money
    pledge: Pledge

    @classmethod
    def all_from(cls, pledge: Pledge) -> list[Self]:
        """Make a donation of each payment towards a pledge, if the sponsor ticked Gift Aid.

        An online gift makes none, since the giving site claims on it.
        """
        terms = pledge.details
        if not terms.gift_aid or pledge.is_online:
            return []
        name = _split_name(terms.sponsor)
        house = _house_name_or_number(terms.address or "")
        postcode = uk_postcode(terms.postcode or "") or ""
        return [
            cls(
                title=name.title,
                first_name=name.first_name,
                last_name=name.last_name,
                house=house,
                postcode=postcode,
                date=payment.date,
                amount=payment.amount,
                pledge=pledge,
            )
            for payment in pledge.payments
        ]

    @property
    def missing(self) -> list[str]:
        """The details that must still be found out before the charity can claim."""
        missing = []
        if not self.first_name:
            missing.append("one person's first and last name")
        if not self.house:
            missing.append("house name or number")
        if not self.postcode:
            missing.append("UK postcode")
        return missing


class DonorName(NamedTuple):
    """A sponsor's name in the three parts that a claim asks for."""

    title: str
    first_name: str
    last_name: str


def uk_postcode(text: str) -> str | None:
    """Write a UK postcode in capitals with its one space, or return None if the text is none."""
    found = _POSTCODE.fullmatch("".join(text.upper().split()))
    return f"{found['outward']} {found['inward']}" if found else None


def split_title(name: str) -> tuple[str, str]:
    """Divide a name into its title and the rest: "Doctor Ann Lee" gives "Dr" and "Ann Lee".

    The title is empty if the name has none.
    """
    first_word, _, rest = name.partition(" ")
    title = _TITLES.get(first_word.lower().rstrip("."))
    if title is None:
        return "", name
    return title, rest


def _split_name(name: str) -> DonorName:
    """Divide a name that is written as "Dr Ann Lee" or as "Lee, Dr Ann".

    Only one person can give under Gift Aid. So "Mr and Mrs Lee" gets no first name, which marks
    the donation as incomplete.
    """
    before_comma, comma, after_comma = name.partition(",")
    in_spoken_order = f"{after_comma} {before_comma}" if comma else name
    words = in_spoken_order.split() or [name]
    if any(word.lower() in _WORDS_FOR_SEVERAL_PEOPLE for word in words):
        return DonorName(title="", first_name="", last_name=name)

    title, untitled = split_title(" ".join(words))
    first_names = untitled.split()
    if not first_names:
        return DonorName(title, first_name="", last_name="")
    last_name = first_names.pop()
    while len(first_names) > 1 and first_names[-1].lower() in _SURNAME_PARTICLES:
        last_name = f"{first_names.pop()} {last_name}"
    return DonorName(title, " ".join(first_names), last_name)


def _house_name_or_number(address: str) -> str:
    """Take the number that an address begins with, or else all before its first comma."""
    if number := _HOUSE_NUMBER.match(address):
        return number.group()
    house_name, _, _ = address.partition(",")
    return house_name
