"""The prize list as rows, for the window, the terminal and paper."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.common.domain.columns import Column, number_column, text_column
from clubroom.common.domain.money import Money
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import RaceClass
from clubroom.race.model.results.placings import Category
from clubroom.race.model.results.prizes import Prizes
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.views import wording


class Prize(NamedTuple):
    prize: str
    place: int
    number: RaceNumber | None
    name: str
    result: RaceTime | Money | None
    details: str | None


PRIZE: Sequence[Column[Prize]] = (
    text_column("prize", "Prize"),
    number_column("place", "Place"),
    number_column("number", "No."),
    text_column("name", "Winner", share=1),
    Column("result", "Result", lambda each: each.result, True, order=lambda each: str(each.result)),
    text_column("details", "Club, team or charity", share=2),
)


def prize_rows(prizes: Prizes) -> list[Prize]:
    rows = [
        Prize(_title(category), place, r.number, r.name, r.outcome.time, r.details.club)
        for category, place, r in prizes.awards
    ]
    for place, team in enumerate(prizes.teams, start=1):
        members = ", ".join(each.name for each in team.members)
        rows.append(Prize("Teams", place, None, team.club, team.time, members))
    for place, form in enumerate(prizes.fundraisers, start=1):
        who, charity = form.runner, form.charity.name if form.charity else None
        rows.append(Prize("Fundraisers", place, who.number, who.name, form.total, charity))
    return rows


def _title(category: Category) -> str:
    chair = "Wheelchair" if category.race_class is RaceClass.WHEELCHAIR else None
    sex = dict(wording.SEXES)[category.sex] if category.sex else "Overall"
    return " ".join(filter(None, (chair, sex, category.band))).capitalize()
