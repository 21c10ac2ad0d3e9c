"""The searchable list of runners that several of the window's pages show."""

from collections.abc import Sequence

from clubroom.common.domain.columns import Column
from clubroom.common.qt.desk.records import RecordList
from clubroom.race.model.results.placings import Placing
from clubroom.race.views.window.page import PageContext


def runner_list(
    context: PageContext, name: str, columns: Sequence[Column[Placing]]
) -> RecordList[Placing]:
    """Make a list for runners, however many, that is searched as `Roster.search_text` says.

    `name` is what a screen reader calls the list.
    """
    search_text = context.desk.roster.search_text
    records = RecordList(
        context.theme,
        name,
        columns,
        identify=lambda placing: placing.runner.identity,
        search_text=lambda placing: search_text(placing.runner),
    )
    records.search.setPlaceholderText("Search by name, number, club…")
    return records
