"""The page on which a match is set up."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.layout import TIGHT, column, group, row, with_footer
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.options import OptionButtons
from clubroom.common.qt.widgets import Button, Card, Label, Paragraph, TextField, WarningLabel
from clubroom.tictactoe.controller.match import MatchController
from clubroom.tictactoe.controller.setup import (
    UNNAMED_HOST,
    UNNAMED_OPPONENT,
    Choices,
    SetupController,
)
from clubroom.tictactoe.model.board import Board
from clubroom.tictactoe.views import wording
from clubroom.tictactoe.views.window.board_picture import BoardPicture


class SetupPage(QWidget):
    """The window's form for names, the opponent (T2), the level (T4–T7) and who starts (T3).

    `started` carries the match to play: a new one, or after Back the one that was being played.
    """

    started = Signal(MatchController)

    def __init__(self, theme: Theme, setup: SetupController, choices: Choices) -> None:
        super().__init__()
        self._setup = setup
        self._name = TextField("Your name", choices.name)
        self._against_computer = OptionButtons("Opponent", wording.OPPONENTS)
        self._level = OptionButtons("Level", {name.capitalize(): name for name in setup.levels})
        self._level_summary = Paragraph(ink="muted")
        self._opponent_name = TextField("Their name", choices.opponent_name)
        self._starter = OptionButtons("Who starts", wording.STARTERS)
        self._problem = WarningLabel()
        self._current_match: MatchController | None = None
        self._back = Button("Back", lambda: self.started.emit(self._current_match))
        self._back.setShortcut("Esc")
        self._for_computer = _labelled(self._level, self._level_summary)
        self._for_person = _labelled(self._opponent_name)
        form = with_footer(
            _labelled(self._name),
            None,
            _labelled(self._against_computer),
            None,
            self._for_computer,
            self._for_person,
            None,
            _labelled(self._starter, Paragraph("Whoever starts plays X.", ink="muted")),
            None,
            footer=column(
                self._problem,
                row((Button("Start the game", self._start, "primary"), 1), self._back),
            ),
        )
        picture = BoardPicture(theme, 8)
        picture.show_board(Board.parse("XO..XO..X"), highlights={})
        poster = column(
            None,
            (picture, 3),
            Paragraph(theme.application.title, "display", centred=True),
            Paragraph(theme.application.summary, ink="muted", centred=True),
            None,
            spacing=TIGHT,
        )
        self.setLayout(row((Card(poster), 4), (Card(form), 6)))

        self._against_computer.choose(choices.against_computer)
        self._level.choose(choices.level)
        self._starter.choose(choices.starter)
        self._name.setPlaceholderText(UNNAMED_HOST)
        self._opponent_name.setPlaceholderText(UNNAMED_OPPONENT)
        for field in (self._name, self._opponent_name):
            field.returnPressed.connect(self._start)
        for options in (self._against_computer, self._level, self._starter):
            options.submitted.connect(self._start)
            options.changed.connect(self._show_opponent)
        self._show_opponent()

    def enter(self, current: MatchController | None) -> None:
        """Make the form ready for typing. Back is offered if there is a current match."""
        self._current_match = current
        self._back.setVisible(current is not None)
        self._problem.warn(None)
        self._name.setFocus()
        self._name.selectAll()

    def _show_opponent(self) -> None:
        """Show the level for a computer, or else the field for the other person's name."""
        self._for_computer.setVisible(self._against_computer.value)
        self._for_person.setVisible(not self._against_computer.value)
        self._level_summary.setText(self._setup.levels[self._level.value].summary)

    def _start(self) -> None:
        choices = Choices(
            name=self._name.text(),
            against_computer=self._against_computer.value,
            level=self._level.value,
            opponent_name=self._opponent_name.text(),
            starter=self._starter.value,
        )
        try:
            self.started.emit(self._setup.start(choices))
        except ClubroomError as error:
            self._problem.warn(str(error))


def _labelled(control: QWidget, *notes: QWidget) -> QWidget:
    """Put a heading over a control, taken from its accessible name, and any notes under it."""
    heading = Label(control.accessibleName(), "heading")
    return group(column(heading, control, *notes, spacing=TIGHT))
