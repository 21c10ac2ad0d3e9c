"""The dice on their felt."""

import math
from collections import Counter
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from clubroom.common.qt.drawing import (
    BOLD,
    Animation,
    DrawnWidget,
    fill_circle,
    fill_rounded,
    square,
    write,
)
from clubroom.common.qt.look.colours import INK_ON_BRIGHT, BrightColour, mix
from clubroom.common.qt.look.theme import Theme
from clubroom.yahtzee.model.dice import FACES, Dice
from clubroom.yahtzee.model.turn import Turn

_FELT = "#17624A"
_ON_FELT = "#D5EFE3"
_IVORY = "#FFFDF7"
_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))


class DiceTray(DrawnWidget):
    """Gives each die a place, which the model does not. Held dice stay put and the rest tumble."""

    picked = Signal(int)

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 17, 4.6)
        self.setAccessibleName("Dice")
        self._turn: Turn | None = None
        self._faces: list[int | None] = []
        self._held: set[int] = set()
        self._tumbling: set[int] = set()
        self._tumble = Animation(self, theme)
        self._scatter = Random()  # For looks only.

    @property
    def held(self) -> Dice:
        return Dice(face for place, face in enumerate(self._faces) if face and place in self._held)

    @property
    def is_unseen(self) -> bool:
        """Whether the dice are still in the air, with nothing chosen since they were thrown."""
        is_same_throw = self._tumbling == set(range(len(self._faces))) - self._held
        return self._tumble.is_running and is_same_throw

    def show_turn(self, turn: Turn) -> None:
        before, self._turn = self._turn, turn
        if turn is before:
            return
        is_next_roll = before and before.sheet is turn.sheet and before.rolls_made < turn.rolls_made
        if not (is_next_roll and turn.dice.includes(self.held)):
            self._faces, self._held = [None] * turn.sheet.rules.dice, set()
        if turn.dice_to_roll:  # With real dice, those kept wait here while the rest are thrown.
            self._faces[: len(turn.dice)], self._held = turn.dice, set(range(len(turn.dice)))
        else:
            thrown = list((Counter(turn.dice) - Counter(self.held)).elements())
            self._scatter.shuffle(thrown)
            free = [place for place in range(len(self._faces)) if place not in self._held]
            for place, face in zip(free, thrown, strict=True):
                self._faces[place] = face
            self._tumbling = set(free if is_next_roll else ())
            self._tumble.play(520)
        self._changed()

    def toggle(self, place: int) -> None:
        if place < len(self._faces):
            self._held ^= {place}
            self._changed()

    def hold(self, dice: Dice) -> None:
        """Hold just these, and by choice the ones that are held already."""
        wanted, places = Counter(dice), range(len(self._faces))
        held = set()
        for place in sorted(places, key=lambda each: each not in self._held):
            if (face := self._faces[place]) and wanted[face]:
                wanted[face] -= 1
                held.add(place)
        self._held = held
        self._changed()

    def die_box(self, place: int) -> QRectF:
        """Each has a slot, with room under the die for its label. A low tray has just one row."""
        count = len(self._faces)
        slot, rows, per_row = max(
            (min(self.width() / (across + 0.3), self.height() / (1.25 * down)), down, across)
            for down, across in ((2, 3), (1, count))
        )
        slot = min(slot, self._theme.em * 8.5)
        row, column = divmod(place, per_row)
        in_row = min(per_row, count - row * per_row)
        offset = QPointF(column - (in_row - 1) / 2, (row - (rows - 1) / 2) * 1.12 - 0.1) * slot
        return square(QRectF(self.rect()).center() + offset, slot * 0.76)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place in range(len(self._faces)):
            is_on_die = self.die_box(place).contains(event.position())
            if is_on_die and event.button() == Qt.MouseButton.LeftButton:
                self.picked.emit(place)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Someone who double-clicks a die means to hold it, not to let it go again."""

    def draw(self, painter: QPainter) -> None:
        theme = self._theme
        fill_rounded(painter, QRectF(self.rect()), theme.em * 0.8, _FELT)
        for place, face in enumerate(self._faces):
            box, is_held = self.die_box(place), place in self._held
            if face is None:
                fill_rounded(painter, box, box.width() * 0.2, mix(_FELT, "#000000", 0.2))
                continue
            label = QRectF(box.left(), box.bottom(), box.width(), box.height() * 0.42)
            text = f"{place + 1} · held" if is_held else str(place + 1)
            write(
                painter,
                label,
                text,
                theme.font(0.9, BOLD),
                BrightColour.YELLOW if is_held else _ON_FELT,
            )
            to_go = 1 - self._tumble.progress if place in self._tumbling else 0
            painter.save()
            painter.translate(
                box.center() - QPointF(0, abs(math.sin(to_go * 6)) * to_go * box.width() / 3)
            )
            painter.rotate(to_go * (250 + 37 * place) * (-1) ** place)
            shown = FACES[(face + place + round(to_go * 9)) % 6] if to_go > 0.15 else face
            draw_die(painter, box.width(), shown, BrightColour.YELLOW if is_held else _IVORY)
            painter.restore()

    def _changed(self) -> None:
        dice = (
            f"{face}{' held' * (place in self._held)}"
            for place, face in enumerate(self._faces)
            if face
        )
        self.setAccessibleDescription(", ".join(dice) or "Not rolled yet")
        self.update()


def draw_die(painter: QPainter, side: float, face: int, colour: str) -> None:
    """Centred on the painter's origin."""
    body = square(QPointF(), side)
    fill_rounded(painter, body.translated(0, side * 0.05), side * 0.2, mix(colour, "#000000", 0.3))
    fill_rounded(painter, body, side * 0.2, colour)
    pips = (*_CORNERS, (-1, 0), (1, 0))[: face - face % 2] + ((0, 0),) * (face % 2)
    for across, down in pips:
        fill_circle(painter, QPointF(across, down) * side * 0.26, side * 0.088, INK_ON_BRIGHT)
