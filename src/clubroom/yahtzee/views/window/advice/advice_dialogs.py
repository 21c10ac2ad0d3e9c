"""Hints, and the review of a finished game."""

from collections.abc import Sequence
from functools import partial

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
from clubroom.yahtzee.controller.coaching import Hint
from clubroom.yahtzee.controller.reviews import ReviewedGame, Reviews
from clubroom.yahtzee.model.review import Mistake, Review
from clubroom.yahtzee.views import advice_wording, wording
from clubroom.yahtzee.views.window.advice.chart import Chart

SOLVING = "Working out the best play…"

_COSTLIEST = 4
_HEADINGS = ("Turn", "Dice", "Rolls left", "Played", "Best", "Cost")


def show_hints(parent: QWidget, hints: Sequence[Hint]) -> None:
    cards = [
        Card(
            column(
                row(
                    Label(advice_wording.in_words(each.advice.move), "heading"),
                    None,
                    Label(f"{each.advice.value:.1f}", "heading", "accent"),
                ),
                Paragraph(advice_wording.reason(each), ink="muted"),
                spacing=0,
            ),
            GAP,
        )
        for each in hints
    ]
    cards[0].set_prominent(True)
    heading = row(
        Label(f"With {wording.faces(hints[0].turn.dice)}", "strong"),
        None,
        Label(advice_wording.worth_heading(hints[0]), ink="muted"),
    )
    show_in_dialog(parent, "Hint", group(column(heading, *cards, None, spacing=TIGHT)), ems=32)


def show_review(parent: QWidget, theme: Theme, reviews: Reviews, number: int) -> None:
    def work_out(progress: Progress) -> list[tuple[Review, list[ReviewedGame]]]:
        return [
            (each, reviews.of_player(each.player.name, progress))
            for each in reviews.of_game(number, progress)
        ]

    found = run_in_background(parent, SOLVING, work_out)
    names = [shortened(str(review.player), 14).replace("&", "&&") for review, _ in found]
    if len(set(names)) < len(names):  # Long names may begin alike.
        names = [f"{name} ({seat})" for seat, name in enumerate(names, start=1)]
    sheets = {name: _page(theme, *each) for name, each in zip(names, found, strict=True)}
    choice, pages = OptionButtons("Player", sheets), PageStack()
    choice.changed.connect(partial(_turn, pages, choice))
    _turn(pages, choice)
    show_in_dialog(parent, f"Review of game {number}", group(column(choice, pages)), ems=56)


def _turn(pages: PageStack, choice: OptionButtons[QWidget]) -> None:
    pages.turn_to(choice.value)


def _page(theme: Theme, review: Review, games: Sequence[ReviewedGame]) -> QWidget:
    is_estimate = any(each.review.is_estimate for each in games)
    accuracies = [each.review.accuracy for each in games] or [review.accuracy]
    charts = row(
        (_chart(theme, "Expected total, after each turn", review.expected_totals, 0), 1),
        (
            _chart(theme, f"Accuracy in each game, %{' (estimates)' * is_estimate}", accuracies, 1),
            1,
        ),
    )
    table = TextTable(theme, _HEADINGS, "Best", ("Rolls left", "Cost"))
    mistakes = TextTablePanel("Costliest decisions", table)
    mistakes.show_rows(list(map(_cells, review.mistakes[:_COSTLIEST])), "No mistakes at all.")
    mistakes.setFixedHeight(2 * theme.em * (_COSTLIEST + 1) + GAP)
    account = Label(advice_wording.account(review), "heading")
    key = Paragraph(advice_wording.KEY_TO_REVIEW, ink="muted")
    return group(column(column(account, key, spacing=0), charts, Card(column(mistakes), TIGHT)))


def _chart(theme: Theme, title: str, values: Sequence[float], first: int) -> Card:
    return Card(column(Label(title, "strong"), Chart(theme, title, values, first), spacing=0), GAP)


def _cells(mistake: Mistake) -> list[str]:
    turn, played, best, cost = mistake
    cells = (mistake.round, wording.faces(turn.dice), turn.rerolls_left)
    return [*map(str, cells), *map(advice_wording.in_words, (played, best)), f"{cost:.1f}"]
