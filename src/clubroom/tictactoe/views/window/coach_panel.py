"""The panel that shows whose turn it is, hints, and the move that lost."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from clubroom.common.qt.layout import TIGHT, clear, column, group
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Label, Paragraph, WarningLabel
from clubroom.tictactoe.model.board import Board
from clubroom.tictactoe.model.coach import Advice, LosingMove
from clubroom.tictactoe.model.game import Game
from clubroom.tictactoe.views import wording
from clubroom.tictactoe.views.window.board_picture import BoardPicture, CellHighlight, ink_of
from clubroom.tictactoe.views.window.board_view import PROSPECT_INKS

_TIP = "Click a cell, or press its number. The arrow keys and Enter work too."
_LINES_IN_A_SHORT_HINT = 3


class CoachPanel(QWidget):
    """The panel beside the board: whose turn it is, and a hint's reasons or the move that lost."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._status = Paragraph(role="title")
        self._commentary = Paragraph(ink="muted")
        self._problem = WarningLabel()
        self._no_review = Paragraph()
        self._tip = Paragraph(_TIP, ink="muted")
        self._hint = column(spacing=TIGHT)
        self._losing_board = BoardPicture(theme, 4.5)
        self._explanation = Paragraph()
        self._review = group(
            column(
                Label("The move that lost", "heading"),
                self._explanation,
                (self._losing_board, 1),
                spacing=TIGHT,
            )
        )
        heading = column(self._status, self._commentary, spacing=0)
        self.setLayout(
            column(
                heading,
                self._problem,
                self._hint,
                self._no_review,
                (self._review, 9),
                None,
                self._tip,
            )
        )

    def show_game(self, game: Game, advice: Sequence[Advice], lost: LosingMove | None) -> None:
        mark = game.board.turn if game.to_move else game.board.winner
        self._status.show_text(wording.status(game), ink_of(mark) if mark else "")
        self._commentary.setText(wording.commentary(game))
        # A long hint needs the room, in a small window.
        self._commentary.setVisible(len(wording.hint(game.board, advice)) <= _LINES_IN_A_SHORT_HINT)
        self._tip.setVisible(len(game.moves) < 2 and not advice)  # Until both sides have moved.
        self._show_hint(game.board, advice)
        self._no_review.setText(wording.no_losing_move(game))
        self._no_review.setVisible(bool(game.winner) and not lost)
        self._review.setVisible(bool(lost))
        if lost:
            highlights = dict.fromkeys(lost.better, CellHighlight("good", "safe"))
            highlights[lost.move.cell] = CellHighlight("bad")
            self._losing_board.show_board(lost.move.before.play(lost.move.cell), highlights)
            self._explanation.setText(wording.losing_move(lost))

    def warn(self, problem: str | None) -> None:
        """Show why a move was refused. None clears the warning."""
        self._problem.warn(problem)

    def _show_hint(self, board: Board, advice: Sequence[Advice]) -> None:
        clear(self._hint)
        for line in wording.hint(board, advice):
            heading = Paragraph(line.heading, "strong", PROSPECT_INKS[line.prospect])
            self._hint.addWidget(group(column(heading, Paragraph(line.reason), spacing=0)))
