"""The dialog that compares a hint's best moves."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from clubroom.common.qt.dialogs import show_in_dialog
from clubroom.common.qt.layout import GAP, TIGHT, column, group, row
from clubroom.common.qt.widgets import Card, Label, Paragraph
from clubroom.yahtzee.controller.coaching import Hint
from clubroom.yahtzee.views import advice_wording, wording


def show_hints(parent: QWidget, hints: Sequence[Hint]) -> None:
    """Show a card for each suggested move. The first is the best, and stands out."""
    best = hints[0]
    cards = [_hint_card(hint) for hint in hints]
    cards[0].set_prominent(True)
    heading = row(
        Label(f"With {wording.faces(best.turn.dice)}", "strong"),
        None,
        Label(advice_wording.worth_heading(best), ink="muted"),
    )
    show_in_dialog(parent, "Hint", group(column(heading, *cards, None, spacing=TIGHT)), ems=32)


def _hint_card(hint: Hint) -> Card:
    move = Label(advice_wording.move_in_words(hint.advice.move), "heading")
    worth = Label(f"{hint.advice.value:.1f}", "heading", "accent")
    reason = Paragraph(advice_wording.reason(hint), ink="muted")
    return Card(column(row(move, None, worth), reason, spacing=0), GAP)
