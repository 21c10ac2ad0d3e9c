"""The picking of the prize winners: the fastest runners and teams, and the best fundraisers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from itertools import islice
from typing import NamedTuple

from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import RaceClass, Runner
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.category import Category
from clubroom.race.model.events.event import Event
from clubroom.race.model.fundraising.sponsorship import SponsorshipForm
from clubroom.race.model.results.judged_prize import JudgedPrize
from clubroom.race.model.results.placings import Placing, Results, Selection
from clubroom.race.model.results.prize_rules import PrizeRules, PrizeScheme


class Contest(NamedTuple):
    """Those of an event who compete for the same prizes: a class, a sex in it, or a category."""

    race_class: RaceClass
    sex: Sex | None = None
    category: Category | None = None


class Award(NamedTuple):
    """A prize that one runner has won by their time, such as second among the women."""

    contest: Contest
    place: int
    runner: Runner


class EventPrizes:
    """The winners of one event: by time, by age grade and in teams (R2)."""

    def __init__(self, rules: PrizeRules, results: Results) -> None:
        placings = results.of(Selection(event=rules.event))
        self.event = rules.event
        self.awards = _individual_awards(rules, placings)
        self.age_graded = _best_age_grades(placings, rules.age_graded)
        self.teams_by_rule = {
            rule: rule.teams_in(placings)[: rule.prizes] for rule in rules.team_rules if rule.prizes
        }


class Prizes:
    """The prize list: each event's winners (R2), the best fundraisers (R4) and judged prizes (R7).

    The last two belong to the whole race, so the list for `only` one of several events lacks them.
    """

    def __init__(
        self,
        scheme: PrizeScheme,
        results: Results,
        forms: Iterable[SponsorshipForm],
        judged: Sequence[JudgedPrize],
        only: Event | None = None,
    ) -> None:
        self.scheme = scheme
        self.results = results
        self.by_event = [
            EventPrizes(rules, results)
            for rules in scheme.by_event
            if only is None or rules.event.is_same(only)
        ]
        self.fundraisers: Sequence[SponsorshipForm] = ()
        self.judged: Sequence[JudgedPrize] = ()
        if len(self.by_event) == len(scheme.by_event):
            self.fundraisers = _ranked_fundraisers(forms)[: scheme.fundraisers.prizes]
            self.judged = judged


def _individual_awards(rules: PrizeRules, placings: Sequence[Placing]) -> list[Award]:
    """List the prizes that are won by time, with the greatest first."""
    awards = []
    winners: set[RaceNumber] = set()
    for contest, prize_count, finishers in _contests(rules, placings):
        # A generator, so that the search of a long field stops at the contest's last winner.
        contenders = (each for each in finishers if not (rules.one_each and each.number in winners))
        for place, runner in enumerate(islice(contenders, prize_count), start=1):
            winners.add(runner.number)
            awards.append(Award(contest, place, runner))
    return awards


def _contests(
    rules: PrizeRules, placings: Sequence[Placing]
) -> Iterator[tuple[Contest, int, list[Runner]]]:
    """Yield each contest, with its number of prizes and its finishers. The greatest come first."""
    overall = defaultdict(list)
    by_sex = defaultdict(list)
    by_category = defaultdict(list)
    # By name, as a category that was stated may have other ages than the event's of that name.
    categories: dict[str, Category] = {}
    for placing in placings:
        runner = placing.runner
        race_class, sex = runner.details.race_class, runner.details.sex
        overall[Contest(race_class)].append(runner)
        if sex:
            by_sex[Contest(race_class, sex)].append(runner)
        if placing.category and placing.band_place:
            category = categories.setdefault(placing.category.name, placing.category)
            by_category[Contest(race_class, sex, category)].append(runner)

    for finishers, prize_count in (
        (overall, rules.overall),
        (by_sex, rules.by_sex),
        (by_category, rules.by_band),
    ):
        for contest in sorted(finishers, key=_by_class_sex_and_age):
            yield contest, prize_count, finishers[contest]


def _by_class_sex_and_age(contest: Contest) -> tuple[int, int, int, str]:
    category = contest.category
    return (
        list(RaceClass).index(contest.race_class),
        [*Sex, None].index(contest.sex),
        category.surest_age if category else 0,
        category.name if category else "",
    )


def _best_age_grades(placings: Sequence[Placing], count: int) -> list[Placing]:
    """List those with the highest grades, of any sex. A tie goes to whoever finished first."""
    graded = (placing for placing in placings if placing.age_grade is not None)
    return nlargest(count, graded, key=lambda placing: placing.age_grade or 0)


def _ranked_fundraisers(forms: Iterable[SponsorshipForm]) -> list[SponsorshipForm]:
    """List the forms on which anything is due, with the largest sum first, and ties by number."""
    with_money_due = [form for form in forms if form.total]
    return sorted(with_money_due, key=lambda form: (-form.total.pence, form.runner.number))
