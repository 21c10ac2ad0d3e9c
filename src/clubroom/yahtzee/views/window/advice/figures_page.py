"""The review's page of figures: par, luck and mistakes, two charts and the costliest moves."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from clubroom.common.qt.layout import GAP, TIGHT, column, group, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.table import TextTable, TextTablePanel
from clubroom.common.qt.widgets import Card, Label, Paragraph
from clubroom.yahtzee.controller.reviews import ReviewedGame
from clubroom.yahtzee.model.course import Course
from clubroom.yahtzee.model.review import Mistake, Review
from clubroom.yahtzee.views import advice_wording, wording
from clubroom.yahtzee.views.window.advice.chart import LineChart

_MISTAKES_SHOWN = 4
_MISTAKE_HEADINGS = ("Turn", "Dice", "Rolls left", "Played", "Best", "Cost")


def figures_page(
    theme: Theme, review: Review, latest_games: Sequence[ReviewedGame], course: Course | None
) -> QWidget:
    """Make the page of one player's figures, in this game and in their latest ones."""
    heading = column(
        Label(advice_wording.review_sum(review), "heading"),
        Paragraph(advice_wording.KEY_TO_REVIEW, ink="muted"),
        spacing=0,
    )
    totals_chart = _chart_card(
        theme, "Expected total, after each turn", review.expected_totals, first_number=0
    )
    charts = row((totals_chart, 1), (_accuracy_card(theme, review, latest_games), 1))
    return group(column(heading, charts, _mistakes_card(theme, review, course)))


def _accuracy_card(theme: Theme, review: Review, latest_games: Sequence[ReviewedGame]) -> Card:
    reviews = [game.review for game in latest_games]
    title = "Accuracy in each game, %"
    if any(each.is_estimate for each in reviews):
        title += " (estimates)"
    accuracies = [each.accuracy for each in reviews or [review]]
    return _chart_card(theme, title, accuracies, first_number=1)


def _chart_card(theme: Theme, title: str, values: Sequence[float], first_number: int) -> Card:
    chart = LineChart(theme, title, values, first_number)
    return Card(column(Label(title, "strong"), chart, spacing=0), GAP)


def _mistakes_card(theme: Theme, review: Review, course: Course | None) -> Card:
    table = TextTable(theme, _MISTAKE_HEADINGS, "Best", ("Rolls left", "Cost"))
    panel = TextTablePanel("Costliest decisions", table)
    rows = [
        _mistake_cells(mistake, bool(course and course.excuses(review.player, mistake)))
        for mistake in review.mistakes[:_MISTAKES_SHOWN]
    ]
    panel.show_rows(rows, advice_wording.NO_MISTAKES)
    row_height = 2 * theme.em
    panel.setFixedHeight(row_height * (_MISTAKES_SHOWN + 1) + GAP)  # One row is the headings.
    return Card(column(panel), TIGHT)


def _mistake_cells(mistake: Mistake, was_for_the_win: bool) -> list[str]:
    played = advice_wording.move_in_words(mistake.played)
    return [
        str(mistake.round),
        wording.faces(mistake.turn.dice),
        str(mistake.turn.rerolls_left),
        f"{played}, for the win" if was_for_the_win else played,
        advice_wording.move_in_words(mistake.best),
        f"{mistake.cost:.1f}",
    ]
