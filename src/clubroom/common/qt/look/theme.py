"""The theme from which every window takes its colours and its size of text (D9)."""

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
_LEAST_SYSTEM_FONT_PIXELS = 12


class Theme(QObject):
    """One application's colours, type and animation setting.

    It follows the system and the user's stored preferences, and emits `changed` when either does.
    """

    changed = Signal()

    def __init__(
        self, qt: QApplication, application: Application, stored: JsonFile[Preferences]
    ) -> None:
        super().__init__()
        self._qt = qt
        self._application = application
        self._stored = stored
        self._warning: str | None = None
        self._magnification = 1.0
        self._is_compact = False
        try:
            self._preferences = stored.read()
        except StorageError as error:
            self._preferences = Preferences()
            self._warning = str(error)
        self._last_read = self._preferences
        load_typeface()
        system_font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
        self._system_size = max(_LEAST_SYSTEM_FONT_PIXELS, QFontInfo(system_font).pixelSize())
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
        """The palette in use, light or dark."""
        return self._colours

    @property
    def em(self) -> int:
        """The height of body text in pixels, and the unit of all drawing."""
        return round(self.usual_em * self._magnification)

    @property
    def usual_em(self) -> int:
        """The height of body text at the user's zoom, in a window of the usual size."""
        return round(self._system_size * _ENLARGEMENT * self._preferences.zoom / 100)

    @property
    def is_compact(self) -> bool:
        """Whether the window is so short for its text that padding gives way to rows."""
        return self._is_compact

    def font(self, scale: float = 1, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
        """Return the bundled font at `scale` times the size of body text."""
        return typeface(self.em * scale, weight)

    @property
    def metrics(self) -> QFontMetrics:
        """The measurements of body text."""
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
        """Take over any preferences that were chosen in another window."""
        try:
            stored = self._stored.read()
        except StorageError:
            return
        was_changed_elsewhere = stored != self._last_read
        self._last_read = stored
        if was_changed_elsewhere and stored != self._preferences:
            self._preferences = stored
            self._apply()

    def zoom_by(self, steps: int) -> None:
        """Zoom in by some steps, or out if they are negative, as far as there are steps."""
        index = ZOOM_STEPS.index(self._preferences.zoom) + steps
        self.prefer(zoom=ZOOM_STEPS[max(0, min(index, len(ZOOM_STEPS) - 1))])

    def magnify(self, factor: float) -> None:
        """Enlarge everything beyond the user's zoom, to fill a large window. It is not stored."""
        if factor != self._magnification:
            self._magnification = factor
            self._apply()

    def make_compact(self, is_compact: bool) -> None:
        """Tighten the padding to suit a short window, or loosen it again. It is not stored."""
        if is_compact != self._is_compact:
            self._is_compact = is_compact
            self.changed.emit()

    def _apply(self) -> None:
        if self._is_dark():
            self._colours = dark_colours(self._application)
        else:
            self._colours = light_colours(self._application)
        self._qt.setPalette(palette(self._colours))
        self._qt.setFont(self.font())
        self.changed.emit()

    def _is_dark(self) -> bool:
        if self._preferences.appearance is Appearance.SYSTEM:
            return QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        return self._preferences.appearance is Appearance.DARK
