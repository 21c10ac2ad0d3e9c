"""Donations in the form that a charity needs to claim Gift Aid on them."""

import datetime
import re
from typing import NamedTuple, Self

from clubroom.common.domain.money import Money
from clubroom.common.domain.names import SURNAME_PARTICLES
from clubroom.race.model.fundraising.eligibility import (
    is_anonymous,
    is_care_of,
    is_organisation,
    is_post_box,
    is_several_people,
    is_workplace,
)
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
_PARTICLES = SURNAME_PARTICLES | {"st"}
_PARTICLES_THAT_ARE_FIRST_NAMES = ("Al", "Bin", "Del", "Della", "Den", "Di", "El")
# What may follow a name, and is no part of it.
_LETTERS_AFTER_A_NAME = re.compile(
    r"(?:[, ]+(?:jn?r|sn?r|ii|iii|esq|[ocmkd]be|bem|ph\.?d|[bm]sc|mp|jp|[kq]c)\.?)+$", re.IGNORECASE
)
# What HMRC takes in place of a postcode, for a donor who lives abroad.
_OVERSEAS = "X"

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
    """One payment under Gift Aid, with the donor's details. A detail that is not known is empty.

    `position` is the payment's among those of the pledge.
    """

    title: str
    first_name: str
    last_name: str
    house: str
    postcode: str
    date: datetime.date
    amount: Money
    pledge: Pledge
    position: int

    @classmethod
    def all_from(cls, pledge: Pledge) -> list[Self]:
        """Make a donation of each payment towards a pledge, if the sponsor ticked Gift Aid.

        An online gift makes none, since the giving site claims on it.
        """
        terms = pledge.details
        if not pledge.has_gift_aid:
            return []
        name = _split_name(terms.sponsor)
        house = _house_name_or_number(terms.address or "")
        postcode = uk_postcode(terms.postcode or "") or ""
        if (terms.postcode or "").upper() == _OVERSEAS:
            house, postcode = terms.address or "", _OVERSEAS  # Nothing else says where they live.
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
                position=position,
            )
            for position, payment in enumerate(pledge.payments)
        ]

    @property
    def claimed_on(self) -> datetime.date | None:
        return self.pledge.payments[self.position].claimed_on

    @property
    def missing(self) -> list[str]:
        """The details that must still be found out before the charity can claim, with why."""
        sponsor = self.pledge.details.sponsor
        address = self.pledge.details.address or ""
        missing = []
        if is_organisation(sponsor, has_title=bool(self.title)):
            missing.append("one person's name (this looks like a company)")
        elif is_several_people(sponsor):
            missing.append("one person's first and last name (not a couple's)")
        elif not self.first_name or is_anonymous(sponsor):
            missing.append("one person's first and last name")
        if is_care_of(sponsor) or is_care_of(address):
            missing.append("a home address (this one is c/o)")
        elif is_post_box(address):
            missing.append("a home address (this one is a PO Box)")
        elif is_workplace(address):
            missing.append("a home address (this one looks like a company's)")
        elif not self.house:
            missing.append("house name or number")
        if not self.postcode:
            missing.append("UK postcode (or X, for a home abroad)")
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
    first_word, *rest = re.split(r"\.? |\.", name, maxsplit=1)
    title = _TITLES.get(first_word.lower())
    if title is None:
        return "", name
    return title, "".join(rest)


def _split_name(name: str) -> DonorName:
    """Divide a name that is written as "Dr Ann Lee" or as "Lee, Dr Ann".

    Only one person can give under Gift Aid. So "Mr and Mrs Lee" gets no first name, which marks
    the donation as incomplete.
    """
    bare_name = _LETTERS_AFTER_A_NAME.sub("", name)
    _, bare_untitled = split_title(bare_name)
    if len(bare_untitled.split()) > 1:  # Otherwise they are the surname, as in Tunde Obe.
        name = bare_name
    before_comma, comma, after_comma = name.partition(",")
    in_spoken_order = f"{after_comma} {before_comma}" if comma else name
    words = in_spoken_order.split() or [name]
    if is_several_people(name) or (_is_whole_name(before_comma) and _is_whole_name(after_comma)):
        return DonorName(title="", first_name="", last_name=name)

    title, untitled = split_title(" ".join(words))
    first_names = untitled.split()
    if not first_names:
        return DonorName(title, first_name="", last_name="")
    if first_names[0] in _PARTICLES and not untitled.islower():  # As in Mr de Souza.
        return DonorName(title, first_name="", last_name=untitled)
    last_name = first_names.pop()
    while len(first_names) > 1 and first_names[-1].lower() in _PARTICLES:
        last_name = f"{first_names.pop()} {last_name}"
    return DonorName(title, " ".join(first_names), last_name)


def _is_whole_name(text: str) -> bool:
    """Whether a text has a first and a last name, which "Dr Ann" and "van der Berg" have not."""
    _, untitled = split_title(text.strip())
    words = untitled.split()
    if len(words) < 2:
        return False
    # The last word is the surname, even if it is spelt as a particle, as in Anita Das.
    has_plain_first_name = any(word.lower() not in _PARTICLES for word in words[:-1])
    return has_plain_first_name or words[0].title() in _PARTICLES_THAT_ARE_FIRST_NAMES


def _house_name_or_number(address: str) -> str:
    """Take the number that an address begins with, or else all before its first comma."""
    if number := _HOUSE_NUMBER.match(address):
        return number.group()
    house_name, _, _ = address.partition(",")
    return house_name
