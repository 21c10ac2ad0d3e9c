"""What an import needs from outside: a file read as a table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from clubroom.common.domain.errors import ClubroomError


class Sheet(NamedTuple):
    """A table from a file, as text. Each row has its line number, and none is blank."""

    headings: Sequence[str]
    rows: Sequence[tuple[int, Sequence[str]]]
    damage: Sequence[tuple[int, ClubroomError]] = ()
    notes: Sequence[str] = ()
    names_of_sheets: Sequence[str] = ()


class SheetSource(Protocol):
    def __call__(
        self, recognise: Callable[[Sequence[str]], int], encoding: str | None, name: str | None
    ) -> Sheet:
        """The headings are the row in which `recognise` counts the most."""

    def lines(self) -> list[tuple[int, str]]:
        """As a bare list, which needs no heading: each line that is not blank, with its number."""
