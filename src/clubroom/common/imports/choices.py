"""What the user may settle about an import."""

from dataclasses import dataclass
from typing import TypeVar

from clubroom.common.domain.text import searchable


@dataclass(frozen=True)
class ImportChoices:
    """The user's answers to what a file can leave unclear. None leaves a question to the import.

    Each field's name is what an `AmbiguousInputError` gives as its `choice`. An application
    adds its own questions in a subclass.
    """

    # Pairs of a column's position and the field that it fills, or "" to ignore the column.
    columns: tuple[tuple[int, str], ...] = ()
    sheet: str | None = None  # The name of a workbook's sheet.
    encoding: str | None = None  # Any that Python knows, such as "cp1250".
    # Pairs of a value as the file has it and what it means, or "" if it is as good as a blank.
    meanings: tuple[tuple[str, str], ...] = ()
    headings: str | None = None  # "yes" or "no": whether the file has a row of them.
    skip_faulty: bool = False  # Whether to import the other lines, if some have faults.
    forget: bool = False  # Whether to drop what was said of earlier files like it.

    def meaning_of(self, text: str) -> str | None:
        """Return what the user said that a value means, whatever its case, or else None."""
        if not self.meanings:
            return None
        wanted = searchable(text.strip())
        found = (meaning for value, meaning in self.meanings if searchable(value) == wanted)
        return next(found, None)


Choices = TypeVar("Choices", bound=ImportChoices)
