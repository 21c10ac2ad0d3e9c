"""A small preview of the scrolling board. Nothing that it shows is counted."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QSizePolicy

from clubroom.common.qt.look.theme import Theme
from clubroom.sign.model.board import BoardKind
from clubroom.sign.model.display.alphabet import Alphabet
from clubroom.sign.model.display.look import PLAIN, Look
from clubroom.sign.model.settings import Settings
from clubroom.sign.views.leds import ROWS, SMALLEST_PITCH, LedStrip, screen_alphabet

_STEP_MILLISECONDS = 20
_FIRST_PAUSE_MILLISECONDS = 2000  # Time to read the first text's start before it moves.
_STILL_TURN_MILLISECONDS = 4000  # How long each text stays when animation is off.
_PADDING_PIXELS = 12


def alphabet_of(settings: Settings) -> Alphabet:
    """Find the alphabet of the board that is chosen in the settings."""
    kind = settings.board.kind
    return screen_alphabet() if kind is BoardKind.SCREEN else kind.alphabet


class BoardPreview(LedStrip):
    """A small strip of lamps that shows texts in turn, as the chosen board would.

    With animation off, each text stands still for a while instead.
    """

    def __init__(self, theme: Theme, ems_high: float) -> None:
        super().__init__()
        self._theme = theme
        self._ems_high = ems_high
        self._texts: Sequence[tuple[str, Look]] = ()
        self._settings = Settings()
        self._turn = 0
        self._milliseconds_in_turn = 0
        self.setAccessibleName("Preview of the board")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        theme.changed.connect(self.updateGeometry)
        timer = QTimer(self, interval=_STEP_MILLISECONDS)
        timer.timeout.connect(self._step)
        timer.start()

    def sizeHint(self) -> QSize:
        pitch = max(SMALLEST_PITCH, round(self._ems_high * self._theme.em / ROWS))
        return QSize(0, ROWS * pitch + _PADDING_PIXELS)

    def show_texts(self, texts: Sequence[tuple[str, Look]], settings: Settings) -> None:
        """Start again with these texts and their looks, unless nothing has changed."""
        if texts != self._texts or settings != self._settings:
            self._texts = texts
            self._settings = settings
            self._begin_turn(0, is_in_view=True)

    def _step(self) -> None:
        if not self._texts or not self.isVisible():
            return
        self._milliseconds_in_turn += _STEP_MILLISECONDS
        if self._theme.preferences.animation:
            self._scroll()
        elif self.has_passed or self._milliseconds_in_turn > _STILL_TURN_MILLISECONDS:
            self._begin_turn(self._turn + 1, is_in_view=True)

    def _scroll(self) -> None:
        is_pausing = self._turn == 0 and self._milliseconds_in_turn <= _FIRST_PAUSE_MILLISECONDS
        if not is_pausing:
            self.advance(self._settings.speed * _STEP_MILLISECONDS / 1000)
        if self.has_passed:
            self._begin_turn(self._turn + 1, is_in_view=False)

    def _begin_turn(self, turn: int, *, is_in_view: bool) -> None:
        self._turn = turn
        self._milliseconds_in_turn = 0
        text, look = self._texts[turn % len(self._texts)] if self._texts else ("", PLAIN)
        rendered = alphabet_of(self._settings).render(text)
        look = self._settings.board.kind.abilities.possible(look, rendered)
        colour = look.colour or self._settings.colour
        self.begin(rendered, colour, is_in_view=is_in_view, stands_still=look.stands_still)
