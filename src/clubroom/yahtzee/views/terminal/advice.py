"""Hints and reviews in a terminal."""

import sys
from collections.abc import Sequence

from clubroom.common.cli.console import say, warn
from clubroom.common.cli.listing import as_fields, show_json, show_list
from clubroom.common.domain.columns import Column, number_column, text_column
from clubroom.yahtzee.controller.coaching import Hint
from clubroom.yahtzee.controller.reviews import ReviewedGame
from clubroom.yahtzee.model.review import Mistake, Review
from clubroom.yahtzee.views import advice_wording

_COSTLIEST = 5
_BAR = 40
_MISTAKE: Sequence[Column[Mistake]] = (
    number_column("turn", "Turn", "round"),
    Column("dice", "Dice", lambda each: str(each.turn.dice)),
    number_column("rolls_left", "Rolls left", "turn.rerolls_left"),
    text_column("played", "Played"),
    text_column("best", "Best"),
    Column("cost", "Cost", lambda each: round(each.cost, 2), is_number=True),
)
_REVIEW: Sequence[Column[Review]] = (
    text_column("name", "Name", "player"),
    *(
        number_column(name, name.capitalize())
        for name in ("total", "par", "luck", "cost", "accuracy")
    ),
    text_column("estimate", "Estimate", "is_estimate"),
)


def show_hints(hints: Sequence[Hint], output_format: str = "table") -> None:
    def value(hint: Hint) -> object:
        return (
            f"{hint.advice.value:.2f}" if output_format == "table" else round(hint.advice.value, 4)
        )

    columns: list[Column[Hint]] = [
        text_column("move", "Move", "advice.move"),
        Column("value", advice_wording.worth_heading(hints[0]), value, is_number=True),
        Column("reason", "Why", advice_wording.reason),
        *[text_column("estimate", "Estimate", "is_estimate")] * (output_format != "table"),
    ]
    show_list(columns, hints, output_format, "")


def show_reviews(reviews: Sequence[Review], output_format: str = "table") -> None:
    if output_format == "json":
        show_json(
            [
                as_fields(_REVIEW, each)
                | {"course": [round(n, 2) for n in each.expected_totals]}
                | {"mistakes": [as_fields(_MISTAKE, mistake) for mistake in each.mistakes]}
                for each in reviews
            ]
        )
    elif output_format == "csv":
        show_list(_REVIEW, reviews, output_format, "")
    else:
        for review in reviews:
            say(f"\n{review.player}: {advice_wording.account(review)}")
            say("Expected total, after each turn:")
            for turn, expected in enumerate(review.expected_totals):
                bar = "#" * round(_BAR * expected / max(review.expected_totals))
                say(f"{turn:4} {expected:5.0f} {bar}")
            show_list(_MISTAKE, review.mistakes[:_COSTLIEST], "table", "No mistakes at all.")


def show_accuracy(games: Sequence[ReviewedGame], output_format: str = "table") -> None:
    columns: list[Column[ReviewedGame]] = [
        number_column("id", "Game", "number"),
        text_column("date", "Date"),
        *(
            number_column(name, name.capitalize(), f"review.{name}")
            for name in ("total", "cost", "accuracy")
        ),
    ]
    if output_format == "table":
        columns.append(Column("", "", lambda each: "#" * round(_BAR * each.review.accuracy / 100)))
    show_list(columns, games, output_format, "They have finished no game.")
    if any(each.review.is_estimate for each in games):
        warn("For Maxi Yatzy, these are estimates.")


def show_solving(done: float) -> None:
    if not done:
        warn("Working out the best play for these rules. This happens once.")
    elif sys.stderr.isatty():
        print(f"{done:4.0%}", end="\r", file=sys.stderr, flush=True)
