"""The launcher's window: a card for each application."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QAction, QIcon
from PySide6.QtWidgets import QSizePolicy

from clubroom.common.domain.catalogue import APPLICATIONS, Application
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.layout import GAP, MARGIN, TIGHT, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.main_window import MainWindow
from clubroom.common.qt.widgets import ActionButton, Button, ElidedLabel, IconView, Label
from clubroom.launcher.desktop import Desktop, WindowState
from clubroom.launcher.unfinished import UnfinishedGame

_PROMPTS = {
    WindowState.CLOSED: "Open  →",
    WindowState.OPENING: "Opening…",
    WindowState.OPEN: "Go to its window  →",
}
_MILLISECONDS_BETWEEN_LOOKS = 500
_CARD_ICON_EMS = 3.6
_HEADING_ICON_EMS = 4
_LEAST_HEIGHT = 600  # In pixels.


class ApplicationCard(Button):
    """The large button that opens an application, and shows its icon, title and summary.

    An unfinished game takes the summary's place, with a button to `resume` it. While the
    application is open the card points to its window, which is playing or offering the game.
    """

    def __init__(
        self, theme: Theme, application: Application, on_click: Callable[[], None], resume: QAction
    ) -> None:
        super().__init__("", on_click, role="card")
        self._application = application
        self._summary = ElidedLabel(application.summary, ink="muted")
        self._resume_button = ActionButton("Resume", resume, "primary")
        self._prompt = Label(role="strong", ink="accent")
        words = column(None, Label(application.title, "title"), self._summary, None, spacing=0)
        icon = IconView(theme, QIcon(str(application.icon)), _CARD_ICON_EMS)
        self._contents = row(icon, (words, 1), self._resume_button, self._prompt, spacing=MARGIN)
        self._contents.setContentsMargins(MARGIN, GAP, MARGIN + TIGHT, GAP)
        self.setLayout(self._contents)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        self.setAccessibleName(application.title)

    def sizeHint(self) -> QSize:
        return self._contents.sizeHint()

    def show_state(self, state: WindowState, game: UnfinishedGame | None) -> None:
        """Say what a click would do, and offer the game if it is this application's."""
        if game and game.application != self._application:
            game = None
        is_closed = state is WindowState.CLOSED
        if not game:
            summary = self._application.summary
        elif is_closed:
            summary = f"Unfinished game: {game.standings}"
        else:
            summary = f"Unfinished game, in its window: {game.standings}"
        self._summary.setText(summary)
        self.setAccessibleDescription(summary)
        self._resume_button.setVisible(game is not None and is_closed)
        self._prompt.setText(_PROMPTS[state])


class LauncherWindow(MainWindow):
    """The window that offers the five applications, as cards and in its Open menu.

    It keeps looking at which are open and what `find_game` gives, since either can change unseen.
    """

    def __init__(
        self, theme: Theme, desktop: Desktop, find_game: Callable[[], UnfinishedGame | None]
    ) -> None:
        super().__init__(theme, width=50, height=45)
        self.setMinimumHeight(_LEAST_HEIGHT)
        self._desktop = desktop
        self._find_game = find_game
        self._failure_shown: str | None = None
        self._resume_action = self.action("&Resume the unfinished game", self._resume, "Ctrl+R")
        self._cards: dict[Application, ApplicationCard] = {}
        actions = []
        for number, application in enumerate(APPLICATIONS, start=1):
            go_to = partial(self._go_to, application)
            self._cards[application] = ApplicationCard(
                theme, application, go_to, self._resume_action
            )
            actions.append(self.action(application.title, go_to, f"Ctrl+{number}"))
        welcome = column(
            Label("Clubroom", "display"),
            Label("Come in. What will it be today?", ink="muted"),
            spacing=0,
        )
        heading = row(None, IconView(theme, theme.icon, _HEADING_ICON_EMS), welcome, None)
        cards = self._cards.values()
        self.set_contents(column(None, heading, None, *cards, None, spacing=TIGHT + 2))
        self.set_menus("&Open", [*actions, None, self._resume_action])
        self._cards[APPLICATIONS[0]].setFocus()
        # Looking for windows would slow the start, so that waits for the timer.
        self._show_states(dict.fromkeys(APPLICATIONS, WindowState.CLOSED))
        timer = QTimer(self, interval=_MILLISECONDS_BETWEEN_LOOKS)
        timer.timeout.connect(self._refresh)
        timer.start()

    def _go_to(self, application: Application, *arguments: str) -> None:
        self.clear_error()
        try:
            self._desktop.go_to(application, *arguments)
        except ClubroomError as error:
            self.show_error(error)
        self._refresh()

    def _resume(self) -> None:
        if game := self._find_game():
            self._go_to(game.application, *game.arguments)
        else:
            self._refresh()

    def _refresh(self) -> None:
        self._show_states({each: self._desktop.state_of(each) for each in APPLICATIONS})
        failure = self._desktop.failure
        if failure != self._failure_shown:
            self._failure_shown = failure
            self.show_warnings([failure] if failure else [])

    def _show_states(self, states: dict[Application, WindowState]) -> None:
        game = self._find_game()
        self._resume_action.setEnabled(game is not None)
        for application, card in self._cards.items():
            card.show_state(states[application], game)
