"""Previewing a file, remapping its columns, and importing it."""

from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtWidgets import QDialog, QWidget

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.text import counted, listed
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.inputs import ChoiceInput, TextAreaInput
from clubroom.common.qt.layout import GAP, MARGIN, TIGHT, column, group, row, tab_in_reading_order
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button, Card, ElidedLabel, Label, Paragraph, WarningLabel
from clubroom.race.controller.imports.import_type import ImportChoices
from clubroom.race.controller.imports.importer import Importer, ImportPreview
from clubroom.race.controller.imports.report import FaultyFileError, FaultyLine, ImportReport
from clubroom.race.views.imports.choice_prompts import DOUBTS
from clubroom.race.views.imports.import_rows import ImportRows

# For each row of headings, the fields that the user has chosen by position.
Remappings = defaultdict[tuple[str, ...], dict[int, str]]

_LINES_SHOWN = 5000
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
_QUESTIONS = {"sheet": "Sheet", "encoding": "Encoding", "columns": "Read as"}


class _ImportDialog(QDialog):
    """Stays open until the import has worked, so that the file can be mended and tried again."""

    def __init__(
        self, window: QWidget, theme: Theme, importer: Importer, name: str, memory: Remappings
    ) -> None:
        super().__init__(window)
        self.report: ImportReport | None = None
        self._importer = importer
        self._memory = memory
        self._headings: tuple[str, ...] = ()
        self._displaced: dict[int, tuple[ChoiceInput, str]] = {}
        self._rows, self._notice, self._advice = (
            ImportRows(theme),
            WarningLabel(),
            Paragraph(ink="muted"),
        )
        self._account = TextAreaInput(6)
        self._account.setReadOnly(True)
        self._account.setAccessibleName("Report")
        self._account.hide()
        self._options = {
            "sheet": ChoiceInput({}),
            "encoding": ChoiceInput({"Automatic": ""} | _ENCODINGS),
        } | {
            each: ChoiceInput(
                {"Automatic": ""} | {words: value for value, words in DOUBTS[each].answers.items()}
            )
            for each in importer.kind.choices
        }
        self._captioned = {
            n: group(column(Label(_question(n), "caption"), c, spacing=2))
            for n, c in self._options.items()
        }
        for option, choice in self._options.items():
            choice.setAccessibleName(_question(option))
            if option in _QUESTIONS:
                choice.activated.connect(self._read)
        self._heading = ElidedLabel(f"Import {importer.kind.name} from {name}", "heading")
        self._closing, self._importing = (
            Button("Cancel", self.reject),
            Button("Import", self._import, "primary"),
        )
        self._settings = group(
            row(*((each, 1) for each in self._captioned.values()), spacing=TIGHT + 2)
        )
        self.setLayout(
            column(
                column(self._heading, self._advice, spacing=0),
                *((Card(column(self._rows), GAP), 1), self._settings, self._notice, self._account),
                row(None, self._closing, self._importing),
            )
        )
        self.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        self.setWindowTitle("Import")
        self.resize(window.size() * 0.94)
        self._captioned["sheet"].hide()
        self._read()

    @property
    def _choices(self) -> ImportChoices:
        settled = {name: each.typed() or None for name, each in self._options.items()}
        return ImportChoices(tuple(self._memory[self._headings].items()), **settled)

    def _read(self) -> bool:
        """Returns whether the columns are still those that were on show."""
        choices = self._choices
        try:
            preview = run_in_background(self, "Reading the file…", lambda _: self._preview(choices))
        except ClubroomError as error:
            self._refuse(error)
            return False
        sheet, is_same = preview.sheet, tuple(preview.sheet.headings) == self._headings
        self._headings = tuple(sheet.headings)
        self._notice.warn(" ".join(sheet.notes))
        self._offer_sheets(sheet.names_of_sheets)
        self._row_count = len(sheet.rows)
        self._rows.show_preview(preview)
        self._displaced.clear()
        for position, choice in enumerate(self._rows.choices):
            choice.currentIndexChanged.connect(lambda _, n=position, c=choice: self._remap(n, c))
        self._advise()
        tab_in_reading_order(self)
        self._importing.setFocus()
        return is_same

    def _preview(self, choices: ImportChoices) -> ImportPreview:
        preview = self._importer.preview(choices)
        if (
            columns := tuple(self._memory[tuple(preview.sheet.headings)].items())
        ) != choices.columns:
            return self._importer.preview(choices._replace(columns=columns))
        return preview

    def _offer_sheets(self, names: Sequence[str]) -> None:
        self._options["sheet"].offer({"Automatic": ""} | {each: each for each in names})
        self._captioned["sheet"].setVisible(len(names) > 1)
        self._captioned["encoding"].setVisible(not names)

    def _remap(self, position: int, choice: ChoiceInput) -> None:
        """A column that loses its meaning to another gets it back if that one moves on, as it
        does on the way down its list by keyboard.
        """
        self._memory[self._headings][position] = field = choice.typed()
        if loser := self._displaced.pop(position, None):
            other, meaning = loser
            if not any(each.typed() == meaning for each in self._rows.choices):
                other.fill(other.typed() or meaning)
        for other in self._rows.choices:
            if field and other is not choice and other.typed() == field:
                other.fill("")
                self._displaced[position] = (other, field)
        self._advise()

    def _advise(self) -> None:
        self._advice.setText(f"{counted(self._row_count, 'row')}. {self._rows.advice}")

    def _import(self) -> None:
        if not self._read():  # The file was changed meanwhile, and needs another look.
            return
        choices = self._choices
        try:
            self.report = run_in_background(
                self, "Importing…", lambda done: self._importer.run(choices, done)
            )
        except ClubroomError as error:
            self._refuse(error)
            return
        self._heading.setText(f"Imported: {self.report.summary}")
        self._notice.warn(None)
        self._tell([*self.report.notices, *self.report.columns])
        for each in (self._settings, self._importing, self._advice):
            each.hide()
        self._rows.setEnabled(False)
        self._closing.setText("Close")
        self._closing.set_role("primary")
        self._closing.setFocus()

    def _refuse(self, error: ClubroomError) -> None:
        doubts = [error.choice] if isinstance(error, AmbiguousInputError) else []
        self._notice.warn(f"{error}{_how(doubts)}")
        self._tell(_grouped(error.faults) if isinstance(error, FaultyFileError) else [])
        if isinstance(error, AmbiguousInputError) and error.answers:
            self._offer_sheets(error.answers)

    def _tell(self, lines: Sequence[str]) -> None:
        more = [f"… and {len(lines) - _LINES_SHOWN:,} more."] * (len(lines) > _LINES_SHOWN)
        self._account.fill("\n".join([*lines[:_LINES_SHOWN], *more]))
        self._account.setVisible(bool(lines))


def _question(choice: str) -> str:
    return _QUESTIONS.get(choice) or DOUBTS[choice].question


def _how(choices: Sequence[str]) -> str:
    questions = [f"“{_question(each)}”" for each in dict.fromkeys(choices)]
    return f" Or settle it under {listed(questions)}." if questions else ""


def _grouped(faults: Sequence[FaultyLine]) -> list[str]:
    """So that one fault on three hundred lines does not bury the others."""
    lines = defaultdict(list)
    for fault in faults:
        lines[f"{fault.message}{_how(fault.choices)}"].append(fault.line)
    return [
        f"Line{'s' * (len(numbers) > 1)} {listed(numbers)}: {message}"
        for message, numbers in sorted(lines.items(), key=lambda each: len(each[1]))
    ]


def ask_to_import(
    parent: QWidget, theme: Theme, importer: Importer, name: str, memory: Remappings
) -> ImportReport | None:
    dialog = _ImportDialog(parent.window(), theme, importer, name, memory)
    dialog.exec()
    dialog.deleteLater()
    return dialog.report
