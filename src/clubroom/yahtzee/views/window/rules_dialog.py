"""The rules, written from the rule set itself."""

from PySide6.QtWidgets import QGridLayout, QWidget

from clubroom.common.qt.dialogs import show_in_dialog
from clubroom.common.qt.layout import MARGIN, column, group, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Card, Label, Paragraph
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.views import wording


def show_rules(parent: QWidget, theme: Theme, rules: RuleSet) -> None:
    """How to play one variant (Y1), and what each of its boxes needs and pays."""
    boxes = QGridLayout()
    boxes.setHorizontalSpacing(MARGIN)
    boxes.setVerticalSpacing(2)
    for place, heading in enumerate(("Box", "Needs", "Scores")):
        boxes.addWidget(Label(heading, "strong", "muted"), 0, place)
    for line, cells in enumerate(wording.box_table(rules), start=1):
        for place, text in enumerate(cells):
            boxes.addWidget(Label(text, "" if place else "strong"), line, place)
    words = column(Label(rules.title, "title"), *map(Paragraph, wording.rules(rules)), None)
    contents = group(row((words, 1), Card(boxes), spacing=MARGIN))
    show_in_dialog(parent, f"The rules of {rules.title}", contents, ems=54)
