"""The page that the window shows while no race is open."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QWidget

from clubroom.common.qt.layout import GAP, MARGIN, TIGHT, clear, column, row, tab_in_reading_order
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import ActionButton, Button, ElidedLabel, IconView, Label, Paragraph
from clubroom.race.controller.opener import RecentRace, RecentRaces

_ICON_EMS = 5


class WelcomePage(QWidget):
    """The race window's first page, with the ways to open a race and a list of recent ones.

    Each of `actions` gets a button, and the first is the primary one. `open_race` is called with
    the location of a recent race that is clicked.
    """

    def __init__(
        self, theme: Theme, actions: Sequence[QAction], open_race: Callable[[str], None]
    ) -> None:
        super().__init__()
        self._open_race = open_race
        first_action, *other_actions = actions
        self._primary_button = _button_for(first_action, "primary")
        other_buttons = [_button_for(action) for action in other_actions]
        self._recent_heading = Label("Recent races", "heading")
        self._recent_buttons = column(spacing=TIGHT)

        banner = column(
            row(None, IconView(theme, theme.icon, _ICON_EMS), None),
            Paragraph(theme.application.title, "display", centred=True),
            Paragraph(theme.application.summary, ink="muted", centred=True),
            spacing=0,
        )
        buttons = row(None, self._primary_button, *other_buttons, None)
        recent = column(self._recent_heading, self._recent_buttons, spacing=TIGHT)
        middle = column(None, banner, buttons, recent, None, spacing=MARGIN)
        self.setLayout(row(None, (middle, 2), None))

    def show_recent(self, races: RecentRaces) -> None:
        """List these races in place of any others, and put the focus on the primary button."""
        clear(self._recent_buttons)
        for race in races:
            button = _RecentRaceButton(race, partial(self._open_race, race.location))
            self._recent_buttons.addWidget(button)
        self._recent_heading.setVisible(bool(races))
        tab_in_reading_order(self)
        self._primary_button.setFocus()


class _RecentRaceButton(Button):
    """A wide button that shows a recent race's title above the place where it is kept."""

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


def _button_for(action: QAction, role: str = "") -> ActionButton:
    text_without_mnemonic = action.text().replace("&", "")
    return ActionButton(text_without_mnemonic, action, role)
