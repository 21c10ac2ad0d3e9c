"""The grid and its rules (T1)."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted

# Cells are numbered 1–9, row by row.
Cell = int
Line = tuple[Cell, Cell, Cell]

CELLS = range(1, 10)
CENTRE = (5,)
CORNERS = (1, 3, 7, 9)
SIDES = (2, 4, 6, 8)
_ROWS = ((1, 2, 3), (4, 5, 6), (7, 8, 9))
_COLUMNS = ((1, 4, 7), (2, 5, 8), (3, 6, 9))
_DIAGONALS = ((1, 5, 9), (3, 5, 7))
LINES: tuple[Line, ...] = _ROWS + _COLUMNS + _DIAGONALS

EMPTY = "."


class InvalidBoardError(ClubroomError):
    """A refusal of text that is no board, or of a board that can't be played on."""


class IllegalMoveError(ClubroomError):
    """A refusal of a move that the rules do not allow (T1)."""


class GameOverError(IllegalMoveError):
    """A refusal of a move or a hint after the game has ended."""

    def __init__(self) -> None:
        super().__init__("This game is over.", "Start another.")


class Mark(StrEnum):
    """The sign that a player puts in cells: X for whoever starts, and O for the other (T3)."""

    X = "X"
    O = "O"  # noqa: E741 (it is the letter)

    @property
    def other(self) -> "Mark":
        """The opponent's mark."""
        return Mark.O if self is Mark.X else Mark.X


@dataclass(frozen=True)
class Board:
    """The marks on the grid at one moment (T1). A board never changes: a move gives a new one."""

    _cells: str = EMPTY * len(CELLS)

    @classmethod
    def parse(cls, text: str) -> "Board":
        """Read a board written as `XO..X...O`, and refuse one that play could not reach."""
        cells = text.strip().upper()
        if len(cells) != len(CELLS) or not set(cells) <= {*Mark, EMPTY}:
            raise InvalidBoardError(
                f"{quoted(text.strip())} is not a board.",
                "Write nine characters, each X, O or a dot, row by row: X.O.X...O",
            )
        board = cls(cells)
        if cells.count(Mark.X) - cells.count(Mark.O) not in (0, 1):
            raise InvalidBoardError(
                f"The board {cells} is impossible.",
                "X starts, so it must have as many marks as O, or one more.",
            )
        if any(board[line[0]] is board.turn for line in board.winning_lines):
            raise InvalidBoardError(
                f"The board {cells} is impossible: play went on after a win.",
                "Take back the later moves.",
            )
        return board

    @cached_property
    def turn(self) -> Mark:
        """The mark to be played next. Whoever starts plays X (T3)."""
        return Mark.X if self._cells.count(EMPTY) % 2 else Mark.O

    @cached_property
    def winning_lines(self) -> tuple[Line, ...]:
        """The lines that one mark fills. A last move can complete two at once."""
        cells = self._cells
        lines = []
        for first, middle, last in LINES:
            mark = cells[first - 1]
            if mark != EMPTY and mark == cells[middle - 1] == cells[last - 1]:
                lines.append((first, middle, last))
        return tuple(lines)

    @property
    def winner(self) -> Mark | None:
        """The mark that has won, which can only be the one that moved last."""
        return self.turn.other if self.winning_lines else None

    @property
    def moves_left(self) -> int:
        """The moves, by both sides, after which a game with no line is a draw."""
        return self._cells.count(EMPTY)

    @cached_property
    def legal_moves(self) -> tuple[Cell, ...]:
        """The empty cells, or none once the game is won or drawn."""
        if self.winning_lines or not self.moves_left:
            return ()
        return tuple(cell for cell in CELLS if self._cells[cell - 1] == EMPTY)

    @property
    def is_over(self) -> bool:
        return not self.legal_moves

    def play(self, cell: Cell) -> "Board":
        """Give the board after the side to move has taken a cell."""
        if cell in self.legal_moves:
            return self._with_mark_in(cell)
        if self.is_over:
            raise GameOverError
        if cell not in CELLS:
            raise IllegalMoveError(f"There is no cell {cell}.", "Choose from 1 to 9.")
        if cell == self.next_to_vanish(self.turn):
            raise IllegalMoveError(
                f"Cell {cell} is taken until you have moved.", "Choose an empty one."
            )
        raise IllegalMoveError(f"Cell {cell} is taken.", "Choose an empty one.")

    def next_to_vanish(self, mark: Mark) -> Cell | None:
        """Find the cell that this mark gives up with its next move. On a classic board, none."""
        return None

    def count(self, mark: Mark, line: Line) -> int:
        """Count a mark's cells in a line."""
        return sum(self._cells[cell - 1] == mark for cell in line)

    def count_lasting(self, mark: Mark, line: Line) -> int:
        """Count those of a mark's cells in a line that will outlast the mover's next two moves."""
        return self.count(mark, line)

    def completing_cells(self, mark: Mark) -> tuple[Cell, ...]:
        """Find the empty cells in which this mark would make three in a row with its next move."""
        held = {cell for cell, character in enumerate(self._cells, start=1) if character == mark}
        held -= {self.next_to_vanish(mark)}
        completing = set()
        for line in LINES:
            missing = set(line) - held
            if len(missing) == 1:
                completing |= missing
        return tuple(cell for cell in self.legal_moves if cell in completing)

    def _with_mark_in(self, cell: Cell) -> "Board":
        return Board(self._cells[: cell - 1] + self.turn + self._cells[cell:])

    def __getitem__(self, cell: Cell) -> Mark | None:
        """Give the mark in a cell, or None if the cell is empty."""
        character = self._cells[cell - 1]
        return None if character == EMPTY else Mark(character)

    def __str__(self) -> str:
        return self._cells
