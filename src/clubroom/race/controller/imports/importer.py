"""The use case of importing a file, with the steps that every type of import takes."""

from collections.abc import Sequence
from contextlib import suppress

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.domain.progress import Progress, ignore_progress, progress_between
from clubroom.race.controller.imports import kept_columns, shapes
from clubroom.race.controller.imports.cells import read_cells, read_kept_cells
from clubroom.race.controller.imports.choices import ImportChoices
from clubroom.race.controller.imports.fields import ImportField
from clubroom.race.controller.imports.headings import HeadingRecogniser
from clubroom.race.controller.imports.ignored_columns import warnings_of_ignored_columns
from clubroom.race.controller.imports.import_type import ImportType
from clubroom.race.controller.imports.layout import (
    KEPT,
    KEPT_AS_MEDICAL,
    Layout,
    LayoutFinder,
    check_layout,
)
from clubroom.race.controller.imports.lines import ParsedLines
from clubroom.race.controller.imports.notation import notation_of
from clubroom.race.controller.imports.ports import Sheet, SheetChoices, SheetSource
from clubroom.race.controller.imports.preview import ImportPreview, ImportTrial
from clubroom.race.controller.imports.report import FaultyFileError, FaultyLine, ImportReport
from clubroom.race.controller.imports.rows import RowJudge
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.forms.notation import USUAL_NOTATION
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.model.events.event import Event
from clubroom.race.model.race import Race

# How far the progress bar has come when the cells are read, and only matching and saving remain.
_CELLS_READ = 0.3


class _TrialIsOverError(Exception):
    """The signal that rolls back a trial which found no fault."""


