"""The prize list as rows, for the window, the terminal and paper."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.common.domain.columns import Column, number_column, text_column
from clubroom.common.domain.money import Money
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import RaceClass
from clubroom.race.model.fundraising.sponsorship import SponsorshipForm
from clubroom.race.model.results.placings import Selection
from clubroom.race.model.results.prizes import Award, Prizes, Team
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.views import wording


class PrizeRow(NamedTuple):
    """One line of the prize list, whether its winner is a runner, a team or a fundraiser.

    `details` is a runner's club, a team's members or a fundraiser's charity.
    """

    prize: str
    place: int
    number: RaceNumber | None
    name: str
    result: RaceTime | Money | None
    details: str | None


PRIZE_COLUMNS: Sequence[Column[PrizeRow]] = (
    text_column("prize", "Prize"),
    number_column("place", "Place"),
    number_column("number", "No."),
    text_column("name", "Winner", share=1),
    # Times and money can't be compared with each other, so this column is sorted as text.
    Column(
        "result",
        "Result",
        lambda row: row.result,
        is_number=True,
        order=lambda row: str(row.result),
    ),
    text_column("details", "Club, team or charity", share=2),
)


def prize_rows(prizes: Prizes) -> list[PrizeRow]:
    """List the runners' prizes, then the teams' and then the fundraisers'."""
    rows = [_award_row(award) for award in prizes.awards]
    for place, team in enumerate(prizes.teams, start=1):
        rows.append(_team_row(place, team))
    for place, form in enumerate(prizes.fundraisers, start=1):
        rows.append(_fundraiser_row(place, form))
    return rows


def _award_row(award: Award) -> PrizeRow:
    runner = award.runner
    return PrizeRow(
        prize=_prize_title(award.selection),
        place=award.place,
        number=runner.number,
        name=runner.name,
        result=runner.outcome.time,
        details=runner.details.club,
    )


def _team_row(place: int, team: Team) -> PrizeRow:
    return PrizeRow(
        prize="Teams",
        place=place,
        number=None,
        name=team.club,
        result=team.time,
        details=", ".join(member.name for member in team.members),
    )


def _fundraiser_row(place: int, form: SponsorshipForm) -> PrizeRow:
    return PrizeRow(
        prize="Fundraisers",
        place=place,
        number=form.runner.number,
        name=form.runner.name,
        result=form.total,
        details=form.charity.name if form.charity else None,
    )


def _prize_title(selection: Selection) -> str:
    """Name a category's prize: "Overall", "Women 35–39" or "Wheelchair men"."""
    title = dict(wording.SEXES)[selection.sex] if selection.sex else "Overall"
    if selection.race_class is RaceClass.WHEELCHAIR:
        title = f"Wheelchair {title.lower()}"
    if selection.band:
        title += f" {selection.band}"
    return title
