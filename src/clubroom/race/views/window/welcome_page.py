"""What the window shows before a race is open."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QWidget

from clubroom.common.qt.layout import GAP, MARGIN, TIGHT, clear, column, row, tab_in_reading_order
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import ActionButton, Button, ElidedLabel, IconView, Label, Paragraph
from clubroom.race.controller.opener import Recent, RecentRace


class WelcomePage(QWidget):
    def __init__(
        self, theme: Theme, actions: Sequence[QAction], open_race: Callable[[str], None]
    ) -> None:
        super().__init__()
        self._open_race = open_race
        self._buttons = [
            ActionButton(action.text().replace("&", ""), action, role)
            for action, role in zip(actions, ("primary", "", "", ""), strict=True)
        ]
        self._recent = column(spacing=TIGHT)
        self._heading = Label("Recent races", "heading")
        welcome = column(
            row(None, IconView(theme, theme.icon, 5), None),
            Paragraph(theme.application.title, "display", centred=True),
            Paragraph(theme.application.summary, ink="muted", centred=True),
            spacing=0,
        )
        middle = column(
            *(None, welcome, row(None, *self._buttons, None)),
            *(column(self._heading, self._recent, spacing=TIGHT), None),
            spacing=MARGIN,
        )
        self.setLayout(row(None, (middle, 2), None))

    def show_recent(self, races: Recent) -> None:
        clear(self._recent)
        for race in races:
            self._recent.addWidget(_RecentButton(race, partial(self._open_race, race.location)))
        self._heading.setVisible(bool(races))
        tab_in_reading_order(self)
        self._buttons[0].setFocus()


class _RecentButton(Button):
    def __init__(self, race: RecentRace, on_click: Callable[[], None]) -> None:
        super().__init__("", on_click, "card")
        self._contents = column(
            ElidedLabel(race.title, "strong"), ElidedLabel(race.location, ink="muted"), spacing=0
        )
        self._contents.setContentsMargins(MARGIN, TIGHT + 2, GAP, TIGHT + 2)
        self.setLayout(self._contents)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(race.title)

    def sizeHint(self) -> QSize:
        return self._contents.sizeHint()
