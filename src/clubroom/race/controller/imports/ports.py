"""What an import needs from outside: a file read as a table. `storage` fulfils the protocol."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from clubroom.common.domain.errors import ClubroomError

# These two are plain tuples because one is made for every line of a file, and a named one takes
# several times as long to make.
SheetRow = tuple[int, Sequence[str]]  # A line's number, and its cells.
NumberedLine = tuple[int, str]  # A line's number, and its whole text.

# A function that counts how many fields a row's cells would name, if they were the headings.
HeadingCounter = Callable[[Sequence[str]], int]


class DamagedLine(NamedTuple):
    """A line that could not be divided into one cell for each heading, with the reason."""

    line: int
    error: ClubroomError


class Sheet(NamedTuple):
    """A table from a file, with every cell still as text.

    No row is blank, and each has a cell for every heading. `notes` tell the user what was guessed
    in reading the file. `names_of_sheets` lists all of a workbook's sheets, to choose among.
    """

    headings: Sequence[str]
    rows: Sequence[SheetRow]
    damaged_lines: Sequence[DamagedLine] = ()
    notes: Sequence[str] = ()
    names_of_sheets: Sequence[str] = ()


class SheetSource(Protocol):
    """A file to import from, which is read afresh at each call."""

    @property
    def name(self) -> str:
        """What to call the file in a message, without its folder."""

    def table(
        self, count_headings: HeadingCounter, encoding: str | None, sheet_name: str | None
    ) -> Sheet:
        """Read the file as a table, under the row in which `count_headings` counts the most.

        An encoding or a sheet that is not named is worked out from the file.
        """

    def lines(self) -> list[NumberedLine]:
        """Read the file as a bare list that needs no heading, leaving out blank lines."""
