"""A form's input for choosing any number of things."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from clubroom.common.qt.desk.inputs import CheckBoxInput
from clubroom.common.qt.layout import TIGHT


class TickListInput(QWidget):
    """A grid of tick boxes, `across` to a row. Its text has a line for each that is ticked.

    `labels` gives each box's label, by the text that it stands for.
    """

    def __init__(self, labels: Mapping[str, str], across: int) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, TIGHT, 0, 0)
        self._boxes = {}
        for position, (text, label) in enumerate(labels.items()):
            box = CheckBoxInput(label.replace("&", "&&"))  # One & would mark a shortcut.
            box.setAccessibleName(label)
            grid.addWidget(box, *divmod(position, across), Qt.AlignmentFlag.AlignLeft)
            self._boxes[text] = box
            if position == 0:
                self.setFocusProxy(box)

    def typed(self) -> str:
        return "\n".join(text for text, box in self._boxes.items() if box.isChecked())

    def fill(self, text: str) -> None:
        ticked = text.splitlines()
        for stands_for, box in self._boxes.items():
            box.setChecked(stands_for in ticked)
