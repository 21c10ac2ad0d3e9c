"""Drawing the board in characters."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from clubroom.tictactoe.model.board import CELLS, Board, Cell, Mark
from clubroom.tictactoe.views.cursor import place
from clubroom.tictactoe.views.terminal.screen import Screen

MARK_STYLES = MappingProxyType({Mark.X: "bold cyan", Mark.O: "bold yellow"})

_LARGE_MARKS = MappingProxyType({Mark.X: ("X   X", "X", "X   X"), Mark.O: ("OOO", "O   O", "OOO")})
# The left edge, the filling, a joint and the right edge of: the top, a divider, the bottom, a cell.
_UNICODE_RULES = ("╭─┬╮", "├─┼┤", "╰─┴╯", "│ ││")
_ASCII_RULES = ("+-++", "+-++", "+-++", "| ||")


class Note(NamedTuple):
    """A word for an empty cell, or a style that singles out a full one."""

    text: str
    style: str


class Grid:
    """The board at one place on the screen, with cells three rows high where there is room."""

    def __init__(self, screen: Screen, top: int, left: int, is_large: bool) -> None:
        self._screen = screen
        self._top, self._left = top, left
        self._cell_rows, self._cell_columns = (3, 9) if is_large else (1, 8)

    @property
    def right(self) -> int:
        return self._left + 3 * (self._cell_columns + 1) + 1

    def draw(self, board: Board, notes: Mapping[Cell, Note], cursor: Cell | None) -> None:
        self._draw_rules()
        winning = {cell for line in board.winning_lines for cell in line}
        for cell in CELLS:
            note = notes.get(cell, Note("", ""))
            if mark := board[cell]:
                lines = _LARGE_MARKS[mark] if self._cell_rows > 1 else (str(mark),)
                style = "reverse" if cell in winning else ""
                self._draw_cell(cell, lines, note.style or f"{MARK_STYLES[mark]} {style}", cursor)
            else:
                label = f"{cell} {note.text}".strip()
                lines = ("", label, "") if self._cell_rows > 1 else (label,)
                self._draw_cell(cell, lines, note.style, cursor)

    def _draw_rules(self) -> None:
        top, divider, bottom, cell = _UNICODE_RULES if self._screen.has_unicode else _ASCII_RULES
        cells = [cell] * self._cell_rows
        for offset, rule in enumerate([top, *cells, divider, *cells, divider, *cells, bottom]):
            left, filling, joint, right = tuple(rule)
            middle = joint.join([filling * self._cell_columns] * 3)
            self._screen.write(self._top + offset, self._left, left + middle + right)

    def _draw_cell(
        self, cell: Cell, lines: tuple[str, ...], style: str, cursor: Cell | None
    ) -> None:
        row, column = place(cell)
        top = self._top + 1 + row * (self._cell_rows + 1)
        left = self._left + 1 + column * (self._cell_columns + 1)
        for offset, line in enumerate(lines):
            self._screen.write(
                top + offset, left, line.center(self._cell_columns), style, str(cell)
            )
        if cell == cursor:
            middle = top + self._cell_rows // 2
            self._screen.write(middle, left, "[", "bold")
            self._screen.write(middle, left + self._cell_columns - 1, "]", "bold")
