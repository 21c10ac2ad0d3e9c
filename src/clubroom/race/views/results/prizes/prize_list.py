"""The prize list as rows, for the window, the terminal and paper."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.common.domain.columns import Column, number_column, text_column
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import counted
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import RaceClass, Runner
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.event import Event
from clubroom.race.model.results.prizes import Award, Contest, EventPrizes, Prizes
from clubroom.race.model.results.teams import TeamScoring
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.views import wording
from clubroom.race.views.results.wording import percentage

NOT_YET_JUDGED = "Not yet judged"

_TEAM_TITLES = {
    None: "Teams",
    Sex.FEMALE: "Women's teams",
    Sex.MALE: "Men's teams",
    Sex.NON_BINARY: "Non-binary teams",
}


class PrizeRow(NamedTuple):
    """One line of the prize list, whether its winner is a runner, a team or a fundraiser.

    `details` is a runner's club or costume, a team's members or a fundraiser's charity. A prize for
    the whole race has no `event`, and one that awaits its judges has no `name`.
    """

    prize: str
    place: int
    number: RaceNumber | None
    name: str | None
    result: RaceTime | Money | str | None
    details: str | None
    event: Event | None = None


PRIZE_COLUMNS: Sequence[Column[PrizeRow]] = (
    text_column("prize", "Prize"),
    number_column("place", "Place"),
    number_column("number", "No."),
    text_column("name", "Winner"),
    number_column("result", "Result"),
    text_column("details", "Club, team or charity"),
    text_column("event", "Event"),
)


def prize_rows(prizes: Prizes) -> list[PrizeRow]:
    """List each event's prizes from the greatest down, and then those of the whole race."""
    rows: list[PrizeRow] = []
    for event_prizes in prizes.by_event:
        rows += map(award_row, event_prizes.awards)
        rows += age_grade_rows(event_prizes)
        rows += team_rows(event_prizes)
    return rows + fundraiser_rows(prizes) + judged_rows(prizes)


def award_row(award: Award) -> PrizeRow:
    runner = award.runner
    return PrizeRow(
        prize=_contest_title(award.contest, award.runner.event),
        place=award.place,
        number=runner.number,
        name=runner.name,
        result=runner.official_time,
        details=runner.details.club,
        event=runner.event,
    )


def age_grade_rows(prizes: EventPrizes) -> list[PrizeRow]:
    return [
        PrizeRow(
            prize="Best age grade",
            place=place,
            number=placing.runner.number,
            name=placing.runner.name,
            result=percentage(placing.age_grade),
            details=placing.runner.details.club,
            event=prizes.event,
        )
        for place, placing in enumerate(prizes.age_graded, start=1)
    ]


def team_rows(prizes: EventPrizes) -> list[PrizeRow]:
    rows = []
    for rule, teams in prizes.teams_by_rule.items():
        is_by_places = rule.scoring is TeamScoring.PLACES
        for place, team in enumerate(teams, start=1):
            rows.append(
                PrizeRow(
                    prize=_TEAM_TITLES[rule.sex],
                    place=place,
                    number=None,
                    name=team.club,
                    result=counted(team.points, "point") if is_by_places else team.time,
                    details=", ".join(member.name for member in team.members),
                    event=prizes.event,
                )
            )
    return rows


def fundraiser_rows(prizes: Prizes) -> list[PrizeRow]:
    return [
        PrizeRow(
            prize="Fundraisers",
            place=place,
            number=form.runner.number,
            name=form.runner.name,
            result=form.total,
            details=_with_event(form.charity.name if form.charity else None, form.runner, prizes),
        )
        for place, form in enumerate(prizes.fundraisers, start=1)
    ]


def judged_rows(prizes: Prizes) -> list[PrizeRow]:
    rows = []
    for prize in prizes.judged:
        if winner := prize.winner:
            details = _with_event(winner.details.costume, winner, prizes)
            rows.append(PrizeRow(prize.title, 1, winner.number, winner.name, None, details))
        else:
            rows.append(PrizeRow(prize.title, 1, None, None, None, NOT_YET_JUDGED))
    return rows


def _with_event(details: str | None, winner: Runner, prizes: Prizes) -> str | None:
    """Add the event of a runner who has won one of the whole race's prizes, if it has several."""
    if not prizes.results.race.has_several_events:
        return details
    return f"{details} ({winner.event})" if details else winner.event.name


def _contest_title(contest: Contest, event: Event) -> str:
    """Name a prize: "Overall", "Women 35–39", "FV35" or "Wheelchair men"."""
    is_wheelchair = contest.race_class is RaceClass.WHEELCHAIR
    category = contest.category
    if category and category.is_named:  # The name says any sex.
        return f"Wheelchair {category}" if is_wheelchair else category.name
    title = wording.sexes_in(event)[contest.sex] if contest.sex else "Overall"
    if is_wheelchair:
        title = f"Wheelchair {title.lower()}"
    return f"{title} {category}" if category else title
