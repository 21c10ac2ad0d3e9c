"""The page on which a match is played."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.confetti import Confetti
from clubroom.common.qt.layout import GAP, TIGHT, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import ActionButton, Card
from clubroom.tictactoe.controller.match import MatchController
from clubroom.tictactoe.model.board import CELLS
from clubroom.tictactoe.model.players import Person
from clubroom.tictactoe.views.standing import Standing, standing
from clubroom.tictactoe.views.window.board_view import BoardView
from clubroom.tictactoe.views.window.coach_panel import CoachPanel
from clubroom.tictactoe.views.window.scoreboard import Scoreboard
from clubroom.tictactoe.views.window.standing_panel import StandingPanel

_NUMBER_PAD = "789456123"  # Row by row.


class MatchPage(QWidget):
    """The window's page for a match: the scoreboard (T8), the board (T1), the coach and buttons.

    `changed` says that the match has moved on, so that the window can update its actions.
    """

    changed = Signal()

    def __init__(
        self,
        theme: Theme,
        *,
        hint: QAction,
        undo: QAction,
        rematch: QAction,
        players: QAction,
        reset: QAction,
    ) -> None:
        super().__init__()
        self._match: MatchController | None = None
        self._scoreboard = Scoreboard(theme)
        self._standing_panel = StandingPanel(theme)
        self._board = BoardView(theme)
        self._coach = CoachPanel(theme)
        self._rematch_button = ActionButton("Rematch", rematch)
        buttons = row(
            ActionButton("Hint", hint),
            ActionButton("Undo", undo),
            self._rematch_button,
            None,
            ActionButton("Reset score", reset),
            ActionButton("Change players", players),
            spacing=TIGHT,
        )
        board = Card(column(self._board), GAP)
        middle = row((board, 6), (Card(column(self._coach)), 4))
        self.setLayout(column(self._scoreboard, self._standing_panel, (middle, 1), buttons))
        self._confetti = Confetti(theme, over=board)
        self._board.chosen.connect(self._play)
        self._board.settled.connect(self._show_score_and_coach)

    def enter(self, match: MatchController) -> None:
        """Show a match as it stands."""
        self._match = match
        self._show_score_and_coach()
        self._show_board()

    def perform(self, use_case: Callable[[MatchController], None]) -> None:
        """Call a use case on the match, and show its result or its refusal."""
        assert self._match
        try:
            use_case(self._match)
        except ClubroomError as error:
            self._coach.warn(str(error))
        else:
            self._show_board()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take the cell whose number is pressed, wherever the focus is.

        The number pad goes by position, since its top row is 7, 8 and 9.
        """
        if event.text() in map(str, CELLS):
            is_number_pad = bool(event.modifiers() & Qt.KeyboardModifier.KeypadModifier)
            digit = event.text()
            self._play(_NUMBER_PAD.index(digit) + 1 if is_number_pad else int(digit))
        else:
            super().keyPressEvent(event)

    def _play(self, cell: int) -> None:
        if self._match and not self._match.game.board.is_over:
            self.perform(lambda match: match.play(cell))
            contest = self._standing()
            if isinstance(self._match.game.winner, Person) or (contest and contest.is_triumph):
                self._confetti.burst()

    def _standing(self) -> Standing | None:
        assert self._match
        return standing(self._match.contest_before_game, self._match.contest, self._match.game)

    def _show_board(self) -> None:
        assert self._match
        self._coach.warn(None)
        self._board.setFocus()
        self._board.show_game(self._match.game, self._match.advice)
        self.changed.emit()

    def _show_score_and_coach(self) -> None:
        """Update the scoreboard, the standing of any contest, and the coach.

        This follows the board's animation, so that no word gives away a move not yet drawn.
        """
        match = self._match
        assert match
        self._scoreboard.show_score(match.match, match.game, match.score, match.variant.name)
        contest = self._standing()
        self._standing_panel.setVisible(contest is not None)
        if contest:
            self._standing_panel.show_standing(contest)
        self._rematch_button.setText(contest.onward if contest else "Rematch")
        self._coach.show_game(match.game, match.advice, match.losing_move())
        self._rematch_button.set_role("primary" if match.game.board.is_over else "")
        if match.game.board.is_over:
            self._rematch_button.setFocus()
