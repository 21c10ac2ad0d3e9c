"""The one theme (D9)."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFont, QFontDatabase, QFontInfo, QFontMetrics, QGuiApplication, QIcon
from PySide6.QtWidgets import QApplication

from clubroom.common.domain.catalogue import Application
from clubroom.common.domain.errors import StorageError
from clubroom.common.files.json_file import JsonFile
from clubroom.common.files.preferences import ZOOM_STEPS, Appearance, Preferences
from clubroom.common.qt.look.colours import Colours, dark_colours, light_colours
from clubroom.common.qt.look.style import palette
from clubroom.common.qt.look.typeface import load_typeface, typeface

# The bundled typeface runs small, and most systems' default size is meant for menus.
_ENLARGEMENT = 1.25


class Theme(QObject):
    """Colours, type and motion for one application. Follows the system and the preferences."""

    changed = Signal()

    def __init__(
        self, qt: QApplication, application: Application, stored: JsonFile[Preferences]
    ) -> None:
        super().__init__()
        self._qt = qt
        self._application = application
        self._stored = stored
        self._warning: str | None = None
        try:
            self._preferences = stored.read()
        except StorageError as error:
            self._preferences, self._warning = Preferences(), str(error)
        self._last_read = self._preferences
        load_typeface()
        system_font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
        self._system_size = max(12, QFontInfo(system_font).pixelSize())
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply)
        self._apply()

    @property
    def application(self) -> Application:
        return self._application

    @cached_property
    def icon(self) -> QIcon:
        return QIcon(str(self._application.icon))

    @property
    def preferences(self) -> Preferences:
        return self._preferences

    @property
    def warning(self) -> str | None:
        """What is wrong with the stored preferences, if anything."""
        return self._warning

    @property
    def colours(self) -> Colours:
        return self._colours

    @property
    def em(self) -> int:
        """The height of body text in pixels, and the unit of all drawing."""
        return round(self._system_size * _ENLARGEMENT * self._preferences.zoom / 100)

    def font(self, scale: float = 1, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
        return typeface(self.em * scale, weight)

    @property
    def metrics(self) -> QFontMetrics:
        return QFontMetrics(self.font())

    def prefer(self, **choices: Any) -> None:
        """Change some preferences, and keep those that another window has changed meanwhile."""
        self._preferences = replace(self._preferences, **choices)
        try:
            self._stored.update(lambda stored: replace(stored, **choices))
            self._last_read = self._preferences
            self._warning = None
        except StorageError as error:
            self._warning = str(error)
        self._apply()

    def catch_up(self) -> None:
        """Take over what was chosen in another window."""
        with suppress(StorageError):
            before, self._last_read = self._last_read, self._stored.read()
            if self._last_read not in (before, self._preferences):
                self._preferences = self._last_read
                self._apply()

    def zoom_by(self, steps: int) -> None:
        index = ZOOM_STEPS.index(self._preferences.zoom) + steps
        self.prefer(zoom=ZOOM_STEPS[max(0, min(index, len(ZOOM_STEPS) - 1))])

    def _apply(self) -> None:
        self._colours = (dark_colours if self._is_dark() else light_colours)(self._application)
        self._qt.setPalette(palette(self._colours))
        self._qt.setFont(self.font())
        self.changed.emit()

    def _is_dark(self) -> bool:
        if self._preferences.appearance is Appearance.SYSTEM:
            return QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        return self._preferences.appearance is Appearance.DARK
