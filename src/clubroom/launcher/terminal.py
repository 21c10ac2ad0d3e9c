"""The launcher as a numbered menu in a terminal, for where there is no display."""

from pathlib import Path

from clubroom.common.cli.console import ask, say, warn
from clubroom.common.domain.catalogue import APPLICATIONS
from clubroom.common.domain.text import quoted
from clubroom.launcher.process import run_application
from clubroom.launcher.unfinished import UnfinishedGame, latest_unfinished_game


def offer_applications(data_folder: Path) -> None:
    """Show the menu and run what is chosen, until the user quits."""
    choices = {}
    for number, application in enumerate(APPLICATIONS, start=1):
        choices[str(number)] = application
        choices[application.name] = application
    while True:
        game = latest_unfinished_game(data_folder)
        _show_menu(game)
        try:
            typed = ask(f"\nType a number, {'r to resume, ' if game else ''}or q to quit:").lower()
        except (EOFError, KeyboardInterrupt):
            say()
            return
        if typed in ("q", "quit"):
            return
        if typed in choices:
            say()
            run_application(choices[typed])
        elif game and typed in ("r", "resume"):
            say()
            run_application(game.application, *game.arguments)
        elif typed:
            warn(f"{quoted(typed)} is not on the menu.")


def _show_menu(game: UnfinishedGame | None) -> None:
    say("\nClubroom\n")
    width = max(len(application.title) for application in APPLICATIONS)
    for number, application in enumerate(APPLICATIONS, start=1):
        say(f"  {number}  {application.title:{width}}  {application.summary}")
    if game:
        resume = f"Resume {game.application.title}"
        say(f"\n  r  {resume:{width}}  {game.standings}")
