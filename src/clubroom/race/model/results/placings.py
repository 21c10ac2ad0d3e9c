"""The order of the finishers, and their places overall, by sex and by category."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from copy import copy
from functools import cached_property
from itertools import count
from typing import NamedTuple, Self

from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import RaceClass, Runner
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.category import Category
from clubroom.race.model.events.event import Event
from clubroom.race.model.race import Race
from clubroom.race.model.results.age_grades import age_grade
from clubroom.race.model.results.notices import Notice

_MORE_THAN_ANY_ORDER = 10**10


class Placing(NamedTuple):
    """A runner with their age on race day, their category, and their places in event and class.

    `sex_place` needs a sex, and `band_place`, which is the place in the category, needs a category
    too. A runner who has not finished has no places.
    """

    runner: Runner
    age: int | None
    category: Category | None
    place: int | None = None
    sex_place: int | None = None
    band_place: int | None = None

    @classmethod
    def without_places(cls, race: Race, runner: Runner) -> Self:
        """Make a placing that has the runner's age and category, and no places."""
        age = race.age_of(runner.details)
        return cls(runner, age, race.category_at(runner.details, age))

    @property
    def band(self) -> str | None:
        """The name that all in the category share, such as "FV35" or a plain band's "35–39"."""
        return self.category.name if self.category else None

    @property
    def category_in_class(self) -> str:
        """As much as is known of a category such as "FV35" or "F 35–39", which may be nothing."""
        entry = self.runner.details
        if entry.category and not entry.event.categories.are_named:
            return entry.category.name  # A band's ages might not be true of this runner.
        if self.category and self.category.is_named:
            return self.category.name
        if entry.sex and self.category:
            return f"{entry.sex!s} {self.category.name}"
        return str(entry.sex or self.band or "")

    @property
    def category_name(self) -> str | None:
        """The category with any class, such as "FV35" or "Wheelchair F 35–39"."""
        if self.runner.details.race_class is RaceClass.WHEELCHAIR:
            return f"Wheelchair {self.category_in_class}".rstrip()
        return self.category_in_class or None

    @property
    def age_grade(self) -> float | None:
        """The official time's age grade, such as 64.06, for a finisher on foot who has one."""
        entry = self.runner.details
        time = self.runner.official_time
        if not (time and entry.sex) or self.age is None or entry.race_class is RaceClass.WHEELCHAIR:
            return None
        return age_grade(entry.sex, self.age, entry.event.distance, time)


class Selection(NamedTuple):
    """A part of the field, by race class, sex, category and event, where None stands for any."""

    race_class: RaceClass | None = None
    sex: Sex | None = None
    band: str | None = None
    event: Event | None = None

    def holds(self, placing: Placing) -> bool:
        """Whether the placed runner belongs to this part."""
        entry = placing.runner.details
        return (
            self.race_class in (None, entry.race_class)
            and self.sex in (None, entry.sex)
            and (self.band is None or self.band == placing.band)
            and (self.event is None or self.event.name == entry.event.name)
        )

    def among(self, placings: Sequence[Placing]) -> Sequence[Placing]:
        """Keep those of some placings that belong to this part, in their order."""
        if self == EVERYONE:
            return placings
        return list(filter(self.holds, placings))


EVERYONE = Selection()


class EventResults(NamedTuple):
    """One event's part of a list of results: its finishers in order, then any others by number."""

    event: Event
    finishers: Sequence[Placing]
    non_finishers: Sequence[Placing]

    @property
    def placings(self) -> list[Placing]:
        return [*self.finishers, *self.non_finishers]

    def finishers_in(self, race_class: RaceClass) -> list[Placing]:
        """List the finishers of one class, in order."""
        return [each for each in self.finishers if each.runner.details.race_class is race_class]


