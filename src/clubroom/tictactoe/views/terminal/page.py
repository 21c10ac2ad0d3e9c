"""What the terminal's two pages share: the loop of drawing and reading keys, and text layout."""

import textwrap
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from clubroom.tictactoe.views.terminal.screen import Screen

LEAST_ROWS = 18
LEAST_COLUMNS = 60
_WIDEST_TEXT = 90
_TOO_SMALL = f"Terminal too small. Make it {LEAST_COLUMNS}x{LEAST_ROWS}, or press q to quit."


class QuitRequested(Exception):  # noqa: N818 (it is no error)
    """The signal, raised from any page, that the players want to leave the program."""


class KeyButton(NamedTuple):
    """A key and what it does, shown at the foot of a page. A click on it presses the key."""

    key: str
    label: str


class Page(ABC):
    """A full-screen page in the terminal, which takes keys until it sets `_is_done`.

    It is drawn afresh before every key, and so survives any resize.
    """

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._is_done = False

    def run(self) -> None:
        """Show the page until it is done. While the terminal is too small, only q does anything."""
        self._is_done = False
        while not self._is_done:
            self._screen.clear()
            size = self._screen.size
            if size.rows >= LEAST_ROWS and size.columns >= LEAST_COLUMNS:
                self._draw()
                self._handle_key(self._screen.read_key())
            else:
                self._write_wrapped(0, 0, _TOO_SMALL)
                if self._screen.read_key().lower() == "q":
                    raise QuitRequested

    @abstractmethod
    def _draw(self) -> None:
        """Write the whole page on the cleared screen."""

    @abstractmethod
    def _handle_key(self, key: str) -> None:
        """Act on a character, a `Key`, or the `on_click` of some text that was clicked."""

    def _wrapped(self, column: int, text: str) -> list[str]:
        """Break text into lines that fit to the right of a column."""
        width = min(self._screen.size.columns, _WIDEST_TEXT) - column - 1
        return textwrap.wrap(text, max(1, width))

    def _write_wrapped(self, row: int, column: int, text: str, style: str = "") -> int:
        """Write text over as many rows as it needs, and return the next free row."""
        lines = self._wrapped(column, text)
        for offset, line in enumerate(lines):
            self._screen.write(row + offset, column, line, style)
        return row + len(lines)

    def _write_buttons(self, row: int, buttons: Sequence[KeyButton]) -> None:
        column = 1
        for key, label in buttons:
            column = self._screen.write(row, column, key.strip("<>"), "bold reverse", on_click=key)
            column = self._screen.write(row, column, f" {label}", on_click=key) + 1
