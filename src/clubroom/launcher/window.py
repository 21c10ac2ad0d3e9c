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


class ApplicationCard(Button):
    """An application's icon, title and one line about it."""

    def __init__(self, theme: Theme, application: Application, start: Callable[[], None]) -> None:
        super().__init__("", self._open, role="card")
        self._start = start
        self._prompt = Label("Open  →", "strong", "accent")
        self._opening = QTimer(self, singleShot=True, interval=1500)
        self._opening.timeout.connect(partial(self._prompt.setText, self._prompt.text()))
        words = column(
            None,
            Label(application.title, "title"),
            Label(application.summary, ink="muted"),
            None,
            spacing=0,
        )
        icon = IconView(theme, QIcon(str(application.icon)), 3.6)
        self._contents = row(icon, (words, 1), self._prompt, spacing=MARGIN)
        self._contents.setContentsMargins(MARGIN, GAP, MARGIN + TIGHT, GAP)
        self.setLayout(self._contents)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Minimum)
        self.setAccessibleName(application.title)
        self.setAccessibleDescription(application.summary)

    def sizeHint(self) -> QSize:
        return self._contents.sizeHint()

    def _open(self) -> None:
        if not self._opening.isActive():  # A double click means one window, not two.
            self._opening.start()
            self._prompt.setText("Opening…")
            self._start()


class LauncherWindow(MainWindow):
    def __init__(self, theme: Theme, start: Callable[[Application], None]) -> None:
        super().__init__(theme, 50, 45)
        self.setMinimumHeight(600)
        self._start = start
        cards = [ApplicationCard(theme, each, partial(self._open, each)) for each in APPLICATIONS]
        welcome = column(
            Label("Clubroom", "display"),
            Label("Come in. What will it be today?", ink="muted"),
            spacing=0,
        )
        heading = row(None, IconView(theme, theme.icon, 4), welcome, None)
        self.set_contents(column(None, heading, None, *cards, None, spacing=TIGHT + 2))
        actions = [
            self.action(each.title, card.click, f"Ctrl+{number}")
            for number, (each, card) in enumerate(zip(APPLICATIONS, cards, strict=True), start=1)
        ]
        self.set_menus("&Open", actions)
        cards[0].setFocus()

    def _open(self, application: Application) -> None:
        try:
            self._start(application)
        except ClubroomError as error:
            self.show_warnings([str(error)])