class Results:
    """The finishers in order, event by event, each with their places (R2).

    In each event, runners come before wheelchair athletes.
    The runners may include an `UnknownFinisher`. `notices` says what the results lack.
    `impossible_times` has the numbers whose times can't be true, unless the referee accepts them.
    Both depend on the placings, so `with_notices` and `with_impossible_times` add them to a copy.
    """

    def __init__(self, race: Race, runners: Iterable[Runner]) -> None:
        self._race = race
        self._runners = list(runners)
        finishers: dict[tuple[str, RaceClass], list[Runner]] = defaultdict(list)
        for runner in self._runners:
            if runner.outcome.time:
                finishers[runner.details.event.name, runner.details.race_class].append(runner)
        self._placings = []
        for event in race.events:
            for race_class in (RaceClass.RUNNER, RaceClass.WHEELCHAIR):
                in_order = sorted(finishers[event.name, race_class], key=_finish_order)
                self._placings += _give_places(race, in_order)
        self.notices: Sequence[Notice] = ()
        self.impossible_times: Set[RaceNumber] = frozenset()

    @property
    def race(self) -> Race:
        return self._race

    @property
    def runners(self) -> Sequence[Runner]:
        """Everyone, whether or not they have finished, in no particular order."""
        return self._runners

    @property
    def placings(self) -> Sequence[Placing]:
        """Every finisher's placing, in order."""
        return self._placings

    @property
    def published_notices(self) -> list[str]:
        """What to tell the readers of a page or a paper that has these results."""
        are_final = self._race.are_results_final
        public = [each for each in self.notices if not each.is_private]
        return [each.cause for each in public if not (are_final and each.is_only_a_doubt)]

    @property
    def bands(self) -> list[str]:
        """The names of the categories that have a finisher, from the youngest to the oldest."""
        return bands_among(self._placings)

    def with_notices(self, notices: Sequence[Notice]) -> "Results":
        """Return the same placings with other notices."""
        results = copy(self)
        results.notices = notices
        return results

    def with_impossible_times(self, numbers: Set[RaceNumber]) -> "Results":
        """Return the same placings, with the times of these numbers in doubt."""
        results = copy(self)
        results.impossible_times = numbers
        return results

    def of(self, selection: Selection) -> Sequence[Placing]:
        """List one selection's finishers, in order."""
        return selection.among(self._placings)

    def by_event(self, selection: Selection, with_non_finishers: bool) -> list[EventResults]:
        """Divide a selection among its events, leaving out any event with nobody to list."""
        parts = []
        for event in self._race.events:
            in_event = selection
            if self._race.has_several_events:
                if selection.event and selection.event.name != event.name:
                    continue
                in_event = selection._replace(event=event)
            non_finishers = self.unplaced(in_event) if with_non_finishers else []
            part = EventResults(event, self.of(in_event), non_finishers)
            if part.finishers or part.non_finishers:
                parts.append(part)
        return parts

    def listed(self, selection: Selection, with_non_finishers: bool) -> Sequence[Placing]:
        """List a selection event by event, with any non-finishers after each one's finishers."""
        if not with_non_finishers:
            return self.of(selection)
        return [each for part in self.by_event(selection, True) for each in part.placings]

    def placing_of(self, runner: Runner) -> Placing:
        """Find a runner's placing, which has no places if the runner has not finished."""
        placing = self._placings_by_identity.get(runner.identity)
        return placing or Placing.without_places(self._race, runner)

    def unplaced(self, selection: Selection = EVERYONE) -> Sequence[Placing]:
        """List a selection's runners who have not finished, by number."""
        return selection.among(self._unplaced)

    @cached_property
    def _unplaced(self) -> list[Placing]:
        non_finishers = [runner for runner in self._runners if not runner.outcome.time]
        non_finishers.sort(key=lambda runner: runner.number)
        return [Placing.without_places(self._race, runner) for runner in non_finishers]

    @cached_property
    def _placings_by_identity(self) -> dict[object, Placing]:
        return {placing.runner.identity: placing for placing in self._placings}


def bands_among(placings: Iterable[Placing]) -> list[str]:
    """Name the categories that some runners are in, from the youngest to the oldest."""
    by_name = {each.category.name: each.category for each in placings if each.category}
    return sorted(by_name, key=lambda name: (by_name[name].surest_age, name))


def _finish_order(runner: Runner) -> int:
    """Make the key that sorts finishers by time, and then as their tie was settled.

    It is one number, since sorting 60,000 pairs would hold up the window.
    """
    time = runner.official_time
    assert time
    return time.milliseconds * _MORE_THAN_ANY_ORDER + runner.outcome.order


def _give_places(race: Race, finishers: Iterable[Runner]) -> list[Placing]:
    """Number the finishers of one event and class, who come in order, in each of their groups."""
    # One counter for each sex, and for each category of a sex.
    counters: dict[object, Iterator[int]] = defaultdict(lambda: count(1))
    placings = []
    for place, runner in enumerate(finishers, start=1):
        entry = runner.details
        age = race.age_of(entry)
        category = race.category_at(entry, age)
        sex_place = band_place = None
        if entry.sex:
            sex_place = next(counters[entry.sex])
        # A category that was stated, such as U15, gives a place even without a sex.
        if category and (entry.sex or entry.category):
            band_place = next(counters[entry.sex, category.name])
        placings.append(Placing(runner, age, category, place, sex_place, band_place))
    return placings
