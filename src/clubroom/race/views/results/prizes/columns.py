"""The columns of the lists of judged prizes, runners in costume and clubs."""

from collections.abc import Sequence
from operator import attrgetter

from clubroom.common.domain.columns import Column, Item, number_column, text_column
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.race import Race
from clubroom.race.model.results.clubs import ClubSummary
from clubroom.race.model.results.judged_prize import JudgedPrize
from clubroom.race.views.results.prizes.prize_list import NOT_YET_JUDGED


def _winner_column(name: str, heading: str, path: str, share: int = 0) -> Column[JudgedPrize]:
    """Define a column for something about a prize's winner, which is blank until it has one."""
    of_winner = attrgetter(path)
    return Column(
        name, heading, lambda prize: of_winner(prize.winner) if prize.winner else None, share=share
    )


JUDGED_PRIZE_COLUMNS: Sequence[Column[JudgedPrize]] = (
    text_column("title", "Prize", share=1),
    _winner_column("number", "No.", "number")._replace(is_number=True),
    Column(
        "name",
        "Winner",
        lambda prize: prize.winner.name if prize.winner else NOT_YET_JUDGED,
        share=1,
    ),
    _winner_column("costume", "Costume", "details.costume", share=1),
    _winner_column("event", "Event", "event"),
)
COSTUME_COLUMNS: Sequence[Column[Runner]] = (
    number_column("number", "No."),
    text_column("name", "Name"),
    text_column("costume", "Costume", "details.costume"),
    text_column("event", "Event"),
)
CLUB_COLUMNS: Sequence[Column[ClubSummary]] = (
    text_column("name", "Club", "club.name", share=1),
    number_column("runners", "Runners"),
    Column(
        "other_spellings",
        "Other spellings",
        lambda summary: "; ".join(summary.club.other_spellings) or None,
        share=1,
    ),
)


def columns_to_show(columns: Sequence[Column[Item]], race: Race) -> list[Column[Item]]:
    """Choose the columns for people to read, which name no event if the race has only one."""
    return [column for column in columns if column.name != "event" or race.has_several_events]
