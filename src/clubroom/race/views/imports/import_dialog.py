"""The dialog in which a file is previewed, has its columns assigned, and is imported."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtWidgets import QDialog, QLayout, QWidget

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.text import counted
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.inputs import ChoiceInput, TextAreaInput
from clubroom.common.qt.layout import GAP, MARGIN, TIGHT, column, group, row, tab_in_reading_order
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button, Card, ElidedLabel, Label, Paragraph, WarningLabel
from clubroom.race.controller.imports.import_type import ImportChoices
from clubroom.race.controller.imports.importer import Importer, ImportPreview
from clubroom.race.controller.imports.layout import KEPT
from clubroom.race.controller.imports.report import FaultyFileError, ImportReport
from clubroom.race.views.imports.choice_prompts import CHOICE_PROMPTS
from clubroom.race.views.imports.preview_table import PreviewTable
from clubroom.race.views.imports.wording import caption_of, describe_faults, with_where_to_settle

# For each row of headings, the field that the user has chosen for a column, by its position.
RememberedColumns = defaultdict[tuple[str, ...], dict[int, str]]

_SHARE_OF_WINDOW = 0.94
_DETAILS_HEIGHT_IN_LINES = 6
_MOST_DETAILS_SHOWN = 5000
_ENCODINGS = {
    "Unicode (UTF-8)": "utf-8",
    "Unicode (UTF-16)": "utf-16",
    "Western (Windows)": "cp1252",
    "Western (Mac)": "mac-roman",
    "Central European": "cp1250",
    "Cyrillic": "cp1251",
    "Greek": "cp1253",
    "Turkish": "cp1254",
    "Japanese": "cp932",
    "Chinese": "gb18030",
}


def ask_to_import(
    parent: QWidget, theme: Theme, importer: Importer, file_name: str, remembered: RememberedColumns
) -> ImportReport | None:
    """Preview a file, and import it if the user agrees. Returns None if nothing was imported.

    The columns begin as `remembered` has them, and what the user chooses is added to it.
    """
    dialog = _ImportDialog(parent.window(), theme, importer, file_name, remembered)
    dialog.exec()
    dialog.deleteLater()
    return dialog.report


class _ImportDialog(QDialog):
    """The dialog that previews one file, offers choices of how to read it, and imports it.

    It stays open until the import has worked, so that the file can be mended and tried again.
    """

    def __init__(
        self,
        window: QWidget,
        theme: Theme,
        importer: Importer,
        file_name: str,
        remembered: RememberedColumns,
    ) -> None:
        super().__init__(window)
        self.report: ImportReport | None = None
        self._importer = importer
        self._remembered = remembered
        self._headings: tuple[str, ...] = ()
        self._row_count = 0

        self._title = ElidedLabel(f"Import {importer.kind.name} from {file_name}", "heading")
        self._advice = Paragraph(ink="muted")
        self._table = PreviewTable(theme, importer.kind.keeps_columns)
        self._table.field_chosen.connect(self._remember_column)
        self._choosers = _choosers_for(importer.kind.choices)
        if events := run_in_background(
            window, "Reading…", lambda _: importer.events_to_choose_from()
        ):
            names = {f"In {event}": event.name for event in events}
            self._choosers["event"] = ChoiceInput(
                {"By their numbers": "", **names}, caption_of("event")
            )
        self._choosers["sheet"].activated.connect(self._read_file)
        self._choosers["encoding"].activated.connect(self._read_file)
        self._captioned_choosers = {
            choice: _captioned(chooser, caption_of(choice))
            for choice, chooser in self._choosers.items()
        }
        equal_shares = [(chooser, 1) for chooser in self._captioned_choosers.values()]
        self._chooser_row = group(row(*equal_shares, spacing=TIGHT + 2))
        self._warning = WarningLabel()
        self._details = TextAreaInput(_DETAILS_HEIGHT_IN_LINES)
        self._details.setReadOnly(True)
        self._details.setAccessibleName("Report")
        self._details.hide()
        self._keep_button = Button("Keep the ignored columns", self._keep_ignored_columns)
        self._close_button = Button("Cancel", self.reject)
        self._import_button = Button("Import", self._import, "primary")

        self.setLayout(self._lay_out())
        self.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        self.setWindowTitle("Import")
        self.resize(window.size() * _SHARE_OF_WINDOW)
        self._captioned_choosers["sheet"].hide()
        self._keep_button.hide()
        self._read_file()

    def _lay_out(self) -> QLayout:
        return column(
            column(self._title, self._advice, spacing=0),
            (Card(column(self._table), GAP), 1),
            self._chooser_row,
            self._warning,
            self._details,
            row(self._keep_button, None, self._close_button, self._import_button),
        )

    def _current_choices(self) -> ImportChoices:
        answers: dict[str, Any] = {
            choice: chooser.typed() or None for choice, chooser in self._choosers.items()
        }
        return ImportChoices(self._columns_chosen_under(self._headings), **answers)

    def _columns_chosen_under(self, headings: Sequence[str]) -> tuple[tuple[int, str], ...]:
        return tuple(self._remembered[tuple(headings)].items())

    def _remember_column(self, position: int, field: str) -> None:
        self._remembered[self._headings][position] = field
        self._show_advice()

    def _keep_ignored_columns(self) -> None:
        for position in self._table.ignored_positions:
            self._remembered[self._headings][position] = KEPT
        self._read_file()  # Which shows those that will be kept as medical.

    def _read_file(self) -> bool:
        """Read the file afresh and show it. Returns whether it has the headings it had before."""
        choices = self._current_choices()
        try:
            preview = run_in_background(self, "Reading the file…", lambda _: self._preview(choices))
        except ClubroomError as error:
            self._show_refusal(error)
            return False

        sheet = preview.sheet
        previous_headings = self._headings
        self._headings = tuple(sheet.headings)
        self._row_count = len(sheet.rows)
        self._warning.warn(" ".join(sheet.notes))
        self._offer_sheets(sheet.names_of_sheets)
        self._table.show_preview(preview)
        self._show_advice()
        tab_in_reading_order(self)
        self._import_button.setFocus()
        return self._headings == previous_headings

    def _preview(self, choices: ImportChoices) -> ImportPreview:
        """Preview the file, and do so again if its headings have other columns remembered."""
        preview = self._importer.preview(choices)
        columns = self._columns_chosen_under(preview.sheet.headings)
        if columns != choices.columns:
            return self._importer.preview(choices._replace(columns=columns))
        return preview

    def _offer_sheets(self, names: Sequence[str]) -> None:
        """Offer a workbook's sheets. A text file has none, and is offered encodings instead."""
        self._choosers["sheet"].offer(_with_automatic({name: name for name in names}))
        self._captioned_choosers["sheet"].setVisible(len(names) > 1)
        self._captioned_choosers["encoding"].setVisible(not names)

    def _show_advice(self) -> None:
        self._advice.setText(f"{counted(self._row_count, 'row')}. {self._table.advice}")
        can_keep = self._importer.kind.keeps_columns and bool(self._table.ignored_positions)
        self._keep_button.setVisible(can_keep)

    def _import(self) -> None:
        if not self._read_file():  # The file was changed meanwhile, and needs another look.
            return
        choices = self._current_choices()
        try:
            self.report = run_in_background(
                self, "Importing…", lambda progress: self._importer.run(choices, progress)
            )
        except ClubroomError as error:
            self._show_refusal(error)
        else:
            self._show_success(self.report)

    def _show_success(self, report: ImportReport) -> None:
        self._title.setText(f"Imported: {report.summary}")
        self._warning.warn(None)
        self._show_details([*report.notices, *report.columns])
        for widget in (self._chooser_row, self._keep_button, self._import_button, self._advice):
            widget.hide()
        self._table.setEnabled(False)
        self._close_button.setText("Close")
        self._close_button.set_role("primary")
        self._close_button.setFocus()

    def _show_refusal(self, error: ClubroomError) -> None:
        message = str(error)
        if isinstance(error, AmbiguousInputError):
            message = with_where_to_settle(message, [error.choice])
            if error.answers:
                self._offer_sheets(error.answers)
        self._warning.warn(message)
        self._show_details(
            describe_faults(error.faults) if isinstance(error, FaultyFileError) else []
        )

    def _show_details(self, lines: Sequence[str]) -> None:
        shown = list(lines[:_MOST_DETAILS_SHOWN])
        if len(lines) > len(shown):
            shown.append(f"… and {len(lines) - len(shown):,} more.")
        self._details.fill("\n".join(shown))
        self._details.setVisible(bool(lines))


def _choosers_for(choices: Sequence[str]) -> dict[str, ChoiceInput]:
    """Make a chooser for the sheet, the encoding and each of these choices, by its name."""
    choosers = {"sheet": ChoiceInput({}), "encoding": ChoiceInput(_with_automatic(_ENCODINGS))}
    for choice in choices:
        options = {words: value for value, words in CHOICE_PROMPTS[choice].answers.items()}
        choosers[choice] = ChoiceInput(_with_automatic(options))
    return choosers


def _with_automatic(options: Mapping[str, str]) -> dict[str, str]:
    return {"Automatic": "", **options}


def _captioned(chooser: ChoiceInput, caption: str) -> QWidget:
    chooser.setAccessibleName(caption)
    return group(column(Label(caption, "caption"), chooser, spacing=2))
