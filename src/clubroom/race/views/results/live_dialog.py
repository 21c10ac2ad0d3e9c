"""The "Live results" dialog, which opens from the Results page."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.file_dialogs import ask_where_to_save
from clubroom.common.qt.keys import spell_all
from clubroom.common.qt.layout import GAP, column, row
from clubroom.common.qt.widgets import Button, Label, Paragraph, WarningLabel
from clubroom.race.model.race import Race
from clubroom.race.views.results.leaderboard import FULL_SCREEN_KEYS, Leaderboard
from clubroom.race.views.window.page import PageContext


class LiveResultsPanel(QWidget):
    """The contents of the "Live results" dialog (R2).

    It opens the leaderboard, and starts or stops the live web page.
    """

    def __init__(self, results_page: QWidget, context: PageContext, race: Race) -> None:
        super().__init__()
        self._results_page = results_page
        self._theme = context.theme
        self._session = context.session
        self._timer = context.timer
        self._race = race

        about_leaderboard = (
            "It fills a second screen, if there is one. "
            f"In it, {spell_all(*FULL_SCREEN_KEYS)} turns full screen on or off, and Esc closes it."
        )
        if race.has_several_events:
            about_leaderboard += " The events take turns, and → shows the next."
        leaderboard_note = Paragraph(about_leaderboard, ink="muted")
        self._web_page_note = Paragraph(ink="muted")
        self._web_page_button = Button("", self._toggle_web_page)
        self._problem = WarningLabel()
        layout = column(
            _option_row("Leaderboard", leaderboard_note, Button("Show it", self._show_leaderboard)),
            _option_row("Web page", self._web_page_note, self._web_page_button),
            self._problem,
            None,
            spacing=GAP,
        )
        self.setLayout(layout)
        self._update_labels()

    def _update_labels(self) -> None:
        if live_page := self._session.live_page:
            self._web_page_note.setText(f"Rewriting {live_page.file}.")
            self._web_page_button.setText("Stop")
        else:
            self._web_page_note.setText(
                "A file that is rewritten as finishers arrive, while this race is open here."
            )
            self._web_page_button.setText("Choose a file…")

    def _show_leaderboard(self) -> None:
        # The Results page owns the one leaderboard, so that it outlives this dialog.
        leaderboard = self._results_page.findChild(Leaderboard)
        if not leaderboard:
            leaderboard = Leaderboard(self._results_page, self._theme, self._session, self._timer)
        leaderboard.show_beside(self._results_page)
        self.window().close()

    def _toggle_web_page(self) -> None:
        if self._session.live_page:
            self._attempt(partial(self._session.publish_to, None))
        elif path := ask_where_to_save(self, f"{self._race.name} results", {"Web page": "html"}):
            self._attempt(partial(self._session.publish_to, str(path)))
        self._update_labels()

    def _attempt(self, use_case: Callable[[], None]) -> None:
        """Run a use case, and show any refusal in the dialog."""
        try:
            run_in_background(self, "Working…", lambda _: use_case())
        except ClubroomError as error:
            self._problem.warn(str(error))
        else:
            self._problem.warn(None)


def _option_row(title: str, note: Paragraph, button: Button) -> QBoxLayout:
    description = column(Label(title, "heading"), note, spacing=0)
    return row((description, 1), button)
