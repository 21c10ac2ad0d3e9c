"""The dialog that reviews a finished game. It opens as a lesson, with the figures behind."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.cancellation import CancelledError
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import shortened
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.dialogs import show_in_dialog
from clubroom.common.qt.layout import column, row, tab_in_reading_order
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.options import OptionButtons
from clubroom.common.qt.widgets import PageStack, Paragraph, WarningLabel
from clubroom.yahtzee.controller.reviews import ReviewedGame, Reviews
from clubroom.yahtzee.model.course import Course
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.model.review import Review
from clubroom.yahtzee.views import lesson_wording
from clubroom.yahtzee.views.window.advice.course_page import course_page, verdicts_on_winning
from clubroom.yahtzee.views.window.advice.figures_page import figures_page
from clubroom.yahtzee.views.window.advice.lesson_page import LessonPage
from clubroom.yahtzee.views.window.advice.solving import SOLVING

_LONGEST_NAME = 12

# A function that makes one kind of page, for one player's review.
_PageMaker = Callable[[Review], QWidget]


def show_review(parent: QWidget, theme: Theme, reviews: Reviews, number: int) -> None:
    """Work out the review of the finished game with this number, and show it (Y4)."""
    of_players = run_in_background(parent, SOLVING, partial(reviews.of_game, number))
    course = run_in_background(parent, SOLVING, partial(reviews.course_of, number))
    view = ReviewView(theme, reviews, of_players, course)
    show_in_dialog(parent, f"Review of game {number}", view, ems=62)


class ReviewView(QWidget):
    """How a game went, over a choice of player and of page. Each page is made when first chosen."""

    def __init__(
        self, theme: Theme, reviews: Reviews, of_players: Sequence[Review], course: Course | None
    ) -> None:
        super().__init__()
        self._theme = theme
        self._reviews = reviews
        self._course = course
        labels = _button_labels([review.player for review in of_players])
        self._player = OptionButtons("Player", dict(zip(labels, of_players, strict=True)))
        people = (review for review in of_players if review.player.is_person)
        self._player.choose(next(people, of_players[0]))
        makers: dict[str, _PageMaker] = {"Lesson": self._lesson_page}
        if course:
            makers["Chances"] = lambda review: course_page(theme, course, review.player)
        makers["Figures"] = self._figures_page
        self._kind = OptionButtons("Page", makers)
        self._pages: dict[tuple[Player, _PageMaker], QWidget] = {}
        self._stack = PageStack()
        self._problem = WarningLabel()
        summary = Paragraph(lesson_wording.how_it_went(of_players), "title")
        top = row((summary, 1), column(self._kind, None))
        self.setLayout(column(top, self._player, self._problem, (self._stack, 1)))
        self._player.changed.connect(self._show_chosen_page)
        self._kind.changed.connect(self._show_chosen_page)
        self._show_chosen_page()

    def _show_chosen_page(self) -> None:
        review, make_page = self._player.value, self._kind.value
        key = (review.player, make_page)
        if key not in self._pages:
            self._pages[key] = make_page(review)
        self._stack.turn_to(self._pages[key])
        tab_in_reading_order(self)

    def _lesson_page(self, review: Review) -> QWidget:
        exercises = self._reviews.exercises(review, self._course)
        verdicts = []
        if self._course:  # A verdict on an exercise's round would give its answer away.
            rounds = [exercise.mistake.round for exercise in exercises]
            verdicts = verdicts_on_winning(self._course, review.player, 1, except_in_rounds=rounds)
        return LessonPage(self._theme, review, exercises, on_winning="".join(verdicts))

    def _figures_page(self, review: Review) -> QWidget:
        """Make the page of figures. If the other games can't be had, it has just this one."""
        latest_games: list[ReviewedGame] = []
        review_latest = partial(self._reviews.of_player, review.player.name)
        try:
            latest_games = run_in_background(self, SOLVING, review_latest)
        except CancelledError:
            pass
        except ClubroomError as error:
            self._problem.warn(str(error))
        return figures_page(self._theme, review, latest_games, self._course)


def _button_labels(players: Sequence[Player]) -> list[str]:
    # On a button, a lone ampersand would mark a shortcut.
    labels = [shortened(str(player), _LONGEST_NAME).replace("&", "&&") for player in players]
    if len(set(labels)) < len(labels):  # Long names may begin alike.
        return [f"{label} ({number})" for number, label in enumerate(labels, start=1)]
    return labels
