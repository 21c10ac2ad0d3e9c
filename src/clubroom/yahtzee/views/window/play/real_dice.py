"""The keypad on which people enter what their real dice show."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.text import counted
from clubroom.common.qt.layout import TIGHT, column, group, row
from clubroom.common.qt.widgets import ActionButton, Button, Label
from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.model.dice import FACES, Dice
from clubroom.yahtzee.views.window.use_cases import RunUseCase

DIGIT_KEYS = ("1", "2", "3", "4", "5", "6")


class RealDicePad(QWidget):
    """A keypad that takes faces by click or by key, and enters the roll once it has enough.

    It is hidden unless a roll is wanted, or the last one can still be corrected.
    """

    # The faces of a roll that is about to be entered, in the order in which they were typed.
    typed = Signal(list)

    def __init__(
        self, controller: GameController, run_use_case: RunUseCase, correct: QAction
    ) -> None:
        super().__init__()
        self._controller = controller
        self._run_use_case = run_use_case
        self._dice_wanted = 0
        self._faces: list[int] = []
        self._prompt = Label(role="heading")
        keys = [Button(str(face), partial(self._add_face, face)) for face in FACES]
        backspace = Button("←", self._remove_last_face)
        backspace.setAccessibleName("Take back a die")
        keys.append(backspace)
        for key in keys:
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            key.setMinimumWidth(1)
        self._correct = ActionButton("Mistyped? Correct the roll", correct, "quiet")
        self._keypad = group(
            column(row(None, self._prompt, None), row(*keys, spacing=2), spacing=TIGHT)
        )
        self.setLayout(column(self._keypad, self._correct, spacing=TIGHT))

    @property
    def is_asking(self) -> bool:
        """Whether the pad is waiting for faces."""
        return self._dice_wanted > 0

    def refresh(self) -> None:
        """Forget what was typed, and ask for the dice that the game is waiting for, if any."""
        if self._controller.awaits_real_dice:
            self._ask_for(self._controller.game.turn.dice_to_roll)
        else:
            self._ask_for(0)

    def start_correction(self) -> None:
        """Ask again for the dice of the latest roll."""
        before_roll = self._controller.game.before_roll
        if before_roll:
            self._ask_for(before_roll.dice_to_roll)

    def take_key(self, event: QKeyEvent) -> None:
        """Act on a key that was pressed while the pad is asking: a face, Backspace or Escape."""
        if event.key() == Qt.Key.Key_Backspace:
            self._remove_last_face()
        elif event.key() == Qt.Key.Key_Escape:
            self.refresh()
        elif event.text() in DIGIT_KEYS:
            self._add_face(int(event.text()))

    def _ask_for(self, count: int) -> None:
        self._dice_wanted = count
        self._faces = []
        self._show()

    def _add_face(self, face: int) -> None:
        self._faces.append(face)
        self._show()
        if len(self._faces) == self._dice_wanted:
            dice = Dice(self._faces)
            self.typed.emit(list(self._faces))
            as_correction = not self._controller.awaits_real_dice
            self.refresh()
            self._run_use_case(partial(self._controller.enter_roll, dice, as_correction))

    def _remove_last_face(self) -> None:
        if self._faces:
            self._faces.pop()
        self._show()

    def _show(self) -> None:
        typed = [str(face) for face in self._faces]
        blanks = ["_"] * (self._dice_wanted - len(typed))
        verb = "Roll" if self._controller.awaits_real_dice else "Retype"
        wanted = counted(self._dice_wanted, "die", "dice")
        self._prompt.setText(f"{verb} {wanted}:  {' '.join(typed + blanks)}")
        self._keypad.setVisible(self.is_asking)
        self._correct.setVisible(self._controller.can_correct and not self.is_asking)
        self.setVisible(self.is_asking or self._controller.can_correct)
