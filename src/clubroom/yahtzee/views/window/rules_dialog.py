"""The rules, written from the rule set itself."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from clubroom.common.qt.layout import MARGIN, TIGHT, column, group, row, scrolling
from clubroom.common.qt.theme import Theme
from clubroom.common.qt.widgets import Button, Card, Label, Paragraph
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.views import wording


class RulesDialog(QDialog):
    """How to play one variant (Y1), and what each of its boxes needs and pays."""

    def __init__(self, theme: Theme, rules: RuleSet, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"The rules of {rules.title}")
        boxes = QGridLayout()
        boxes.setHorizontalSpacing(MARGIN)
        boxes.setVerticalSpacing(2)
        for place, heading in enumerate(("Box", "Needs", "Scores")):
            boxes.addWidget(Label(heading, "strong", "muted"), 0, place)
        for line, cells in enumerate(wording.box_table(rules), start=1):
            for place, text in enumerate(cells):
                boxes.addWidget(Label(text, "" if place else "strong"), line, place)
        words = column(Label(rules.title, "title"), *map(Paragraph, wording.rules(rules)), None)
        area = scrolling(group(row((words, 1), Card(boxes), spacing=MARGIN)))
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        contents = column(
            (area, 1), row(None, Button("Close", self.accept, "primary")), spacing=TIGHT
        )
        contents.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        self.setLayout(contents)
        height = (len(rules.boxes) * 1.45 + 11) * theme.em
        self.resize(min(parent.width(), 54 * theme.em), min(parent.height(), round(height)))
