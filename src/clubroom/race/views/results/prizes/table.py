"""The window's table of prize winners, grouped by event and by prize."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont

from clubroom.common.domain.columns import display_text, number_column, text_column
from clubroom.common.qt.desk.record_table import RecordTable
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.table_model import Index, TableModel
from clubroom.race.model.results.place_wording import ordinal
from clubroom.race.views.results.prizes.prize_list import NOT_YET_JUDGED
from clubroom.race.views.results.prizes.reading_order import PrizeSection

_EVENT_HEADING_SCALE = 1.2


class _Line(NamedTuple):
    """A row of the table: an event's heading, or a winner. Only a prize's first row names it."""

    prize: str
    place: str = ""
    number: str = ""
    name: str = ""
    result: str = ""
    details: str = ""
    is_heading: bool = False


_COLUMNS = (
    text_column("prize", "Prize", share=1),
    text_column("place", "Place"),
    number_column("number", "No."),
    text_column("name", "Winner", share=2),
    number_column("result", "Result"),
    text_column("details", "Club, team or charity", share=4),
)


class PrizeTable(RecordTable):
    """The table of winners. Unlike most lists it can't be sorted, as its order is the point."""

    def __init__(self, theme: Theme) -> None:
        self._lines = _LineModel(theme)
        super().__init__(theme, self._lines)
        self.setAccessibleName("Prizes")
        self.horizontalHeader().setSectionsClickable(False)

    def show_sections(self, sections: Sequence[PrizeSection]) -> None:
        """Show these prizes. The table keeps its place, as it reloads while it is being read."""
        lines = list(_lines_of(sections))
        self._lines.replace_keeping_rows(lines)
        self.clearSpans()
        for row, line in enumerate(lines):
            if line.is_heading:
                self.setSpan(row, 0, 1, len(_COLUMNS))
        self.fit_columns()
        self.viewport().update()


class _LineModel(TableModel[_Line]):
    """The table's model, which sets off the names of events and prizes."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(_COLUMNS, self._colour_of_line)
        self._theme = theme

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.FontRole or index.column() != 0:
            return super().data(index, role)
        font = QFont()
        font.setWeight(QFont.Weight.DemiBold)
        if self.items[index.row()].is_heading:
            font.setPixelSize(round(_EVENT_HEADING_SCALE * self._theme.em))
        return font

    def _colour_of_line(self, line: _Line) -> str | None:
        return self._theme.colours.accent if line.is_heading else None


def _lines_of(sections: Sequence[PrizeSection]) -> Iterator[_Line]:
    for section in sections:
        if section.title:
            yield _Line(section.title, is_heading=True)
        for group in section.groups:
            for row in group.rows:
                title = group.title if row is group.rows[0] else ""
                if row.name is None:
                    yield _Line(title, name=NOT_YET_JUDGED)
                else:
                    cells = map(display_text, (row.number, row.name, row.result, row.details))
                    number, name, result, details = cells
                    yield _Line(title, ordinal(row.place), number, name, result, details)
