"""The rows of a tried import that are worth showing, with each cell as it would be read."""

from enum import Enum, auto
from typing import NamedTuple, Protocol, runtime_checkable

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.imports.cells import read_cell
from clubroom.common.imports.preview import ImportTrial

_FIRST_ROWS = 50
_MOST_MARKED_ROWS = 200


class RowFate(Enum):
    """What would become of a row."""

    IMPORTED = auto()
    FAULTY = auto()
    LEFT_OUT = auto()


@runtime_checkable
class ShownAsRead(Protocol):
    """An application's own sort of value, which the preview shows in place of its cell's text."""

    @property
    def as_read(self) -> str:
        """The value as text, with nothing rounded away."""


class TrialCell(NamedTuple):
    """A cell's text, and its `reading`: a value, None for a blank, or the error that refuses it."""

    text: str
    reading: object

    @property
    def is_faulty(self) -> bool:
        return isinstance(self.reading, ClubroomError)


class TrialRow(NamedTuple):
    """One line of a file. `reason` says why it is faulty or left out."""

    line: int
    cells: list[TrialCell]
    fate: RowFate
    reason: str = ""


def rows_to_show(trial: ImportTrial) -> list[TrialRow]:
    """Read a file's first rows, and any others that are faulty or left out, in the file's order."""
    preview = trial.preview
    fates = {line: (RowFate.LEFT_OUT, why) for line, why in trial.report.left_out.items()}
    fates |= {fault.line: (RowFate.FAULTY, fault.message) for fault in trial.report.faults}
    wanted = {line for line, _ in preview.sheet.rows[:_FIRST_ROWS]}
    wanted.update(sorted(fates)[:_MOST_MARKED_ROWS])

    by_name = {field.name: field for field in trial.report.fields}
    fields = [by_name.get(name) for name in preview.layout]
    damaged = [(each.line, each.cells) for each in preview.sheet.damaged_lines]
    rows = []
    for line, texts in sorted(row for row in (*preview.sheet.rows, *damaged) if row[0] in wanted):
        fate, reason = fates.get(line, (RowFate.IMPORTED, ""))
        cells = []
        for field, text in zip(fields, texts, strict=False):
            is_read = field and not field.is_deciding and fate is not RowFate.LEFT_OUT
            reading = read_cell(field, text, preview.choices) if field and is_read else text
            cells.append(TrialCell(text, reading))
        rows.append(TrialRow(line, cells, fate, reason))
    return rows
