"""The widget that shows the dice, and which of them are held."""

import math
from collections import Counter, deque
from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from clubroom.common.qt.animation import Animation
from clubroom.common.qt.drawing import BOLD, DrawnWidget, fill_rounded, pen, square, write
from clubroom.common.qt.look.colours import BrightColour, mix
from clubroom.common.qt.look.theme import Theme
from clubroom.yahtzee.model.dice import FACES, Dice
from clubroom.yahtzee.model.turn import Turn
from clubroom.yahtzee.views.window.play.die import CORNER, draw_die

_FELT = "#17624A"
_ON_FELT = "#D5EFE3"
_IVORY = "#FFFDF7"
_HINT = "#B5DAFF"
_TUMBLE_MILLISECONDS = 520
# A die shows its true face for this last part of its tumble.
_SETTLED_PART = 0.15
_DICE_PER_SHORT_ROW = 3
_LARGEST_SLOT_EMS = 10.5
# An undo goes back past the turns of up to four computers, of a few rolls each.
_ROLLS_REMEMBERED = 60


class DiceTray(DrawnWidget):
    """A widget that shows a turn's dice, and remembers which of them the player is holding.

    The model's dice have no order, so the tray gives each a place, counted from 0. On a reroll,
    the held dice stay in their places while the rest tumble. Dice whose throw it did not see, as
    in a resumed game, lie in ascending order.
    """

    # The place of a die that was clicked.
    picked = Signal(int)

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 17, 4.6)
        self.setAccessibleName("Dice")
        self._turn: Turn | None = None
        # The face in each place, or None while it is empty.
        self._faces: list[int | None] = []
        self._held_places: set[int] = set()
        self._hinted_places: set[int] = set()
        self._tumbling_places: set[int] = set()
        self._tumble = Animation(self, theme)
        self._random = Random()  # It only chooses which die lands in which place.
        self._typed_order: Sequence[int] = ()
        self._earlier_rolls: deque[tuple[Turn, list[int | None]]] = deque(maxlen=_ROLLS_REMEMBERED)

    @property
    def held(self) -> Dice:
        """The dice that the player is holding."""
        faces = (self._faces[place] for place in self._held_places)
        return Dice(face for face in faces if face)

    @property
    def is_unseen(self) -> bool:
        """Whether the dice are still in the air, with nothing chosen since they were thrown."""
        return self._tumble.is_running and self._tumbling_places == set(self._free_places())

    @property
    def milliseconds_to_settle(self) -> int:
        """The time until the dice show their true faces, which is none if they lie still."""
        if not self._tumble.is_running or not self._tumbling_places:
            return 0
        return (self._tumble.duration() - self._tumble.currentTime()) // 2

    def show_turn(self, turn: Turn) -> None:
        """Show a turn's dice. They tumble if Clubroom has just thrown them."""
        before = self._turn
        if turn is before:
            return
        self._turn = turn
        is_next_roll = (
            before is not None
            and before.sheet is turn.sheet
            and before.rolls_made < turn.rolls_made
        )
        if not is_next_roll or not turn.dice.includes(self.held):
            self._faces = [None] * turn.sheet.rules.dice
            self._held_places = set()
        if turn.dice_to_roll:  # With real dice, those kept wait here while the rest are thrown.
            self._faces[: len(turn.dice)] = turn.dice
            self._held_places = set(range(len(turn.dice)))
        else:
            is_thrown_here = is_next_roll and not self._typed_order
            self._place_thrown_dice(turn, is_thrown_here)
            self._earlier_rolls.appendleft((turn, list(self._faces)))
            self._tumbling_places = set(self._free_places()) if is_thrown_here else set()
            self._tumble.play(_TUMBLE_MILLISECONDS)
        self._refresh()

    def expect_in_order(self, faces: Sequence[int]) -> None:
        """Lay the next roll out in this order and with no tumble, as real dice were typed."""
        self._typed_order = faces

    def toggle(self, place: int) -> None:
        """Hold the die in this place, or let it go if it is held."""
        if place < len(self._faces):
            self._held_places ^= {place}
            self._refresh()

    def hold(self, dice: Dice) -> None:
        """Hold just these dice."""
        self._held_places = self._places_of(dice)
        self._refresh()

    def mark_hint(self, dice: Dice) -> None:
        """Ring just these dice, as those that a hint says to hold."""
        self._hinted_places = self._places_of(dice)
        self._refresh()

    def die_box(self, place: int) -> QRectF:
        """Return the square of the die in this place.

        Each die has a slot, with room under the die for its label. The slots are in two rows,
        unless the tray is so low that one row makes them larger.
        """
        count = len(self._faces)
        rows, per_row = 2, _DICE_PER_SHORT_ROW
        if self._slot_size(1, count) > self._slot_size(rows, per_row):
            rows, per_row = 1, count
        slot = min(self._slot_size(rows, per_row), self._theme.em * _LARGEST_SLOT_EMS)
        row, column = divmod(place, per_row)
        dice_in_row = min(per_row, count - row * per_row)
        # How many slots the die is from the tray's centre.
        across = column - (dice_in_row - 1) / 2
        down = (row - (rows - 1) / 2) * 1.12 - 0.1
        return square(QRectF(self.rect()).center() + QPointF(across, down) * slot, slot * 0.76)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        for place in range(len(self._faces)):
            if self.die_box(place).contains(event.position()):
                self.picked.emit(place)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore a second click: whoever double-clicks a die means to hold it, not to let it go."""

    def draw(self, painter: QPainter) -> None:
        fill_rounded(painter, QRectF(self.rect()), self._theme.em * 0.8, _FELT)
        for place, face in enumerate(self._faces):
            box = self.die_box(place)
            if face is None:
                fill_rounded(painter, box, box.width() * CORNER, mix(_FELT, "#000000", 0.2))
            else:
                self._draw_label(painter, place, box)
                self._draw_die(painter, place, box, face)
            if place in self._hinted_places:
                self._draw_ring(painter, box)

    def _draw_ring(self, painter: QPainter, box: QRectF) -> None:
        side = box.width()
        ring = square(box.center() + QPointF(0, side * 0.025), side * 1.18)
        painter.setPen(pen(_HINT, side * 0.055))
        painter.drawRoundedRect(ring, side * CORNER * 1.4, side * CORNER * 1.4)

    def _draw_label(self, painter: QPainter, place: int, box: QRectF) -> None:
        """Write under a die the key that holds it."""
        area = QRectF(box.left(), box.bottom(), box.width(), box.height() * 0.42)
        font = self._theme.font(0.9, BOLD)
        if self._hinted_places:  # Clear of the rings.
            area.translate(0, box.height() * 0.06)
        if place in self._held_places:
            write(painter, area, f"{place + 1} · held", font, BrightColour.YELLOW)
        elif place in self._hinted_places:
            write(painter, area, f"{place + 1} · hold", font, _HINT)
        else:
            write(painter, area, str(place + 1), font, _ON_FELT)

    def _draw_die(self, painter: QPainter, place: int, box: QRectF, face: int) -> None:
        """Draw a die, which bounces, spins and flicks through faces until its tumble is over."""
        part_to_go = 1 - self._tumble.progress if place in self._tumbling_places else 0
        bounce = abs(math.sin(part_to_go * 6)) * part_to_go * box.width() / 3
        degrees = part_to_go * (250 + 37 * place)
        if place % 2:  # Neighbours spin in opposite directions.
            degrees = -degrees
        if part_to_go > _SETTLED_PART:
            face = FACES[(face + place + round(part_to_go * 9)) % len(FACES)]
        colour = BrightColour.YELLOW if place in self._held_places else _IVORY
        painter.save()
        painter.translate(box.center() - QPointF(0, bounce))
        painter.rotate(degrees)
        draw_die(painter, box.width(), face, colour)
        painter.restore()

    def _slot_size(self, rows: int, per_row: int) -> float:
        return min(self.width() / (per_row + 0.3), self.height() / (1.25 * rows))

    def _free_places(self) -> list[int]:
        return [place for place in range(len(self._faces)) if place not in self._held_places]

    def _places_of(self, dice: Dice) -> set[int]:
        """Find some dice in the tray. Of two alike, the one that is held is preferred."""
        wanted = Counter(dice)
        places = set()
        for place in [*sorted(self._held_places), *self._free_places()]:
            face = self._faces[place]
            if face and wanted[face]:
                wanted[face] -= 1
                places.add(place)
        return places

    def _place_thrown_dice(self, turn: Turn, is_thrown_here: bool) -> None:
        """Put the dice that were not held in the free places: as before an undo, or as typed."""
        typed, self._typed_order = self._typed_order, ()
        earlier = next((faces for shown, faces in self._earlier_rolls if shown == turn), None)
        if earlier and not typed and not self._held_places:
            self._faces = list(earlier)
            return
        thrown = list((Counter(turn.dice) - Counter(self.held)).elements())
        if typed and Dice(thrown).includes(Dice(typed)):
            # After a correction, the dice that were kept are no longer held, and go first.
            thrown = [*(Counter(thrown) - Counter(typed)).elements(), *typed]
        elif is_thrown_here:
            self._random.shuffle(thrown)
        for place, face in zip(self._free_places(), thrown, strict=True):
            self._faces[place] = face

    def _refresh(self) -> None:
        descriptions = []
        for place, face in enumerate(self._faces):
            if face and place in self._held_places:
                descriptions.append(f"{face} held")
            elif face:
                descriptions.append(
                    f"{face} to hold" if place in self._hinted_places else str(face)
                )
        self.setAccessibleDescription(", ".join(descriptions) or "Not rolled yet")
        self.update()
