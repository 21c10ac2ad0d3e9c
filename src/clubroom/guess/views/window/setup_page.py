"""The page on which a game is chosen."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.layout import MARGIN, TIGHT, column, row, with_footer
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.options import OptionButtons
from clubroom.common.qt.widgets import (
    Button,
    ElidedLabel,
    Label,
    Paragraph,
    TextField,
    WarningLabel,
)
from clubroom.guess.controller import GuessController, choose_range
from clubroom.guess.model.modes import MODES
from clubroom.guess.model.numbers import USUAL_RANGE, NumberRange
from clubroom.guess.views import wording
from clubroom.guess.views.window.balls import WelcomeBalls

_SUGGESTIONS = (NumberRange(1, 20), USUAL_RANGE, NumberRange(1, 1000), NumberRange(1, 1_000_000))


class SetupPage(QWidget):
    """Lets the player choose the range (G3) and the mode, and warns of an invalid range (G5)."""

    started = Signal(str)

    def __init__(self, theme: Theme, controller: GuessController) -> None:
        super().__init__()
        self._controller = controller
        self._greeting = ElidedLabel(role="title")
        self._bottom = TextField("Bottom of the range", str(USUAL_RANGE.bottom))
        self._top = TextField("Top of the range", str(USUAL_RANGE.top))
        self._problem = WarningLabel()
        # Typing a good range passes through bad ones, so the warning waits for a pause.
        self._pause = QTimer(self, singleShot=True, interval=900)
        self._pause.timeout.connect(self._flag_problem)
        self._mode = OptionButtons("Mode", {mode.name: mode for mode in MODES})
        self._terms = Paragraph(ink="muted")
        self._start_button = Button("Start the game", self._start, "primary")
        suggestions = [
            Button(f"{each.bottom}–{each.top:,}", partial(self._suggest, each), "quiet")
            for each in _SUGGESTIONS
        ]
        numbers = column(
            Label("Which numbers?", "heading"),
            row(Label("From"), self._bottom, Label("to"), self._top),
            row(Label("Or try", ink="muted"), *suggestions, None, spacing=0),
            self._problem,
            spacing=TIGHT,
        )
        mode = column(Label("How hard?", "heading"), self._mode, self._terms, spacing=TIGHT)
        self.setLayout(
            with_footer(
                (WelcomeBalls(theme), 1),
                self._greeting,
                numbers,
                mode,
                footer=self._start_button,
                spacing=MARGIN,
            )
        )
        self._mode.changed.connect(self._show_terms)
        self._mode.submitted.connect(self._start)
        for field in (self._bottom, self._top):
            field.textChanged.connect(self._show_terms)
            field.returnPressed.connect(self._start)
        self._show_terms()

    def enter(self) -> None:
        standing = self._controller.standing
        assert standing
        is_known = standing.wins or standing.losses
        self._greeting.setText(f"{'Welcome back' if is_known else 'Hello'}, {standing.name}!")
        self._start_button.setFocus()

    def _suggest(self, numbers: NumberRange) -> None:
        self._bottom.setText(wording.number(numbers.bottom))
        self._top.setText(wording.number(numbers.top))

    def _show_terms(self) -> None:
        numbers, warning = choose_range(self._bottom.text(), self._top.text())
        self._terms.setText(f"For {numbers} you get {wording.terms(self._mode.value, numbers)}.")
        if warning:
            self._pause.start()
        else:
            self._problem.warn(None)

    def _flag_problem(self) -> None:
        self._problem.warn(choose_range(self._bottom.text(), self._top.text())[1])

    def _start(self) -> None:
        warning = self._controller.start(self._bottom.text(), self._top.text(), self._mode.value)
        self.started.emit(warning or "")
