"""Who wins what."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product
from typing import NamedTuple

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.text import searchable
from clubroom.race.model.entries.runner import RaceClass, Runner, Sex
from clubroom.race.model.fundraising.sponsorship import SponsorshipForm
from clubroom.race.model.results.placings import Category, Results
from clubroom.race.model.timing.times import RaceTime


@dataclass(frozen=True, slots=True)
class PrizeRules(Entity):
    """How many prizes there are of each kind."""

    overall: int = 3
    by_sex: int = 3
    by_band: int = 1
    one_each: bool = False
    teams: int = 3
    team_size: int = 3
    fundraisers: int = 3


class Award(NamedTuple):
    category: Category
    place: int
    runner: Runner


class Team(NamedTuple):
    club: str
    members: Sequence[Runner]

    @property
    def time(self) -> RaceTime:
        """The sum of their official times, which are in whole seconds."""
        return RaceTime(
            sum(each.outcome.time.official for each in self.members if each.outcome.time)
        )


class Prizes:
    """The prize list (R2, R4). With one prize each, a winner's lesser prize passes down."""

    def __init__(
        self, rules: PrizeRules, results: Results, forms: Iterable[SponsorshipForm]
    ) -> None:
        self.rules = rules
        self.awards = list(self._awards(results))
        self.teams = self._teams(results)
        raised = (each for each in forms if each.total)
        ranked = sorted(raised, key=lambda each: (-each.total.pence, each.runner.number))
        self.fundraisers = ranked[: rules.fundraisers]

    def _awards(self, results: Results) -> Iterator[Award]:
        rules, winners = self.rules, set()
        counts = [
            *((Category(each), rules.overall) for each in RaceClass),
            *((Category(*each), rules.by_sex) for each in product(RaceClass, Sex)),
            *((Category(*each), rules.by_band) for each in product(RaceClass, Sex, results.bands)),
        ]
        for category, count in counts:
            runners = (each.runner for each in results.placings if category.holds(each))
            free = (each for each in runners if not (rules.one_each and each.number in winners))
            for place, runner in enumerate(islice(free, count), start=1):
                winners.add(runner.number)
                yield Award(category, place, runner)

    def _teams(self, results: Results) -> list[Team]:
        """Of equal teams, the one that was complete first."""
        clubs: dict[str, list[Runner]] = defaultdict(list)
        teams = []
        for placing in results.of(Category(RaceClass.RUNNER)):
            if club := placing.runner.details.club:
                (members := clubs[searchable(club)]).append(placing.runner)
                if len(members) == self.rules.team_size:
                    # Of its spellings, the one with capitals.
                    name = min((each.details.club or club for each in members), key=str.islower)
                    teams.append(Team(name, tuple(members)))
        return sorted(teams, key=lambda each: each.time)[: self.rules.teams]
