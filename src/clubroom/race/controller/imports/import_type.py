"""What sets one type of import apart from the others, and what the user may settle about one."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import searchable
from clubroom.common.parsing.forms import FormField
from clubroom.race.controller.imports.lines import ParsedLines
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.forms.notation import Notation


class ImportChoices(NamedTuple):
    """The user's answers to what a file can leave unclear. None leaves a question to the import.

    Each field's name is what an `AmbiguousInputError` gives as its `choice`.
    """

    # Pairs of a column's position and the field that it fills, or "" to ignore the column.
    columns: tuple[tuple[int, str], ...] = ()
    sheet: str | None = None  # The name of a workbook's sheet.
    encoding: str | None = None  # Any that Python knows, such as "cp1250".
    dates: str | None = None  # "day-first" or "month-first".
    time_unit: str | None = None  # A `TimeUnit`.
    decimal: str | None = None  # "point" or "comma".
    match: str | None = None  # A `MatchPrecedence`.
    namesakes: str | None = None  # A `NamesakeAnswer`.
    event: str | None = None  # The event of each runner whose line names none.
    keep_rest: bool = False  # Whether to keep every column that is not recognised.
    # Pairs of a value as the file has it and what it means, or "" if it is as good as a blank.
    meanings: tuple[tuple[str, str], ...] = ()

    def meaning_of(self, text: str) -> str | None:
        """Return what the user said that a value means, whatever its case, or else None."""
        if not self.meanings:
            return None
        wanted = searchable(text.strip())
        found = (meaning for value, meaning in self.meanings if searchable(value) == wanted)
        return next(found, None)


class ImportType(ABC):
    """One sort of file that can be imported, such as a list of runners or of times.

    It says which columns such a file can have, and what to do with its lines once they are read.
    `Importer` does the rest.
    """

    name: str  # What is imported, as the command and the dialog call it.
    choices: tuple[str, ...] = ()  # Which of the `ImportChoices` to offer, besides the file's own.
    date_field: str | None = None  # The field whose cells show whether the month comes first.
    # The fields whose columns are ignored, and refuse nothing, if several could be the one.
    fields_to_do_without: tuple[str, ...] = ()
    money_fields: tuple[str, ...] = ()  # The fields whose cells show the decimal mark.
    keeps_columns = False  # Whether columns that fill no field can be kept, as a line's "extra".

    @abstractmethod
    def fields(self, race_day: date, notation: Notation) -> Sequence[FormField]:
        """List the fields that a column can fill, each of which knows how to read its cells."""

    @abstractmethod
    def headings(self) -> Mapping[str, str]:
        """Give each field's usual headings, with commas between them and the likeliest first."""

    @abstractmethod
    def missing_fields(self, fields_in_file: Collection[str]) -> list[str]:
        """Name the fields that must have a column, and have none."""

    @abstractmethod
    def apply(
        self,
        work: UnitOfWork,
        lines: ParsedLines,
        choices: ImportChoices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        """Save what the lines say, or raise `FaultyFileError` if any line has been refused.

        Lines that are refused already are here too, with whatever of them could be read, so that
        their other faults can be reported in the same attempt. The lines may be changed in place.
        """
