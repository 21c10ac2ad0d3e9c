"""The columns of the lists of judged prizes, runners in costume and clubs."""

from collections.abc import Sequence

from clubroom.common.domain.columns import Column, number_column, text_column
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.clubs import ClubSummary
from clubroom.race.model.results.judged_prize import JudgedPrize
from clubroom.race.views.results.prize_list import NOT_YET_JUDGED


def _costume_of(prize: JudgedPrize) -> str | None:
    return prize.winner.details.costume if prize.winner else None


JUDGED_PRIZE_COLUMNS: Sequence[Column[JudgedPrize]] = (
    text_column("title", "Prize", share=1),
    Column("number", "No.", lambda prize: prize.winner and prize.winner.number, is_number=True),
    Column(
        "name",
        "Winner",
        lambda prize: prize.winner.name if prize.winner else NOT_YET_JUDGED,
        share=1,
    ),
    Column("costume", "Costume", _costume_of, share=1),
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
