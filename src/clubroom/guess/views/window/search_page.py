"""The page of "you think, I guess"."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.confetti import Confetti
from clubroom.common.qt.keys import add_shortcut, spell_all
from clubroom.common.qt.layout import TIGHT, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button, Label, Paragraph, WarningLabel
from clubroom.guess.controller.search import SearchController
from clubroom.guess.model.game import Verdict
from clubroom.guess.model.search import Search
from clubroom.guess.views import search_wording
from clubroom.guess.views.window.balls import SecretBall
from clubroom.guess.views.window.number_line import NumberLine


class SearchPage(QWidget):
    """The window's page on which the computer guesses, and gives its reasons.

    Its buttons depend on the stage: thinking of a number, answering, settling a contradiction, or
    the result. Each has keys of its own, which work only while it is in view.
    """

    changed = Signal()
    left = Signal()

    def __init__(self, theme: Theme, controller: SearchController, warning: str | None) -> None:
        super().__init__()
        self._controller = controller
        self._is_thinking = True
        self._count = Label(role="heading")
        self._ball = SecretBall(theme)
        self._headline = Paragraph(role="display", centred=True)
        self._detail = Paragraph(ink="muted", centred=True)
        self._number_line = NumberLine(theme)
        self._problem = WarningLabel()
        self._problem.warn(warning)
        self._ready = _keyed("I've got one", self._begin, "Y", "Left", "Right", "Up", "Down")
        self._answers = (
            _keyed("←  Lower", partial(self._answer, Verdict.TOO_HIGH), "Left", "Down", "L"),
            _keyed("Yes, that's it", partial(self._answer, Verdict.CORRECT), "Y"),
            _keyed("Higher  →", partial(self._answer, Verdict.TOO_LOW), "Right", "Up", "H"),
        )
        self._take_backs = [_keyed("", partial(self._take_back, n), str(n + 1)) for n in range(2)]
        self._again = Button("Think of another", self._start_again, "primary")
        self._undo_button = _keyed("Undo", self._undo, "Backspace", "Ctrl+Z", "U")
        back = _keyed("Back to the game", self.left.emit, "Esc")
        for button in (self._ready, *self._answers):
            button.set_role("primary")
        for button in (self._undo_button, back):
            button.set_role("quiet")
        terms = f"{controller.search.range}  ·  {search_wording.TITLE}"
        self.setLayout(
            column(
                row((Paragraph(terms, "strong", "muted"), 1), self._count),
                (self._ball, 1),
                column(self._headline, self._detail, spacing=0),
                self._number_line,
                self._problem,
                column(
                    row(self._ready, *self._answers, *self._take_backs, self._again),
                    row(self._undo_button, None, back),
                    spacing=TIGHT,
                ),
            )
        )
        self._confetti = Confetti(theme, over=self)

    @property
    def search(self) -> Search:
        """The search that the page shows."""
        return self._controller.search

    def enter(self) -> None:
        """Show the search as it stands, with the buttons that apply."""
        search = self.search
        is_asking = not self._is_thinking and search.next_guess is not None
        self._show_words(is_asking)
        used, allowed = self._controller.answers_given, self._controller.guesses_allowed
        self._ball.show_search(search, is_asking, used, allowed)
        self._number_line.show_search(search, is_asking)
        # On no answer, so that one Enter too many gives none.
        self._headline.setFocus()
        self._show_buttons(is_asking)
        if self._is_thinking:
            self._ready.setFocus()
        elif search.found is not None:
            self._again.setFocus()
            self._confetti.burst()
        self.changed.emit()

    def _show_words(self, is_asking: bool) -> None:
        search = self.search
        if self._is_thinking:
            words = search_wording.invitation(search)
        else:
            words = search_wording.state(self._controller)
        if search.contradiction:
            self._headline.show_text(words.headline, "caution")
        else:
            self._headline.show_text(words.headline, "" if search.found is None else "good")
        self._detail.setText(words.detail)
        self._count.setText(f"Guess {self._controller.answers_given + 1}" if is_asking else "")

    def _show_buttons(self, is_asking: bool) -> None:
        search = self.search
        self._ready.setVisible(self._is_thinking)
        for button in self._answers:
            button.setVisible(is_asking)
        conflicting = search.contradiction.answers if search.contradiction else ()
        for position, button in enumerate(self._take_backs):
            button.setVisible(position < len(conflicting))
        for button, answer in zip(self._take_backs, conflicting, strict=False):
            button.setText(f"Take back\n“{search_wording.claim(answer)}”")
        self._again.setVisible(search.found is not None)
        self._undo_button.setEnabled(self._controller.can_undo)

    def _begin(self) -> None:
        self._is_thinking = False
        self._problem.warn(None)
        self.enter()

    def _answer(self, verdict: Verdict) -> None:
        self._controller.answer(verdict)
        self.enter()

    def _take_back(self, position: int) -> None:
        contradiction = self.search.contradiction
        assert contradiction
        self._controller.take_back(contradiction.answers[position])
        self.enter()

    def _undo(self) -> None:
        self._controller.undo()
        self.enter()

    def _start_again(self) -> None:
        self._controller.start_again()
        self._is_thinking = True
        self.enter()


def _keyed(text: str, on_click: Callable[[], object], *keys: str) -> Button:
    """Make a button that any of these keys presses, once however long it is held."""
    button = Button(text, on_click)
    button.setToolTip(spell_all(*keys))
    add_shortcut(button, button.click, *keys)
    return button
