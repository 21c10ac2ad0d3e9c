"""The banner that celebrates a feat."""

from PySide6.QtCore import QEasingCurve, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.text import left_to_right
from clubroom.common.qt.animation import Animation
from clubroom.common.qt.confetti import Confetti
from clubroom.common.qt.drawing import BOLD, SEMIBOLD, DrawnWidget, fill_rounded, write
from clubroom.common.qt.look.colours import INK_ON_BRIGHT, BrightColour
from clubroom.common.qt.look.theme import Theme
from clubroom.yahtzee.views.record_wording import Cheer

_SHOWN_MILLISECONDS = 2600
_ENTRANCE_MILLISECONDS = 350
_HEIGHT_EMS = 4.4


class CheerBanner(DrawnWidget):
    """A banner that lies over the top of a panel for a moment. It lets every click through.

    With animation off it is just as long in view, but neither it nor any confetti moves.
    """

    def __init__(self, theme: Theme, over: QWidget, confetti: Confetti) -> None:
        super().__init__(theme, 0, 0)
        self._over = over
        self._confetti = confetti
        self._cheer = Cheer("", "")
        self._has_confetti = False
        self.setParent(over)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName("Celebration")
        self.hide()
        self._entrance = Animation(self, theme, QEasingCurve.Type.OutBack)
        self._start = QTimer(self, singleShot=True)
        self._start.timeout.connect(self._appear)
        self._end = QTimer(self, singleShot=True, interval=_SHOWN_MILLISECONDS)
        self._end.timeout.connect(self.hide)

    def celebrate(self, cheer: Cheer, with_confetti: bool, after_milliseconds: int = 0) -> None:
        """Show a cheer in the place of any other, once the dice have had this long to land."""
        self._cheer = cheer
        self._has_confetti = with_confetti
        self.setAccessibleDescription(str(cheer))
        self._start.start(after_milliseconds)

    def withdraw(self) -> None:
        """Take the cheer away early, as when its feat is undone."""
        self._start.stop()
        self.hide()

    def draw(self, painter: QPainter) -> None:
        em = self._theme.em
        area = QRectF(self.rect())
        size = 0.6 + 0.4 * self._entrance.progress
        painter.translate(area.center())
        painter.scale(size, size)
        area.translate(-area.center())
        fill_rounded(painter, area, em * 0.8, BrightColour.YELLOW)
        shout = area.adjusted(em, em * 0.2, -em, -em * 1.6)
        write(painter, shout, self._cheer.shout, self._theme.font(2.1, BOLD), INK_ON_BRIGHT)
        below = area.adjusted(em, em * 2.6, -em, -em * 0.4)
        sentence = left_to_right(self._cheer.sentence)
        write(painter, below, sentence, self._theme.font(1.05, SEMIBOLD), INK_ON_BRIGHT)

    def _appear(self) -> None:
        self.setGeometry(0, 0, self._over.width(), round(self._theme.em * _HEIGHT_EMS))
        self.show()
        self.raise_()
        self._entrance.play(_ENTRANCE_MILLISECONDS)
        self._end.start()
        if self._has_confetti:
            self._confetti.burst()
