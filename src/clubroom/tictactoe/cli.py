"""The commands of tic-tac-toe, and the one place where it is wired together."""

import importlib
import sys
from collections.abc import Iterator
from dataclasses import replace
from random import Random

import click

from clubroom.common.cli.listing import format_option, show_rows
from clubroom.common.domain.catalogue import TICTACTOE
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.files.folders import data_folder
from clubroom.common.files.player_names import PlayerNamesFile
from clubroom.common.qt.display import has_display, require_qt
from clubroom.tictactoe.controller.setup import Choices, ContestKind, SetupController, Stores
from clubroom.tictactoe.model.board import Board, InvalidBoardError
from clubroom.tictactoe.model.levels import Easy, Hard, all_levels
from clubroom.tictactoe.model.players import Starter
from clubroom.tictactoe.model.solver import Solver
from clubroom.tictactoe.model.variants import CLASSIC, VANISHING, Variant, all_variants
from clubroom.tictactoe.storage import LadderFile, ScoresFile

_LEVEL = click.Choice([*all_levels(Solver()), "random"], case_sensitive=False)
_VARIANT = click.Choice([CLASSIC, VANISHING], case_sensitive=False)
_SEED_HELP = "Make the computer's choices repeatable."
_SCORE_COLUMNS = (
    "name",
    "points",
    "assisted",
    "opponent",
    "opponent_points",
    "opponent_assisted",
    "draws",
)
_LONGEST_PIPED_LINE = 1000
_DEMO_GAMES = 6


def _level_name(_: click.Context, __: click.Parameter, name: str | None) -> str | None:
    """Read `--level`, for which `random` is another name for `easy` (T4)."""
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
@click.option("--best-of", type=click.Choice(["3", "5"]), help="Play a match of so many games.")
@click.option("--ladder", is_flag=True, help="Climb through the levels, from where you left off.")
@click.option(
    "--variant",
    type=_VARIANT,
    default=CLASSIC,
    help="In vanishing, each side keeps only its last three marks.",
)
@click.option("--seed", type=int, help=_SEED_HELP)
def play(
    *,
    terminal: bool,
    level: str | None,
    name: str | None,
    opponent: str | None,
    first: str | None,
    best_of: str | None,
    ladder: bool,
    variant: str,
    seed: int | None,
) -> None:
    """Play, in a window if there is a display.

    With a name and a level, an opponent or the ladder, play starts at once.
    """
    if opponent is not None and (level or first == "computer"):
        raise click.UsageError("--opponent is a person, so leave out --level and --first computer.")
    if ladder and (level or opponent is not None or first or best_of):
        raise click.UsageError(
            "The ladder chooses the games, so leave out --level, --opponent, --first and --best-of."
        )
    setup = new_controller(Random(seed))
    choices = _with_options(
        setup.last_choices(), level=level, name=name, opponent=opponent, first=first
    )
    choices = replace(choices, contest=_contest_kind(best_of, is_ladder=ladder), variant=variant)
    is_complete = name is not None and (level is not None or opponent is not None or ladder)
    match = setup.start(choices) if is_complete else None
    if terminal or not has_display():
        _require_curses()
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
    chooser = all_levels(Solver())[level]
    random = Random(seed)
    # Named boards are all checked before any is answered.
    named_boards = [_parse_unfinished(text) for text in boards]
    for board in named_boards or _piped_boards():
        print(chooser.choose(board, random), flush=True)


@commands.command()
@click.option("--variant", type=_VARIANT, default=CLASSIC, help="Each has scores of its own.")
@format_option
def scores(variant: str, output_format: str) -> None:
    """List the score of each pair of opponents, latest first."""
    rows = []
    for score in _stores(all_variants()[variant]).scores.load():
        host, opponent = score.tallies
        rows.append(
            {
                "name": str(host.player),
                "points": host.points,
                "assisted": host.assisted,
                "opponent": str(opponent.player),
                "opponent_points": opponent.points,
                "opponent_assisted": opponent.assisted,
                "draws": score.draws,
            }
        )
    show_rows(_SCORE_COLUMNS, rows, output_format, "No scores yet. Finish a game to start one.")


def new_controller(random: Random) -> SetupController:
    """Make a set-up controller on the user's files."""
    variants = all_variants()
    stores = {name: _stores(variant) for name, variant in variants.items()}
    return SetupController(variants, stores, PlayerNamesFile(data_folder()), random)


def prepare_demo() -> list[str]:
    """Fill the data folder with invented scores, and return the arguments that show them."""
    random = Random(1)
    match = new_controller(random).start(Choices("Ada"))
    for _ in range(_DEMO_GAMES):
        while not match.game.board.is_over:
            match.play(Hard().choose(match.game.board, random))
        match.rematch()
    return []


def _stores(variant: Variant) -> Stores:
    """Open a variant's files. The classic game's are at the top of the application's folder."""
    folder = data_folder() / "tictactoe"
    if variant.name != CLASSIC:
        folder /= variant.name
    scores = ScoresFile(folder / "scores.json", variant.levels)
    return Stores(scores, LadderFile(folder / "ladder.json"))


def _require_curses() -> None:
    """Load curses, or refuse. Windows' Python comes without it, and ARM Windows can't have it."""
    try:
        importlib.import_module("curses")
    except ImportError as error:
        raise ClubroomError(
            "Playing in a terminal needs curses (on Windows, windows-curses), which is missing.",
            "Play in the window: clubroom tictactoe",
        ) from error


def _contest_kind(best_of: str | None, *, is_ladder: bool) -> ContestKind:
    if is_ladder:
        return ContestKind.LADDER
    if best_of is None:
        return ContestKind.SINGLE_GAMES
    return ContestKind.BEST_OF_THREE if best_of == "3" else ContestKind.BEST_OF_FIVE


def _with_options(
    choices: Choices,
    *,
    level: str | None,
    name: str | None,
    opponent: str | None,
    first: str | None,
) -> Choices:
    """Override the suggested choices with whichever options of `play` were given."""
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
    """Read boards from standard input one at a time, so that a program can await each answer."""
    lines = iter(lambda: sys.stdin.readline(_LONGEST_PIPED_LINE), "")
    for number, line in enumerate(lines, start=1):
        if text := line.lstrip("\ufeff").strip():
            try:
                yield _parse_unfinished(text)
            except InvalidBoardError as error:
                raise ClubroomError(f"Line {number}:", str(error)) from error


def _parse_unfinished(text: str) -> Board:
    board = Board.parse(text)
    if board.is_over:
        raise InvalidBoardError(
            f"The game on {board} is finished.", "Give a board with a move still to make."
        )
    return board
