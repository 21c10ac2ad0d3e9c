"""The race itself: its date, its age bands, and how old a runner must be to enter."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.common.domain.text import quoted
from clubroom.common.parsing.forms import whole_number
from clubroom.race.model.entries.runner import Entry

OLDEST_AGE = 120
USUAL_BANDS = "18, 35, 40, …"
USUAL_MINIMUM_AGE = 18

_AND_SO_ON = "…"

read_age = whole_number(0, OLDEST_AGE)


class AgeBands:
    """The age groups within which finishers are placed, such as 18–34, 35–39 and 40+.

    They are read from a list of each band's youngest age. A closing `…` repeats the last step, so
    "18, 35, 40, …" goes on with 45, 50 and so on.
    """

    def __init__(self, text: str = USUAL_BANDS) -> None:
        words = text.replace(",", " ").replace(";", " ").replace("...", _AND_SO_ON).split()
        repeats_last_step = bool(words) and words[-1] == _AND_SO_ON
        if repeats_last_step:
            words.pop()
        youngest_ages = [read_age(word) for word in words]

        fewest_ages = 2 if repeats_last_step else 1  # It takes two ages to make a step.
        is_rising = all(younger < older for younger, older in pairwise(youngest_ages))
        if len(youngest_ages) < fewest_ages or not is_rising:
            raise ClubroomError(
                f"{quoted(text)} are not age bands.",
                "List each band's youngest age in rising order, such as 18, 40, 50.",
            )

        self._text = ", ".join(map(str, youngest_ages))
        if repeats_last_step:
            self._text += f", {_AND_SO_ON}"
            step = youngest_ages[-1] - youngest_ages[-2]
            youngest_ages.extend(range(youngest_ages[-1] + step, OLDEST_AGE + 1, step))
        self._youngest_ages = youngest_ages
        self._names = _band_names(youngest_ages)

    def __str__(self) -> str:
        return self._text

    @property
    def names(self) -> list[str]:
        """The bands' names, from the youngest to the oldest."""
        return list(self._names)

    def band_of(self, age: int | None) -> str | None:
        """Name the band of this age, or return None if the age is unknown or below every band."""
        if age is None or age < self._youngest_ages[0]:
            return None
        return self._names[bisect_right(self._youngest_ages, age) - 1]


@dataclass(frozen=True, slots=True)
class Race(Entity):
    """One race's name, date and age rules, and whether its results have been declared final."""

    name: str
    date: date
    bands: AgeBands
    minimum_age: int = USUAL_MINIMUM_AGE
    are_results_final: bool = False

    def age_of(self, entry: Entry) -> int | None:
        """Work out an entrant's age on race day, or return None if the entry does not tell."""
        born = entry.birth_date
        if born is None:
            return entry.age
        race_day = self.date
        age = race_day.year - born.year
        if (race_day.month, race_day.day) < (born.month, born.day):
            age -= 1  # This year's birthday is still to come.
        return age

    def is_too_young(self, entry: Entry) -> bool:
        """Whether an entrant is known to be under the minimum age on race day."""
        age = self.age_of(entry)
        return age is not None and age < self.minimum_age

    def admit(self, entry: Entry) -> Entry:
        """Return an entry as it is to be kept, or refuse an impossible or too low age (R1).

        A stated age is dropped if there is a birth date, so that the two can never disagree.
        """
        age = self.age_of(entry)
        if age is None:
            return entry
        field = "birth_date" if entry.birth_date else "age"
        if not 0 <= age <= OLDEST_AGE:
            raise field_error(
                field, f"Nobody born on {entry.birth_date} can run.", "Check the year."
            )
        if age < self.minimum_age:
            raise field_error(
                field,
                f"{entry.name} is {age} on race day, and the minimum age is {self.minimum_age}.",
                "Check the age, or lower the minimum in the race's settings.",
            )
        if entry.birth_date and entry.age is not None:
            return entry._replace(age=None)
        return entry


def _band_names(youngest_ages: list[int]) -> list[str]:
    names = []
    for youngest, youngest_of_next in pairwise(youngest_ages):
        oldest = youngest_of_next - 1
        names.append(str(youngest) if youngest == oldest else f"{youngest}–{oldest}")
    names.append(f"{youngest_ages[-1]}+")
    return names
