"""The steps that every import takes."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.common.domain.errors import AmbiguousInputError
from clubroom.common.domain.progress import Progress, ignore_progress, progress_between
from clubroom.common.domain.text import quoted
from clubroom.common.parsing.dates import proves_month_first
from clubroom.common.parsing.forms import FormField
from clubroom.common.parsing.money import decimal_mark_in
from clubroom.race.controller.imports.cells import read_cells
from clubroom.race.controller.imports.import_type import ImportChoices, ImportType
from clubroom.race.controller.imports.layout import Headings, check_layout
from clubroom.race.controller.imports.ports import Sheet, SheetSource
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.controller.ports import RaceStore
from clubroom.race.forms.notation import USUAL_NOTATION, Notation
from clubroom.race.model.timing.times import TimeUnit


class ImportPreview(NamedTuple):
    """A file's rows, the field that each column would fill, and the fields to choose from."""

    sheet: Sheet
    layout: Sequence[str]
    fields: Sequence[FormField]


class Importer:
    """Imports one file, whole or not at all, and reports every faulty line at once (R1, R2, R5)."""

    def __init__(self, store: RaceStore, kind: ImportType, source: SheetSource) -> None:
        self._store = store
        self._kind = kind
        self._source = source
        self._headings = Headings(kind.headings())

    @property
    def kind(self) -> ImportType:
        return self._kind

    def preview(self, choices: ImportChoices) -> ImportPreview:
        """Reads the file afresh, since it may have been mended meanwhile."""
        with self._store.reading() as work:
            fields = self._kind.fields(work.settings.race().date, USUAL_NOTATION)
        sheet = self._source(self._headings.count_in, choices.encoding, choices.sheet)
        return ImportPreview(
            sheet, self._headings.layout(sheet.headings, dict(choices.columns)), fields
        )

    def run(self, choices: ImportChoices, progress: Progress = ignore_progress) -> ImportReport:
        sheet, layout, fields = self.preview(choices)
        check_layout(layout, sheet.headings, self._kind.lacking(set(layout)))
        report = _opened_report(sheet, layout, fields)
        notation = self._notation(sheet, layout, choices, report)
        with self._store.changing() as work:
            fields = self._kind.fields(work.settings.race().date, notation)
            lines = read_cells(sheet, layout, fields, report, progress_between(progress, 0, 0.3))
            del sheet  # A large one takes as much memory as all that follows.
            self._kind.apply(work, lines, choices, report, progress_between(progress, 0.3, 1))
            report.raise_faults()
        return report

    def _notation(
        self, sheet: Sheet, layout: Sequence[str], choices: ImportChoices, report: ImportReport
    ) -> Notation:
        def cells(*fields: str | None) -> dict[str, int]:
            """Each distinct text in these fields' columns, with its first line."""
            columns = [n for n, field in enumerate(layout) if field in fields]
            return {row[n]: line for n in columns for line, row in reversed(sheet.rows)}

        if choices.dates:
            month_first = choices.dates == "month-first"
        else:
            month_first = _proves_month_first(cells(self._kind.date_field), report)
        marks = set(map(decimal_mark_in, cells(*self._kind.money_fields))) - {None}
        has_commas = choices.decimal == "comma" if choices.decimal else marks == {","}
        unit = TimeUnit(choices.time_unit) if choices.time_unit else None
        return Notation(month_first, unit, "," if has_commas else ".")


def _opened_report(
    sheet: Sheet, layout: Sequence[str], fields: Sequence[FormField]
) -> ImportReport:
    labels = {each.name: each.label.lower() for each in fields}
    names = [heading or f"column {n + 1}" for n, heading in enumerate(sheet.headings)]
    report = ImportReport(
        used={name: labels[field] for name, field in zip(names, layout, strict=True) if field},
        fields=layout,
        ignored=[name for name, field in zip(names, layout, strict=True) if not field],
        notices=list(sheet.notes),
    )
    for line, error in sheet.damage:
        report.refuse(line, error)
    return report


def _proves_month_first(dates: dict[str, int], report: ImportReport) -> bool:
    proofs: dict[bool | None, tuple[int, str]] = {}
    for line, text in sorted((line, text) for text, line in dates.items()):
        proofs.setdefault(proves_month_first(text), (line, text))
    if True in proofs and False in proofs:
        (line, text), (other_line, other) = proofs[True], proofs[False]
        cause = (
            f"{quoted(text)} is month first, but {quoted(other)} on line {other_line} is day first."
        )
        report.refuse(line, AmbiguousInputError(cause, "Write all the dates in one way.", "dates"))
    elif True in proofs:
        line, text = proofs[True]
        report.notices.append(
            f"Dates were read month first, as {quoted(text)} on line {line} proves."
        )
    return True in proofs and False not in proofs
