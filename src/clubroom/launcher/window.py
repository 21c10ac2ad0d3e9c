"""The launcher's window: a card for each application."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QSizePolicy

from clubroom.common.domain.catalogue import APPLICATIONS, Application
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.layout import GAP, MARGIN, TIGHT, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.main_window import MainWindow
from clubroom.common.qt.widgets import Button, IconView, Label

_OPEN_PROMPT = "Open  →"
_MILLISECONDS_TO_OPEN = 1500
_CARD_ICON_EMS = 3.6
_HEADING_ICON_EMS = 4
_LEAST_HEIGHT = 600  # In pixels.


class ApplicationCard(Button):
    """The large button that opens an application, and shows its icon, title and summary."""

    def __init__(self, theme: Theme, application: Application, start: Callable[[], None]) -> None:
        super().__init__("", self._open, role="card")
        self._start = start
        self._prompt = Label(_OPEN_PROMPT, "strong", "accent")
        self._opening_timer = QTimer(self, singleShot=True, interval=_MILLISECONDS_TO_OPEN)
        self._opening_timer.timeout.connect(partial(self._prompt.setText, _OPEN_PROMPT))
        words = column(
            None,
            Label(application.title, "title"),
            Label(application.summary, ink="muted"),
            None,
            spacing=0,
        )
        icon = IconView(theme, QIcon(str(application.icon)), _CARD_ICON_EMS)
        self._contents = row(icon, (words, 1), self._prompt, spacing=MARGIN)
        self._contents.setContentsMargins(MARGIN, GAP, MARGIN + TIGHT, GAP)
        self.setLayout(self._contents)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Minimum)
        self.setAccessibleName(application.title)
        self.setAccessibleDescription(application.summary)

    def sizeHint(self) -> QSize:
        return self._contents.sizeHint()

    def _open(self) -> None:
        if self._opening_timer.isActive():  # A double click means one window, not two.
            return
        self._opening_timer.start()
        self._prompt.setText("Opening…")
        self._start()


class LauncherWindow(MainWindow):
    """The window that offers the five applications, as cards and in its Open menu."""

    def __init__(self, theme: Theme, start: Callable[[Application], None]) -> None:
        super().__init__(theme, width=50, height=45)
        self.setMinimumHeight(_LEAST_HEIGHT)
        self._start = start
        cards = []
        actions = []
        for number, application in enumerate(APPLICATIONS, start=1):
            card = ApplicationCard(theme, application, partial(self._open, application))
            cards.append(card)
            actions.append(self.action(application.title, card.click, f"Ctrl+{number}"))
        welcome = column(
            Label("Clubroom", "display"),
            Label("Come in. What will it be today?", ink="muted"),
            spacing=0,
        )
        heading = row(None, IconView(theme, theme.icon, _HEADING_ICON_EMS), welcome, None)
        self.set_contents(column(None, heading, None, *cards, None, spacing=TIGHT + 2))
        self.set_menus("&Open", actions)
        cards[0].setFocus()

    def _open(self, application: Application) -> None:
        try:
            self._start(application)
        except ClubroomError as error:
            self.show_warnings([str(error)])
