"""The chances of winning, as the game page gets them without ever waiting."""

from PySide6.QtCore import QObject, QTimer, Signal

from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.controller.settings import RememberedSettings
from clubroom.yahtzee.model.course import Course
from clubroom.yahtzee.views.preparation import BackgroundPreparation

_MILLISECONDS_BETWEEN_LOOKS = 50


class LiveChances(QObject):
    """The part of the game page that has the tables prepared on another thread, and reads them."""

    progressed = Signal()
    became_ready = Signal()

    def __init__(
        self, page: QObject, controller: GameController, settings: RememberedSettings
    ) -> None:
        super().__init__(page)
        self._controller = controller
        self._settings = settings
        self._preparation: BackgroundPreparation | None = None
        self._timer = QTimer(self, interval=_MILLISECONDS_BETWEEN_LOOKS)
        self._timer.timeout.connect(self._look)

    @property
    def fraction_done(self) -> float:
        """How far the preparing has got."""
        return self._preparation.fraction_done if self._preparation else 0

    def start_preparing(self) -> None:
        if self._controller.needs_chances and not self._preparation:
            self._preparation = BackgroundPreparation(self._controller.chances)
            self._timer.start()

    def stop_preparing(self) -> None:
        """Give up for now, since the page is out of view. Tables that are finished are kept."""
        if self._preparation:
            self._preparation.stop()
        self._preparation = None
        self._timer.stop()

    def for_the_sheet(self) -> list[float] | None:
        """Return each player's chance. It is empty until they are ready, and None if not wanted."""
        game = self._controller.game
        if not self._settings.current.show_chances or not game.rivals or game.is_over:
            return None
        return list(self._controller.chances.of_players(game).values())

    def for_the_graph(self) -> Course | None:
        """Return how the chances went, if the game is over and they are ready and wanted."""
        game = self._controller.game
        if not self._settings.current.show_chances or not game.is_over:
            return None
        return self._controller.chances.course(game)

    def _look(self) -> None:
        if self._preparation and self._preparation.has_ended:
            self._timer.stop()
            self._preparation.raise_if_failed()
            self.became_ready.emit()
        else:
            self.progressed.emit()
