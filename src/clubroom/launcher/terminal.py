"""The launcher as a numbered menu in a terminal, for where there is no display."""

from collections.abc import Callable

from clubroom.common.cli.console import ask, say, warn
from clubroom.common.domain.catalogue import APPLICATIONS, Application
from clubroom.common.domain.text import quoted


def offer_applications(run: Callable[[Application], None]) -> None:
    """Show the menu and `run` the application that is chosen, until the user quits."""
    choices = {}
    for number, application in enumerate(APPLICATIONS, start=1):
        choices[str(number)] = application
        choices[application.name] = application
    while True:
        _show_menu()
        try:
            typed = ask("\nType a number, or q to quit:").lower()
        except (EOFError, KeyboardInterrupt):
            say()
            return
        if typed in ("q", "quit"):
            return
        if typed in choices:
            say()
            run(choices[typed])
        elif typed:
            warn(f"{quoted(typed)} is not on the menu.")


def _show_menu() -> None:
    say("\nClubroom\n")
    width = max(len(application.title) for application in APPLICATIONS)
    for number, application in enumerate(APPLICATIONS, start=1):
        say(f"  {number}  {application.title:{width}}  {application.summary}")
