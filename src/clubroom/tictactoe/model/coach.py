"""Explaining moves: hints before them, and the one that lost after the game."""

from dataclasses import dataclass
from enum import Enum

from clubroom.tictactoe.model.board import LINES, Board, Cell
from clubroom.tictactoe.model.game import Game, Move
from clubroom.tictactoe.model.solver import Prospect, Solver


class Reason(Enum):
    """Why a move has its prospect, in words that follow "this move". `{them}` is the other mark."""

    COMPLETES_LINE = "completes a line"
    DELAYS_WIN = "still wins, but could have won at once"
    PASSES_UP_WIN = "passes up a win"
    BLOCKS_AND_FORKS = "blocks {them} and makes two threats"
    FORKS = "makes two threats"
    FORCES_FORK = "forces a block, then makes two threats"
    PREPARES_FORK = "leads to two threats whatever {them} does"
    BLOCKS = "blocks {them}'s line"
    THREATENS = "makes one threat, which {them} can block"
    NO_LINE_LEFT = "leaves no line that either side can complete"
    HOLDS = "leaves {them} no way to force a win"
    LEAVES_LINE_OPEN = "lets {them} complete a line"
    BLOCKS_ONE_OF_TWO = "blocks only one of {them}'s threats"
    ALLOWS_FORK = "lets {them} make two threats"
    ALLOWS_LATER_FORK = "lets {them} force two threats a move later"


@dataclass(frozen=True)
class Advice:
    cell: Cell
    prospect: Prospect
    reason: Reason


@dataclass(frozen=True)
class LosingMove:
    """The move after which the loser could no longer save the game, and what would have."""

    move: Move
    reason: Reason
    better: tuple[Cell, ...]


class Coach:
    """Puts the solver's verdicts into reasons that a player can learn from."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver

    def hint(self, board: Board) -> tuple[Advice, ...]:
        """Advice on every empty cell, best first."""
        advice = (self._advise(board, cell) for cell in board.legal_moves)
        reasons = list(Reason)
        return tuple(sorted(advice, key=lambda each: (-each.prospect, reasons.index(each.reason))))

    def losing_move(self, game: Game) -> LosingMove | None:
        """The loser's last chance to hold the game. None unless somebody has won."""
        if not game.winner:
            return None
        for move in game.moves[-2::-2]:
            advice = {each.cell: each for each in self.hint(move.before)}
            safe = sorted(cell for cell in advice if advice[cell].prospect is not Prospect.LOSS)
            if safe:
                return LosingMove(move, advice[move.cell].reason, tuple(safe))
        raise AssertionError("The empty board is a draw, so the loser went wrong somewhere.")

    def _advise(self, board: Board, cell: Cell) -> Advice:
        prospect = self._solver.prospect(board, cell)
        after = board.play(cell)
        if board.completing_cells(board.turn) and not after.winner and prospect >= Prospect.DRAW:
            reason = Reason.DELAYS_WIN if prospect is Prospect.WIN else Reason.PASSES_UP_WIN
            return Advice(cell, prospect, reason)
        blocks = cell in board.completing_cells(board.turn.other)
        explain = {Prospect.WIN: _why_won, Prospect.DRAW: _why_drawn, Prospect.LOSS: _why_lost}
        return Advice(cell, prospect, explain[prospect](after, blocks))


def _why_won(after: Board, blocks: bool) -> Reason:
    if after.winner:
        return Reason.COMPLETES_LINE
    if _is_fork(after):
        return Reason.BLOCKS_AND_FORKS if blocks else Reason.FORKS
    return Reason.FORCES_FORK if _threats(after) else Reason.PREPARES_FORK


def _why_drawn(after: Board, blocks: bool) -> Reason:
    if blocks:
        return Reason.BLOCKS
    if _threats(after):
        return Reason.THREATENS
    if all(after.count(after.turn, line) and after.count(after.turn.other, line) for line in LINES):
        return Reason.NO_LINE_LEFT
    return Reason.HOLDS


def _why_lost(after: Board, blocks: bool) -> Reason:
    if after.completing_cells(after.turn):
        return Reason.BLOCKS_ONE_OF_TWO if blocks else Reason.LEAVES_LINE_OPEN
    if any(_is_fork(after.play(reply)) for reply in after.legal_moves):
        return Reason.ALLOWS_FORK
    return Reason.ALLOWS_LATER_FORK


def _threats(after: Board) -> int:
    """In how many cells the side that has just moved could complete a line."""
    return len(after.completing_cells(after.turn.other))


def _is_fork(after: Board) -> bool:
    """Two threats, against a side that can't answer them by winning first."""
    return _threats(after) >= 2 and not after.completing_cells(after.turn)
