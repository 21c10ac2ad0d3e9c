"""The animation of a widget that draws itself."""

from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.look.theme import Theme


class Animation(QVariantAnimation):
    """A timed change that repaints a widget while its `progress` runs from 0 to 1.

    If the user has turned animation off, the progress stays at 1.
    """

    def __init__(
        self, widget: QWidget, theme: Theme, easing: QEasingCurve.Type = QEasingCurve.Type.OutCubic
    ) -> None:
        super().__init__(widget)
        self._widget = widget
        self._theme = theme
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setEasingCurve(easing)
        self.valueChanged.connect(self._repaint)

    @property
    def is_running(self) -> bool:
        return self.state() == QVariantAnimation.State.Running

    @property
    def progress(self) -> float:
        """How far the animation has got, from 0 to 1. At rest it is 1."""
        return float(self.currentValue()) if self.is_running else 1.0

    def play(self, milliseconds: int) -> None:
        """Start afresh. `finished` follows, at once if animation is off."""
        self.stop()
        self.setDuration(milliseconds if self._theme.preferences.animation else 0)
        self.start()
        self._repaint()

    def _repaint(self) -> None:
        self._widget.update()
