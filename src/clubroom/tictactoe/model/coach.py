"""Explaining moves: hints before them, and the one that lost after the game."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum

from clubroom.tictactoe.model.board import LINES, Board, Cell
from clubroom.tictactoe.model.game import Game, Move
from clubroom.tictactoe.model.retrograde_solver import RetrogradeSolver
from clubroom.tictactoe.model.solver import Prospect, Solver


class Reason(Enum):
    """The reason why a move wins, draws or loses, in words that follow "this move".

    `{them}` stands for the other mark, and `{moves}` for those that the winner needs. A hint lists
    moves of one prospect in this order. A *threat* is two marks in a line whose third cell is
    empty, and a *fork* is two threats at once.
    """

    COMPLETES_LINE = "completes a line"
    DELAYS_WIN = "still wins, but could have won at once"
    PASSES_UP_WIN = "passes up a win"
    BLOCKS_AND_FORKS = "blocks {them} and makes two threats"
    FORKS = "makes two threats"
    FORCES_FORK = "forces a block, then makes two threats"
    PREPARES_FORK = "leads to two threats whatever {them} does"
    AIMS_AT_VANISHING_MARK = "lines up on the cell that {them} must give up"
    FORCES_LINE = "forces a line in {moves} moves"
    BLOCKS = "blocks {them}'s line"
    THREATENS = "makes one threat, which {them} can block"
    NO_LINE_LEFT = "leaves no line that either side can complete"
    HOLDS = "leaves {them} no way to force a win"
    LEAVES_LINE_OPEN = "lets {them} complete a line"
    BLOCKS_ONE_OF_TWO = "blocks only one of {them}'s threats"
    ALLOWS_FORK = "lets {them} make two threats"
    ALLOWS_LATER_FORK = "lets {them} force two threats a move later"
    GIVES_UP_BLOCK = "can't stop {them}, as the mark in the way vanishes"
    ALLOWS_FORCED_LINE = "lets {them} force a line in {moves} moves"


@dataclass(frozen=True)
class Advice:
    """The coach's verdict on taking one cell: how the game would end, and why.

    Where marks vanish, a win or a loss also has the `moves` that the winner needs.
    """

    cell: Cell
    prospect: Prospect
    reason: Reason
    moves: int = 0


@dataclass(frozen=True)
class LosingMove:
    """The move that threw a game away, and the `better` cells that would have saved it."""

    move: Move
    verdict: Advice
    better: tuple[Cell, ...]


class Coach(ABC):
    """The teacher that adds reasons to a solver's verdicts, so that a player can learn."""

    def hint(self, board: Board) -> tuple[Advice, ...]:
        """Advise on every empty cell, best first."""
        advice = (self._advise(board, cell) for cell in board.legal_moves)
        return tuple(sorted(advice, key=_place_in_hint))

    def losing_move(self, game: Game) -> LosingMove | None:
        """Find the loser's last chance to save the game.

        There is none unless somebody has won, or if the winner forced it from the first move.
        """
        if not game.winner:
            return None
        losers_moves = [move for move in game.moves if move.player != game.winner]
        for move in reversed(losers_moves):
            advice = {option.cell: option for option in self.hint(move.before)}
            safe = sorted(cell for cell in advice if advice[cell].prospect is not Prospect.LOSS)
            if safe:
                return LosingMove(move, advice[move.cell], tuple(safe))
        return None

    @abstractmethod
    def _advise(self, board: Board, cell: Cell) -> Advice:
        """Judge one empty cell."""


class ClassicCoach(Coach):
    """The coach of the classic game, which is won by making two threats at once."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver

    def _advise(self, board: Board, cell: Cell) -> Advice:
        prospect = self._solver.prospect(board, cell)
        after = board.play(cell)
        misses_a_win = bool(board.completing_cells(board.turn)) and not after.winner
        if misses_a_win and prospect is not Prospect.LOSS:
            reason = Reason.DELAYS_WIN if prospect is Prospect.WIN else Reason.PASSES_UP_WIN
            return Advice(cell, prospect, reason)
        blocks = cell in board.completing_cells(board.turn.other)
        if prospect is Prospect.WIN:
            reason = _why_won(after, blocks=blocks)
        elif prospect is Prospect.DRAW:
            reason = _why_drawn(after, blocks=blocks)
        else:
            reason = _why_lost(after, blocks=blocks)
        return Advice(cell, prospect, reason)


class VanishingCoach(Coach):
    """The coach of the vanishing game.

    Only two of a side's marks outlast its next move, so there are no forks. A game is won by lining
    those two up on the cell that the opponent is about to give up.
    """

    def __init__(self, solver: RetrogradeSolver) -> None:
        self._solver = solver

    def _advise(self, board: Board, cell: Cell) -> Advice:
        prospect, moves = self._solver.forecast(board, cell)
        their_threats = board.completing_cells(board.turn.other)
        match prospect, moves:
            case Prospect.WIN, 1:
                reason = Reason.COMPLETES_LINE
            case Prospect.WIN, 2:
                reason = Reason.AIMS_AT_VANISHING_MARK
            case Prospect.WIN, _:
                reason = Reason.FORCES_LINE
            case Prospect.LOSS, 1:
                reason = Reason.LEAVES_LINE_OPEN if their_threats else Reason.GIVES_UP_BLOCK
            case Prospect.LOSS, _:
                reason = Reason.ALLOWS_FORCED_LINE
            case _ if board.completing_cells(board.turn):
                reason = Reason.PASSES_UP_WIN
            case _:
                reason = Reason.BLOCKS if cell in their_threats else Reason.HOLDS
        return Advice(cell, prospect, reason, moves)


def _place_in_hint(advice: Advice) -> tuple[int, int, int]:
    """Give a key that sorts wins first, the quickest leading, and the quickest loss last."""
    return -advice.prospect, advice.prospect * advice.moves, list(Reason).index(advice.reason)


def _why_won(after: Board, *, blocks: bool) -> Reason:
    if after.winner:
        return Reason.COMPLETES_LINE
    if _is_fork(after):
        return Reason.BLOCKS_AND_FORKS if blocks else Reason.FORKS
    return Reason.FORCES_FORK if _threat_count(after) else Reason.PREPARES_FORK


def _why_drawn(after: Board, *, blocks: bool) -> Reason:
    if blocks:
        return Reason.BLOCKS
    if _threat_count(after):
        return Reason.THREATENS
    if all(after.count(after.turn, line) and after.count(after.turn.other, line) for line in LINES):
        return Reason.NO_LINE_LEFT
    return Reason.HOLDS


def _why_lost(after: Board, *, blocks: bool) -> Reason:
    if after.completing_cells(after.turn):
        return Reason.BLOCKS_ONE_OF_TWO if blocks else Reason.LEAVES_LINE_OPEN
    if any(_is_fork(after.play(reply)) for reply in after.legal_moves):
        return Reason.ALLOWS_FORK
    return Reason.ALLOWS_LATER_FORK


def _threat_count(after: Board) -> int:
    """Count the cells in which the side that has just moved could complete a line."""
    return len(after.completing_cells(after.turn.other))


def _is_fork(after: Board) -> bool:
    """Tell whether the last move made two threats, which the other side can't beat by winning."""
    return _threat_count(after) >= 2 and not after.completing_cells(after.turn)
