"""The ncurses page on which a match is played."""

from collections.abc import Callable
from types import MappingProxyType
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import shortened
from clubroom.tictactoe.controller.match import MatchController
from clubroom.tictactoe.model.board import CELLS, Cell
from clubroom.tictactoe.model.solver import Prospect
from clubroom.tictactoe.views import wording
from clubroom.tictactoe.views.cursor import stepped
from clubroom.tictactoe.views.terminal.grid import MARK_STYLES, Grid, Note
from clubroom.tictactoe.views.terminal.page import Page, QuitRequested
from clubroom.tictactoe.views.terminal.screen import Key, Screen

_PROSPECT_STYLES = MappingProxyType(
    {Prospect.WIN: "bold green", Prospect.DRAW: "", Prospect.LOSS: "red"}
)
_ARROWS: MappingProxyType[str, tuple[int, int]] = MappingProxyType(
    {Key.UP: (-1, 0), Key.DOWN: (1, 0), Key.LEFT: (0, -1), Key.RIGHT: (0, 1)}
)
_BUTTONS = (
    ("h", "Hint"),
    ("u", "Undo"),
    ("r", "Rematch"),
    ("s", "Reset score"),
    ("p", "Players"),
    ("q", "Quit"),
)
_YES_OR_NO = (("y", "Yes"), ("n", "No"))
_BOARD_TOP = 4


class _Question(NamedTuple):
    words: str
    if_yes: Callable[[], None]


class MatchPage(Page):
    """The scoreboard (T8), the board (T1) and the coach's words, until the players change."""

    def __init__(self, screen: Screen, match: MatchController) -> None:
        super().__init__(screen)
        self._match = match
        self._cursor: Cell = 5
        self._problem = ""
        self._asking: _Question | None = None

    def _answer(self, key: str) -> None:
        if key == Key.NONE:
            return
        self._problem, key = "", key.lower()
        if key == "q":
            raise QuitRequested
        if question := self._asking:
            self._asking = None
            if key == "y":
                question.if_yes()
        elif key in _ARROWS:
            self._cursor = stepped(self._cursor, *_ARROWS[key])
        elif key == "s":
            words = wording.reset_question(self._match.match)
            self._asking = _Question(words, self._match.reset_score)
        elif key == "r" and self._match.is_under_way:
            self._asking = _Question(wording.REMATCH_QUESTION, self._match.rematch)
        elif key == "p":
            self._is_done = True
        else:
            try:
                self._ask_match(key)
            except ClubroomError as error:
                self._problem = str(error)

    def _ask_match(self, key: str) -> None:
        match = self._match
        if key in map(str, CELLS):
            self._cursor = int(key)
            match.play(self._cursor)
        elif key in (Key.ENTER, " ") and not match.game.board.is_over:
            match.play(self._cursor)
        elif key == "r":
            match.rematch()
        elif key == "h":
            match.hint()
        elif key == "u":
            match.undo()

    def _draw(self) -> None:
        rows, columns = self._screen.size
        game = self._match.game
        self._draw_scoreboard()
        grid = Grid(self._screen, _BOARD_TOP, 1, is_large=rows >= 21 and columns >= 70)
        grid.draw(game.board, self._notes(), self._cursor if game.to_move else None)
        self._draw_coach(grid.right + 2)
        self._draw_footer(min(rows, 22) - 1)

    def _draw_scoreboard(self) -> None:
        write, game, score = self._screen.write, self._match.game, self._match.score
        write(0, 1, "Tic-tac-toe", "bold")
        write(0, 30, f"Draws {score.draws:,}")
        for row, player in enumerate(self._match.match.players, start=1):
            tally, mark = score.tally_of(player), game.mark_of(player)
            write(row, 1, ">" if game.to_move == player else "", "bold")
            write(row, 3, f"{mark} {shortened(str(player), 26)}", MARK_STYLES[mark])
            write(row, 34, " " * 26)  # A name in wide letters may reach this far.
            end = write(row, 36, f"{tally.points:,}", "bold")
            write(row, end, f" ({tally.assisted:,} assisted)" if tally.assisted else "")

    def _notes(self) -> dict[Cell, Note]:
        if lost := self._match.losing_move():
            return {lost.move.cell: Note("", "bold underline red")}
        return {
            each.cell: Note(wording.prospect(each.prospect), _PROSPECT_STYLES[each.prospect])
            for each in self._match.advice
        }

    def _draw_coach(self, column: int) -> None:
        game, advice = self._match.game, self._match.advice
        row = self._write_wrapped(_BOARD_TOP, column, wording.status(game), "bold")
        if not advice:
            row = self._write_wrapped(row, column, wording.commentary(game)) + 1
        for prospect, heading, reason in wording.hint(game.board, advice):
            row = self._write_wrapped(
                row, column, f"{heading}: {reason}.", _PROSPECT_STYLES[prospect]
            )
        if lost := self._match.losing_move():
            self._write_wrapped(row, column, wording.losing_move(lost))
        elif len(game.moves) < 2 and not advice:
            self._write_wrapped(
                row, column, "Press 1-9, click a cell, or use the arrows and Enter."
            )

    def _draw_footer(self, last_row: int) -> None:
        message = self._asking.words if self._asking else self._problem or self._match.warning or ""
        self._write_wrapped(last_row - len(self._wrapped(1, message)), 1, message, "bold")
        self._write_buttons(last_row, _YES_OR_NO if self._asking else _BUTTONS)
