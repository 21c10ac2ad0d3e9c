"""The page on which a match is set up."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.layout import TIGHT, column, group, row, scroll_to, with_footer
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.name_field import NameField
from clubroom.common.qt.options import OptionButtons
from clubroom.common.qt.widgets import Button, Card, Label, Paragraph, WarningLabel
from clubroom.tictactoe.controller.match import MatchController
from clubroom.tictactoe.controller.setup import (
    UNNAMED_HOST,
    UNNAMED_OPPONENT,
    Choices,
    ContestKind,
    SetupController,
)
from clubroom.tictactoe.model.variants import CLASSIC, VANISHING
from clubroom.tictactoe.views import wording
from clubroom.tictactoe.views.window.board_picture import BoardPicture

if TYPE_CHECKING:
    from clubroom.tictactoe.views.window.standing_panel import StandingPanel

# The games in the picture beside the form, as the cells taken in turn.
_PICTURED_GAMES = {CLASSIC: (1, 2, 5, 6, 9), VANISHING: (2, 5, 1, 3, 7, 4)}


class SetupPage(QWidget):
    """The window's form for names, the opponent (T2), the level (T4–T7) and who starts (T3).

    "More ways to play" also asks what the games are played for, and in which variant.
    `started` carries the match to play: a new one, or after Back the one that was being played.
    """

    started = Signal(MatchController)

    def __init__(self, theme: Theme, setup: SetupController, choices: Choices) -> None:
        super().__init__()
        self._theme = theme
        self._setup = setup
        self._name = NameField("Your name", choices.name)
        self._against_computer = OptionButtons("Opponent", wording.OPPONENTS)
        self._level = OptionButtons(
            "Level", {wording.level_label(name): name for name in setup.levels}
        )
        self._level_summary = Paragraph(ink="muted")
        self._opponent_name = NameField("Their name", choices.opponent_name)
        self._starter = OptionButtons("Who starts", wording.STARTERS)
        self._contest = OptionButtons("Play for", wording.CONTESTS)
        self._variant = OptionButtons("Game", wording.VARIANTS)
        self._variant_summary = Paragraph(ink="muted", centred=True)
        self._picture = BoardPicture(theme, 8)
        self._problem = WarningLabel()
        self._current_match: MatchController | None = None
        self._back = Button("Back", lambda: self.started.emit(self._current_match))
        self._back.setShortcut("Esc")
        self._for_computer = _labelled(self._level, self._level_summary)
        self._for_person = _labelled(self._opponent_name)
        self._for_match = group(
            column(
                _labelled(self._against_computer),
                self._for_computer,
                self._for_person,
                _labelled(self._starter, aside=wording.STARTER_NOTE),
            )
        )
        self._ladder_parts = column(
            Label("The ladder", "heading"),
            Paragraph(wording.LADDER_SUMMARY, ink="muted"),
            spacing=TIGHT,
        )
        self._rungs = Paragraph(ink="muted")
        self._for_ladder = group(column(self._ladder_parts, self._rungs))
        self._more_button = Button("More ways to play…", self._ask_for_more, "quiet")
        self._more_button.setToolTip("Best of 3 or 5, the ladder, and the vanishing game")
        self._contest_question = _labelled(self._contest)
        self._variant_question = _labelled(self._variant)
        form = with_footer(
            _labelled(self._name),
            self._for_match,
            self._for_ladder,
            None,
            row(self._more_button, None),
            self._contest_question,
            footer=column(
                self._problem,
                row((Button("Start the game", self._start, "primary"), 1), self._back),
            ),
        )
        poster = column(
            None,
            (self._picture, 3),
            Paragraph(theme.application.title, "display", centred=True),
            self._variant_summary,
            None,
            self._variant_question,
            spacing=TIGHT,
        )
        self.setLayout(row((Card(poster), 3), (Card(form), 7)))

        self._against_computer.choose(choices.against_computer)
        self._level.choose(choices.level)
        self._starter.choose(choices.starter)
        self._contest.choose(choices.contest)
        self._variant.choose(choices.variant)
        is_plain = choices.contest is ContestKind.SINGLE_GAMES and choices.variant == CLASSIC
        self._show_more_ways(not is_plain)
        self._name.setPlaceholderText(UNNAMED_HOST)
        self._opponent_name.setPlaceholderText(UNNAMED_OPPONENT)
        self._name.textChanged.connect(self._show_climb)
        for field in (self._name, self._opponent_name):
            field.returnPressed.connect(self._start)
        for options in (
            self._against_computer,
            self._level,
            self._starter,
            self._contest,
            self._variant,
        ):
            options.submitted.connect(self._start)
            options.changed.connect(self._show_choices)

    def enter(self, current: MatchController | None) -> None:
        """Make the form ready for typing. Back is offered if there is a current match."""
        self._current_match = current
        self._back.setVisible(current is not None)
        self._problem.warn(None)
        known_names = self._setup.known_names()
        self._name.offer(known_names)
        self._opponent_name.offer(known_names)
        self._show_choices()
        self._name.setFocus()
        self._name.selectAll()

    @cached_property
    def _climb_panel(self) -> "StandingPanel":
        from clubroom.tictactoe.views.window.standing_panel import StandingPanel

        panel = StandingPanel(self._theme)
        self._ladder_parts.addWidget(panel)
        return panel

    def _ask_for_more(self) -> None:
        self._show_more_ways(True)
        self._contest.focus_chosen()
        # The scrolling waits until the layout has made room for the question.
        QTimer.singleShot(0, self, partial(scroll_to, self._contest))

    def _show_more_ways(self, is_wanted: bool) -> None:
        self._contest_question.setVisible(is_wanted)
        self._variant_question.setVisible(is_wanted)
        self._more_button.setVisible(not is_wanted)

    def _show_choices(self) -> None:
        """Show the questions that apply, with the words and the picture for what is chosen."""
        choices = self._current_choices()
        is_ladder = choices.contest is ContestKind.LADDER
        self._for_match.setVisible(not is_ladder)
        self._for_ladder.setVisible(is_ladder)
        self._for_computer.setVisible(choices.against_computer)
        self._for_person.setVisible(not choices.against_computer)
        level = self._setup.levels[choices.level]
        self._level_summary.setText(wording.level_summary(level, choices.variant))
        self._variant_summary.setText(wording.VARIANT_SUMMARIES[choices.variant])
        board = self._setup.variants[choices.variant].empty_board
        for cell in _PICTURED_GAMES[choices.variant]:
            board = board.play(cell)
        self._picture.show_board(board, highlights={})
        self._show_climb()

    def _show_climb(self) -> None:
        """Show where the person named stands, if the ladder is chosen."""
        if self._contest.value is ContestKind.LADDER:
            from clubroom.tictactoe.views.standing import of_climb

            choices = self._current_choices()
            climb = self._setup.climb_of(choices)
            self._climb_panel.show_standing(of_climb(climb))
            self._rungs.setText("\n".join(wording.rungs(climb.ladder, choices.variant)))

    def _current_choices(self) -> Choices:
        return Choices(
            name=self._name.text(),
            against_computer=self._against_computer.value,
            level=self._level.value,
            opponent_name=self._opponent_name.text(),
            starter=self._starter.value,
            contest=self._contest.value,
            variant=self._variant.value,
        )

    def _start(self) -> None:
        try:
            self.started.emit(self._setup.start(self._current_choices()))
        except ClubroomError as error:
            self._problem.warn(str(error))


def _labelled(control: QWidget, *notes: QWidget, aside: str = "") -> QWidget:
    """Put a heading over a control, taken from its accessible name, and any notes under it."""
    heading = row(Label(control.accessibleName(), "heading"))
    if aside:
        heading.addWidget(Label(aside, ink="muted"), 1)
    return group(column(heading, control, *notes, spacing=TIGHT))
