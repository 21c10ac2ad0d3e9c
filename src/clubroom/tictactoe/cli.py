"""The commands of tic-tac-toe, and the one place where it is wired together."""

import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random

import click

from clubroom.common.cli.listing import format_option, show_rows
from clubroom.common.domain.catalogue import TICTACTOE
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.files.folders import data_folder
from clubroom.common.qt.display import has_display, require_qt
from clubroom.tictactoe.controller.setup import Choices, SetupController
from clubroom.tictactoe.model.board import Board, InvalidBoardError
from clubroom.tictactoe.model.coach import Coach
from clubroom.tictactoe.model.levels import Easy, Hard, Level, all_levels
from clubroom.tictactoe.model.players import Starter
from clubroom.tictactoe.model.solver import Solver
from clubroom.tictactoe.storage import ScoresFile

_LEVEL = click.Choice([*all_levels(Solver()), "random"], case_sensitive=False)
_SEED_HELP = "Make the computer's choices repeatable."


def _level_name(_: click.Context, __: click.Parameter, name: str | None) -> str | None:
    """`random` is another name for `easy` (T4)."""
    return Easy.name if name == "random" else name


@click.group(TICTACTOE.name, invoke_without_command=True)
@click.pass_context
def commands(context: click.Context) -> None:
    """Tic-tac-toe. With no command, play."""
    if not context.invoked_subcommand:
        context.invoke(play)


@commands.command()
@click.option("--terminal", is_flag=True, help="Play here instead of in a window.")
@click.option("--level", type=_LEVEL, callback=_level_name, help="Play the computer at this level.")
@click.option("--name", help="Your name.")
@click.option("--opponent", metavar="NAME", help="Play this person instead of the computer.")
@click.option(
    "--first",
    type=click.Choice(["me", "computer", "opponent"]),
    help="Who starts every game. By default you start, and then you take turns.",
)
@click.option("--seed", type=int, help=_SEED_HELP)
def play(
    terminal: bool,
    level: str | None,
    name: str | None,
    opponent: str | None,
    first: str | None,
    seed: int | None,
) -> None:
    """Play, in a window if there is a display.

    With a name and either a level or an opponent, play starts at once.
    """
    if opponent is not None and (level or first == "computer"):
        raise click.UsageError("--opponent is a person, so leave out --level and --first computer.")
    setup = new_controller(Random(seed))
    choices = _amended(setup.last_choices(), level, name, opponent, first)
    is_complete = name is not None and (level or opponent is not None)
    match = setup.start(choices) if is_complete else None
    if terminal or not has_display():
        from clubroom.tictactoe.views.terminal.main import play_in_terminal

        play_in_terminal(setup, choices, match)
    else:
        require_qt()
        from clubroom.common.qt.startup import run_window
        from clubroom.tictactoe.views.window.main import TicTacToeWindow

        run_window(
            TICTACTOE, data_folder(), lambda theme: TicTacToeWindow(theme, setup, choices, match)
        )


@commands.command()
@click.option("--level", type=_LEVEL, callback=_level_name, required=True, help="How to choose.")
@click.option("--seed", type=int, help=_SEED_HELP)
@click.argument("boards", metavar="[BOARD]...", nargs=-1)
def move(level: str, seed: int | None, boards: tuple[str, ...]) -> None:
    """Print the cell that the computer takes on each board.

    A board is nine characters of X, O and ".", row by row, and cells are numbered 1-9 in the same
    order. With no board named, they are read from standard input, one to a line.
    """
    chooser, random = all_levels(Solver())[level], Random(seed)
    for board in [_unfinished(text) for text in boards] or _piped_boards():
        print(chooser.choose(board, random), flush=True)


@commands.command()
@format_option
def scores(output_format: str) -> None:
    """List the score of each pair of opponents, latest first."""
    columns = (
        "name",
        "points",
        "assisted",
        "opponent",
        "opponent_points",
        "opponent_assisted",
        "draws",
    )
    rows = []
    for score in _scores_file(all_levels(Solver())).load():
        sides = [(str(each.player), each.points, each.assisted) for each in score.tallies]
        rows.append(dict(zip(columns, (*sides[0], *sides[1], score.draws), strict=True)))
    show_rows(columns, rows, output_format, "No scores yet. Finish a game to start one.")


def new_controller(random: Random) -> SetupController:
    solver = Solver()
    levels = all_levels(solver)
    return SetupController(levels, _scores_file(levels), Coach(solver), random)


def prepare_demo() -> list[str]:
    """Fills the data folder with invented data, and gives the arguments that show it."""
    random = Random(1)
    match = new_controller(random).start(Choices("Ada"))
    for _ in range(6):
        while not match.game.board.is_over:
            match.play(Hard().choose(match.game.board, random))
        match.rematch()
    return []


def _scores_file(levels: Mapping[str, Level]) -> ScoresFile:
    return ScoresFile(data_folder() / "tictactoe" / "scores.json", levels)


def _amended(
    choices: Choices, level: str | None, name: str | None, opponent: str | None, first: str | None
) -> Choices:
    if name is not None:
        choices = replace(choices, name=name)
    if level or first == "computer":
        choices = replace(choices, against_computer=True, level=level or choices.level)
    if opponent is not None:
        choices = replace(choices, against_computer=False, opponent_name=opponent)
    if first:
        choices = replace(choices, starter=Starter.HOST if first == "me" else Starter.OPPONENT)
    return choices


def _piped_boards() -> Iterator[Board]:
    """One at a time, so that a program can wait for each answer before it asks again."""
    for number, line in enumerate(iter(lambda: sys.stdin.readline(1000), ""), start=1):
        if text := line.lstrip("\ufeff").strip():
            try:
                yield _unfinished(text)
            except InvalidBoardError as error:
                raise ClubroomError(f"Line {number}:", str(error)) from error


def _unfinished(text: str) -> Board:
    board = Board.parse(text)
    if board.is_over:
        raise InvalidBoardError(
            f"The game on {board} is finished.", "Give a board with a move still to make."
        )
    return board
