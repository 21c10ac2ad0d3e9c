"""What the two ncurses pages share."""

import textwrap
from abc import ABC, abstractmethod
from collections.abc import Sequence

from clubroom.tictactoe.views.terminal.screen import Screen

LEAST_ROWS = 18
LEAST_COLUMNS = 60
_WIDEST = 90


class QuitRequested(Exception):  # noqa: N818 (it is no error)
    pass


class Page(ABC):
    """Draws itself afresh before every key, so any resize is survived."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._is_done = False

    def run(self) -> None:
        self._is_done = False
        while not self._is_done:
            self._screen.clear()
            rows, columns = self._screen.size
            if rows >= LEAST_ROWS and columns >= LEAST_COLUMNS:
                self._draw()
                self._answer(self._screen.read_key())
                continue
            too_small = (
                f"Terminal too small. Make it {LEAST_COLUMNS}x{LEAST_ROWS}, or press q to quit."
            )
            self._write_wrapped(0, 0, too_small)
            if self._screen.read_key().lower() == "q":
                raise QuitRequested

    @abstractmethod
    def _draw(self) -> None: ...

    @abstractmethod
    def _answer(self, key: str) -> None: ...

    def _wrapped(self, column: int, text: str) -> list[str]:
        return textwrap.wrap(text, max(1, min(self._screen.size[1], _WIDEST) - column - 1))

    def _write_wrapped(self, row: int, column: int, text: str, style: str = "") -> int:
        """Returns the next free row."""
        lines = self._wrapped(column, text)
        for offset, line in enumerate(lines):
            self._screen.write(row + offset, column, line, style)
        return row + len(lines)

    def _write_buttons(self, row: int, buttons: Sequence[tuple[str, str]]) -> None:
        """Each is a key and what it does, and can be clicked."""
        column = 1
        for key, text in buttons:
            column = self._screen.write(row, column, key.strip("<>"), "bold reverse", on_click=key)
            column = self._screen.write(row, column, f" {text}", on_click=key) + 1
