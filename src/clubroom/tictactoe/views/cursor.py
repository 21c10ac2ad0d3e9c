"""Moving about the grid with the arrow keys."""

from clubroom.tictactoe.model.board import Cell


def place(cell: Cell) -> tuple[int, int]:
    """A cell's row and column, from 0."""
    return divmod(cell - 1, 3)


def stepped(cell: Cell, down: int, across: int) -> Cell:
    """The neighbouring cell. At the edge, the same one."""
    row, column = place(cell)
    return 3 * min(2, max(0, row + down)) + min(2, max(0, column + across)) + 1
