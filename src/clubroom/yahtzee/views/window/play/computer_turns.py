"""The playing of computers' turns, slowly enough for people to follow."""

from PySide6.QtCore import QObject, QTimer, Signal

from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.controller.settings import RememberedSettings
from clubroom.yahtzee.views.window.use_cases import RunUseCase


class ComputerTurns(QObject):
    """The timer that takes each step of a computer's turn, at the pace that the user chose.

    A move takes two ticks: the first emits `intends` with the move, and the second makes it.
    """

    intends = Signal(object)

    def __init__(
        self,
        parent: QObject,
        controller: GameController,
        settings: RememberedSettings,
        run_use_case: RunUseCase,
    ) -> None:
        super().__init__(parent)
        self._controller = controller
        self._settings = settings
        self._run_use_case = run_use_case
        self._has_shown_move = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._tick)

    def schedule_next_step(self) -> None:
        """Take the game's next step in a while, if it is that of a computer that is ready."""
        self.stop()
        self._has_shown_move = False
        game = self._controller.game
        if game.is_over or game.player.is_person or self._controller.computer_awaits_chances:
            return
        self._start_timer()

    def stop(self) -> None:
        self._timer.stop()

    def _start_timer(self) -> None:
        seconds = self._settings.current.pace.value
        self._timer.start(round(seconds * 1000))

    def _tick(self) -> None:
        if self._controller.game.turn.dice_to_roll:
            self._run_use_case(self._controller.roll)
        elif self._has_shown_move:
            self._run_use_case(self._controller.play_computer)
        else:
            self._has_shown_move = True
            self.intends.emit(self._controller.computer_choice())
            self._start_timer()
