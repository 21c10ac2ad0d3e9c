"""The club's choice of how many prizes it gives, in each event and for fundraising."""

from dataclasses import dataclass
from typing import NamedTuple

from clubroom.common.domain.entity import Entity
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.event import Event
from clubroom.race.model.results.teams import TeamRule


@dataclass(frozen=True, slots=True)
class PrizeRules(Entity):
    """How many prizes of each kind one event has (R2). The defaults are the usual rules.

    `overall`, `by_sex` and `by_band` count in each race class. With `one_each`, a runner wins only
    the greatest of those three, and a lesser prize passes down to the next runner.
    """

    event: Event
    overall: int = 3
    by_sex: int = 3
    by_band: int = 1
    one_each: bool = False
    age_graded: int = 1
    team_rules: tuple[TeamRule, ...] = (TeamRule(prizes=3),)

    def team_rule_for(self, sex: Sex | None) -> TeamRule:
        """Find the rule for one sex's teams, or for the mixed ones. It may give no prizes."""
        for rule in self.team_rules:
            if rule.sex is sex:
                return rule
        return TeamRule(sex)


@dataclass(frozen=True, slots=True)
class FundraiserRule(Entity):
    """How many of the best fundraisers win a prize, from all the events together (R4)."""

    prizes: int = 3


class PrizeScheme(NamedTuple):
    """All of a race's prize rules: each event's in order, and the one for fundraisers (R2, R4)."""

    by_event: tuple[PrizeRules, ...]
    fundraisers: FundraiserRule

    def rules_of(self, event: Event) -> PrizeRules:
        return next(rules for rules in self.by_event if rules.event.is_same(event))
