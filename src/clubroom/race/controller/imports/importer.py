"""The use case of importing a file, with the steps that every type of import takes."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.common.domain.progress import Progress, ignore_progress, progress_between
from clubroom.common.parsing.forms import FormField
from clubroom.race.controller.imports.cells import read_cells, read_kept_cells
from clubroom.race.controller.imports.import_type import ImportChoices, ImportType
from clubroom.race.controller.imports.kept_columns import (
    kept_already,
    save_kept_columns,
    with_medical_marked,
    with_the_rest_kept,
)
from clubroom.race.controller.imports.layout import (
    KEPT,
    KEPT_AS_MEDICAL,
    HeadingRecogniser,
    Layout,
    check_layout,
)
from clubroom.race.controller.imports.notation import notation_of
from clubroom.race.controller.imports.ports import Sheet, SheetSource
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.controller.ports import RaceStore
from clubroom.race.forms.notation import USUAL_NOTATION
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.model.events.event import Event

# How far the progress bar has come when the cells are read, and only matching and saving remain.
_CELLS_READ = 0.3


class ImportPreview(NamedTuple):
    """A file's rows, the field that each column would fill, and the fields to choose from."""

    sheet: Sheet
    layout: Layout
    fields: Sequence[FormField]


class Importer:
    """The import of one file into a race (R1, R2, R5).

    The file goes in whole or not at all, and every faulty line is reported at once.
    """

    def __init__(self, store: RaceStore, kind: ImportType, source: SheetSource) -> None:
        self._store = store
        self._kind = kind
        self._source = source
        self._recogniser = HeadingRecogniser(kind.headings())

    @property
    def kind(self) -> ImportType:
        """The type of import, such as that of runners or of times."""
        return self._kind

    def events_to_choose_from(self) -> Sequence[Event]:
        """List the events that the file's runners could be put in. An only event is no choice."""
        if "event" not in self._kind.headings():
            return ()
        with self._store.reading() as work:
            race = work.settings.race()
        return race.events if race.has_several_events else ()

    def preview(self, choices: ImportChoices) -> ImportPreview:
        """Read the file and recognise its columns, changing nothing.

        The file is read afresh each time, since the user may have mended it meanwhile.
        """
        with self._store.reading() as work:
            fields = self._kind.fields(work.settings.race().date, USUAL_NOTATION)
            extra_columns = work.entries.extra_columns()
        sheet = self._source.table(self._recogniser.count_fields, choices.encoding, choices.sheet)
        if self._kind.keeps_columns:
            layout = self._layout_with_kept(sheet.headings, choices, extra_columns)
        else:
            layout = self._recogniser.layout(sheet.headings, dict(choices.columns))
        chosen_fields = dict(choices.columns).values()
        for field in self._kind.fields_to_do_without:
            if layout.count(field) > 1 and field not in chosen_fields:
                layout = ["" if each == field else each for each in layout]
        return ImportPreview(sheet, layout, fields)

    def run(self, choices: ImportChoices, progress: Progress = ignore_progress) -> ImportReport:
        """Import the file in one transaction, or raise `FaultyFileError` and change nothing."""
        preview = self.preview(choices)
        layout = preview.layout
        check_layout(layout, preview.sheet.headings, self._kind.missing_fields(set(layout)))
        report = _start_report(preview)
        notation = notation_of(preview.sheet, layout, self._kind, choices, report)
        reading_progress = progress_between(progress, 0, _CELLS_READ)
        applying_progress = progress_between(progress, _CELLS_READ, 1)
        with (
            self._store.changing() as work,
            work.import_history.recording(self._kind.name, self._source.name),
        ):
            fields = self._kind.fields(work.settings.race().date, notation)
            lines = read_cells(preview.sheet, layout, fields, report, reading_progress)
            kept = save_kept_columns(work.entries, layout, preview.sheet.headings, report)
            read_kept_cells(preview.sheet, kept, lines, report)
            del preview  # A large sheet takes as much memory as all that follows.
            self._kind.apply(work, lines, choices, report, applying_progress)
            report.raise_if_faulty()
        return report

    def _layout_with_kept(
        self, headings: Sequence[str], choices: ImportChoices, columns: Sequence[ExtraColumn]
    ) -> Layout:
        """Lay out a file as if the user had chosen to keep the `columns` that the race keeps."""
        chosen = kept_already(headings, columns) | dict(choices.columns)
        layout = self._recogniser.layout(headings, chosen)
        if choices.keep_rest:
            layout = with_the_rest_kept(layout, headings, chosen)
        return with_medical_marked(layout, headings, columns)


def _start_report(preview: ImportPreview) -> ImportReport:
    """Begin a report with the columns, and with the notes and faults from reading the file."""
    sheet = preview.sheet
    labels = {field.name: field.label.lower() for field in preview.fields}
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
        used=used, ignored=ignored, fields_in_file=preview.layout, notices=list(sheet.notes)
    )
    for damaged in sheet.damaged_lines:
        report.refuse(damaged.line, damaged.error)
    return report
