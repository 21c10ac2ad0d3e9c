"""The launcher where there is no display."""

from collections.abc import Callable

from clubroom.common.cli.console import ask, say, warn
from clubroom.common.domain.catalogue import APPLICATIONS, Application
from clubroom.common.domain.text import quoted


def offer_applications(run: Callable[[Application], None]) -> None:
    by_number = {str(number): each for number, each in enumerate(APPLICATIONS, start=1)}
    choices = by_number | {each.name: each for each in APPLICATIONS}
    width = max(len(each.title) for each in APPLICATIONS)
    while True:
        say("\nClubroom\n")
        for number, application in by_number.items():
            say(f"  {number}  {application.title:{width}}  {application.summary}")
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
