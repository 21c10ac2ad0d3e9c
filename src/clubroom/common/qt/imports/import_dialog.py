"""The dialog in which a file is previewed, has its questions answered, and is imported."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QDialog, QLayout, QSizePolicy, QWidget

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.files.spreadsheets.faulty_rows_file import check_faulty_path, save_faulty_rows
from clubroom.common.imports.choices import ImportChoices
from clubroom.common.imports.importer import AnyImporter
from clubroom.common.imports.layout import shape_of
from clubroom.common.imports.preview import ImportTrial
from clubroom.common.imports.report import FaultyFileError, FaultyLine, ImportReport
from clubroom.common.imports.trial_rows import TrialRow, rows_to_show
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.inputs import TextAreaInput
from clubroom.common.qt.file_dialogs import ask_where_to_save, ask_which_file
from clubroom.common.qt.imports.answers import AnswersByShape, ShapeAnswers
from clubroom.common.qt.imports.file_options import FileOptions
from clubroom.common.qt.imports.preview_table import PreviewTable
from clubroom.common.qt.imports.wording import advice_on, describe_faults, with_where_to_settle
from clubroom.common.qt.layout import GAP, MARGIN, TIGHT, column, row, tab_in_reading_order
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button, Card, ElidedLabel, Paragraph, WarningLabel

_SPREADSHEETS = {"Spreadsheets": "csv tsv txt xlsx xls ods"}
_SHARE_OF_WINDOW = 0.94
_TALL_REPORT_LINES = 4
_SHORT_REPORT_LINES = 1
_LEAST_EMS_FOR_A_TALL_REPORT = 34
_MOST_DETAILS_SHOWN = 5000


def ask_for_spreadsheet(parent: QWidget, subject_name: str) -> Path | None:
    """Ask which file to import, or return None if the user cancels."""
    return ask_which_file(parent, f"Import {subject_name}", _SPREADSHEETS)


def ask_to_import(
    parent: QWidget, theme: Theme, importer: AnyImporter, answers: AnswersByShape
) -> ImportReport | None:
    """Preview a file, and import it if the user agrees. Returns None if nothing was imported.

    The dialog begins with any `answers` about a file of this shape, and adds to them.
    """
    dialog = _ImportDialog(parent.window(), theme, importer, answers)
    dialog.exec()
    dialog.deleteLater()
    return dialog.report


class _ImportDialog(QDialog):
    """The dialog that shows how one file would be imported, takes answers, and imports it.

    It stays open until the import has worked, so that the file can be mended and tried again.
    """

    def __init__(
        self, window: QWidget, theme: Theme, importer: AnyImporter, answers: AnswersByShape
    ) -> None:
        super().__init__(window)
        self.report: ImportReport | None = None
        self._importer = importer
        self._subject = importer.subject
        self._answers_by_shape = answers
        self._shape = ""
        self._choices: dict[str, Any] = {}
        self._trial: ImportTrial | None = None
        self._faults: Sequence[FaultyLine] = ()

        title = f"Import {importer.subject.name} from {importer.source_name}"
        self._title = ElidedLabel(title, "heading")
        self._advice = Paragraph(ink="muted")
        self._table = PreviewTable(theme, importer.subject)
        self._table.field_chosen.connect(self._choose_field)
        self._table.choice_made.connect(self._make_choice)
        self._table.meaning_given.connect(self._give_meaning)
        self._table_card = Card(column(self._table), GAP)
        prompts = run_in_background(window, "Reading…", lambda _: importer.prompts())
        self._options = FileOptions(prompts)
        self._options.choice_made.connect(self._make_choice)
        self._warning = WarningLabel()
        has_room = window.height() >= _LEAST_EMS_FOR_A_TALL_REPORT * theme.em
        self._details = TextAreaInput(_TALL_REPORT_LINES if has_room else _SHORT_REPORT_LINES)
        self._details.setReadOnly(True)
        self._details.setAccessibleName("Report")
        self._keep_button = Button("Keep the ignored columns", self._keep_ignored_columns)
        self._forget_button = Button("Forget earlier answers", self._forget)
        self._save_button = Button("Save the faulty rows…", self._save_faulty_rows)
        self._skip_button = Button("Import the rest", self._import_the_rest)
        self._close_button = Button("Cancel", self.reject)
        self._import_button = Button("Import", self._import, "primary")

        gap, margin = (TIGHT, TIGHT) if theme.is_compact else (GAP, MARGIN)
        self._table_card.set_compact(theme.is_compact)
        self.setLayout(self._lay_out(gap))
        self.setContentsMargins(margin, margin, margin, margin)
        self.setWindowTitle("Import")
        self.resize(window.size() * (1 if theme.is_compact else _SHARE_OF_WINDOW))
        self._try_out()
        self._import_button.setFocus()

    def _lay_out(self, gap: int) -> QLayout:
        return column(
            column(self._title, self._advice, spacing=0),
            (self._table_card, 1),
            self._warning,
            self._details,
            row((self._options, 1), self._forget_button, self._keep_button),
            row(
                self._save_button, None, self._close_button, self._skip_button, self._import_button
            ),
            spacing=gap,
        )

    @property
    def _answers(self) -> ShapeAnswers:
        return self._answers_by_shape[self._shape]

    def _choices_with(self, answers: ShapeAnswers) -> ImportChoices:
        fields = self._trial.preview.fields if self._trial else ()
        repeatable = [field.name for field in fields if field.is_repeatable]
        choices: ImportChoices = replace(
            self._importer.no_choices,
            columns=answers.columns(repeatable=[*repeatable, *self._subject.kept_names]),
            meanings=tuple(answers.meanings.items()),
            **self._choices,
        )
        return choices

    def _choose_field(self, position: int, field: str) -> None:
        self._answers.choose_field(position, field)
        self._try_out()

    def _make_choice(self, choice: str, answer: str) -> None:
        self._choices[choice] = answer or None
        self._try_out()

    def _give_meaning(self, value: str, meaning: str) -> None:
        self._answers.meanings[value] = meaning
        self._try_out()

    def _keep_ignored_columns(self) -> None:
        for position in self._ignored_positions():
            self._answers.choose_field(position, self._subject.kept_names[0])
        self._try_out()

    def _forget(self) -> None:
        self._choices["forget"] = True
        self._answers.fields.clear()
        self._answers.meanings.clear()
        self._table.forget_questions()
        self._try_out()

    def _ignored_positions(self) -> list[int]:
        """List the columns that could be kept, since they have a heading and fill no field."""
        if not (self._trial and self._subject.ways_to_keep):
            return []
        preview = self._trial.preview
        columns = enumerate(zip(preview.sheet.headings, preview.layout, strict=True))
        return [position for position, (heading, field) in columns if heading and not field]

    def _try_out(self) -> bool:
        """Read the file afresh and show how it would go. Returns whether it kept its shape."""
        shape_before = self._shape
        try:
            trial, rows = run_in_background(self, "Reading the file…", self._trial_and_rows)
        except ClubroomError as error:
            self._show_outcome(error, [])
            return False
        self._trial = trial
        self._shape = shape_of(trial.preview.sheet, self._subject.name)
        self._options.offer_sheets(trial.preview.sheet.names_of_sheets)
        self._table.show_trial(trial, rows)
        self._advice.setText(advice_on(trial))
        self._show_outcome(trial.refusal, trial.report.notices)
        tab_in_reading_order(self)
        return self._shape == shape_before

    def _trial_and_rows(self, progress: Progress) -> tuple[ImportTrial, list[TrialRow]]:
        """Try the import out, under the answers for whichever shape the file turns out to have."""
        preview = self._importer.preview(self._choices_with(self._answers))
        answers = self._answers_by_shape[shape_of(preview.sheet, self._subject.name)]
        if answers != self._answers:
            preview = self._importer.preview(self._choices_with(answers))
        trial = self._importer.try_out(preview, progress)
        return trial, rows_to_show(trial)

    def _import_the_rest(self) -> None:
        faults_seen = self._faults
        # If the file was changed meanwhile, other lines might be skipped unseen.
        if self._try_out() and _lines_of(self._faults) <= _lines_of(faults_seen):
            self._run(replace(self._choices_with(self._answers), skip_faulty=True))

    def _import(self) -> None:
        if self._try_out():  # Otherwise it was changed meanwhile, and needs another look.
            self._run(self._choices_with(self._answers))

    def _run(self, choices: ImportChoices) -> None:
        try:
            self.report = run_in_background(
                self, "Importing…", lambda progress: self._importer.run(choices, progress)
            )
        except ClubroomError as error:
            notices = self._trial.report.notices if self._trial else []
            self._show_outcome(error, notices, was_attempted=True)
        else:
            self._answers.fields.clear()  # If they are to last, the import has stored them.
            self._answers.meanings.clear()
            self._show_success(self.report)

    def _save_faulty_rows(self) -> None:
        assert self._trial
        name = f"{self._subject.name.capitalize()} to mend"
        if path := ask_where_to_save(self, name, {"CSV": "csv"}):
            try:
                check_faulty_path(path, self._importer.source)
                rows = self._importer.faulty_rows(self._trial.preview, self._trial.report)
                news = save_faulty_rows(path, rows)
            except ClubroomError as error:
                self._warning.warn(str(error))
            else:
                self._warning.warn(None)
                self._advice.setText(news)

    def _show_outcome(
        self,
        refusal: ClubroomError | None,
        notices: Sequence[str],
        *,
        was_attempted: bool = False,
    ) -> None:
        """Show what stops the import, if anything does, and offer the ways on.

        `was_attempted` means that the real import was refused, and not only its trial.
        """
        faulty_file = refusal if isinstance(refusal, FaultyFileError) else None
        self._faults = faulty_file.faults if faulty_file else ()
        message = str(refusal) if refusal else None
        if isinstance(refusal, AmbiguousInputError):
            message = with_where_to_settle(str(refusal), [refusal.choice], self._subject)
            if refusal.answers:
                self._options.offer_sheets(refusal.answers)
        elif faulty_file and not was_attempted:
            message = None  # The rows and the report show the faults, and need the room.
        self._warning.warn(message)
        self._show_details([*describe_faults(self._faults, self._subject), *notices])

        is_remembered = bool(self._trial and self._trial.preview.is_remembered)
        self._forget_button.setVisible(is_remembered and "forget" not in self._choices)
        self._keep_button.setVisible(bool(self._ignored_positions()))
        self._save_button.setVisible(faulty_file is not None)
        self._skip_button.setVisible(faulty_file is not None and faulty_file.can_be_skipped)

    def _show_success(self, report: ImportReport) -> None:
        self._faults = report.skipped_faults
        self._title.setText(f"Imported: {report.summary}")
        self._advice.setText(self._subject.undo_advice)
        self._warning.warn(None)
        self._show_details(
            [*describe_faults(self._faults, self._subject), *report.notices, *report.columns]
        )
        for widget in (self._options, self._keep_button, self._forget_button, self._skip_button):
            widget.hide()
        self._import_button.hide()
        # The report takes the rows' room, since it says what is left for the user to do.
        self._table_card.hide()
        self._details.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._close_button.setText("Close")
        self._close_button.set_role("primary")
        self._close_button.setFocus()

    def _show_details(self, lines: Sequence[str]) -> None:
        shown = list(lines[:_MOST_DETAILS_SHOWN])
        if len(lines) > len(shown):
            shown.append(f"… and {len(lines) - len(shown):,} more.")
        self._details.fill("\n".join(shown))
        self._details.setVisible(bool(lines))


def _lines_of(faults: Sequence[FaultyLine]) -> set[int]:
    return {fault.line for fault in faults}
