"""Explaining moves: hints before them, and the one that lost after the game."""

from dataclasses import dataclass
from enum import Enum

from clubroom.tictactoe.model.board import LINES, Board, Cell
from clubroom.tictactoe.model.game import Game, Move
from clubroom.tictactoe.model.solver import Prospect, Solver


class Reason(Enum):
    """The reason why a move wins, draws or loses, in words that follow "this move".

    `{them}` stands for the other mark. A hint lists moves of one prospect in this order. A *threat*
    is two marks in a line whose third cell is empty, and a *fork* is two threats at once.
    """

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
    """The coach's verdict on taking one cell: how the game would end, and why."""

    cell: Cell
    prospect: Prospect
    reason: Reason


@dataclass(frozen=True)
class LosingMove:
    """The move that threw a game away, and the `better` cells that would have saved it."""

    move: Move
    reason: Reason
    better: tuple[Cell, ...]


class Coach:
    """The teacher that adds reasons to the solver's verdicts, so that a player can learn."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver

    def hint(self, board: Board) -> tuple[Advice, ...]:
        """Advise on every empty cell, best first."""
        advice = (self._advise(board, cell) for cell in board.legal_moves)
        reasons = list(Reason)
        return tuple(sorted(advice, key=lambda move: (-move.prospect, reasons.index(move.reason))))

    def losing_move(self, game: Game) -> LosingMove | None:
        """Find the loser's last chance to save the game, or None unless somebody has won."""
        if not game.winner:
            return None
        losers_moves = [move for move in game.moves if move.player != game.winner]
        for move in reversed(losers_moves):
            advice = {option.cell: option for option in self.hint(move.before)}
            safe = sorted(cell for cell in advice if advice[cell].prospect is not Prospect.LOSS)
            if safe:
                return LosingMove(move, advice[move.cell].reason, tuple(safe))
        raise AssertionError("The empty board is a draw, so the loser went wrong somewhere.")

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
