"""A row of buttons that shows one of a page's cards at a time."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from clubroom.common.qt.layout import column, group
from clubroom.common.qt.options import OptionButtons


def switched_cards(cards: Mapping[str, QWidget]) -> tuple[OptionButtons[QWidget], QWidget]:
    """Make a button for each named card, and a widget that holds the chosen one."""
    buttons = OptionButtons("List", cards)
    holder = group(column(*cards.values()))

    def show_chosen() -> None:
        for card in cards.values():
            card.setVisible(card is buttons.value)

    buttons.changed.connect(show_chosen)
    show_chosen()
    return buttons, holder
