"""The dialog of a variant's rules, which are written from the rule set itself."""

from PySide6.QtWidgets import QGridLayout, QWidget

from clubroom.common.qt.dialogs import show_in_dialog
from clubroom.common.qt.layout import MARGIN, column, group, row
from clubroom.common.qt.widgets import Card, Label, Paragraph
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.views import wording


def show_rules(parent: QWidget, rules: RuleSet) -> None:
    """Show how to play one variant (Y1), and what each of its boxes needs and pays."""
    paragraphs = [Paragraph(text) for text in wording.rules_paragraphs(rules)]
    words = column(Label(rules.title, "title"), *paragraphs, None)
    contents = group(row((words, 1), Card(_table_of_boxes(rules)), spacing=MARGIN))
    show_in_dialog(parent, f"The rules of {rules.title}", contents, ems=54)


def _table_of_boxes(rules: RuleSet) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(MARGIN)
    grid.setVerticalSpacing(2)
    for place, heading in enumerate(wording.BOX_RULE_HEADINGS):
        grid.addWidget(Label(heading, "strong", "muted"), 0, place)
    for line, rule in enumerate(wording.box_rules(rules), start=1):
        grid.addWidget(Label(rule.box, "strong"), line, 0)
        grid.addWidget(Label(rule.needs), line, 1)
        grid.addWidget(Label(rule.scores), line, 2)
    return grid
