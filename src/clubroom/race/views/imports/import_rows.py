"""The rows of a file that is about to be imported."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from clubroom.common.domain.text import listed, printable, quoted, shortened
from clubroom.common.qt.desk.inputs import ChoiceInput
from clubroom.common.qt.look.theme import Theme
from clubroom.race.controller.imports.importer import ImportPreview

_ROWS_SHOWN, _COLUMNS_SHOWN, _MOST_NAMED = 50, 200, 10


class ImportRows(QTableWidget):
    """The file's first rows, under a choice of what each column is."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._choices: list[ChoiceInput] = []
        self._headings: Sequence[str] = ()
        self.setAccessibleName("Rows")
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)

    @property
    def choices(self) -> Sequence[ChoiceInput]:
        return self._choices

    @property
    def advice(self) -> str:
        """It names the ignored columns, which may be far off to the right."""
        pairs = zip(self._headings, self._choices, strict=True)
        ignored = [quoted(heading) for heading, each in pairs if heading and not each.typed()]
        named = [*ignored[:_MOST_NAMED], *["more"] * (len(ignored) > _MOST_NAMED)]
        return "Check what each column is read as." + (
            f" Ignored: {listed(named)}." if named else ""
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 8 * self._theme.em)

    def show_preview(self, preview: ImportPreview) -> None:
        headings, rows = preview.sheet.headings[:_COLUMNS_SHOWN], preview.sheet.rows[:_ROWS_SHOWN]
        self._headings = headings
        self.setRowCount(0)
        self.setColumnCount(len(headings))
        self.setRowCount(1 + len(rows))
        self.setHorizontalHeaderLabels([printable(shortened(each)) for each in headings])
        self.setVerticalHeaderLabels(["Read as", *(f"Line {line}" for line, _ in rows)])
        meanings = {"Ignore": ""} | {each.label: each.name for each in preview.fields}
        self._choices = [ChoiceInput(meanings, f"Read {each} as") for each in headings]
        for across, choice in enumerate(self._choices):
            for down, (_, cells) in enumerate(rows, start=1):
                self.setItem(down, across, QTableWidgetItem(printable(shortened(cells[across]))))
            choice.fill(preview.layout[across])
            self.setCellWidget(0, across, choice)
        self.resizeColumnsToContents()
        self.setRowHeight(0, round(2.6 * self._theme.em))
