"""The controls for the board's logo, and for starting the board at login."""

from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from clubroom.common.qt.desk.inputs import CheckBoxInput
from clubroom.common.qt.desk.page import TaskPage
from clubroom.common.qt.file_dialogs import ask_which_file
from clubroom.common.qt.layout import SNUG, TIGHT, column, row
from clubroom.common.qt.widgets import Label
from clubroom.sign.controller.board_setup import BoardSetup
from clubroom.sign.controller.ports import LoginStart
from clubroom.sign.model.display.logo import Logo
from clubroom.sign.views import wording
from clubroom.sign.views.leds import BLACK
from clubroom.sign.views.logo_file import logo_warnings, read_logo

_PICTURES = {"Pictures": "png jpg jpeg gif bmp webp svg"}
_THUMBNAIL_LINES = QSize(7, 2)  # In heights of a line of text.


class ExtrasState(NamedTuple):
    """The logo that the books have, and what the desktop will start."""

    logo: Logo | None
    start: LoginStart


class BoardExtras(QWidget):
    """The part of the Settings `page` that acts at once: the logo, and the start at login."""

    def __init__(self, page: TaskPage, setup: BoardSetup) -> None:
        super().__init__()
        self._page = page
        self._setup = setup
        self._thumbnail = QLabel()
        self._thumbnail.setAccessibleName("Logo")
        self._thumbnail.setStyleSheet(f"background: {BLACK}; padding: {TIGHT}px;")
        choose_button = page.button("Choose a logo…", self._choose_logo)
        self._remove_button = page.button("Remove the logo", self._remove_logo)
        self._at_login = CheckBoxInput("Start the board at login")
        self._auto_close = CheckBoxInput("and close past days by itself")
        for box in (self._at_login, self._auto_close):
            box.setAccessibleName(box.text())
            box.clicked.connect(lambda _checked: page.act(self._change_login_start))
        logo = row(self._thumbnail, choose_button, self._remove_button, None, spacing=SNUG)
        login = row(self._at_login, self._auto_close, None, spacing=SNUG)
        caption = Label("These take effect at once", role="caption")
        self.setLayout(column(caption, logo, login, spacing=TIGHT))

    def load(self) -> ExtrasState:
        """Read what is to be shown. This runs off the interface thread."""
        return ExtrasState(self._setup.logo(), self._setup.login_start())

    def present(self, state: ExtrasState) -> None:
        logo, start = state
        self._thumbnail.setVisible(logo is not None)
        self._remove_button.setEnabled(logo is not None)
        if logo:
            self._thumbnail.setPixmap(self._thumbnail_of(logo))
        self._at_login.setChecked(start is not LoginStart.OFF)
        self._auto_close.setChecked(start is LoginStart.BOARD_AND_CLOSING)
        self._auto_close.setEnabled(start is not LoginStart.OFF)

    def _thumbnail_of(self, logo: Logo) -> QPixmap:
        picture = QPixmap()
        picture.loadFromData(logo.png)
        size = _THUMBNAIL_LINES * self.fontMetrics().height() * self.devicePixelRatio()
        thumbnail = picture.scaled(
            size, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
        thumbnail.setDevicePixelRatio(self.devicePixelRatio())
        return thumbnail

    def _choose_logo(self) -> None:
        if path := ask_which_file(self, "Choose a logo", _PICTURES):
            logo = self._page.run(lambda: read_logo(path))
            self._page.run(lambda: self._setup.change_logo(logo))
            self._page.announce(
                "Saved the logo. A screen or a browser shows it.", logo_warnings(logo)
            )

    def _remove_logo(self) -> None:
        self._page.remove_if_agreed("the logo", lambda: self._setup.change_logo(None))

    def _change_login_start(self) -> None:
        start = LoginStart.OFF
        if self._at_login.isChecked():
            start = (
                LoginStart.BOARD_AND_CLOSING if self._auto_close.isChecked() else LoginStart.BOARD
            )
        self._page.run(lambda: self._setup.change_login_start(start))
        self._page.announce(wording.login_start(start))
