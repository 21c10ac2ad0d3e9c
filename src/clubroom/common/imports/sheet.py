"""A file read as a table of text. `files.spreadsheets` fulfils the protocol for reading one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted

# These two are plain tuples because one is made for every line of a file, and a named one takes
# several times as long to make.
SheetRow = tuple[int, Sequence[str]]  # A line's number, and its cells.
NumberedLine = tuple[int, str]  # A line's number, and its whole text.

# The last column of a file of faulty rows, which is no part of its data.
FAULT_HEADING = "Fault to mend"

_SAMPLE_SIZE = 500


class DamagedLine(NamedTuple):
    """A line that could not be divided into one cell for each heading, with the reason."""

    line: int
    error: ClubroomError
    cells: Sequence[str]  # As well as they could be told apart.


class KnownHeadings(NamedTuple):
    """What a reader needs in order to find a file's row of headings."""

    # A function that names the field which a cell would stand for, if it were a heading.
    field_named: Callable[[str], str | None]
    # A regular expression for more words that show a cell to be a heading, and not a name.
    words: str = "headings?"


class SheetChoices(NamedTuple):
    """The user's word on how to find a file's table. None leaves it to be worked out."""

    encoding: str | None = None
    sheet_name: str | None = None
    has_headings: bool | None = None


class Sheet(NamedTuple):
    """A table from a file, with every cell still as text.

    No row is blank, and each has a cell for every heading. `notes` tell the user what was guessed
    in reading the file. `names_of_sheets` lists all of a workbook's sheets, to choose among.
    In a file that has no headings, each is empty.
    """

    headings: Sequence[str]
    rows: Sequence[SheetRow]
    damaged_lines: Sequence[DamagedLine] = ()
    notes: Sequence[str] = ()
    names_of_sheets: Sequence[str] = ()
    has_headings: bool = True

    @property
    def sample_rows(self) -> Sequence[SheetRow]:
        """Enough rows to judge a column by, from all down the sheet."""
        return self.rows[:: len(self.rows) // _SAMPLE_SIZE + 1]

    def title_of(self, position: int) -> str:
        """Say what a message calls a column: its heading, or else its number."""
        heading = self.headings[position]
        return quoted(heading) if heading else f"Column {position + 1}"


class SheetSource(Protocol):
    """A file to import from, which is read afresh at each call."""

    @property
    def name(self) -> str:
        """What to call the file in a message, without its folder."""

    def is_at(self, path: str) -> bool:
        """Say whether that path leads to this very file."""

    def table(self, known: KnownHeadings, choices: SheetChoices) -> Sheet:
        """Read the file as a table, under the row that names the most fields, if any does."""

    def lines(self) -> list[NumberedLine]:
        """Read the file as a bare list that needs no heading, leaving out blank lines."""
