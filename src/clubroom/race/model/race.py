"""The race, and who may enter it."""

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

read_age = whole_number(0, OLDEST_AGE)


class AgeBands:
    """Made from each band's youngest age. A closing `…` goes on by the last step."""

    def __init__(self, text: str = USUAL_BANDS) -> None:
        words = text.replace(",", " ").replace(";", " ").replace("...", "…").split()
        goes_on = words[-1:] == ["…"]
        starts = [read_age(word) for word in (words[:-1] if goes_on else words)]
        if len(starts) <= goes_on or any(a >= b for a, b in pairwise(starts)):
            raise ClubroomError(
                f"{quoted(text)} are not age bands.",
                "List each band's youngest age in rising order, such as 18, 40, 50.",
            )
        self._text = ", ".join([*map(str, starts), *["…"] * goes_on])
        if goes_on:
            starts[-1:] = range(starts[-1], OLDEST_AGE + 1, starts[-1] - starts[-2])
        self._starts = starts
        closed = (f"{a}–{b - 1}" if b - a > 1 else str(a) for a, b in pairwise(starts))
        self._names = (None, *closed, f"{starts[-1]}+")

    def __str__(self) -> str:
        return self._text

    @property
    def names(self) -> list[str]:
        return list(filter(None, self._names))

    def band_of(self, age: int | None) -> str | None:
        return None if age is None else self._names[bisect_right(self._starts, age)]


@dataclass(frozen=True, slots=True)
class Race(Entity):
    name: str
    date: date
    bands: AgeBands
    minimum_age: int = USUAL_MINIMUM_AGE
    are_results_final: bool = False

    def age_of(self, entry: Entry) -> int | None:
        """On race day."""
        born, day = entry.birth_date, self.date
        if born is None:
            return entry.age
        return day.year - born.year - ((day.month, day.day) < (born.month, born.day))

    def is_too_young(self, entry: Entry) -> bool:
        age = self.age_of(entry)
        return age is not None and age < self.minimum_age

    def admit(self, entry: Entry) -> Entry:
        """Refuse an entry whose age is impossible or too low (R1)."""
        age, field = self.age_of(entry), "birth_date" if entry.birth_date else "age"
        if age is not None and not 0 <= age <= OLDEST_AGE:
            raise field_error(
                field, f"Nobody born on {entry.birth_date} can run.", "Check the year."
            )
        if age is not None and age < self.minimum_age:
            raise field_error(
                field,
                f"{entry.name} is {age} on race day, and the minimum age is {self.minimum_age}.",
                "Check the age, or lower the minimum in the race's settings.",
            )
        return entry._replace(age=None) if entry.birth_date and entry.age is not None else entry
