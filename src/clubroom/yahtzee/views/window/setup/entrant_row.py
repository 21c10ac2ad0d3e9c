"""One player's row in the form for a new game."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.names import PlayerName
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.layout import TIGHT, row
from clubroom.common.qt.name_field import NameField
from clubroom.common.qt.widgets import Button
from clubroom.yahtzee.model.players import PERSON, Computer, Entrant


class EntrantRow(QWidget):
    """A row that asks for one player's name, and whether they are a person or a computer (Y2)."""

    submitted = Signal()
    removed = Signal()

    def __init__(
        self, entrant: Entrant, known_names: Sequence[PlayerName], computers: Iterable[Computer]
    ) -> None:
        super().__init__()
        self._name = NameField("", entrant.name)
        self._name.offer(known_names)
        self._computers = {computer.level: computer for computer in computers}
        levels = {f"{level.capitalize()} computer": level for level in self._computers}
        self._way_of_playing = ChoiceInput({"Person": "", **levels})
        self._way_of_playing.fill(entrant.way_of_playing.level or "")
        self._remove = Button("×", self.removed.emit, "quiet")
        self._remove.setToolTip("Remove this player")
        self.setLayout(row((self._name, 1), self._way_of_playing, self._remove, spacing=TIGHT))
        self._name.returnPressed.connect(self.submitted)
        self._way_of_playing.currentIndexChanged.connect(self._show_placeholder)
        self._show_placeholder()

    @property
    def entrant(self) -> Entrant:
        """The entrant as they are filled in at this moment."""
        level = self._way_of_playing.typed()
        return Entrant(self._name.text(), self._computers[level] if level else PERSON)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and self._way_of_playing.hasFocus():
            self.submitted.emit()
        else:
            super().keyPressEvent(event)

    def focus_name(self) -> None:
        self._name.setFocus()
        self._name.selectAll()  # So that typing replaces it.

    def set_number(self, number: int, can_be_removed: bool) -> None:
        """Tell the row which player it is, from 1, so that a screen reader can name its parts."""
        self._name.setAccessibleName(f"Name of player {number}")
        self._way_of_playing.setAccessibleName(f"Kind of player {number}")
        self._remove.setAccessibleName(f"Remove player {number}")
        self._remove.setVisible(can_be_removed)

    def _show_placeholder(self) -> None:
        """Ask a person for a name, and show that a computer has one already."""
        way_of_playing = self.entrant.way_of_playing
        is_person = way_of_playing is PERSON
        self._name.setPlaceholderText("Name" if is_person else str(way_of_playing.default_name(1)))
