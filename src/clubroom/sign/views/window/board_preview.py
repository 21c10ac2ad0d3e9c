"""The board in miniature. Nothing that it shows is counted."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QSizePolicy

from clubroom.common.qt.look.theme import Theme
from clubroom.sign.model.board import Alphabet, BoardKind
from clubroom.sign.model.settings import Settings
from clubroom.sign.views.leds import ROWS, LedStrip, screen_alphabet

_MILLISECONDS = 20
_STILL_FOR = 4000


def alphabet_of(settings: Settings) -> Alphabet:
    kind = settings.board.kind
    return screen_alphabet() if kind is BoardKind.SCREEN else kind.alphabet


class BoardPreview(LedStrip):
    """Shows texts in turn, as the chosen board would. With animation off, each stands still."""

    def __init__(self, theme: Theme, ems_high: float) -> None:
        super().__init__()
        self._theme = theme
        self._ems_high = ems_high
        self._texts: Sequence[str] = ()
        self._settings = Settings()
        self._turn = self._waited = 0
        self.setAccessibleName("Preview of the board")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        theme.changed.connect(self.updateGeometry)
        timer = QTimer(self, interval=_MILLISECONDS)
        timer.timeout.connect(self._step)
        timer.start()

    def sizeHint(self) -> QSize:
        return QSize(0, ROWS * max(2, round(self._ems_high * self._theme.em / ROWS)) + 12)

    def show_texts(self, texts: Sequence[str], settings: Settings) -> None:
        if (texts, settings) != (self._texts, self._settings):
            self._texts, self._settings = texts, settings
            self._take_turn(0, is_in_view=True)

    def _step(self) -> None:
        if not (self._texts and self.isVisible()):
            return
        is_moving = self._theme.preferences.animation
        self._waited += _MILLISECONDS
        if is_moving and (self._turn or self._waited > _STILL_FOR / 2):  # Time to read its start.
            self.advance(self._settings.speed * _MILLISECONDS / 1000)
        if self.has_passed or (self._waited > _STILL_FOR and not is_moving):
            self._take_turn(self._turn + 1, is_in_view=not is_moving)

    def _take_turn(self, turn: int, is_in_view: bool) -> None:
        self._turn, self._waited = turn, 0
        text = self._texts[turn % len(self._texts)] if self._texts else ""
        self.begin(alphabet_of(self._settings).render(text), self._settings.colour, is_in_view)
