"""What tells one donor from another of the same name."""

import re
from typing import NamedTuple, Self

from clubroom.common.domain.text import searchable
from clubroom.race.model.fundraising.gift_aid import split_title
from clubroom.race.model.fundraising.sponsorship import PledgeTerms

_WORD = re.compile(r"\w+")
_SHORT_FORMS = {
    "apartment": "apt",
    "avenue": "ave",
    "av": "ave",
    "close": "cl",
    "court": "ct",
    "crescent": "cres",
    "drive": "dr",
    "gardens": "gdns",
    "grove": "gr",
    "lane": "ln",
    "place": "pl",
    "road": "rd",
    "saint": "st",
    "square": "sq",
    "street": "st",
    "terrace": "ter",
}


class Donor(NamedTuple):
    """A sponsor's name and home, in the form in which two are compared (R5).

    A detail that is not known is empty, and is evidence neither way.
    """

    name: str
    title: str
    address: tuple[str, ...]
    postcode: str

    @classmethod
    def of(cls, terms: PledgeTerms) -> Self:
        """Reduce the details as they were written: "1 High Street" is "1 high st."."""
        title, _ = split_title(terms.sponsor)
        words = _WORD.findall(searchable(terms.address or "").replace("'", ""))
        return cls(
            name=comparable_name(terms.sponsor),
            title=title,
            address=tuple(_SHORT_FORMS.get(word, word) for word in words),
            postcode=searchable(terms.postcode or "").replace(" ", ""),
        )

    @property
    def known(self) -> set[str]:
        """Which of the title, the address and the postcode are known."""
        return {detail for detail in ("title", "address", "postcode") if getattr(self, detail)}

    def conflicts_with(self, other: "Donor") -> list[str]:
        """Name the details that are known of both and differ, and so suggest two people."""
        conflicts = []
        if self.title and other.title and self.title != other.title:
            conflicts.append("title")
        # An address that only goes on further, to the town, is the same address.
        if any(own != theirs for own, theirs in zip(self.address, other.address, strict=False)):
            conflicts.append("address")
        if self.postcode and other.postcode and self.postcode != other.postcode:
            conflicts.append("postcode")
        return conflicts


def donor_in_words(terms: PledgeTerms) -> str:
    """Name a donor with whatever is known of their home: "Ann Lee of 1 High St"."""
    home = ", ".join(part for part in (terms.address, terms.postcode) if part)
    return f"{terms.sponsor} of {home}" if home else terms.sponsor


def comparable_name(sponsor: str) -> str:
    """Reduce a name to what matters in comparing it: "Mr J. Smith" gives "j smith"."""
    _, name = split_title(sponsor)
    return searchable(name.replace(".", " "))


def words_of_name(name: str) -> frozenset[str]:
    """Give a name's words without its title, for comparing names that are in any order."""
    return frozenset(_WORD.findall(comparable_name(name).replace("'", "")))


def share_a_word(name: str, other: str) -> bool:
    """Whether two names have anything in common, as two spellings of one person's would."""
    return not words_of_name(name).isdisjoint(words_of_name(other))
