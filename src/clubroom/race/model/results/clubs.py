"""The clubs that runners belong to: their spellings, and the words that mean no club at all."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from clubroom.common.domain.text import searchable
from clubroom.race.model.organisation import Organisation

# As in "Unattached (UNA)" or "Unatt. [EA 1234567]".
_CODE_IN_BRACKETS = re.compile(r"[(\[][^()\[\]]{0,12}[)\]]$")
_PUNCTUATION = re.compile(r"[-–—_ ./\\?#*()\[\]]")
# Without spaces or punctuation, so that "U/A" is "ua", and a dash by itself is nothing at all.
_NO_CLUB = re.compile(
    r"""
    (?: (?: (?:unn?|non|not) (?:att?|att?ach(?:ed)?|att?d|aff|affil|aff?ill?iated)
          | independ[ae]nt | individual | non?club | noteam | noaffiliation
        ) (?:runner|athlete)?
      | ua | una | na | no | none | nil | notapplicable | notinaclub
    )?
    """,
    re.VERBOSE,
)
_INITIALS_BY_WORDS = {
    "athleticsclub": "ac",
    "athleticclub": "ac",
    "runningclub": "rc",
    "roadrunners": "rr",
}


@lru_cache(maxsize=4096)  # An import asks for every line, and a race has far fewer clubs.
def means_no_club(text: str) -> bool:
    """Whether a text is a way to say "unattached", perhaps with a code in brackets (R1).

    The whole text must say so: Independent Harriers is a club.
    """
    line = searchable(text)
    without_code = _CODE_IN_BRACKETS.sub("", line) or line
    return bool(_NO_CLUB.fullmatch(_PUNCTUATION.sub("", without_code)))


class Club(Organisation):
    """A running club, with the other spellings of its name that were merged into it (R2).

    A club is stored only once it has been merged. Until then it is just a text on entries.
    """

    __slots__ = ()

    def without(self, spelling: str) -> "Club":
        """Return this club without one of its other spellings."""
        kept = (each for each in self.other_spellings if searchable(each) != searchable(spelling))
        return replace(self, other_spellings=tuple(kept))


class ClubSummary(NamedTuple):
    """A club, with how many runners belong to it."""

    club: Club
    runners: int


def summarise_clubs(
    merged: Iterable[Club], runners_by_spelling: Mapping[str, int]
) -> list[ClubSummary]:
    """List from A to Z the clubs that were merged, and any others that runners' entries name."""
    runners_by_key: Counter[str] = Counter()
    spellings_by_key = defaultdict(list)
    for spelling, count in runners_by_spelling.items():
        if not means_no_club(spelling):
            runners_by_key[searchable(spelling)] += count
            spellings_by_key[searchable(spelling)].append(spelling)

    clubs = list(merged)
    merged_keys = {key for club in clubs for key in club.keys}
    for key, spellings in spellings_by_key.items():
        if key not in merged_keys:
            clubs.append(Club(best_spelling(spellings)))
    clubs.sort(key=lambda club: searchable(club.name))
    return [ClubSummary(club, sum(runners_by_key[key] for key in club.keys)) for club in clubs]


def alike_clubs(names: Iterable[str]) -> list[list[str]]:
    """Group the names that count as different clubs, but differ only in punctuation or initials."""
    name_by_key = {searchable(name): name for name in sorted(names) if not means_no_club(name)}
    groups = defaultdict(list)
    for key, name in name_by_key.items():
        letters = re.sub(r"\W", "", key.replace("&", "and"))
        for words, initials in _INITIALS_BY_WORDS.items():
            letters = letters.replace(words, initials)
        groups[letters].append(name)
    return [group for group in groups.values() if len(group) > 1]


def best_spelling(spellings: Sequence[str]) -> str:
    """Choose among spellings that differ in case or accents: the first that has capitals."""
    with_capitals = [spelling for spelling in spellings if not spelling.islower()]
    return with_capitals[0] if with_capitals else spellings[0]
