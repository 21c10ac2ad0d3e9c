"""The table in which a file is previewed before it is imported."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from clubroom.common.domain.text import printable, shortened
from clubroom.common.imports.preview import ImportPreview, ImportTrial
from clubroom.common.imports.subject import ImportSubject
from clubroom.common.imports.trial_rows import RowFate, TrialCell, TrialRow
from clubroom.common.qt.imports.column_head import ColumnHead
from clubroom.common.qt.imports.wording import row_title, text_as_read
from clubroom.common.qt.look.theme import Theme

_MOST_COLUMNS_SHOWN = 200
_LEAST_HEIGHT_EMS = 8
_HEAD_ROW = 0


class PreviewTable(QTableWidget):
    """A table of a file's rows as they will be read, with a `ColumnHead` above each column.

    It passes on its heads' signals, and `field_chosen` gains the column's position.
    """

    field_chosen = Signal(int, str)
    choice_made = Signal(str, str)
    meaning_given = Signal(str, str)

    def __init__(self, theme: Theme, subject: ImportSubject) -> None:
        super().__init__()
        self._subject = subject
        self._theme = theme
        self._titles: Sequence[str] = ()
        self._heads: list[ColumnHead] = []
        self.setAccessibleName("Rows")
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        if theme.is_compact:
            self.verticalHeader().setMinimumSectionSize(theme.metrics.height())
            self.verticalHeader().setDefaultSectionSize(theme.metrics.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, _LEAST_HEIGHT_EMS * self._theme.em)

    def forget_questions(self) -> None:
        """Have the next trial begin with new heads, which ask only what is open then."""
        self._titles = ()

    def show_trial(self, trial: ImportTrial, rows: Sequence[TrialRow]) -> None:
        """Show this reading of the file. The heads stay, with the focus, if the columns do."""
        preview = trial.preview
        headings = preview.sheet.headings[:_MOST_COLUMNS_SHOWN]
        titles = [printable(shortened(each)) or f"Column {n}" for n, each in enumerate(headings, 1)]
        is_new_file = titles != self._titles
        if is_new_file:
            self._add_heads(titles, preview)
        for head, field in zip(self._heads, preview.layout, strict=False):
            head.show_field(field)
        open_positions = self._ask_questions(trial)

        self.setRowCount(1)  # This drops the old rows, and keeps the heads.
        self.setRowCount(1 + len(rows))
        self.setVerticalHeaderLabels(["Read as", *map(row_title, rows)])
        for table_row, row in enumerate(rows, start=_HEAD_ROW + 1):
            for position, cell in enumerate(row.cells[: len(titles)]):
                item = self._item_for(cell, row, is_used=bool(preview.layout[position]))
                self.setItem(table_row, position, item)
        self.resizeColumnsToContents()
        for position, head in enumerate(self._heads):
            width = max(self.columnWidth(position), head.sizeHint().width() + self._theme.em)
            self.setColumnWidth(position, width)
        self.setRowHeight(_HEAD_ROW, max(head.sizeHint().height() for head in self._heads))
        if is_new_file and open_positions:
            # Until the dialog is shown, the table does not know how much of it is in view.
            QTimer.singleShot(0, self, partial(self._scroll_to_column, min(open_positions)))

    def _scroll_to_column(self, position: int) -> None:
        self.scrollTo(self.model().index(_HEAD_ROW, position))

    def _add_heads(self, titles: Sequence[str], preview: ImportPreview[Any]) -> None:
        options = {"Ignore": ""}
        options |= {way.caption: way.name for way in self._subject.ways_to_keep}
        options |= {field.form.label: field.name for field in preview.fields}
        self._titles = titles
        self._heads = [ColumnHead(title, options, self._subject.meaning_advice) for title in titles]
        self.setRowCount(0)  # This drops the old heads.
        self.setRowCount(1)
        self.setColumnCount(len(titles))
        self.setHorizontalHeaderLabels(titles)
        for position, head in enumerate(self._heads):
            head.field_chosen.connect(partial(self.field_chosen.emit, position))
            head.choice_made.connect(self.choice_made)
            head.meaning_given.connect(self.meaning_given)
            self.setCellWidget(_HEAD_ROW, position, head)

    def _ask_questions(self, trial: ImportTrial) -> list[int]:
        """Put each question above its column, and list the columns that have an open one."""
        fields = [head.field for head in self._heads]

        def column_for(names: Sequence[str]) -> int:
            """Find the column of the first of these fields that has one, or else the leftmost."""
            return next((fields.index(name) for name in names if name in fields), 0)

        open_choices = {choice for fault in trial.report.faults for choice in fault.choices}
        used = [field for field in trial.report.fields if field.name in fields]
        open_positions = []
        for prompt in self._subject.prompts:
            beside = prompt.beside or [each.name for each in used if each.notation == prompt.choice]
            if not beside:
                continue
            answer = getattr(trial.preview.choices, prompt.choice)
            is_open = prompt.choice in open_choices
            if is_open or answer or prompt.may_be_assumed:
                self._heads[column_for(beside)].ask_choice(prompt, answer)
            if is_open:
                open_positions.append(column_for(beside))
        for unknown in trial.report.questions.values():
            position = column_for([unknown.field])
            self._heads[position].ask_meaning(unknown)
            open_positions.append(position)
        return open_positions

    def _item_for(self, cell: TrialCell, row: TrialRow, is_used: bool) -> QTableWidgetItem:
        colours = self._theme.colours
        item = QTableWidgetItem(printable(shortened(text_as_read(cell))))
        font = item.font()
        font.setStrikeOut(row.fate is RowFate.LEFT_OUT)
        font.setBold(cell.is_faulty)
        item.setFont(font)
        if row.fate is RowFate.FAULTY:
            item.setForeground(QColor(colours.bad))
        elif row.fate is RowFate.LEFT_OUT or not is_used:
            item.setForeground(QColor(colours.muted))
        return item
