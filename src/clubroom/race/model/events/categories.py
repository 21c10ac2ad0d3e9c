"""All the categories that an event offers, and the reading of them as bands or as names."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted
from clubroom.common.parsing.forms import whole_number
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.category import OLDEST_AGE, Category, CategoryKind, read_category

USUAL_BANDS = "18, 35, 40, …"

_AND_SO_ON = "…"
_BY_SCHOOL_YEAR = " by school year"
_USUAL_SETS = {
    "UK": "U12, U14, U16, U18, U20, SEN, V35, V40, V45, V50, V55, V60, V65, V70, V75, V80"
    + _BY_SCHOOL_YEAR,
    "US": "U15, 15–19, 20–24, 25–29, 30–34, 35–39, 40–44, 45–49, 50–54, 55–59, 60–64, 65–69, "
    "70–74, 75–79, 80+",
}

read_age = whole_number(0, OLDEST_AGE)


@dataclass(frozen=True)
class Categories:
    """The age categories of one event, which may differ by sex (R2).

    `text` is what `read_categories` makes them from. If they go `by_school_year`, a junior's age
    is counted on the 31 August that ends the school year.
    """

    text: str
    by_school_year: bool = field(compare=False)
    _by_sex_and_age: Mapping[tuple[Sex | None, int], Category] = field(compare=False, repr=False)

    def __str__(self) -> str:
        return self.text

    @property
    def names(self) -> list[str]:
        """The categories' names, from the youngest to the oldest in each sex."""
        with_a_sex = [each for (sex, _), each in self._by_sex_and_age.items() if sex]
        return list(dict.fromkeys(each.name for each in with_a_sex))

    @property
    def are_named(self) -> bool:
        """Whether they have names, and are not plain age bands."""
        return next(iter(self._by_sex_and_age.values())).is_named

    @property
    def youngest_age(self) -> int:
        """The lowest age that has a category."""
        return min(age for _, age in self._by_sex_and_age)

    @cached_property
    def oldest_age(self) -> int:
        """The highest age that has a category."""
        return max(age for _, age in self._by_sex_and_age)

    def for_age(self, sex: Sex | None, age: int) -> Category | None:
        """Find the category of a runner whose age is known, if there is one."""
        return self._by_sex_and_age.get((sex, age))

    def for_stated(self, sex: Sex | None, stated: Category) -> Category:
        """Find where to place a runner who gave a category in place of an age.

        Among named categories, that is the one with the stated one's surest age. Plain bands are
        only a default, so unless one of them is meant, the stated category stands by itself.
        """
        own = self.for_age(sex, stated.surest_age)
        if own and (own.is_named or (sex and own.has_ages_of(stated))):
            return own
        return stated.in_standard_spelling(sex)


@lru_cache(maxsize=32)  # An event is read in every transaction.
def read_categories(text: str) -> Categories:
    """Read `UK`, `US`, each band's youngest age, or a list of names such as "SEN, MV40, FV35".

    A closing `…` repeats the bands' last step, so "18, 35, 40, …" goes on with 45, 50 and so on.
    """
    text = " ".join(text.replace("...", _AND_SO_ON).replace(";", ",").split())
    if re.fullmatch(rf"[-0-9., {_AND_SO_ON}]*", text) and not re.search("[0-9]-", text):
        return _read_bands(text)
    if text.upper() in _USUAL_SETS:
        text = text.upper()
    names = _USUAL_SETS.get(text, text)
    by_school_year = names.lower().endswith(_BY_SCHOOL_YEAR)
    if by_school_year:
        names = names[: -len(_BY_SCHOOL_YEAR)]
    stated = [read_category(name.strip()) for name in names.split(",") if name.strip()]
    if not stated:
        raise _not_bands_error(text)
    members = {sex: _with_ages_filled_in(stated, sex) for sex in (*Sex, None)}
    return Categories(text, by_school_year, _index(members))


def _read_bands(text: str) -> Categories:
    words = text.replace(",", " ").split()
    repeats_last_step = bool(words) and words[-1] == _AND_SO_ON
    youngest_ages = [read_age(word) for word in (words[:-1] if repeats_last_step else words)]
    fewest_ages = 2 if repeats_last_step else 1  # It takes two ages to make a step.
    is_rising = all(younger < older for younger, older in pairwise(youngest_ages))
    if len(youngest_ages) < fewest_ages or not is_rising:
        raise _not_bands_error(text)

    tidy_text = ", ".join(map(str, youngest_ages))
    if repeats_last_step:
        tidy_text += f", {_AND_SO_ON}"
        step = youngest_ages[-1] - youngest_ages[-2]
        youngest_ages.extend(range(youngest_ages[-1] + step, OLDEST_AGE + 1, step))

    bands = []
    for youngest, youngest_of_next in pairwise(youngest_ages):
        oldest = youngest_of_next - 1
        name = str(youngest) if youngest == oldest else f"{youngest}–{oldest}"
        bands.append(Category(name, CategoryKind.BAND, youngest, oldest))
    bands.append(Category(f"{youngest_ages[-1]}+", CategoryKind.BAND, youngest_ages[-1]))
    return Categories(tidy_text, False, _index(dict.fromkeys((*Sex, None), bands)))


def _not_bands_error(text: str) -> ClubroomError:
    return ClubroomError(
        f"{quoted(text)} are not age bands.",
        "List each band's youngest age in rising order, such as 18, 40, 50. "
        "Or write UK, US, or names such as SEN, MV40, FV35.",
    )


def _with_ages_filled_in(stated: Sequence[Category], sex: Sex | None) -> list[Category]:
    """List one sex's categories in order, each running from the one before to the one after."""
    in_order = sorted(
        (each for each in stated if each.sex in (None, sex)), key=lambda each: each.surest_age
    )
    members: list[Category] = []
    for as_listed in in_order:
        category = as_listed
        if sex and not as_listed.sex:
            category = as_listed._replace(name=f"{sex}{as_listed.name}", sex=sex)
        if members:
            members[-1], category = _made_to_meet(members[-1], category)
        members.append(category)
    return members


def _made_to_meet(younger: Category, older: Category) -> tuple[Category, Category]:
    """Fill in where one category ends and the next begins, or refuse two that overlap."""
    if older.kind is not CategoryKind.FROM_AN_AGE and younger.oldest is not None:
        older = older._replace(youngest=younger.oldest + 1)
    if younger.oldest is None:
        younger = younger._replace(oldest=older.youngest - 1)
    is_in_order = younger.youngest <= (younger.oldest or 0) < older.youngest
    if not is_in_order or younger.surest_age == older.surest_age:
        raise ClubroomError(f"{younger} and {older} overlap.", "Leave one of them out.")
    return younger, older


def _index(
    members: Mapping[Sex | None, Sequence[Category]],
) -> dict[tuple[Sex | None, int], Category]:
    index = {}
    for sex, categories in members.items():
        for category in categories:
            oldest = OLDEST_AGE if category.oldest is None else category.oldest
            for age in range(category.youngest, oldest + 1):
                index[sex, age] = category
    return index
