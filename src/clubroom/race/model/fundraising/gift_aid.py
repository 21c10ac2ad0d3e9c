"""Donations in the form that a charity needs to claim Gift Aid on them."""

import re
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.money import Money
from clubroom.race.model.fundraising.sponsorship import Pledge

_TITLES = ("mr", "mrs", "miss", "ms", "mx", "dr", "prof", "rev", "sir", "dame", "lord", "lady")
_SHORTENED_TITLES = ("doctor", "Dr"), ("professor", "Prof"), ("reverend", "Rev"), ("revd", "Rev")
_SURNAME_PARTICLES = ("da", "de", "del", "der", "di", "du", "la", "le", "st", "van", "von")
_POSTCODE = re.compile(r"([A-Z]{1,2}[0-9][A-Z0-9]?)([0-9][A-Z]{2})")
_HOUSE_NUMBER = re.compile(r"(?i)(?:(?:flat|apartment|apt) \w+,? )?[0-9]+(?:[-/][0-9]+)?[a-z]?\b")


class Donation(NamedTuple):
    """One payment under Gift Aid. A detail that is not known is empty."""

    title: str
    first_name: str
    last_name: str
    house: str
    postcode: str
    date: date
    amount: Money
    pledge: Pledge

    @property
    def missing(self) -> list[str]:
        """What must still be found out before this can be claimed."""
        needs = (
            ("one person's first and last name", self.first_name),
            ("house name or number", self.house),
            ("UK postcode", self.postcode),
        )
        return [need for need, known in needs if not known]


def donations_of(pledge: Pledge) -> list[Donation]:
    terms = pledge.details
    if not terms.gift_aid:
        return []
    postcode = uk_postcode(terms.postcode or "") or ""
    donor = (*_parts_of_name(terms.sponsor), _house(terms.address or ""), postcode)
    return [Donation(*donor, each.date, each.amount, pledge) for each in pledge.payments]


def uk_postcode(text: str) -> str | None:
    found = _POSTCODE.fullmatch("".join(text.upper().split()))
    return f"{found[1]} {found[2]}" if found else None


def split_title(name: str) -> tuple[str, str]:
    """Any title, as short as a claim needs it, and the rest."""
    first, _, rest = name.partition(" ")
    opening = first.lower().rstrip(".")
    title = opening.title() if opening in _TITLES else dict(_SHORTENED_TITLES).get(opening, "")
    return title, rest if title else name


def _parts_of_name(name: str) -> tuple[str, str, str]:
    last, comma, rest = name.partition(",")
    words = (f"{rest} {last}" if comma else name).split() or [name]
    if {"and", "&", "family"} & {each.lower() for each in words}:  # Only individuals can claim.
        return "", "", name
    title, rest = split_title(" ".join(words))
    words = rest.split()
    split = len(words) - 1
    while split > 1 and words[split - 1].lower() in _SURNAME_PARTICLES:
        split -= 1
    return title, " ".join(words[:split]), " ".join(words[split:])


def _house(address: str) -> str:
    found = _HOUSE_NUMBER.match(address)
    return found[0] if found else address.partition(",")[0]
