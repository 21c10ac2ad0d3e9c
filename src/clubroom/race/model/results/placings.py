"""The order of the finishers, and their places overall, by sex and by age band."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import count
from typing import NamedTuple, Self

from clubroom.race.model.entries.runner import RaceClass, Runner, Sex
from clubroom.race.model.race import Race
from clubroom.race.model.results.notices import Notice


class Placing(NamedTuple):
    """A runner with their age on race day, their age band, and their places in their race class.

    `sex_place` needs a sex, and `band_place`, which counts within the sex, needs a band too.
    A runner who has not finished has no places.
    """

    runner: Runner
    age: int | None
    band: str | None
    place: int | None = None
    sex_place: int | None = None
    band_place: int | None = None

    @classmethod
    def without_places(cls, race: Race, runner: Runner) -> Self:
        """Make a placing that has the runner's age and band, and no places."""
        age = race.age_of(runner.details)
        return cls(runner, age, race.bands.band_of(age))


class Category(NamedTuple):
    """A selection of runners by race class, sex and age band, where None stands for any."""

    race_class: RaceClass | None = None
    sex: Sex | None = None
    band: str | None = None

    def holds(self, placing: Placing) -> bool:
        """Whether the placed runner belongs to this category."""
        entry = placing.runner.details
        return (
            self.race_class in (None, entry.race_class)
            and self.sex in (None, entry.sex)
            and self.band in (None, placing.band)
        )


EVERYONE = Category()


class Results:
    """The finishers in order, runners before wheelchair athletes, each with their places (R2).

    The runners may include an `UnknownFinisher`. `notices` says what the results lack.
    """

    def __init__(self, race: Race, runners: Iterable[Runner]) -> None:
        self._race = race
        self._runners = list(runners)
        finishers = [runner for runner in self._runners if runner.outcome.time]
        finishers.sort(key=_finish_order)
        self._placings = _give_places(race, finishers)
        self.notices: Sequence[Notice] = ()

    @property
    def race(self) -> Race:
        return self._race

    @property
    def placings(self) -> Sequence[Placing]:
        """Every finisher's placing, in order."""
        return self._placings

    @property
    def published_notices(self) -> list[str]:
        """What to tell the readers of a page or a paper that has these results."""
        are_final = self._race.are_results_final
        return [each.cause for each in self.notices if not (are_final and each.is_only_a_doubt)]

    @property
    def was_check_in_used(self) -> bool:
        """Whether anyone at all was checked in at the start."""
        return any(runner.is_checked_in for runner in self._runners)

    @property
    def bands(self) -> list[str]:
        """The age bands that have a finisher, from the youngest to the oldest."""
        with_finishers = {placing.band for placing in self._placings}
        return [band for band in self._race.bands.names if band in with_finishers]

    def with_notices(self, notices: Sequence[Notice]) -> "Results":
        """Return the same placings with other notices."""
        results = copy(self)
        results.notices = notices
        return results

    def of(self, category: Category) -> Sequence[Placing]:
        """List one category's finishers, in order."""
        return _within(category, self._placings)

    def placing_of(self, runner: Runner) -> Placing:
        """Find a runner's placing, which has no places if the runner has not finished."""
        for placing in self._placings:
            if placing.runner.is_same(runner):
                return placing
        return Placing.without_places(self._race, runner)

    def unplaced(self, category: Category = EVERYONE) -> list[Placing]:
        """List a category's runners who have not finished, by number."""
        non_finishers = [runner for runner in self._runners if not runner.outcome.time]
        non_finishers.sort(key=lambda runner: runner.number)
        return _within(
            category, [Placing.without_places(self._race, runner) for runner in non_finishers]
        )


def _within(category: Category, placings: list[Placing]) -> list[Placing]:
    if category == EVERYONE:
        return placings
    return list(filter(category.holds, placings))


def _finish_order(runner: Runner) -> tuple[bool, int, int]:
    """Make the key that sorts finishers by class, then by time, then as their tie was settled."""
    outcome = runner.outcome
    assert outcome.time
    is_wheelchair = runner.details.race_class is RaceClass.WHEELCHAIR
    return is_wheelchair, outcome.time.milliseconds, outcome.order


def _give_places(race: Race, finishers: Iterable[Runner]) -> list[Placing]:
    """Number the finishers, who come in order, within each group that they belong to."""
    # One counter for each class, for each sex in a class, and for each band of a sex in a class.
    counters: dict[object, Iterator[int]] = defaultdict(lambda: count(1))
    placings = []
    for runner in finishers:
        entry = runner.details
        age = race.age_of(entry)
        band = race.bands.band_of(age)
        place = next(counters[entry.race_class])
        sex_place = band_place = None
        if entry.sex:
            sex_place = next(counters[entry.race_class, entry.sex])
            if band:
                band_place = next(counters[entry.race_class, entry.sex, band])
        placings.append(Placing(runner, age, band, place, sex_place, band_place))
    return placings
