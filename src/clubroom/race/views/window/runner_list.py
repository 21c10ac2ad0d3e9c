"""A list of runners, however many, that is searched by name, number and club."""

from collections.abc import Sequence

from clubroom.common.columns import Column
from clubroom.common.qt.desk.records import RecordList
from clubroom.race.model.results import Placing
from clubroom.race.views.window.page import Surroundings


def runner_list(
    surroundings: Surroundings, name: str, columns: Sequence[Column[Placing]]
) -> RecordList[Placing]:
    search_text = surroundings.desk.roster.search_text
    records = RecordList(
        surroundings.theme,
        name,
        columns,
        identify=lambda each: each.runner.identity,
        search_text=lambda each: search_text(each.runner),
    )
    records.search.setPlaceholderText("Search by name, number or club")
    return records
