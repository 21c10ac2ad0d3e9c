"""The sentences that the window and the terminal share, so that they speak alike (D9)."""

from collections.abc import Sequence
from itertools import groupby
from types import MappingProxyType
from typing import NamedTuple

from clubroom.common.domain.text import listed, shortened
from clubroom.tictactoe.model.board import Board
from clubroom.tictactoe.model.coach import Advice, LosingMove, Reason
from clubroom.tictactoe.model.game import Game
from clubroom.tictactoe.model.players import Computer, Match, Player, Starter
from clubroom.tictactoe.model.solver import Prospect

# The set-up form's labels for the values of `Choices.against_computer` and `Choices.starter`.
OPPONENTS = MappingProxyType({"The computer": True, "Another person": False})
STARTERS = MappingProxyType(
    {"Take turns": Starter.TAKE_TURNS, "You": Starter.HOST, "Your opponent": Starter.OPPONENT}
)
REMATCH_QUESTION = "This game is not finished, and would count for nothing. Start again?"

_LONGEST_NAME_IN_A_SENTENCE = 20


class HintLine(NamedTuple):
    """The words for the cells of a hint that share a reason: "Win with 4 or 7", and why."""

    prospect: Prospect
    heading: str
    reason: str


def name(player: Player) -> str:
    """Name a player briefly enough to begin a sentence."""
    if isinstance(player, Computer):
        return "The computer"
    return shortened(str(player), _LONGEST_NAME_IN_A_SENTENCE)


def status(game: Game) -> str:
    """Say whose turn it is, or else how the game ended."""
    if game.to_move:
        return f"{name(game.to_move)} to play {game.board.turn}"
    if game.winner:
        return f"{name(game.winner)} wins!"
    return "It's a draw"


def commentary(game: Game) -> str:
    """Write the line under the status: what a finished game scored, or else the last move."""
    if game.winner:
        return "One point, marked as assisted." if game.was_assisted(game.winner) else "One point."
    if game.board.is_over:
        return "No point for either side."
    if not game.moves:
        return "Three in a row wins."
    last_move = game.moves[-1]
    return f"{name(last_move.player)} took cell {last_move.cell}."


def prospect(value: Prospect) -> str:
    """Give the word for a prospect: "win", "draw" or "loss"."""
    return value.name.lower()


def hint(board: Board, advice: Sequence[Advice]) -> list[HintLine]:
    """Put a hint into words, with one line for each run of cells that share a reason."""
    lines = []
    for (value, reason), alike in groupby(advice, lambda move: (move.prospect, move.reason)):
        cells = listed([move.cell for move in alike], "or")
        heading = f"{prospect(value).capitalize()} with {cells}"
        lines.append(HintLine(value, heading, _reason(reason, board)))
    return lines


def losing_move(lost: LosingMove) -> str:
    """Say which move lost a game, why, and what would have been safe."""
    move = lost.move
    return (
        f"{name(move.player)} lost it by taking {move.cell}, which "
        f"{_reason(lost.reason, move.before)}. Taking {listed(lost.better, 'or')} was safe."
    )


def reset_question(match: Match) -> str:
    """Ask whether to reset this pair's score."""
    if isinstance(match.opponent, Computer):
        opponent = f"the {match.opponent.level.name} computer"
    else:
        opponent = name(match.opponent)
    return f"Reset the score between {name(match.host)} and {opponent}?"


def _reason(reason: Reason, board: Board) -> str:
    return reason.value.format(them=board.turn.other)
