"""The prize list in the order in which an announcer reads it, for the window and for paper."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from clubroom.race.model.entries.runner import RaceClass
from clubroom.race.model.results.prizes import Award, EventPrizes, Prizes
from clubroom.race.views.results.prizes.prize_list import (
    PrizeRow,
    age_grade_rows,
    award_row,
    fundraiser_rows,
    judged_rows,
    team_rows,
)


class PrizeGroup(NamedTuple):
    """One prize and those who share it, from the lowest place up to the winner."""

    title: str
    rows: Sequence[PrizeRow]


class PrizeSection(NamedTuple):
    """The prizes of one event, or of the whole race. In a race of one event it has no `title`."""

    title: str | None
    groups: Sequence[PrizeGroup]


def announcers_order(prizes: Prizes) -> list[PrizeSection]:
    """Group the prizes event by event, with the whole race's last, leaving out empty sections."""
    sections = [PrizeSection(each.event.name, _event_groups(each)) for each in prizes.by_event]
    whole_race = _grouped(fundraiser_rows(prizes)) + _grouped(judged_rows(prizes))
    sections.append(PrizeSection("Whole race", whole_race))
    if not prizes.results.race.has_several_events:
        sections = [PrizeSection(None, [group for each in sections for group in each.groups])]
    return [section for section in sections if section.groups]


def _event_groups(prizes: EventPrizes) -> list[PrizeGroup]:
    awards = sorted(prizes.awards, key=_by_class_and_then_age)
    return _grouped([*map(award_row, awards), *age_grade_rows(prizes), *team_rows(prizes)])


def _by_class_and_then_age(award: Award) -> tuple[bool, bool, int]:
    """Make the key that keeps wheelchair athletes' prizes together, and both sexes' of one age."""
    race_class, _, category = award.contest
    is_wheelchair = race_class is RaceClass.WHEELCHAIR
    return is_wheelchair, category is not None, category.surest_age if category else 0


def _grouped(rows: Iterable[PrizeRow]) -> list[PrizeGroup]:
    by_prize = groupby(rows, key=lambda row: row.prize)
    return [PrizeGroup(title, list(winners)[::-1]) for title, winners in by_prize]
