"""The computer's levels (T4–T7)."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from fractions import Fraction
from random import Random

from clubroom.tictactoe.model.board import CENTRE, CORNERS, LINES, SIDES, Board, Cell, GameOverError
from clubroom.tictactoe.model.solver import BestPlay

# The chance that each cell is taken. The chances add up to 1.
Odds = dict[Cell, Fraction]


class Level(ABC):
    """A way for the computer to play, with a `name` and a `summary` for players to choose it by.

    A level states the odds of its moves, so that its strength can be worked out exactly.
    """

    name: str
    summary: str

    @abstractmethod
    def odds(self, board: Board) -> Odds:
        """Give the chance of each cell that this level might take on an unfinished board."""

    def choose(self, board: Board, random: Random) -> Cell:
        """Pick a cell at random, by the odds."""
        if board.is_over:
            raise GameOverError
        odds = self.odds(board)
        weights = [float(chance) for chance in odds.values()]
        return random.choices(list(odds), weights)[0]


class Easy(Level):
    """The level that takes any empty cell (T4)."""

    name = "easy"
    summary = "Plays anywhere at all."

    def odds(self, board: Board) -> Odds:
        return _evenly(board.legal_moves)


class Intermediate(Level):
    """The level that blocks, and otherwise plays at random. It does not look for its win (T5)."""

    name = "intermediate"
    summary = "Blocks your lines, but has no plan of its own."

    def odds(self, board: Board) -> Odds:
        return _evenly(board.completing_cells(board.turn.other) or board.legal_moves)


class Hard(Level):
    """The level that wins, else blocks, else builds on one of its fullest open lines (T6)."""

    name = "hard"
    summary = "Blocks your lines and builds its own."

    def odds(self, board: Board) -> Odds:
        if urgent := _wins_or_blocks(board):
            return _evenly(urgent)
        open_lines = [
            line
            for line in LINES
            if _empty(board, line) and not board.count_lasting(board.turn.other, line)
        ]
        if not open_lines:
            return _evenly(board.legal_moves)
        counts = {line: board.count_lasting(board.turn, line) for line in open_lines}
        most = max(counts.values())
        fullest = [line for line in open_lines if counts[line] == most]
        # A line is picked, and then a cell of it. So a cell on two of the lines is likelier.
        odds: Odds = {}
        for line in fullest:
            for cell, chance in _evenly(_empty(board, line)).items():
                odds[cell] = odds.get(cell, 0) + chance / len(fullest)
        return odds


class Smart(Level):
    """The level that wins, else blocks, else takes the centre, a corner or a side (T7)."""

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
    """The level that makes no mistake, and leaves a careless opponent the most ways to make one."""

    name = "perfect"
    summary = "Never loses, and sets traps. A draw is a good result."

    def __init__(self, solver: BestPlay) -> None:
        self._solver = solver

    def odds(self, board: Board) -> Odds:
        return _evenly(self._solver.best_moves(board))


def all_levels(solver: BestPlay) -> dict[str, Level]:
    """Make every level, by name and gentlest first."""
    levels = (Easy(), Intermediate(), Hard(), Smart(), Perfect(solver))
    return {level.name: level for level in levels}


def _wins_or_blocks(board: Board) -> Sequence[Cell]:
    return board.completing_cells(board.turn) or board.completing_cells(board.turn.other)


def _empty(board: Board, cells: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in cells if board[cell] is None]


def _evenly(cells: Sequence[Cell]) -> Odds:
    """Give each of these cells the same chance."""
    return dict.fromkeys(cells, Fraction(1, len(cells)))
