"""What the window and ncurses both say, so that they say it alike (D9)."""

from collections.abc import Sequence
from itertools import groupby
from types import MappingProxyType

from clubroom.common.domain.text import listed, shortened
from clubroom.tictactoe.model.board import Board
from clubroom.tictactoe.model.coach import Advice, LosingMove, Reason
from clubroom.tictactoe.model.game import Game
from clubroom.tictactoe.model.players import Computer, Match, Player, Starter
from clubroom.tictactoe.model.solver import Prospect

OPPONENTS = MappingProxyType({"The computer": True, "Another person": False})
STARTERS = MappingProxyType(
    {"Take turns": Starter.TAKE_TURNS, "You": Starter.HOST, "Your opponent": Starter.OPPONENT}
)
REMATCH_QUESTION = "This game is not finished, and would count for nothing. Start again?"


def name(player: Player) -> str:
    """Short enough to stand in a sentence."""
    return "The computer" if isinstance(player, Computer) else shortened(str(player), 20)


def status(game: Game) -> str:
    if game.to_move:
        return f"{name(game.to_move)} to play {game.board.turn}"
    return f"{name(game.winner)} wins!" if game.winner else "It's a draw"


def commentary(game: Game) -> str:
    """A line under the status: how the game ended, or else the last move."""
    if game.winner:
        return "One point, marked as assisted." if game.was_assisted(game.winner) else "One point."
    if game.board.is_over:
        return "No point for either side."
    if not game.moves:
        return "Three in a row wins."
    return f"{name(game.moves[-1].player)} took cell {game.moves[-1].cell}."


def prospect(value: Prospect) -> str:
    return value.name.lower()


def hint(board: Board, advice: Sequence[Advice]) -> list[tuple[Prospect, str, str]]:
    """For each group of cells that share a reason: the prospect, a heading and the reason."""
    groups = groupby(advice, lambda each: (each.prospect, each.reason))
    return [
        (
            value,
            f"{prospect(value).capitalize()} with {listed([each.cell for each in alike], 'or')}",
            _reason(reason, board),
        )
        for (value, reason), alike in groups
    ]


def losing_move(lost: LosingMove) -> str:
    move = lost.move
    return (
        f"{name(move.player)} lost it by taking {move.cell}, which "
        f"{_reason(lost.reason, move.before)}. Taking {listed(lost.better, 'or')} was safe."
    )


def reset_question(match: Match) -> str:
    opponent = match.opponent
    against = (
        f"the {opponent.level.name} computer" if isinstance(opponent, Computer) else name(opponent)
    )
    return f"Reset the score between {name(match.host)} and {against}?"


def _reason(reason: Reason, board: Board) -> str:
    return reason.value.format(them=board.turn.other)
