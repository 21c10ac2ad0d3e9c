"""A list of runners, however many, that is searched by name, number and club."""

from collections.abc import Sequence

from clubroom.common.domain.columns import Column
from clubroom.common.qt.desk.records import RecordList
from clubroom.race.model.results.placings import Placing
from clubroom.race.views.window.page import PageContext


def runner_list(
    context: PageContext, name: str, columns: Sequence[Column[Placing]]
) -> RecordList[Placing]:
    search_text = context.desk.roster.search_text
    records = RecordList(
        context.theme,
        name,
        columns,
        identify=lambda each: each.runner.identity,
        search_text=lambda each: search_text(each.runner),
    )
    records.search.setPlaceholderText("Search by name, number or club")
    return records
