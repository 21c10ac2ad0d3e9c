"""The table in which a file is previewed before it is imported."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from clubroom.common.domain.text import listed, printable, quoted, shortened
from clubroom.common.qt.desk.inputs import ChoiceInput
from clubroom.common.qt.look.theme import Theme
from clubroom.race.controller.imports.importer import ImportPreview
from clubroom.race.controller.imports.layout import KEPT, KEPT_AS_MEDICAL, WAYS_TO_KEEP

_MOST_ROWS_SHOWN = 50
_MOST_COLUMNS_SHOWN = 200
_MOST_IGNORED_COLUMNS_NAMED = 10
_LEAST_HEIGHT_EMS = 8
_CHOOSER_ROW = 0
_CHOOSER_HEIGHT_EMS = 2.6
_IGNORED = ""  # In place of a field's name.


class _DisplacedColumn(NamedTuple):
    """A column set to Ignore because another took its field, which it may yet be given back."""

    chooser: ChoiceInput
    field: str


class PreviewTable(QTableWidget):
    """A table of a file's first rows, with a chooser above each column of the field it fills.

    A field has one column at most, so choosing it for a second takes it from the first. If the
    import `keeps_columns`, any number of them can be kept under their own headings.
    `field_chosen` gives the position and the field of each column that changes, either way.
    """

    field_chosen = Signal(int, str)

    def __init__(self, theme: Theme, keeps_columns: bool) -> None:
        super().__init__()
        self._keeps_columns = keeps_columns
        self._theme = theme
        self._headings: Sequence[str] = ()
        self._choosers: list[ChoiceInput] = []
        # By the position of the column that took the field.
        self._displaced: dict[int, _DisplacedColumn] = {}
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
    def ignored_positions(self) -> list[int]:
        """The positions of the columns that have a heading, and are set to be ignored."""
        return [
            position
            for position, chooser in enumerate(self._choosers)
            if self._headings[position] and chooser.typed() == _IGNORED
        ]

    @property
    def advice(self) -> str:
        """A request to check the columns. It names ignored ones, which may be far to the right."""
        advice = "Check what each column is read as."
        ignored = [quoted(self._headings[position]) for position in self.ignored_positions]
        if not ignored:
            return advice
        if len(ignored) > _MOST_IGNORED_COLUMNS_NAMED:
            ignored = [*ignored[:_MOST_IGNORED_COLUMNS_NAMED], "more"]
        return f"{advice} Ignored: {listed(ignored)}."

    def minimumSizeHint(self) -> QSize:
        return QSize(0, _LEAST_HEIGHT_EMS * self._theme.em)

    def show_preview(self, preview: ImportPreview) -> None:
        """Show this reading of the file, in place of any earlier one."""
        self._headings = preview.sheet.headings[:_MOST_COLUMNS_SHOWN]
        rows = preview.sheet.rows[:_MOST_ROWS_SHOWN]
        self.setRowCount(0)
        self.setColumnCount(len(self._headings))
        self.setRowCount(1 + len(rows))
        labels = [printable(shortened(heading)) for heading in self._headings]
        self.setHorizontalHeaderLabels(labels)
        self.setVerticalHeaderLabels(["Read as", *(f"Line {line}" for line, _ in rows)])

        for table_row, (_, cells) in enumerate(rows, start=_CHOOSER_ROW + 1):
            for position in range(len(self._headings)):
                text = printable(shortened(cells[position]))
                self.setItem(table_row, position, QTableWidgetItem(text))
        self._add_choosers(preview)
        self.resizeColumnsToContents()
        self.setRowHeight(_CHOOSER_ROW, round(_CHOOSER_HEIGHT_EMS * self._theme.em))

    def _add_choosers(self, preview: ImportPreview) -> None:
        options = {"Ignore": _IGNORED}
        if self._keeps_columns:
            options |= {"Keep": KEPT, "Keep as medical": KEPT_AS_MEDICAL}
        options |= {field.label: field.name for field in preview.fields}
        self._choosers = [ChoiceInput(options, f"Read {heading} as") for heading in self._headings]
        self._displaced.clear()
        for position, chooser in enumerate(self._choosers):
            chooser.fill(preview.layout[position])
            chooser.currentIndexChanged.connect(
                lambda _, position=position: self._field_changed(position)
            )
            self.setCellWidget(_CHOOSER_ROW, position, chooser)

    def _field_changed(self, position: int) -> None:
        chooser = self._choosers[position]
        field = chooser.typed()
        self.field_chosen.emit(position, field)
        self._give_back_field_taken_by(position)
        if field == _IGNORED or field in WAYS_TO_KEEP:
            return
        for other in self._choosers:
            if other is not chooser and other.typed() == field:
                other.fill(_IGNORED)
                self._displaced[position] = _DisplacedColumn(other, field)

    def _give_back_field_taken_by(self, position: int) -> None:
        """Return a field to the column that lost it, once the column that took it has moved on.

        Going down a chooser's list by keyboard chooses every field on the way, which would
        otherwise leave all the other columns ignored.
        """
        displaced = self._displaced.pop(position, None)
        if not displaced:
            return
        is_field_free = all(chooser.typed() != displaced.field for chooser in self._choosers)
        if is_field_free and displaced.chooser.typed() == _IGNORED:
            displaced.chooser.fill(displaced.field)
