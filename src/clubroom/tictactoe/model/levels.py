"""The computer's levels (T4–T7)."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from fractions import Fraction
from random import Random

from clubroom.tictactoe.model.board import CENTRE, CORNERS, LINES, SIDES, Board, Cell, GameOverError
from clubroom.tictactoe.model.solver import Solver

Odds = dict[Cell, Fraction]


class Level(ABC):
    """A way of playing. It states the odds of its moves, so its strength can be found exactly."""

    name: str
    summary: str

    @abstractmethod
    def odds(self, board: Board) -> Odds:
        """The chance of each cell that this level might take on an unfinished board."""

    def choose(self, board: Board, random: Random) -> Cell:
        if board.is_over:
            raise GameOverError
        odds = self.odds(board)
        return random.choices(list(odds), [float(chance) for chance in odds.values()])[0]


class Easy(Level):
    """Any empty cell (T4)."""

    name = "easy"
    summary = "Plays anywhere at all."

    def odds(self, board: Board) -> Odds:
        return _evenly(board.legal_moves)


class Intermediate(Level):
    """Blocks, and otherwise plays at random. It does not look for its own win (T5)."""

    name = "intermediate"
    summary = "Blocks your lines, but has no plan of its own."

    def odds(self, board: Board) -> Odds:
        return _evenly(board.completing_cells(board.turn.other) or board.legal_moves)


class Hard(Level):
    """Wins, else blocks, else works on one of its fullest open lines, picked at random (T6)."""

    name = "hard"
    summary = "Blocks your lines and builds its own."

    def odds(self, board: Board) -> Odds:
        open_lines = [line for line in LINES if not board.count(board.turn.other, line)]
        urgent = _wins_or_blocks(board)
        if urgent or not open_lines:
            return _evenly(urgent or board.legal_moves)
        most = max(board.count(board.turn, line) for line in open_lines)
        fullest = [line for line in open_lines if board.count(board.turn, line) == most]
        odds: Odds = {}
        for line in fullest:
            for cell, chance in _evenly(_empty(board, line)).items():
                odds[cell] = odds.get(cell, 0) + chance / len(fullest)
        return odds


class Smart(Level):
    """Wins, else blocks, else the centre, else a corner, else a side (T7)."""

    name = "smart"
    summary = "Wins, blocks, then takes the centre or a corner. It has one weakness."

    def odds(self, board: Board) -> Odds:
        return _evenly(
            _wins_or_blocks(board)
            or _empty(board, CENTRE)
            or _empty(board, CORNERS)
            or _empty(board, SIDES)
        )


class Perfect(Level):
    """Never loses, and leaves a careless opponent the most ways to go wrong."""

    name = "perfect"
    summary = "Never loses, and sets traps. A draw is a good result."

    def __init__(self, solver: Solver) -> None:
        self._solver = solver

    def odds(self, board: Board) -> Odds:
        return _evenly(self._solver.best_moves(board))


def all_levels(solver: Solver) -> dict[str, Level]:
    """Every level by name, gentlest first."""
    levels = (Easy(), Intermediate(), Hard(), Smart(), Perfect(solver))
    return {level.name: level for level in levels}


def _wins_or_blocks(board: Board) -> Sequence[Cell]:
    return board.completing_cells(board.turn) or board.completing_cells(board.turn.other)


def _empty(board: Board, cells: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in cells if board[cell] is None]


def _evenly(cells: Sequence[Cell]) -> Odds:
    return dict.fromkeys(cells, Fraction(1, len(cells)))
