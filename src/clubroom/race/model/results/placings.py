"""Placing the finishers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from clubroom.race.model.entries.runner import RaceClass, Runner, Sex
from clubroom.race.model.race import Race


class Placing(NamedTuple):
    """A missing sex or age leaves out the places that need it. A non-finisher has none."""

    runner: Runner
    age: int | None
    band: str | None
    place: int | None = None
    sex_place: int | None = None
    band_place: int | None = None


class Category(NamedTuple):
    """A part of the field. None means any."""

    race_class: RaceClass | None = None
    sex: Sex | None = None
    band: str | None = None

    def holds(self, placing: Placing) -> bool:
        entry = placing.runner.details
        return (
            self.race_class in (None, entry.race_class)
            and self.sex in (None, entry.sex)
            and self.band in (None, placing.band)
        )


EVERYONE = Category()


class Results:
    """The finishers in order, runners before wheelchair athletes, each with their places (R2)."""

    def __init__(self, race: Race, runners: Iterable[Runner]) -> None:
        self._race = race
        self._runners = list(runners)
        finishers = sorted((each for each in self._runners if each.outcome.time), key=_finish_order)
        self._placings = list(self._placed(finishers))

    @property
    def race(self) -> Race:
        return self._race

    @property
    def placings(self) -> Sequence[Placing]:
        return self._placings

    @property
    def bands(self) -> list[str]:
        """Those that have a finisher."""
        filled = {each.band for each in self._placings}
        return [each for each in self._race.bands.names if each in filled]

    def of(self, category: Category) -> Sequence[Placing]:
        return list(filter(category.holds, self._placings)) if any(category) else self._placings

    def placing_of(self, runner: Runner) -> Placing:
        placed = (each for each in self._placings if each.runner.is_same(runner))
        return next(placed, None) or unplaced(self._race, runner)

    def unplaced(self, category: Category = EVERYONE) -> list[Placing]:
        """Those who have not finished, by number."""
        others = sorted((r for r in self._runners if not r.outcome.time), key=lambda r: r.number)
        placings = [unplaced(self._race, each) for each in others]
        return list(filter(category.holds, placings)) if any(category) else placings

    def _placed(self, finishers: Iterable[Runner]) -> Iterator[Placing]:
        places: dict[object, Iterator[int]] = defaultdict(lambda: count(1))
        for runner in finishers:
            race_class, sex = runner.details.race_class, runner.details.sex
            age = self._race.age_of(runner.details)
            band = self._race.bands.band_of(age)
            yield Placing(
                runner,
                age,
                band,
                next(places[race_class]),
                next(places[race_class, sex]) if sex else None,
                next(places[race_class, sex, band]) if sex and band else None,
            )


def unplaced(race: Race, runner: Runner) -> Placing:
    age = race.age_of(runner.details)
    return Placing(runner, age, race.bands.band_of(age))


def _finish_order(runner: Runner) -> tuple[bool, int, int]:
    outcome = runner.outcome
    assert outcome.time
    is_wheelchair = runner.details.race_class is RaceClass.WHEELCHAIR
    return is_wheelchair, outcome.time.milliseconds, outcome.order
