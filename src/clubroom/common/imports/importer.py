"""The steps of importing a file, which an application completes in a subclass."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from typing import Any, Generic, TypeVar

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.domain.progress import Progress, ignore_progress, progress_between
from clubroom.common.imports.cells import read_cells
from clubroom.common.imports.choices import Choices
from clubroom.common.imports.faulty_rows import FaultyRows
from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.headings import HeadingRecogniser
from clubroom.common.imports.ignored_columns import warnings_of_ignored_columns
from clubroom.common.imports.layout import LayoutFinder, check_layout, chosen_columns
from clubroom.common.imports.lines import ParsedLines
from clubroom.common.imports.preview import ImportPreview, ImportTrial
from clubroom.common.imports.report import FaultyFileError, FaultyLine, ImportReport
from clubroom.common.imports.rows import RecordFinder
from clubroom.common.imports.sheet import Sheet, SheetChoices, SheetSource
from clubroom.common.imports.subject import ChoicePrompt, ImportSubject

Work = TypeVar("Work")  # An application's unit of work.

# How far the progress bar has come when the cells are read, and only matching and saving remain.
_CELLS_READ = 0.3


class _TrialIsOverError(Exception):
    """The signal that rolls back a trial which found no fault."""


class Importer(ABC, Generic[Choices, Work]):
    """The import of one file.

    The file goes in whole or not at all, and every faulty line is reported at once. If the user
    chooses to skip those, all the other lines go in, or none does.
    """

    def __init__(self, subject: ImportSubject, source: SheetSource, no_choices: Choices) -> None:
        """`no_choices` leaves every question open. The user's answers are added to a copy."""
        self.subject = subject
        self.no_choices = no_choices
        self.source = source

    @property
    def source_name(self) -> str:
        """What to call the file in a message."""
        return self.source.name

    def prompts(self) -> Sequence[ChoicePrompt]:
        """List the import's own choices. A subclass may add some that depend on its records."""
        return self.subject.prompts

    def preview(self, choices: Choices) -> ImportPreview[Choices]:
        """Read the file and recognise its columns, changing nothing.

        The file is read afresh each time, since the user may have mended it meanwhile.
        """
        recogniser = HeadingRecogniser(self._fields(), self.subject.vocabulary)
        has_headings = choices.headings == "yes" if choices.headings else None
        sheet_choices = SheetChoices(choices.encoding, choices.sheet, has_headings)
        sheet = self.source.table(recogniser.known_headings, sheet_choices)
        preview = self._lay_out(sheet, recogniser, choices)
        warnings = warnings_of_ignored_columns(
            sheet, preview.layout, preview.fields, preview.choices
        )
        return preview._replace(notices=[*sheet.notes, *preview.notices, *warnings])

    def try_out(
        self, preview: ImportPreview[Choices], progress: Progress = ignore_progress
    ) -> ImportTrial:
        """Find out how the import would go, by running it and rolling it back."""
        report = _start_report(preview, self.subject, {})
        try:
            self._prepare(preview, report)
            with suppress(_TrialIsOverError), self._transaction(preview, is_trial=True) as work:
                lines = self._read_lines(work, preview, report, progress)
                self._apply_or_refuse(work, lines, preview.choices, report, progress)
                raise _TrialIsOverError
        except StorageError:
            raise
        except ClubroomError as refusal:
            return ImportTrial(preview, report, refusal)
        return ImportTrial(preview, report, None)

    def run(self, choices: Choices, progress: Progress = ignore_progress) -> ImportReport:
        """Import the file in one transaction, or raise `FaultyFileError` and change nothing.

        To skip faulty lines it starts again, so that nothing that they had begun is left.
        """
        skipped: dict[int, FaultyLine] = {}
        while True:
            try:
                return self._run_without(skipped, choices, progress)
            except FaultyFileError as error:
                if not (choices.skip_faulty and error.can_be_skipped):
                    raise
                skipped = skipped | {fault.line: fault for fault in error.faults}

    def faulty_rows(self, preview: ImportPreview[Choices], report: ImportReport) -> FaultyRows:
        """Pick out the rows that a report refused or skipped, for the user to mend."""
        return FaultyRows.of(preview, report, self.subject.vocabulary.name_fields)

    # What a subclass must supply

    @abstractmethod
    def _fields(self) -> Sequence[ImportField]:
        """Give the table of the fields that a column can fill."""

    @abstractmethod
    def _missing_fields(self, preview: ImportPreview[Choices]) -> list[str]:
        """Name the fields that must have a column, and have none."""

    @abstractmethod
    def _transaction(
        self, preview: ImportPreview[Choices], *, is_trial: bool
    ) -> AbstractContextManager[Work]:
        """Begin a transaction that commits unless its block raises, as a trial's always does."""

    @abstractmethod
    def _apply(
        self,
        work: Work,
        lines: ParsedLines,
        choices: Choices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        """Match the lines with what is on record, and save what they say.

        Lines that are refused already are here too, with whatever of them could be read, so that
        their other faults can be reported in the same attempt. The lines may be changed in place.
        """

    # Steps that a subclass may extend or replace

    def _lay_out(
        self,
        sheet: Sheet,
        recogniser: HeadingRecogniser,
        choices: Choices,
    ) -> ImportPreview[Choices]:
        """Work out which column holds which field."""
        finder = LayoutFinder(sheet, recogniser, chosen_columns(sheet, choices))
        layout = finder.find()
        return ImportPreview(sheet, layout, recogniser.fields, choices, finder.notices)

    def _prepare(self, preview: ImportPreview[Choices], report: ImportReport) -> None:
        """Refuse a layout that won't do. Here a subclass may also change the report's `fields`."""
        repeatable = [field.name for field in preview.fields if field.is_repeatable]
        repeatable += self.subject.kept_names
        check_layout(preview.layout, preview.sheet, self._missing_fields(preview), repeatable)

    def _read_cells(
        self,
        work: Work,
        preview: ImportPreview[Choices],
        report: ImportReport,
        progress: Progress,
    ) -> ParsedLines:
        """Read the cells of a preview whose titles and totals have been taken out."""
        sheet, layout, choices = preview.sheet, preview.layout, preview.choices
        return read_cells(sheet, layout, report.fields, choices, report, progress)

    # The order of the steps

    def _run_without(
        self, skipped: Mapping[int, FaultyLine], choices: Choices, progress: Progress
    ) -> ImportReport:
        preview = self.preview(choices)
        choices = preview.choices
        report = _start_report(preview, self.subject, skipped)
        self._prepare(preview, report)
        with self._transaction(preview, is_trial=False) as work:
            lines = self._read_lines(work, preview, report, progress)
            del preview  # A large sheet takes as much memory as all that follows.
            self._apply_or_refuse(work, lines, choices, report, progress)
            if skipped and not (report.added or report.changed or report.unchanged):
                raise FaultyFileError(report.skipped_faults, report, is_every_line=True)
        return report

    def _read_lines(
        self,
        work: Work,
        preview: ImportPreview[Choices],
        report: ImportReport,
        progress: Progress,
    ) -> ParsedLines:
        finder = RecordFinder(preview.sheet, preview.layout, report.fields, self.subject.vocabulary)
        records = preview._replace(sheet=preview.sheet._replace(rows=finder.records(report)))
        return self._read_cells(work, records, report, progress_between(progress, 0, _CELLS_READ))

    def _apply_or_refuse(
        self,
        work: Work,
        lines: ParsedLines,
        choices: Choices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        try:
            self._apply(work, lines, choices, report, progress_between(progress, _CELLS_READ, 1))
        finally:
            report.note_lines_left_out()  # A trial shows them beside any faults.
        report.raise_if_faulty()


# For the dialog and the command, which serve any application.
AnyImporter = Importer[Any, Any]


def _start_report(
    preview: ImportPreview[Any], subject: ImportSubject, skipped: Mapping[int, FaultyLine]
) -> ImportReport:
    """Begin a report with the columns, and with the notes and faults from reading the file."""
    sheet = preview.sheet
    labels = {field.name: field.noun for field in preview.fields}
    labels |= {way.name: way.noun for way in subject.ways_to_keep}
    used = {}
    ignored = []
    for column, field_name in enumerate(preview.layout):
        heading = sheet.headings[column] or f"column {column + 1}"
        if field_name:
            used[heading] = labels[field_name]
        else:
            ignored.append(heading)

    report = ImportReport(
        used=used,
        ignored=ignored,
        headings=sheet.headings,
        fields_in_file=preview.layout,
        fields=preview.fields,
        guesses=preview.notices,
        notices=list(preview.notices),
        skipped=skipped,
    )
    for damaged in sheet.damaged_lines:
        report.refuse(damaged.line, damaged.error)
    return report
