"""Playing the computers' turns slowly enough to follow."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.controller.settings import RememberedSettings


class ComputerTurns(QObject):
    """Ticks at the user's pace. A move takes two ticks: one to show it, and one to make it."""

    intends = Signal(object)

    def __init__(
        self,
        parent: QObject,
        settings: RememberedSettings,
        do: Callable[[Callable[[], None]], None],
    ) -> None:
        super().__init__(parent)
        self._settings = settings
        self._do = do
        self._controller: GameController | None = None
        self._has_shown_move = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._tick)

    def follow(self, controller: GameController) -> None:
        """Take the next step in a while, if it is a computer's."""
        self._controller, self._has_shown_move = controller, False
        self.stop()
        if not (controller.game.is_over or controller.game.player.is_person):
            self._wait()

    def stop(self) -> None:
        self._timer.stop()

    def _wait(self) -> None:
        self._timer.start(round(self._settings.current.pace.value * 1000))

    def _tick(self) -> None:
        controller = self._controller
        assert controller
        if controller.game.turn.dice_to_roll:
            self._do(controller.roll)
        elif self._has_shown_move:
            self._do(controller.play_computer)
        else:
            self._has_shown_move = True
            self.intends.emit(controller.computer_choice())
            self._wait()
