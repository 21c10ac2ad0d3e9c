"""One age category, and the reading of its name as clubs write it."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import lower_case_line, quoted
from clubroom.race.model.entries.sex import Sex

OLDEST_AGE = 120
# An age that is a senior's in any club's categories.
A_SENIORS_AGE = 25

_LONGEST_NAME = 40
_SEX_WORDS = {
    Sex.FEMALE: "female|women|woman|ladies|lady|girls?|f|w|l|g",
    Sex.MALE: "male|men|man|boys?|m|b",
    Sex.NON_BINARY: "non-?binary|nb|x",
}
_SEX = "|".join(_SEX_WORDS.values())
# With its spaces taken out. The sex may come first (MV40), in the middle (VM40) or last (V40M).
_NAME = re.compile(
    rf"""
    (?: [sj] (?=[mw][0-9]) )?  # As in parkrun's SW30-34 and JM11-14.
    (?P<sex_first>{_SEX})?
    (?: (?P<senior>senior|sen|snr|s|open)
      | (?:under|u)-? (?P<under>[0-9]{{1,2}})
      | (?P<and_under>[0-9]{{1,2}}) (?:&|and)under
      | (?: (?:veteran|vet|masters?|v|over|o) (?P<sex_middle>{_SEX})? )?
        (?P<youngest>[0-9]{{1,3}}) (?: (?:-|–|to) (?P<oldest>[0-9]{{1,3}}) | (?P<and_over>\+) )?
    )
    (?P<sex_last>{_SEX})?
    """,
    re.VERBOSE,
)


class CategoryKind(Enum):
    """What a category's name says of its ages."""

    JUNIOR = auto()  # U15 gives the oldest age.
    SENIOR = auto()  # SEN is whatever lies between the juniors and the veterans.
    FROM_AN_AGE = auto()  # V40 and M40-44 give the youngest age.
    BAND = auto()  # An age band has no name but its ages, and is the same for every sex.


class Category(NamedTuple):
    """A group within which finishers are placed, such as FV35, U15 or the band 35–39 (R2).

    `oldest` is None if there is no limit, or if only the next category's name could tell it.
    """

    name: str
    kind: CategoryKind
    youngest: int
    oldest: int | None = None
    sex: Sex | None = None

    def __str__(self) -> str:
        return self.name

    @property
    def is_junior(self) -> bool:
        return self.kind is CategoryKind.JUNIOR

    @property
    def is_named(self) -> bool:
        """Whether it has a name, which says any sex too, and is not a plain age band."""
        return self.kind is not CategoryKind.BAND

    @property
    def surest_age(self) -> int:
        """The age that it certainly includes, whatever the categories beside it."""
        if self.is_junior and self.oldest is not None:
            return self.oldest
        return A_SENIORS_AGE if self.kind is CategoryKind.SENIOR else self.youngest

    def may_hold(self, age: int) -> bool:
        """Whether someone of this age could have stated it. A junior's may go by another date."""
        if self.oldest is None:
            return age >= self.youngest
        return self.youngest <= age <= (self.oldest + 1 if self.is_junior else self.oldest)

    def has_ages_of(self, stated: "Category") -> bool:
        """Whether this is the category that another name means, as 40–44 is meant by V40."""
        if stated.is_junior:
            return self.oldest == stated.oldest
        if stated.kind is CategoryKind.SENIOR:
            return self.youngest < A_SENIORS_AGE and (self.oldest or OLDEST_AGE) > A_SENIORS_AGE
        return self.youngest == stated.youngest and stated.oldest in (None, self.oldest)

    def in_standard_spelling(self, sex: Sex | None) -> "Category":
        """Return this category for a sex, under one name for all its spellings."""
        if self.is_junior:
            ages = f"U{self.surest_age + 1}"
        elif self.kind is CategoryKind.SENIOR:
            ages = "SEN"
        elif self.oldest:
            ages = f"{self.youngest}–{self.oldest}"
        else:
            ages = f"{self.youngest}" if sex else f"V{self.youngest}"
        return self._replace(name=f"{sex or ''}{ages}", sex=sex)


@lru_cache(maxsize=256)  # Thousands of runners have a few dozen names between them.
def category_named(text: str) -> Category | None:
    """Read a category's name, such as MSEN, M Sen, FV35, W50, U15 or M40-44, if it is one."""
    name = " ".join(text.split())
    found = _NAME.fullmatch(re.sub(r"[ _.]|['’]s", "", lower_case_line(name, _LONGEST_NAME)))
    if not found:
        return None
    sex = _sex_in(found)
    if found["senior"]:
        return Category(name, CategoryKind.SENIOR, 0, sex=sex)
    if found["under"] or found["and_under"]:
        oldest = int(found["under"]) - 1 if found["under"] else int(found["and_under"])
        return Category(name, CategoryKind.JUNIOR, 0, oldest, sex) if oldest > 0 else None
    youngest = int(found["youngest"])
    stated_oldest = int(found["oldest"]) if found["oldest"] else None
    is_a_bare_number = found[0].isdigit()
    is_a_distance = found["sex_last"] == "m" and found[0][:-1].isdigit()  # As in "10M".
    if is_a_bare_number or is_a_distance or youngest > min(OLDEST_AGE, stated_oldest or OLDEST_AGE):
        return None
    return Category(name, CategoryKind.FROM_AN_AGE, youngest, stated_oldest, sex)


def read_category(text: str) -> Category:
    """Read a category's name, or refuse it."""
    category = category_named(text)
    if category is None:
        raise ClubroomError(
            f"{quoted(text)} is not an age category.", "Write one such as MSEN, FV35, M40 or U15."
        )
    return category


def _sex_in(found: re.Match[str]) -> Sex | None:
    word = found["sex_first"] or found["sex_middle"] or found["sex_last"] or ""
    for sex, spellings in _SEX_WORDS.items():
        if re.fullmatch(spellings, word):
            return sex
    return None
