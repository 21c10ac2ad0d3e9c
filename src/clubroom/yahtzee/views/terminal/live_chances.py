"""The chances of winning, as the console shows them during a game."""

from collections.abc import Iterator
from contextlib import contextmanager

from clubroom.common.cli.console import is_interactive, say
from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.controller.settings import RememberedSettings
from clubroom.yahtzee.model.errors import NotationError
from clubroom.yahtzee.views import chance_wording
from clubroom.yahtzee.views.preparation import BackgroundPreparation
from clubroom.yahtzee.views.terminal.solving_notice import SolvingNotice


class ConsoleChances:
    """The part of a console game that shows the chances, and answers the `chances` command.

    With piped moves they are shown only when asked for, so that the output never depends on how
    soon the tables were ready.
    """

    def __init__(self, controller: GameController, settings: RememberedSettings) -> None:
        self._controller = controller
        self._settings = settings

    @contextmanager
    def prepared_meanwhile(self) -> Iterator[None]:
        """Get the tables ready in the background while the block runs, if someone is typing."""
        if not is_interactive() or not self._controller.needs_chances:
            yield
            return
        preparation = BackgroundPreparation(self._controller.chances)
        try:
            yield
        finally:
            preparation.stop()

    def wait_until_ready(self) -> None:
        if self._controller.needs_chances:
            self._controller.chances.prepare(SolvingNotice.of_chances())

    def show_unasked(self) -> None:
        """Show the chances if they are ready and wanted."""
        if is_interactive() and self._settings.current.show_chances:
            self._show()

    def run_command(self, choice: str) -> None:
        """Answer `chances`, `chances on` or `chances off`."""
        if choice not in ("", "on", "off"):
            raise NotationError("That is not a choice.", "Type chances, chances on or chances off.")
        if choice:
            self._settings.set_show_chances(choice == "on")
        if choice == "off":
            say("The chances are hidden.")
        elif not self._controller.game.rivals:
            say("There is nobody to beat.")
        else:
            self.wait_until_ready()
            self._show()
            say(chance_wording.ASSUMPTION)

    def _show(self) -> None:
        if chances := self._controller.chances.of_players(self._controller.game):
            say(chance_wording.chances_in_a_line(chances))
