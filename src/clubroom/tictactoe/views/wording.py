"""The sentences that the window and the terminal share, so that they speak alike (D9)."""

from collections.abc import Sequence
from itertools import groupby
from types import MappingProxyType
from typing import NamedTuple

from clubroom.common.domain.text import listed, shortened
from clubroom.tictactoe.controller.setup import ContestKind
from clubroom.tictactoe.model.board import Board
from clubroom.tictactoe.model.coach import Advice, LosingMove
from clubroom.tictactoe.model.game import Game
from clubroom.tictactoe.model.ladder import Rung
from clubroom.tictactoe.model.levels import Easy, Level, Perfect
from clubroom.tictactoe.model.players import Computer, Match, Player, Starter
from clubroom.tictactoe.model.solver import Prospect
from clubroom.tictactoe.model.vanishing_board import MOVE_LIMIT, VanishingBoard
from clubroom.tictactoe.model.variants import CLASSIC, VANISHING

# The set-up form's labels for the values of `Choices`.
OPPONENTS = MappingProxyType({"The computer": True, "Another person": False})
STARTERS = MappingProxyType(
    {"Take turns": Starter.TAKE_TURNS, "You": Starter.HOST, "Your opponent": Starter.OPPONENT}
)
CONTESTS = MappingProxyType(
    {
        "Points": ContestKind.SINGLE_GAMES,
        "Best of 3": ContestKind.BEST_OF_THREE,
        "Best of 5": ContestKind.BEST_OF_FIVE,
        "The ladder": ContestKind.LADDER,
    }
)
VARIANTS = MappingProxyType({"Classic": CLASSIC, "Vanishing": VANISHING})
VARIANT_SUMMARIES = MappingProxyType(
    {
        CLASSIC: "Three in a row wins, and a full board is a draw.",
        VANISHING: "Each side keeps only its last three marks. It has its own scores and ladder.",
    }
)
STARTER_NOTE = "Whoever starts plays X."
LADDER_SUMMARY = "Take on the five levels in turn. Your place is kept."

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


def scoreboard_name(player: Player) -> str:
    """Name a player in full, and the computer with its level (T8)."""
    if isinstance(player, Computer):
        return f"Computer: {level_label(player.level.name)}"
    return str(player)


def level_label(level_name: str) -> str:
    """Name a level as the players see it. The easiest goes by two names (T4)."""
    return "Easy (random)" if level_name == Easy.name else level_name.capitalize()


def level_summary(level: Level, variant: str) -> str:
    """Say how a level plays in a variant."""
    if variant == VANISHING and level.name == Perfect.name:
        return "Never goes wrong. You can beat it only if you start."
    return level.summary


def rungs(ladder: Sequence[Rung], variant: str) -> list[str]:
    """Describe each rung of a ladder in a line."""
    return [
        f"{number}. {level_label(level.name)}: {level_summary(level, variant)}"
        for number, (level, _) in enumerate(ladder, start=1)
    ]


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
    is_vanishing = isinstance(game.board, VanishingBoard)
    if game.board.is_over:
        cause = f"{MOVE_LIMIT} moves, and no line. " if is_vanishing else ""
        return f"{cause}No point for either side."
    if not game.moves:
        rule = " Your fourth mark takes your oldest off." if is_vanishing else ""
        return f"Three in a row wins.{rule}"
    last_move = game.moves[-1]
    taken = f"{name(last_move.player)} took cell {last_move.cell}."
    if cell := game.board.next_to_vanish(game.board.turn):
        count = f"Move {len(game.moves) + 1} of {MOVE_LIMIT}."
        return f"{taken} The {game.board.turn} in {cell} goes next. {count}"
    return taken


def prospect(value: Prospect) -> str:
    """Give the word for a prospect: "win", "draw" or "loss"."""
    return value.name.lower()


def hint(board: Board, advice: Sequence[Advice]) -> list[HintLine]:
    """Put a hint into words, with one line for each run of cells that share a reason."""
    lines = []
    for (value, _), run in groupby(advice, lambda move: (move.prospect, move.reason)):
        alike = list(run)
        cells = listed(sorted(move.cell for move in alike), "or")
        heading = f"{prospect(value).capitalize()} with {cells}"
        lines.append(HintLine(value, heading, _reason(alike, board)))
    return lines


def losing_move(lost: LosingMove) -> str:
    """Say which move lost a game, why, and what would have been safe."""
    move = lost.move
    when = ""
    if isinstance(move.before, VanishingBoard):  # There, a cell may be taken many times.
        when = f" at move {MOVE_LIMIT - move.before.moves_left + 1}"
    return (
        f"{name(move.player)} lost it by taking {move.cell}{when}, which "
        f"{_reason([lost.verdict], move.before)}. Taking {listed(lost.better, 'or')} was safe."
    )


def no_losing_move(game: Game) -> str:
    """Say why a game that was won has no move that lost."""
    return f"No move could have saved it: {game.board.winner} forced the win from the start."


def rematch_question(is_try_open: bool) -> str:
    """Ask whether to give up an unfinished game."""
    cost = "as a failed try" if is_try_open else "for nothing"
    return f"This game is not finished, and would count {cost}. Start again?"


def quit_question(is_try_open: bool) -> str:
    """Ask whether to leave a try on the ladder, or else a series."""
    if is_try_open:
        return "This game is not finished, and would count as a failed try. You keep your rung."
    return "This match is not finished, and can't be taken up again. The points so far are kept."


def reset_question(match: Match, variant: str) -> str:
    """Ask whether to reset this pair's score."""
    if isinstance(match.opponent, Computer):
        opponent = f"the {level_label(match.opponent.level.name)} computer"
    else:
        opponent = name(match.opponent)
    score = "score" if variant == CLASSIC else f"{variant} score"
    return f"Reset the {score} between {name(match.host)} and {opponent}?"


def _reason(alike: Sequence[Advice], board: Board) -> str:
    """Word the reason that some cells share. They may differ in the moves that a win takes."""
    fewest = min(advice.moves for advice in alike)
    most = max(advice.moves for advice in alike)
    moves = str(most) if fewest == most else f"{fewest} to {most}"
    return alike[0].reason.value.format(them=board.turn.other, moves=moves)
