"""The buttons beside the finish line's lists, one for each key that mends them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from clubroom.common.qt.keys import label_with_key, spell_all
from clubroom.common.qt.layout import TIGHT, column, group, scrolling
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button

_BUTTONS_ACROSS = 2
_LEAST_WIDTH_EMS = 19.5


class KeyCommand(NamedTuple):
    """Something that any of `keys` does, and its button's label. A key is spelt like `Ctrl+Z`."""

    keys: tuple[str, ...]
    label: str
    run: Callable[[], object]


class KeyPad(QWidget):
    """A grid of buttons that each run a command and name its key, under an optional widget.

    No button takes the focus, which stays in the number field. With large text the pad scrolls,
    so that it never pushes that field out of view.
    """

    def __init__(self, theme: Theme, commands: Sequence[KeyCommand], above: QWidget | None) -> None:
        super().__init__()
        self._theme = theme
        self._buttons: list[Button] = []
        grid = QGridLayout()
        grid.setSpacing(TIGHT)
        for index, command in enumerate(commands):
            button = Button(label_with_key(command.label, *command.keys), command.run, role="key")
            button.setToolTip(spell_all(*command.keys))
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._buttons.append(button)
            grid.addWidget(button, index // _BUTTONS_ACROSS, index % _BUTTONS_ACROSS)
        contents = column(None, spacing=TIGHT)
        if above:
            contents.addWidget(above)
        contents.addLayout(grid)
        area = scrolling(group(contents))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(area))
        theme.changed.connect(self.updateGeometry)

    def minimumSizeHint(self) -> QSize:
        """Leave room for the longest label, which depends on how the platform spells keys."""
        em = self._theme.em
        widest = max(button.sizeHint().width() for button in self._buttons)
        return QSize(round(max(_LEAST_WIDTH_EMS * em, _BUTTONS_ACROSS * (widest + em))), 0)
