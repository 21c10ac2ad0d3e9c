"""Saying what real dice show."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.text import counted
from clubroom.common.qt.layout import TIGHT, column, group, row
from clubroom.common.qt.widgets import ActionButton, Button, Label
from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.model.dice import FACES, Dice


class RealDicePad(QWidget):
    """Takes faces by click or by key, and hands them in through `do` once there are enough."""

    def __init__(
        self, controller: GameController, do: Callable[[Callable[[], None]], None], correct: QAction
    ) -> None:
        super().__init__()
        self._controller = controller
        self._do = do
        self._wanted = 0
        self._faces: list[int] = []
        self._prompt = Label(role="heading")
        keys = [Button(str(face), partial(self._add, face)) for face in FACES]
        keys.append(Button("←", self._take_back))
        keys[-1].setAccessibleName("Take back a die")
        self._correct = ActionButton("Mistyped? Correct the roll", correct, "quiet")
        for key in keys:
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            key.setMinimumWidth(1)
        self._keys = group(
            column(row(None, self._prompt, None), row(*keys, spacing=2), spacing=TIGHT)
        )
        self.setLayout(column(self._keys, self._correct, spacing=TIGHT))

    @property
    def is_asking(self) -> bool:
        return bool(self._wanted)

    def refresh(self) -> None:
        self._ask_for(self._controller.game.turn.dice_to_roll * self._controller.awaits_real_dice)

    def start_correction(self) -> None:
        if before := self._controller.game.before_roll:
            self._ask_for(before.dice_to_roll)

    def take_key(self, event: QKeyEvent) -> bool:
        if not self._wanted:
            return False
        if event.key() == Qt.Key.Key_Backspace:
            self._take_back()
        elif event.key() == Qt.Key.Key_Escape:
            self.refresh()
        elif event.text() in tuple("123456"):
            self._add(int(event.text()))
        return True

    def _ask_for(self, count: int) -> None:
        self._wanted, self._faces = count, []
        self._show()

    def _add(self, face: int) -> None:
        self._faces.append(face)
        self._show()
        if len(self._faces) == self._wanted:
            dice, is_correction = Dice(self._faces), not self._controller.awaits_real_dice
            self.refresh()
            self._do(partial(self._controller.enter_roll, dice, is_correction))

    def _take_back(self) -> None:
        del self._faces[-1:]
        self._show()

    def _show(self) -> None:
        shown = " ".join([*map(str, self._faces), *"_" * (self._wanted - len(self._faces))])
        verb = "Roll" if self._controller.awaits_real_dice else "Retype"
        self._prompt.setText(f"{verb} {counted(self._wanted, 'die', 'dice')}:  {shown}")
        self._keys.setVisible(self.is_asking)
        self._correct.setVisible(self._controller.can_correct and not self.is_asking)
        self.setVisible(self.is_asking or self._controller.can_correct)
