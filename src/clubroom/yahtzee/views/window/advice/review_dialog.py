"""The dialog that reviews a finished game, with a page for each player."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import shortened
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.dialogs import show_in_dialog
from clubroom.common.qt.layout import GAP, TIGHT, column, group, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.options import OptionButtons
from clubroom.common.qt.table import TextTable, TextTablePanel
from clubroom.common.qt.widgets import Card, Label, PageStack, Paragraph
from clubroom.yahtzee.controller.reviews import ReviewedGame, Reviews
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.model.review import Mistake, Review
from clubroom.yahtzee.views import advice_wording, wording
from clubroom.yahtzee.views.window.advice.chart import LineChart
from clubroom.yahtzee.views.window.advice.solving import SOLVING

_MISTAKES_SHOWN = 4
_MISTAKE_HEADINGS = ("Turn", "Dice", "Rolls left", "Played", "Best", "Cost")
_LONGEST_NAME = 14


class _PlayerReport(NamedTuple):
    """The contents of one player's page: their review of this game, and of their latest ones."""

    review: Review
    latest_games: Sequence[ReviewedGame]


def show_review(parent: QWidget, theme: Theme, reviews: Reviews, number: int) -> None:
    """Work out the review of the finished game with this number, and show it (Y4)."""

    def work_out(progress: Progress) -> list[_PlayerReport]:
        return [
            _PlayerReport(review, reviews.of_player(review.player.name, progress))
            for review in reviews.of_game(number, progress)
        ]

    reports = run_in_background(parent, SOLVING, work_out)
    labels = _button_labels([report.review.player for report in reports])
    pages = {label: _page(theme, report) for label, report in zip(labels, reports, strict=True)}
    choice = OptionButtons("Player", pages)
    stack = PageStack()
    choice.changed.connect(partial(_show_chosen_page, stack, choice))
    _show_chosen_page(stack, choice)
    show_in_dialog(parent, f"Review of game {number}", group(column(choice, stack)), ems=56)


def _button_labels(players: Sequence[Player]) -> list[str]:
    # On a button, a lone ampersand would mark a shortcut.
    labels = [shortened(str(player), _LONGEST_NAME).replace("&", "&&") for player in players]
    if len(set(labels)) < len(labels):  # Long names may begin alike.
        return [f"{label} ({number})" for number, label in enumerate(labels, start=1)]
    return labels


def _show_chosen_page(stack: PageStack, choice: OptionButtons[QWidget]) -> None:
    stack.turn_to(choice.value)


def _page(theme: Theme, report: _PlayerReport) -> QWidget:
    review = report.review
    heading = column(
        Label(advice_wording.review_sum(review), "heading"),
        Paragraph(advice_wording.KEY_TO_REVIEW, ink="muted"),
        spacing=0,
    )
    totals_chart = _chart_card(
        theme, "Expected total, after each turn", review.expected_totals, first_number=0
    )
    charts = row((totals_chart, 1), (_accuracy_card(theme, report), 1))
    return group(column(heading, charts, _mistakes_card(theme, review)))


def _accuracy_card(theme: Theme, report: _PlayerReport) -> Card:
    reviews = [game.review for game in report.latest_games]
    title = "Accuracy in each game, %"
    if any(review.is_estimate for review in reviews):
        title += " (estimates)"
    accuracies = [review.accuracy for review in reviews or [report.review]]
    return _chart_card(theme, title, accuracies, first_number=1)


def _chart_card(theme: Theme, title: str, values: Sequence[float], first_number: int) -> Card:
    chart = LineChart(theme, title, values, first_number)
    return Card(column(Label(title, "strong"), chart, spacing=0), GAP)


def _mistakes_card(theme: Theme, review: Review) -> Card:
    table = TextTable(theme, _MISTAKE_HEADINGS, "Best", ("Rolls left", "Cost"))
    panel = TextTablePanel("Costliest decisions", table)
    rows = [_mistake_cells(mistake) for mistake in review.mistakes[:_MISTAKES_SHOWN]]
    panel.show_rows(rows, advice_wording.NO_MISTAKES)
    row_height = 2 * theme.em
    panel.setFixedHeight(row_height * (_MISTAKES_SHOWN + 1) + GAP)  # One row is the headings.
    return Card(column(panel), TIGHT)


def _mistake_cells(mistake: Mistake) -> list[str]:
    return [
        str(mistake.round),
        wording.faces(mistake.turn.dice),
        str(mistake.turn.rerolls_left),
        advice_wording.move_in_words(mistake.played),
        advice_wording.move_in_words(mistake.best),
        f"{mistake.cost:.1f}",
    ]
