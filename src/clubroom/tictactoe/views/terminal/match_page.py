"""The ncurses page on which a match is played."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import shortened
from clubroom.tictactoe.controller.match import MatchController
from clubroom.tictactoe.model.board import CELLS, Cell
from clubroom.tictactoe.model.solver import Prospect
from clubroom.tictactoe.model.variants import CLASSIC
from clubroom.tictactoe.views import wording
from clubroom.tictactoe.views.cursor import FIRST_CURSOR_CELL, Direction, neighbour
from clubroom.tictactoe.views.standing import Standing, StepState, standing
from clubroom.tictactoe.views.terminal.grid import MARK_STYLES, CellNote, Grid
from clubroom.tictactoe.views.terminal.page import KeyButton, Page, QuitRequested
from clubroom.tictactoe.views.terminal.screen import Key, Screen

_PROSPECT_STYLES = MappingProxyType(
    {Prospect.WIN: "bold green", Prospect.DRAW: "", Prospect.LOSS: "red"}
)
_ARROWS: Mapping[str, Direction] = MappingProxyType(
    {
        Key.UP: Direction.UP,
        Key.DOWN: Direction.DOWN,
        Key.LEFT: Direction.LEFT,
        Key.RIGHT: Direction.RIGHT,
    }
)
_STEP_STYLES = MappingProxyType(
    {StepState.DONE: "bold green", StepState.CURRENT: "bold reverse", StepState.AHEAD: ""}
)
_ASCII_SYMBOLS = str.maketrans("✓★", "+*")
_YES_OR_NO = (KeyButton("y", "Yes"), KeyButton("n", "No"))
_TIP = "Press 1-9, click a cell, or use the arrows and Enter."

_STANDING_ROW = 3
_BOARD_TOP = 4
_ROWS_FOR_LARGE_BOARD = 21
_COLUMNS_FOR_LARGE_BOARD = 70
_MOST_ROWS_USED = 22
_NAME_COLUMN = 3
_NAME_WIDTH = 26
_DRAWS_COLUMN = 30
_POINTS_COLUMN = 36


class _Confirmation(NamedTuple):
    """A yes-or-no question that waits at the foot of the page, and what a yes does."""

    question: str
    if_yes: Callable[[], None]


class TerminalMatchPage(Page):
    """The ncurses page (T9) for a match: the scoreboard (T8), the board (T1) and the coach.

    It runs until someone asks to change the players.
    """

    def __init__(self, screen: Screen, match: MatchController) -> None:
        super().__init__(screen)
        self._match = match
        self._cursor = FIRST_CURSOR_CELL
        self._problem = ""
        self._confirmation: _Confirmation | None = None

    def _handle_key(self, key: str) -> None:
        if key == Key.NONE:
            return
        self._problem = ""
        key = key.lower()
        if key == "q":
            raise QuitRequested
        if confirmation := self._confirmation:
            self._confirmation = None
            if key == "y":
                confirmation.if_yes()
        elif key in _ARROWS:
            self._cursor = neighbour(self._cursor, _ARROWS[key])
        elif key == "s":
            question = wording.reset_question(self._match.match, self._match.variant.name)
            self._confirmation = _Confirmation(question, self._match.reset_score)
        elif key == "r" and self._match.is_under_way:
            question = wording.rematch_question(self._match.is_try_open)
            self._confirmation = _Confirmation(question, self._match.rematch)
        elif key == "p":
            self._is_done = True
        else:
            try:
                self._run_use_case(key)
            except ClubroomError as error:
                self._problem = str(error)

    def _run_use_case(self, key: str) -> None:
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
        size = self._screen.size
        game = self._match.game
        contest = standing(self._match.contest_before_game, self._match.contest, game)
        self._draw_scoreboard()
        if contest:
            self._draw_standing(contest)
        is_large = size.rows >= _ROWS_FOR_LARGE_BOARD and size.columns >= _COLUMNS_FOR_LARGE_BOARD
        grid = Grid(self._screen, top=_BOARD_TOP, left=1, is_large=is_large)
        grid.draw(game.board, self._cell_notes(), self._cursor if game.to_move else None)
        self._draw_coach(column=grid.right + 2)
        self._draw_footer(contest, last_row=min(size.rows, _MOST_ROWS_USED) - 1)

    def _draw_scoreboard(self) -> None:
        write = self._screen.write
        game = self._match.game
        score = self._match.score
        variant = self._match.variant.name
        title = "Tic-tac-toe" if variant == CLASSIC else f"{variant.capitalize()} tic-tac-toe"
        write(0, 1, title, "bold")
        write(0, _DRAWS_COLUMN, f"Draws {score.draws:,}")
        for row, player in enumerate(self._match.match.players, start=1):
            tally = score.tally_of(player)
            mark = game.mark_of(player)
            if game.to_move == player:
                write(row, 1, ">", "bold")
            name = shortened(str(player), _NAME_WIDTH)
            write(row, _NAME_COLUMN, f"{mark} {name}", MARK_STYLES[mark])
            # A name in double-width letters runs on under the points, so rub that part out.
            write(row, _POINTS_COLUMN - 2, " " * _NAME_WIDTH)
            end = write(row, _POINTS_COLUMN, f"{tally.points:,}", "bold")
            if tally.assisted:
                write(row, end, f" ({tally.assisted:,} assisted)")

    def _draw_standing(self, contest: Standing) -> None:
        column = 1
        for step in contest.steps:
            text = f"[{step.symbol}]"
            if not self._screen.has_unicode:
                text = text.translate(_ASCII_SYMBOLS)
            column = self._screen.write(_STANDING_ROW, column, text, _STEP_STYLES[step.state])
        style = "bold green reverse" if contest.is_triumph else "bold"
        self._screen.write(_STANDING_ROW, column + 1, contest.heading, style)

    def _cell_notes(self) -> dict[Cell, CellNote]:
        """Single out the move that lost, or else give each cell's prospect from the hint."""
        lost = self._match.losing_move()
        # Where marks vanish, the one that lost may have gone, and its cell may have been retaken.
        if lost and self._match.variant.name == CLASSIC:
            return {lost.move.cell: CellNote(style="bold underline red")}
        return {
            move.cell: CellNote(
                wording.prospect(move.prospect),
                _PROSPECT_STYLES[move.prospect],
                detail=f"in {move.moves}" if move.moves else "",
            )
            for move in self._match.advice
        }

    def _draw_coach(self, column: int) -> None:
        game = self._match.game
        advice = self._match.advice
        row = self._write_wrapped(_BOARD_TOP, column, wording.status(game), "bold")
        if not advice:
            row = self._write_wrapped(row, column, wording.commentary(game)) + 1
        for line in wording.hint(game.board, advice):
            text = f"{line.heading}: {line.reason}."
            row = self._write_wrapped(row, column, text, _PROSPECT_STYLES[line.prospect])
        if lost := self._match.losing_move():
            self._write_wrapped(row, column, wording.losing_move(lost))
        elif game.winner:
            self._write_wrapped(row, column, wording.no_losing_move(game))
        elif len(game.moves) < 2 and not advice:  # Until both sides have moved.
            self._write_wrapped(row, column, _TIP)

    def _draw_footer(self, contest: Standing | None, last_row: int) -> None:
        """Put the buttons on the last row, under any question, problem or word on the contest."""
        if self._confirmation:
            message = self._confirmation.question
        else:
            # A hint may need the rows that the contest's words would take.
            detail = contest.detail if contest and not self._match.advice else ""
            message = self._problem or self._match.warning or detail
        self._write_wrapped(last_row - len(self._wrapped(1, message)), 1, message, "bold")
        buttons = _buttons(contest.onward if contest else "Rematch")
        self._write_buttons(last_row, _YES_OR_NO if self._confirmation else buttons)


def _buttons(rematch_label: str) -> tuple[KeyButton, ...]:
    return (
        KeyButton("h", "Hint"),
        KeyButton("u", "Undo"),
        KeyButton("r", rematch_label),
        KeyButton("s", "Reset score"),
        KeyButton("p", "Players"),
        KeyButton("q", "Quit"),
    )
