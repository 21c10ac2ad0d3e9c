"""The commands that play a game."""

import click

from clubroom.common.qt.display import has_display, require_qt
from clubroom.yahtzee.cli.options import DEFAULT_RULES, LEVEL_CHOICE, rules_option, terminal_option
from clubroom.yahtzee.cli.wiring import new_lobby, open_console, open_window
from clubroom.yahtzee.controller.stored_games import parse_game_number
from clubroom.yahtzee.model.players import Entrant
from clubroom.yahtzee.model.rules import RuleSet


@click.command()
@terminal_option
@rules_option
@click.option(
    "--player", "people", multiple=True, metavar="NAME", help="A person. Repeat for more."
)
@click.option(
    "--computer", "levels", multiple=True, type=LEVEL_CHOICE, help="A computer. Repeat for more."
)
@click.option("--seed", type=int, help="Fix the dice. Results are then marked as assisted.")
@click.option("--real-dice", is_flag=True, help="People roll their own, and type them in.")
def play(
    terminal: bool,
    rules: RuleSet | None,
    people: tuple[str, ...],
    levels: tuple[str, ...],
    seed: int | None,
    real_dice: bool,
) -> None:
    """Play, in a window if there is a display.

    With players given, play starts at once, people first, and by default by the rules of yahtzee.
    """
    lobby = new_lobby()
    entrants = [Entrant(name) for name in people]
    entrants += [Entrant(way_of_playing=lobby.computers.by_level[level]) for level in levels]
    in_window = has_display() and not terminal
    if in_window:
        require_qt()  # First, so that no game is stored if the window can't open.
    controller = None
    if entrants:
        controller = lobby.start(rules or DEFAULT_RULES, entrants, seed, real_dice=real_dice)
    if in_window:
        open_window(lobby, controller, rules, seed, auto_roll=bool(entrants), real_dice=real_dice)
    else:
        open_console(lobby, controller, rules, seed, real_dice=real_dice)


@click.command()
@click.argument("game", required=False)
@terminal_option
def resume(game: str | None, terminal: bool) -> None:
    """Go on with an unfinished game: the latest, unless one is named."""
    lobby = new_lobby()
    number = None if game is None else parse_game_number(game)
    controller = lobby.resume(number)
    if has_display() and not terminal:
        require_qt()
        open_window(lobby, controller)
    else:
        open_console(lobby, controller)
