"""The card under the dice that gives a hint's move and reason."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt

from clubroom.common.qt.layout import SNUG, column, row
from clubroom.common.qt.widgets import Button, Card, Paragraph
from clubroom.yahtzee.controller.coaching import Hint
from clubroom.yahtzee.views import advice_wording
from clubroom.yahtzee.views.window.advice.hint_dialog import show_hints


class HintCard(Card):
    """A card that shows a hint, or first what taking one would mean. Play goes on round it."""

    def __init__(self, take_hint: Callable[[], None]) -> None:
        self._hints: Sequence[Hint] = ()
        self._heading = Paragraph(role="heading", ink="cool")
        self._heading.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self._text = Paragraph()
        self._take = Button("Show it", take_hint, "quiet")
        self._compare = Button("Compare…", self._show_comparison, "quiet")
        self._compare.setToolTip("The three best moves, and what each is worth")
        for button in (self._take, self._compare):  # After a click, Space should still roll.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        top = row((self._heading, 1), self._take, self._compare, spacing=0)
        super().__init__(column(top, self._text, spacing=0), SNUG)
        self.hide()

    @property
    def is_asking(self) -> bool:
        """Whether the card is waiting to be told to show the hint."""
        return not self.isHidden() and not self._hints

    def ask_first(self, warning: str) -> None:
        self._show("Take a hint?", f"{warning} Press H again to take it.", hints=())

    def show_hints(self, hints: Sequence[Hint]) -> None:
        """Show the best of some hints, with the rest a click away."""
        best = hints[0]
        move = advice_wording.move_in_words(best.advice.move)
        self._show(move, advice_wording.reason(best), hints)

    def _show(self, heading: str, text: str, hints: Sequence[Hint]) -> None:
        self._hints = hints
        self._heading.setText(heading)
        self._text.setText(text)
        self._take.setVisible(not hints)
        self._compare.setVisible(bool(hints))
        self.show()

    def _show_comparison(self) -> None:
        show_hints(self, self._hints)
