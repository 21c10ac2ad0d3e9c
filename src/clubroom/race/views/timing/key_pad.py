"""The mends as buttons, each naming its key."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from clubroom.common.qt.layout import TIGHT, column, group, scrolling
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button


class KeyPad(QWidget):
    """None takes the focus. With large text it scrolls, and leaves the field where it is."""

    def __init__(
        self,
        theme: Theme,
        keys: Mapping[str, tuple[str, Callable[[], object]]],
        above: QWidget | None,
    ) -> None:
        super().__init__()
        self._theme = theme
        grid = QGridLayout()
        grid.setSpacing(TIGHT)
        for place, (key, (words, action)) in enumerate(keys.items()):
            button = Button(f"{words} ({key})", action, "key")
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            grid.addWidget(button, *divmod(place, 2))
        area = scrolling(group(column(None, *filter(None, [above]), grid, spacing=TIGHT)))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(area))
        theme.changed.connect(self.updateGeometry)

    def minimumSizeHint(self) -> QSize:
        return QSize(round(19.5 * self._theme.em), 0)
