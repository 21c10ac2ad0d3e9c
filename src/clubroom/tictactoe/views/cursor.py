"""Where cells are on the board, and moving between them with the arrow keys."""

from enum import Enum, auto
from typing import NamedTuple

from clubroom.tictactoe.model.board import Cell

FIRST_CURSOR_CELL: Cell = 5

_CELLS_ACROSS = 3


class Direction(Enum):
    """The way in which an arrow key moves the cursor."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()


class Place(NamedTuple):
    """A cell's row and column, both counted from 0."""

    row: int
    column: int


def place_of(cell: Cell) -> Place:
    row, column = divmod(cell - 1, _CELLS_ACROSS)
    return Place(row, column)


def neighbour(cell: Cell, direction: Direction) -> Cell:
    """Find the next cell in a direction. At the board's edge, that is the same cell."""
    row, column = place_of(cell)
    last = _CELLS_ACROSS - 1
    match direction:
        case Direction.UP if row > 0:
            return cell - _CELLS_ACROSS
        case Direction.DOWN if row < last:
            return cell + _CELLS_ACROSS
        case Direction.LEFT if column > 0:
            return cell - 1
        case Direction.RIGHT if column < last:
            return cell + 1
    return cell
