"""What every move of the classic game is worth, found by looking ahead to the end of the game."""

from enum import IntEnum
from fractions import Fraction
from typing import Protocol

from clubroom.tictactoe.model.board import Board, Cell


class Prospect(IntEnum):
    """The way that a game ends for the side that moves, if neither side goes wrong."""

    LOSS = -1
    DRAW = 0
    WIN = 1


class BestPlay(Protocol):
    """Whatever knows the best moves of one variant, which is all that the perfect level needs."""

    def best_moves(self, board: Board) -> list[Cell]:
        """List the moves that no other is better than, on an unfinished board."""


class Solver:
    """The search of the classic game's tree that tells which moves win, draw or lose.

    It remembers each position, so that none is searched twice.
    """

    def __init__(self) -> None:
        self._prospects: dict[Board, Prospect] = {}
        self._winning_chances: dict[Board, Fraction] = {}

    def prospect(self, board: Board, cell: Cell) -> Prospect:
        """Tell how the game ends for the side to move, if it takes this cell."""
        after = board.play(cell)
        if after not in self._prospects:
            self._prospects[after] = self._prospect_after_moving(after)
        return self._prospects[after]

    def safest_moves(self, board: Board) -> list[Cell]:
        """List the moves with the best prospect."""
        prospects = {cell: self.prospect(board, cell) for cell in board.legal_moves}
        best = max(prospects.values())
        return [cell for cell, prospect in prospects.items() if prospect is best]

    def best_moves(self, board: Board) -> list[Cell]:
        """List the wins at once, or else the safest moves that most often beat random play."""
        if wins := board.completing_cells(board.turn):
            return list(wins)
        chances = {
            cell: self._winning_chance(board.play(cell)) for cell in self.safest_moves(board)
        }
        best = max(chances.values())
        return [cell for cell, chance in chances.items() if chance == best]

    def _prospect_after_moving(self, after: Board) -> Prospect:
        if after.is_over:
            return Prospect.WIN if after.winner else Prospect.DRAW
        if after.completing_cells(after.turn):
            return Prospect.LOSS
        worst = Prospect.WIN
        for reply in after.legal_moves:
            # A win for the side that replies is a loss for the side that moved.
            worst = min(worst, Prospect(-self.prospect(after, reply)))
            if worst is Prospect.LOSS:
                break
        return worst

    def _winning_chance(self, after: Board) -> Fraction:
        """Work out the chance that the side which has just moved goes on to beat random play."""
        if after.is_over:
            return Fraction(1 if after.winner else 0)
        if after not in self._winning_chances:
            total = Fraction(0)
            for reply in after.legal_moves:
                replied = after.play(reply)
                if not replied.is_over:
                    best_move = self.best_moves(replied)[0]
                    total += self._winning_chance(replied.play(best_move))
            self._winning_chances[after] = total / len(after.legal_moves)
        return self._winning_chances[after]
