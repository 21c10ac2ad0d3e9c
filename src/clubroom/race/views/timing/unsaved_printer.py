"""Printing on the terminal whatever the window's finish line can save nowhere."""

from contextlib import suppress

from clubroom.common.cli.console import warn
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.views.timing.wording import unsaved_change


class UnsavedPrinter:
    """The printer of each change that neither the journal nor the database has taken (R10).

    It prints them as they come, and not on leaving, so that they outlast any end of the program.
    """

    def __init__(self, line_session: FinishLineSession) -> None:
        self._line_session = line_session
        self._printed_ids: set[str] = set()

    def print_news(self) -> None:
        """Print the changes that are newly at risk, or else that they no longer are."""
        at_risk = self._line_session.at_risk
        with suppress(OSError):  # The output may go to that same full disk.
            for change in at_risk:
                if change.id not in self._printed_ids:
                    warn(unsaved_change(self._line_session, change))
                    self._printed_ids.add(change.id)
            if self._printed_ids and not at_risk:
                self._printed_ids.clear()
                warn("Those have now been saved.")
