"""The terminal interface's main loop: from set-up to a match and back, until the players leave."""

import contextlib

from clubroom.common.cli.console import warn
from clubroom.tictactoe.controller.match import MatchController
from clubroom.tictactoe.controller.setup import Choices, SetupController
from clubroom.tictactoe.views.terminal.match_page import TerminalMatchPage
from clubroom.tictactoe.views.terminal.page import QuitRequested
from clubroom.tictactoe.views.terminal.screen import open_screen
from clubroom.tictactoe.views.terminal.setup_page import TerminalSetupPage


def play_in_terminal(
    setup: SetupController, choices: Choices, match: MatchController | None
) -> None:
    """Run the ncurses interface (T9), starting in the match if one is given, or else at set-up."""
    with contextlib.suppress(QuitRequested, KeyboardInterrupt, EOFError), open_screen() as screen:
        setup_page = TerminalSetupPage(screen, setup, choices)
        match = match or setup_page.ask(current=None)
        while True:
            TerminalMatchPage(screen, match).run()
            match = setup_page.ask(current=match)
    if match and match.warning:
        warn(match.warning)