class Importer:
    """The import of one file into a race (R1, R2, R5).

    The file goes in whole or not at all, and every faulty line is reported at once. If the user
    chooses to skip those, all the other lines go in, or none does.
    """

    def __init__(self, store: RaceStore, kind: ImportType, source: SheetSource) -> None:
        self._store = store
        self._kind = kind
        self._source = source

    @property
    def kind(self) -> ImportType:
        """The type of import, such as that of runners or of times."""
        return self._kind

    @property
    def source_name(self) -> str:
        """What to call the file in a message."""
        return self._source.name

    def events_to_choose_from(self) -> Sequence[Event]:
        """List the events that the file's runners could be put in. An only event is no choice."""
        race = self._race()
        return race.events if race.has_several_events and "event" in self._kind.field_names else ()

    def preview(self, choices: ImportChoices) -> ImportPreview:
        """Read the file and recognise its columns, changing nothing.

        The file is read afresh each time, since the user may have mended it meanwhile.
        """
        fields = self._kind.fields(self._race(), USUAL_NOTATION)
        has_headings = choices.headings == "yes" if choices.headings else None
        sheet_choices = SheetChoices(choices.encoding, choices.sheet, has_headings)
        sheet = self._source.table(HeadingRecogniser(fields).field_named, sheet_choices)
        with self._store.reading() as work:
            extra_columns = work.entries.extra_columns()
            shape = work.settings.file_shape(shapes.shape_of(sheet, self._kind.name))
        merged = shapes.with_remembered(choices, shape)
        notices = [*sheet.notes, *shapes.notes_on_remembered(sheet, choices, merged)]
        layout = self._lay_out(sheet, fields, merged, extra_columns, notices)
        notices += warnings_of_ignored_columns(sheet, layout, fields, merged)
        return ImportPreview(sheet, layout, fields, shape, merged, notices)

    def try_out(self, preview: ImportPreview, progress: Progress = ignore_progress) -> ImportTrial:
        """Find out how the import would go, by running it and rolling it back."""
        report = _start_report(preview, {})
        fields = preview.fields
        try:
            fields = self._fields_in_notation(preview, report)
            with suppress(_TrialIsOverError), self._store.changing() as work:
                lines = self._read_lines(work, preview, fields, report, progress)
                self._apply(work, lines, preview.choices, report, progress)
                raise _TrialIsOverError
        except StorageError:
            raise
        except ClubroomError as refusal:
            return ImportTrial(preview, fields, report, refusal)
        return ImportTrial(preview, fields, report, None)

    def run(self, choices: ImportChoices, progress: Progress = ignore_progress) -> ImportReport:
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

    def _run_without(
        self, skipped: dict[int, FaultyLine], choices: ImportChoices, progress: Progress
    ) -> ImportReport:
        preview = self.preview(choices)
        choices = preview.choices
        report = _start_report(preview, skipped)
        fields = self._fields_in_notation(preview, report)
        with (
            self._store.changing() as work,
            work.import_history.recording(self._kind.name, self._source.name),
        ):
            shapes.remember(work.settings, preview.shape.shape, choices)
            lines = self._read_lines(work, preview, fields, report, progress)
            del preview  # A large sheet takes as much memory as all that follows.
            self._apply(work, lines, choices, report, progress)
            if skipped and not (report.added or report.changed or report.unchanged):
                raise FaultyFileError(report.skipped_faults, report, is_every_line=True)
        return report

    def _lay_out(
        self,
        sheet: Sheet,
        fields: Sequence[ImportField],
        choices: ImportChoices,
        extra_columns: Sequence[ExtraColumn],
        notices: list[str],
    ) -> Layout:
        """Lay out a sheet, as if the user had chosen to keep the columns that the race keeps."""
        headings = sheet.headings
        chosen = {n: "" for n, heading in enumerate(headings) if heading == shapes.FAULT_HEADING}
        if self._kind.keeps_columns:
            chosen |= kept_columns.kept_already(headings, extra_columns)
        chosen |= dict(choices.columns)

        finder = LayoutFinder(sheet, fields, chosen)
        layout = finder.find()
        notices += finder.notices
        layout = self._kind.refine_layout(sheet, layout, chosen.keys(), choices, notices)
        for field in self._kind.fields_to_do_without:
            if layout.count(field) > 1 and field not in chosen.values():
                layout = ["" if each == field else each for each in layout]
        if choices.keep_rest:
            layout = kept_columns.with_the_rest_kept(layout, headings, chosen)
        return kept_columns.with_medical_marked(layout, headings, extra_columns)

    def _fields_in_notation(
        self, preview: ImportPreview, report: ImportReport
    ) -> Sequence[ImportField]:
        """Refuse a layout that won't do, and give the fields that read the file's own notation."""
        sheet, layout, fields = preview.sheet, preview.layout, preview.fields
        repeatable = [field.name for field in fields if field.telltale]
        check_layout(layout, sheet, self._kind.missing_fields(set(layout)), repeatable)
        race = self._race()
        notation = notation_of(sheet, layout, fields, race.date, preview.choices, report)
        report.notation = notation
        return self._kind.fields(race, notation)

    def _read_lines(
        self,
        work: UnitOfWork,
        preview: ImportPreview,
        fields: Sequence[ImportField],
        report: ImportReport,
        progress: Progress,
    ) -> ParsedLines:
        sheet, layout = preview.sheet, preview.layout
        records = RowJudge(sheet, layout, fields, self._kind.slot_fields).records(report)
        sheet = sheet._replace(rows=records)
        progress = progress_between(progress, 0, _CELLS_READ)
        lines = read_cells(sheet, layout, fields, preview.choices, report, progress)
        kept = kept_columns.save_kept_columns(work.entries, layout, sheet.headings, report)
        read_kept_cells(sheet, kept, lines, report)
        return lines

    def _apply(
        self,
        work: UnitOfWork,
        lines: ParsedLines,
        choices: ImportChoices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        try:
            self._kind.apply(
                work, lines, choices, report, progress_between(progress, _CELLS_READ, 1)
            )
        finally:
            report.note_lines_left_out()  # A trial shows them beside any faults.
        report.raise_if_faulty()

    def _race(self) -> Race:
        with self._store.reading() as work:
            return work.settings.race()


def _start_report(preview: ImportPreview, skipped: dict[int, FaultyLine]) -> ImportReport:
    """Begin a report with the columns, and with the notes and faults from reading the file."""
    sheet = preview.sheet
    labels = {field.name: field.form.label.lower() for field in preview.fields}
    labels |= {KEPT: "a kept column", KEPT_AS_MEDICAL: "a medical column"}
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
        guesses=preview.notices,
        notices=list(preview.notices),
        skipped=skipped,
    )
    for damaged in sheet.damaged_lines:
        report.refuse(damaged.line, damaged.error)
    return report
