"""What every move is worth, found by looking ahead to the end of the game."""

from enum import IntEnum
from fractions import Fraction

from clubroom.tictactoe.model.board import Board, Cell


class Prospect(IntEnum):
    """How the game ends for the side that moves, if neither side goes wrong."""

    LOSS = -1
    DRAW = 0
    WIN = 1


class Solver:
    """Searches the game tree, and remembers each position so that it is searched once."""

    def __init__(self) -> None:
        self._prospects: dict[Board, Prospect] = {}
        self._chances: dict[Board, Fraction] = {}

    def prospect(self, board: Board, cell: Cell) -> Prospect:
        after = board.play(cell)
        if after not in self._prospects:
            self._prospects[after] = self._prospect_after_moving(after)
        return self._prospects[after]

    def safest_moves(self, board: Board) -> list[Cell]:
        """The moves with the best prospect."""
        prospects = {cell: self.prospect(board, cell) for cell in board.legal_moves}
        best = max(prospects.values())
        return [cell for cell, prospect in prospects.items() if prospect is best]

    def best_moves(self, board: Board) -> list[Cell]:
        """A win at once, or else the safest moves that most often beat a random opponent."""
        if wins := board.completing_cells(board.turn):
            return list(wins)
        chances = {cell: self._chance(board.play(cell)) for cell in self.safest_moves(board)}
        best = max(chances.values())
        return [cell for cell, chance in chances.items() if chance == best]

    def _prospect_after_moving(self, after: Board) -> Prospect:
        if after.is_over:
            return Prospect.WIN if after.winner else Prospect.DRAW
        if after.completing_cells(after.turn):
            return Prospect.LOSS
        worst = Prospect.WIN
        for reply in after.legal_moves:
            worst = min(worst, Prospect(-self.prospect(after, reply)))
            if worst is Prospect.LOSS:
                break
        return worst

    def _chance(self, after: Board) -> Fraction:
        """The chance that the side which has just moved goes on to beat a random opponent."""
        if after.is_over:
            return Fraction(after.winner is not None)
        if after not in self._chances:
            total = Fraction(0)
            for replied in map(after.play, after.legal_moves):
                if not replied.is_over:
                    total += self._chance(replied.play(self.best_moves(replied)[0]))
            self._chances[after] = total / len(after.legal_moves)
        return self._chances[after]
