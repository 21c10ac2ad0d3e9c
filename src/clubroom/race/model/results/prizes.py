"""The picking of the prize winners: the fastest runners and teams, and the best fundraisers."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, product
from typing import NamedTuple

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.text import searchable
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import RaceClass, Runner
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.fundraising.sponsorship import SponsorshipForm
from clubroom.race.model.results.placings import Results, Selection
from clubroom.race.model.timing.times import RaceTime


@dataclass(frozen=True, slots=True)
class PrizeRules(Entity):
    """The club's choice of how many prizes of each kind it gives.

    `overall`, `by_sex` and `by_band` count in each race class. With `one_each`, a runner wins only
    the greatest of those three, and a lesser prize passes down to the next runner.
    """

    overall: int = 3
    by_sex: int = 3
    by_band: int = 1
    one_each: bool = False
    teams: int = 3
    team_size: int = 3
    fundraisers: int = 3


class Award(NamedTuple):
    """A prize that one runner has won by their time, such as second among the women."""

    selection: Selection
    place: int
    runner: Runner


class Team(NamedTuple):
    """A club's fastest finishers, who compete together for the team prizes."""

    club: str
    members: Sequence[Runner]

    @property
    def time(self) -> RaceTime:
        """The sum of the members' official times, which are in whole seconds."""
        times = [member.outcome.time for member in self.members]
        return RaceTime(sum(time.official for time in times if time))


class Prizes:
    """The prize list: the winning runners and teams (R2), and the best fundraisers (R4)."""

    def __init__(
        self, rules: PrizeRules, results: Results, forms: Iterable[SponsorshipForm]
    ) -> None:
        self.rules = rules
        self.results = results
        self.awards = _individual_awards(rules, results)
        self.teams = _ranked_teams(results, rules.team_size)[: rules.teams]
        self.fundraisers = _ranked_fundraisers(forms)[: rules.fundraisers]


def _individual_awards(rules: PrizeRules, results: Results) -> list[Award]:
    awards = []
    winners: set[RaceNumber] = set()
    for selection, prize_count in _prize_counts(rules, results.bands).items():
        # Generators, so that the search of a long field stops at the category's last winner.
        contenders = (placing.runner for placing in results.placings if selection.holds(placing))
        if rules.one_each:
            contenders = (runner for runner in contenders if runner.number not in winners)
        for place, runner in enumerate(islice(contenders, prize_count), start=1):
            winners.add(runner.number)
            awards.append(Award(selection, place, runner))
    return awards


def _prize_counts(rules: PrizeRules, bands: Sequence[str]) -> dict[Selection, int]:
    """Say how many prizes each category has, with the greatest prizes first."""
    counts = {}
    for race_class in RaceClass:
        counts[Selection(race_class)] = rules.overall
    for race_class, sex in product(RaceClass, Sex):
        counts[Selection(race_class, sex)] = rules.by_sex
    for race_class, sex, band in product(RaceClass, Sex, bands):
        counts[Selection(race_class, sex, band)] = rules.by_band
    return counts


def _ranked_teams(results: Results, team_size: int) -> list[Team]:
    """List one team for each club that has enough finishers on foot, with the fastest first.

    Of two teams with equal times, the one that was complete sooner comes first.
    """
    finishers_by_club: dict[str, list[Runner]] = defaultdict(list)
    teams = []
    for placing in results.of(Selection(RaceClass.RUNNER)):
        club = placing.runner.details.club
        if not club:
            continue
        members = finishers_by_club[searchable(club)]
        members.append(placing.runner)
        if len(members) == team_size:
            teams.append(Team(_club_name(members), tuple(members)))
    return sorted(teams, key=lambda team: team.time)


def _club_name(members: Sequence[Runner]) -> str:
    """Choose among the members' spellings of their club, preferring one that has capitals."""
    spellings = [member.details.club for member in members if member.details.club]
    with_capitals = [spelling for spelling in spellings if not spelling.islower()]
    return with_capitals[0] if with_capitals else spellings[0]


def _ranked_fundraisers(forms: Iterable[SponsorshipForm]) -> list[SponsorshipForm]:
    """List the forms on which anything is due, with the largest sum first, and ties by number."""
    with_money_due = [form for form in forms if form.total]
    return sorted(with_money_due, key=lambda form: (-form.total.pence, form.runner.number))
