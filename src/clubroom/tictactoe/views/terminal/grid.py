"""Drawing the board in characters."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from clubroom.tictactoe.model.board import CELLS, Board, Cell, Mark
from clubroom.tictactoe.views.cursor import place_of
from clubroom.tictactoe.views.terminal.screen import Screen

MARK_STYLES = MappingProxyType({Mark.X: "bold cyan", Mark.O: "bold yellow"})

_LARGE_MARKS = MappingProxyType({Mark.X: ("X   X", "X", "X   X"), Mark.O: ("OOO", "O   O", "OOO")})


class _Frame(NamedTuple):
    """The characters that frame the cells, for each kind of row on the screen.

    Each string has four: the left edge, the filling, a joint and the right edge.
    """

    top: str
    divider: str
    bottom: str
    cells: str


_UNICODE_FRAME = _Frame(top="╭─┬╮", divider="├─┼┤", bottom="╰─┴╯", cells="│ ││")
_ASCII_FRAME = _Frame(top="+-++", divider="+-++", bottom="+-++", cells="| ||")


class CellNote(NamedTuple):
    """A word to show in an empty cell, or a style that singles out a full one.

    A large grid shows `detail` under the word.
    """

    text: str = ""
    style: str = ""
    detail: str = ""


class Grid:
    """The board as drawn at one place on the screen. A large one has cells three rows high."""

    def __init__(self, screen: Screen, *, top: int, left: int, is_large: bool) -> None:
        self._screen = screen
        self._top = top
        self._left = left
        self._is_large = is_large
        self._cell_height = 3 if is_large else 1
        self._cell_width = 9 if is_large else 8

    @property
    def right(self) -> int:
        """The first column after the grid."""
        return self._left + 3 * (self._cell_width + 1) + 1

    def draw(self, board: Board, notes: Mapping[Cell, CellNote], cursor: Cell | None) -> None:
        """Draw the marks, the numbers of the empty cells, and brackets round the cursor's cell."""
        self._draw_frame()
        winning_cells = {cell for line in board.winning_lines for cell in line}
        for cell in CELLS:
            note = notes.get(cell, CellNote())
            if mark := board[cell]:
                lines: Sequence[str] = _LARGE_MARKS[mark] if self._is_large else (str(mark),)
                if not board.is_over and cell == board.next_to_vanish(mark):
                    lines = self._vanishing_mark(mark, goes_next=mark is board.turn)
                style = MARK_STYLES[mark]
                if cell in winning_cells:
                    style += " reverse"
            else:
                label = f"{cell} {note.text}".strip()
                lines = ("", label, note.detail) if self._is_large else (label,)
                style = ""
            self._draw_cell(cell, lines, note.style or style, has_cursor=cell == cursor)

    def _vanishing_mark(self, mark: Mark, *, goes_next: bool) -> tuple[str, ...]:
        """Give the rows of a side's oldest mark, which is small and in round brackets."""
        small = f"({mark.lower()})"
        if not self._is_large:
            return (small,)
        return "", small, "goes next" if goes_next else ""

    def _draw_frame(self) -> None:
        frame = _UNICODE_FRAME if self._screen.has_unicode else _ASCII_FRAME
        cells = [frame.cells] * self._cell_height
        rows = [frame.top, *cells, frame.divider, *cells, frame.divider, *cells, frame.bottom]
        for row, characters in enumerate(rows, start=self._top):
            left, filling, joint, right = tuple(characters)
            middle = joint.join([filling * self._cell_width] * 3)
            self._screen.write(row, self._left, left + middle + right)

    def _draw_cell(self, cell: Cell, lines: Sequence[str], style: str, *, has_cursor: bool) -> None:
        place = place_of(cell)
        top = self._top + 1 + place.row * (self._cell_height + 1)
        left = self._left + 1 + place.column * (self._cell_width + 1)
        for row, line in enumerate(lines, start=top):
            self._screen.write(row, left, line.center(self._cell_width), style, on_click=str(cell))
        if has_cursor:
            middle = top + self._cell_height // 2
            self._screen.write(middle, left, "[", "bold")
            self._screen.write(middle, left + self._cell_width - 1, "]", "bold")
