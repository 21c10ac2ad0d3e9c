"""The board of the variant in which each side keeps only its last three marks."""

from dataclasses import dataclass
from functools import cached_property

from clubroom.tictactoe.model.board import EMPTY, Board, Cell, Line, Mark

# Both sides' moves count. The longest forced win takes 17.
MOVE_LIMIT = 30

_MARKS_EACH = 3
# Two moves by the side to move, with the reply between them, leave only the latest three marks.
_LASTING_MARKS = 3


@dataclass(frozen=True)
class VanishingBoard(Board):
    """A board that never fills: a side's fourth mark takes its oldest off.

    The new mark is placed first, so it can't take the old one's cell. The old one then goes before
    any line is counted. A game with no line after `MOVE_LIMIT` moves is a draw.
    """

    _oldest_first: tuple[Cell, ...] = ()
    _moves_made: int = 0

    @cached_property
    def turn(self) -> Mark:
        return Mark.O if self._moves_made % 2 else Mark.X

    @property
    def moves_left(self) -> int:
        return MOVE_LIMIT - self._moves_made

    def next_to_vanish(self, mark: Mark) -> Cell | None:
        # The sides alternate, and the latest mark is that of the side which is not to move.
        newest_first = self._oldest_first[::-1]
        own = newest_first[1::2] if mark is self.turn else newest_first[::2]
        return own[-1] if len(own) == _MARKS_EACH else None

    def count_lasting(self, mark: Mark, line: Line) -> int:
        return sum(
            cell in line and self[cell] is mark for cell in self._oldest_first[-_LASTING_MARKS:]
        )

    def _with_mark_in(self, cell: Cell) -> "VanishingBoard":
        cells = list(self._cells)
        cells[cell - 1] = self.turn
        if oldest := self.next_to_vanish(self.turn):
            cells[oldest - 1] = EMPTY
        oldest_first = (*self._oldest_first, cell)[-2 * _MARKS_EACH :]
        return VanishingBoard("".join(cells), oldest_first, self._moves_made + 1)

    def __str__(self) -> str:
        """Write the cells that hold marks, oldest first, which is all that matters to play."""
        return "".join(map(str, self._oldest_first))
