"""The steps that every import takes."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.common.dates import proves_month_first
from clubroom.common.errors import DoubtError
from clubroom.common.forms import FormField
from clubroom.common.money import decimal_mark_in
from clubroom.common.progress import Progress, stage, unwatched
from clubroom.common.text import quoted
from clubroom.race.controller.fields import USUAL_NOTATION, Notation
from clubroom.race.controller.imports.cells import read_cells
from clubroom.race.controller.imports.kind import Choices, Kind
from clubroom.race.controller.imports.layout import Headings, check_layout
from clubroom.race.controller.imports.report import Report
from clubroom.race.controller.ports import RaceStore, Sheet, SheetSource
from clubroom.race.model.times import TimeUnit


class Preview(NamedTuple):
    """A file's rows, the field that each column would fill, and the fields to choose from."""

    sheet: Sheet
    layout: Sequence[str]
    fields: Sequence[FormField]


class Importer:
    """Imports one file, whole or not at all, and reports every faulty line at once (R1, R2, R5)."""

    def __init__(self, store: RaceStore, kind: Kind, source: SheetSource) -> None:
        self._store = store
        self._kind = kind
        self._source = source
        self._headings = Headings(kind.headings())

    @property
    def kind(self) -> Kind:
        return self._kind

    def preview(self, choices: Choices) -> Preview:
        """Reads the file afresh, since it may have been mended meanwhile."""
        with self._store.reading() as work:
            fields = self._kind.fields(work.race().date, USUAL_NOTATION)
        sheet = self._source(self._headings.count_in, choices.encoding, choices.sheet)
        return Preview(sheet, self._headings.layout(sheet.headings, dict(choices.columns)), fields)

    def run(self, choices: Choices, progress: Progress = unwatched) -> Report:
        sheet, layout, fields = self.preview(choices)
        check_layout(layout, sheet.headings, self._kind.lacking(set(layout)))
        report = _opened_report(sheet, layout, fields)
        notation = self._notation(sheet, layout, choices, report)
        with self._store.changing() as work:
            fields = self._kind.fields(work.race().date, notation)
            lines = read_cells(sheet, layout, fields, report, stage(progress, 0, 0.3))
            del sheet  # A large one takes as much memory as all that follows.
            self._kind.apply(work, lines, choices, report, stage(progress, 0.3, 1))
            report.raise_faults()
        return report

    def _notation(
        self, sheet: Sheet, layout: Sequence[str], choices: Choices, report: Report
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


def _opened_report(sheet: Sheet, layout: Sequence[str], fields: Sequence[FormField]) -> Report:
    labels = {each.name: each.label.lower() for each in fields}
    names = [heading or f"column {n + 1}" for n, heading in enumerate(sheet.headings)]
    report = Report(
        used={name: labels[field] for name, field in zip(names, layout, strict=True) if field},
        fields=layout,
        ignored=[name for name, field in zip(names, layout, strict=True) if not field],
        notices=list(sheet.notes),
    )
    for line, error in sheet.damage:
        report.refuse(line, error)
    return report


def _proves_month_first(dates: dict[str, int], report: Report) -> bool:
    proofs: dict[bool | None, tuple[int, str]] = {}
    for line, text in sorted((line, text) for text, line in dates.items()):
        proofs.setdefault(proves_month_first(text), (line, text))
    if True in proofs and False in proofs:
        (line, text), (other_line, other) = proofs[True], proofs[False]
        cause = (
            f"{quoted(text)} is month first, but {quoted(other)} on line {other_line} is day first."
        )
        report.refuse(line, DoubtError(cause, "Write all the dates in one way.", "dates"))
    elif True in proofs:
        line, text = proofs[True]
        report.notices.append(
            f"Dates were read month first, as {quoted(text)} on line {line} proves."
        )
    return True in proofs and False not in proofs
