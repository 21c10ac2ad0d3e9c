"""The clubs' teams: who is in each, and how they are scored."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from clubroom.common.domain.text import searchable
from clubroom.race.model.entries.runner import RaceClass, Runner
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.results.clubs import best_spelling, means_no_club
from clubroom.race.model.results.placings import Placing
from clubroom.race.model.timing.times import RaceTime


class TeamScoring(StrEnum):
    """What is added up to rank the teams. Either way, the lowest sum wins."""

    TIME = "time"
    PLACES = "places"


class Team(NamedTuple):
    """A club's first finishers, with the sum of their official times and that of their places."""

    club: str
    members: Sequence[Runner]
    time: RaceTime
    points: int


class TeamRule(NamedTuple):
    """One competition between clubs in an event, and how many prizes it has (R2).

    With no `sex` the teams are mixed: a club's first finishers count, whatever their sexes.
    """

    sex: Sex | None = None
    prizes: int = 0
    size: int = 3
    scoring: TeamScoring = TeamScoring.TIME

    def teams_in(self, placings: Iterable[Placing]) -> list[Team]:
        """List a team for each club that has enough finishers on foot, with the best first.

        `placings` are one event's, in order. Of two teams with equal sums, the one whose last
        member finished first is the better.
        """
        finishers_by_club: dict[str, list[Placing]] = defaultdict(list)
        teams = []
        for placing in placings:
            entry = placing.runner.details
            if entry.race_class is not RaceClass.RUNNER or self.sex not in (None, entry.sex):
                continue
            # A race from an earlier version may hold "Unatt." as if it were a club.
            if not entry.club or means_no_club(entry.club):
                continue
            members = finishers_by_club[searchable(entry.club)]
            members.append(placing)
            if len(members) == self.size:
                teams.append(self._team_of(members))
        # The teams are in the order in which they became complete, which sorting keeps for ties.
        if self.scoring is TeamScoring.PLACES:
            return sorted(teams, key=lambda team: team.points)
        return sorted(teams, key=lambda team: team.time)

    def _team_of(self, placings: Sequence[Placing]) -> Team:
        members = tuple(placing.runner for placing in placings)
        times = [member.official_time for member in members]
        # These are the published places, so runners in no team take up places too.
        places = [placing.sex_place if self.sex else placing.place for placing in placings]
        return Team(
            club=best_spelling([member.details.club for member in members if member.details.club]),
            members=members,
            time=RaceTime(sum(time.official for time in times if time)),
            points=sum(place for place in places if place),
        )
