"""The use case of importing a file into a race."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

from clubroom.common.domain.progress import Progress
from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.headings import HeadingRecogniser, Likeness
from clubroom.common.imports.importer import Importer
from clubroom.common.imports.layout import LayoutFinder, chosen_columns, shape_of
from clubroom.common.imports.lines import ParsedLines
from clubroom.common.imports.preview import ImportPreview
from clubroom.common.imports.report import ImportReport
from clubroom.common.imports.sheet import Sheet, SheetSource
from clubroom.common.imports.subject import ChoicePrompt
from clubroom.race.controller.imports import kept_columns, shapes
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.controller.imports.date_order import DateOrderFinder, EarlierDates
from clubroom.race.controller.imports.import_type import ImportType
from clubroom.race.controller.imports.notation import columns_written_in, notation_of
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.forms.notation import USUAL_NOTATION, DateOrder
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.race import Race

_Preview = ImportPreview[RaceImportChoices]


class RaceImporter(Importer[RaceImportChoices, UnitOfWork]):
    """The import of one file into a race (R1, R2, R5), of whichever `ImportType`.

    To the shared steps it adds remembered answers, kept columns, the file's notation, and the
    record by which an import is undone.
    """

    def __init__(self, store: RaceStore, kind: ImportType, source: SheetSource) -> None:
        self._store = store
        self._kind = kind
        self._date_order: DateOrder | None = None  # Of the file as last prepared, if it is known.
        # A race may have fields of its own, such as one for each checkpoint.
        subject = kind.subject._replace(field_names=[field.name for field in self._fields()])
        super().__init__(subject, source, RaceImportChoices())

    def prompts(self) -> Sequence[ChoicePrompt]:
        """Add the choice of an event for the file's runners, if the race has several."""
        race = self._race()
        if not (race.has_several_events and "event" in self.subject.field_names):
            return self.subject.prompts
        events = {event.name: f"In {event}" for event in race.events}
        prompt = ChoicePrompt("event", "Lines with no event go", "", events, "Event: by number")
        return (*self.subject.prompts, prompt)

    def _fields(self) -> Sequence[ImportField]:
        return self._kind.fields(self._race(), USUAL_NOTATION)

    def _missing_fields(self, preview: _Preview) -> list[str]:
        return self._kind.missing_fields(set(preview.layout))

    def _lay_out(
        self, sheet: Sheet, recogniser: HeadingRecogniser, choices: RaceImportChoices
    ) -> _Preview:
        """Lay out a sheet as if the user had said again what they said of files like it."""
        with self._store.reading() as work:
            race = work.settings.race()
            extra_columns = work.entries.extra_columns()
            shape = work.settings.file_shape(shape_of(sheet, self._kind.name))
        merged = shapes.with_remembered(choices, shape, recogniser.fields)
        notices = shapes.notes_on_remembered(sheet, choices, merged)
        kept = {}
        if self._kind.keeps_columns:
            kept = kept_columns.kept_already(sheet.headings, extra_columns)
        chosen = kept | self._known_and_chosen_columns(race, sheet, recogniser, merged)

        finder = LayoutFinder(sheet, recogniser, chosen)
        layout = finder.find()
        notices += finder.notices
        layout = self._kind.refine_layout(sheet, layout, chosen.keys(), merged, notices)
        for field in self._kind.fields_to_do_without:
            if layout.count(field) > 1 and field not in chosen.values():
                layout = ["" if each == field else each for each in layout]
        if choices.keep_rest:
            layout = kept_columns.with_the_rest_kept(layout, sheet.headings, chosen)
        layout = kept_columns.with_medical_marked(layout, sheet.headings, extra_columns)
        is_remembered = bool(shape.columns or shape.meanings)
        return ImportPreview(sheet, layout, recogniser.fields, merged, notices, is_remembered)

    def _known_and_chosen_columns(
        self, race: Race, sheet: Sheet, recogniser: HeadingRecogniser, choices: RaceImportChoices
    ) -> dict[int, str]:
        """Give the user's word on columns, and the fields of those that have the race's names."""
        # What is remembered may name the field of a checkpoint that has gone since.
        names = {"", *self.subject.kept_names, *(field.name for field in recogniser.fields)}
        chosen = {n: field for n, field in chosen_columns(sheet, choices).items() if field in names}
        known = {}
        for position, field in self._kind.columns_known_in(race, sheet).items():
            # "Time" is the finish, even if a checkpoint has that name.
            matches = recogniser.matches(sheet.headings[position])
            is_another_fields = any(match.likeness is Likeness.SAME for match in matches)
            is_chosen_elsewhere = field and field in chosen.values()
            if not (is_another_fields or is_chosen_elsewhere):
                known[position] = field
        return known | chosen

    def _prepare(self, preview: _Preview, report: ImportReport) -> None:
        """Work out the file's notation too, and take the fields that read it."""
        super()._prepare(preview, report)
        race = self._race()
        self._date_order = self._find_date_order(preview, race, report)
        date_order = self._date_order or DateOrder.DAY_FIRST
        notation = notation_of(
            preview.sheet, preview.layout, preview.fields, date_order, preview.choices, report
        )
        report.fields = self._kind.fields(race, notation)
        if notation.date_order is not DateOrder.DAY_FIRST:
            report.fields = [
                field._replace(spell_out=notation.spell_out_date)
                if field.notation == "dates"
                else field
                for field in report.fields
            ]

    def _find_date_order(
        self, preview: _Preview, race: Race, report: ImportReport
    ) -> DateOrder | None:
        sheet, layout, choices = preview.sheet, preview.layout, preview.choices
        if choices.dates:
            return DateOrder(choices.dates)
        columns = columns_written_in("dates", layout, preview.fields)
        if not columns:
            return None
        with self._store.reading() as work:
            last = work.settings.file_shape(shape_of(sheet, self._kind.name)).date_order
        last_order = DateOrder(last) if last and not choices.forget else None
        earlier = EarlierDates(last_order, self._runners)
        return DateOrderFinder(sheet, layout, columns, race.date, earlier, report).find()

    def _transaction(
        self, preview: _Preview, *, is_trial: bool
    ) -> AbstractContextManager[UnitOfWork]:
        if is_trial:
            return self._store.changing()
        return self._recorded_transaction(shape_of(preview.sheet, self._kind.name), preview.choices)

    @contextmanager
    def _recorded_transaction(self, shape: str, choices: RaceImportChoices) -> Iterator[UnitOfWork]:
        """Begin a transaction that can be undone, and that remembers the user's answers."""
        with (
            self._store.changing() as work,
            work.import_history.recording(self._kind.name, self.source_name),
        ):
            shapes.remember(work.settings, shape, choices, self._date_order)
            yield work

    def _read_cells(
        self, work: UnitOfWork, preview: _Preview, report: ImportReport, progress: Progress
    ) -> ParsedLines:
        lines = super()._read_cells(work, preview, report, progress)
        sheet = preview.sheet
        kept = kept_columns.save_kept_columns(work.entries, preview.layout, sheet.headings, report)
        kept_columns.read_kept_cells(sheet, kept, lines, report)
        return lines

    def _apply(
        self,
        work: UnitOfWork,
        lines: ParsedLines,
        choices: RaceImportChoices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        self._kind.apply(work, lines, choices, report, progress)

    def _runners(self) -> list[Runner]:
        with self._store.reading() as work:
            return work.entries.runners()

    def _race(self) -> Race:
        with self._store.reading() as work:
            return work.settings.race()
