"""Showing results as they come."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.file_dialogs import ask_where_to_save
from clubroom.common.qt.layout import GAP, column, row
from clubroom.common.qt.widgets import Button, Label, Paragraph, WarningLabel
from clubroom.race.controller.desk import UnresolvedCounts
from clubroom.race.model.race import Race
from clubroom.race.views.results.leaderboard import Leaderboard
from clubroom.race.views.results.wording import unresolved
from clubroom.race.views.window.page import PageContext


class LiveChoices(QWidget):
    """The leaderboard, the web page, and whether the results are final (R2)."""

    def __init__(self, page: QWidget, context: PageContext, race: Race) -> None:
        super().__init__()
        self._page, self._race, self._are_final = page, race, race.are_results_final
        self._theme, self._desk, _, self._session = context
        self._about_page, self._about_standing = Paragraph(ink="muted"), Paragraph(ink="muted")
        self._publishing, self._declaring = Button("", self._publish), Button("", self._declare)
        self._problem = WarningLabel()
        leaders = Paragraph(
            "It fills a second screen, if there is one. F11 and Esc work in it.", ink="muted"
        )
        parts = (
            ("Leaderboard", leaders, Button("Show it", self._show_leaders)),
            ("Web page", self._about_page, self._publishing),
            ("Standing", self._about_standing, self._declaring),
        )
        rows = (
            row((column(Label(title, "heading"), about, spacing=0), 1), button)
            for title, about, button in parts
        )
        self.setLayout(column(*rows, self._problem, None, spacing=GAP))
        self._describe()

    def _describe(self) -> None:
        live, are_final = self._session.live_page, self._are_final
        idle = "A file that is rewritten as finishers arrive, while this race is open here."
        self._about_page.setText(f"Rewriting {live.path}." if live else idle)
        self._publishing.setText("Stop" if live else "Choose a file…")
        marked = "Everything that is published is marked provisional."
        self._about_standing.setText("The results are final." if are_final else marked)
        self._declaring.setText("Make provisional" if are_final else "Make final")

    def _show_leaders(self) -> None:
        board = self._page.findChild(Leaderboard) or Leaderboard(
            self._page, self._theme, self._session
        )
        board.open_up(beside=self._page)
        self.window().close()

    def _publish(self) -> None:
        if self._session.live_page:
            self._attempt(partial(self._session.publish_to, None))
        elif path := ask_where_to_save(self, f"{self._race.name} results", {"Web page": "html"}):
            self._attempt(partial(self._session.publish_to, path))
        self._describe()

    def _declare(self) -> None:
        ends: list[UnresolvedCounts] = []
        if not self._are_final:
            self._attempt(lambda: ends.append(self._desk.unresolved()))
        if ends and (told := unresolved(ends[0])):
            question = f"{told}\n\nMake the results final all the same?"
            if not confirm(self, "Not settled yet", question, "Make them final", "Wait"):
                return
        if self._attempt(partial(self._desk.settings.declare_results, not self._are_final)):
            self._are_final = not self._are_final
        self._describe()

    def _attempt(self, use_case: Callable[[], None]) -> bool:
        try:
            run_in_background(self, "Working…", lambda _: use_case())
        except ClubroomError as error:
            self._problem.warn(str(error))
            return False
        self._problem.warn(None)
        return True
