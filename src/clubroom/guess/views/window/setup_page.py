"""The page on which a game is chosen."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.layout import MARGIN, TIGHT, column, row, with_footer
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.options import OptionButtons
from clubroom.common.qt.widgets import (
    ActionButton,
    Button,
    ElidedLabel,
    Label,
    Paragraph,
    TextField,
    WarningLabel,
)
from clubroom.guess.controller.game import ChosenRange, GuessController, choose_range
from clubroom.guess.model.achievements import GameKind
from clubroom.guess.model.modes import MODES
from clubroom.guess.model.numbers import USUAL_RANGE, NumberRange
from clubroom.guess.views import search_wording, star_wording, wording
from clubroom.guess.views.window.balls import WelcomeBalls

_SUGGESTIONS = (NumberRange(1, 20), USUAL_RANGE, NumberRange(1, 1000), NumberRange(1, 1_000_000))
# Typing a good range passes through bad ones, so the warning waits for a pause.
_MS_BEFORE_WARNING = 900


class SetupPage(QWidget):
    """The window's page on which the player chooses the range (G3) and the mode.

    It warns of an invalid range (G5). `started` carries that warning, or else an empty string.
    """

    started = Signal(str)
    changed = Signal()

    def __init__(self, theme: Theme, controller: GuessController, swap_roles: QAction) -> None:
        super().__init__()
        self._controller = controller
        self._greeting = ElidedLabel(role="title")
        self._bottom = TextField("Bottom of the range", str(USUAL_RANGE.bottom))
        self._top = TextField("Top of the range", str(USUAL_RANGE.top))
        self._problem = WarningLabel()
        self._warning_timer = QTimer(self, singleShot=True, interval=_MS_BEFORE_WARNING)
        self._warning_timer.timeout.connect(self._warn_of_range)
        self._mode = OptionButtons("Mode", {mode.name: mode for mode in MODES})
        self._terms = Paragraph(ink="muted")
        self._start_button = Button("Start the game", self._start, "primary")
        suggestions = [
            Button(f"{ends.bottom}–{ends.top:,}", partial(self._suggest, ends), "quiet")
            for ends in _SUGGESTIONS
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
                footer=row((self._start_button, 1), ActionButton(search_wording.TITLE, swap_roles)),
                spacing=MARGIN,
            )
        )
        self._mode.changed.connect(self._show_terms)
        self._mode.submitted.connect(self._start)
        for field in (self._bottom, self._top):
            field.textChanged.connect(self._show_terms)
            field.returnPressed.connect(self._start)
        self._show_terms()

    @property
    def chosen_range(self) -> ChosenRange:
        """The range that a game would use if it started now."""
        return choose_range(self._bottom.text(), self._top.text())

    @property
    def kind(self) -> GameKind:
        """The kind of game that is chosen."""
        return GameKind(self.chosen_range.numbers, self._mode.value.name)

    def enter(self) -> None:
        """Greet the player by name, ready for Enter to start a game."""
        standing = self._controller.standing
        assert standing
        has_played = standing.wins or standing.losses
        greeting = "Welcome back" if has_played else "Hello"
        self._greeting.setText(f"{greeting}, {standing.name}!")
        self._start_button.setFocus()

    def _suggest(self, numbers: NumberRange) -> None:
        self._bottom.setText(wording.number(numbers.bottom))
        self._top.setText(wording.number(numbers.top))

    def _show_terms(self) -> None:
        chosen = self.chosen_range
        terms = wording.terms(self._mode.value, chosen.numbers)
        stars = star_wording.scale(self._mode.value, chosen.numbers)
        self._terms.setText(f"For {chosen.numbers} you get {terms}. {stars}")
        self.changed.emit()
        if chosen.warning:
            self._warning_timer.start()
        else:
            self._problem.warn(None)

    def _warn_of_range(self) -> None:
        self._problem.warn(self.chosen_range.warning)

    def _start(self) -> None:
        warning = self._controller.start(self._bottom.text(), self._top.text(), self._mode.value)
        self.started.emit(warning or "")
