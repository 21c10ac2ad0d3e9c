"""Hints and reviews as tables, CSV or JSON."""

from collections.abc import Sequence

from clubroom.common.cli.console import say, warn
from clubroom.common.cli.listing import as_fields, show_json, show_list
from clubroom.common.domain.columns import Column, number_column, text_column
from clubroom.yahtzee.controller.coaching import Hint
from clubroom.yahtzee.controller.reviews import ReviewedGame
from clubroom.yahtzee.model.course import Course
from clubroom.yahtzee.model.review import Mistake, Review
from clubroom.yahtzee.views import advice_wording, chance_wording, lesson_wording
from clubroom.yahtzee.views.terminal.bars import bar
from clubroom.yahtzee.views.terminal.chances import course_fields, show_course

_MISTAKES_SHOWN = 5
_DECISIONS_SHOWN = 3
_MISTAKE_COLUMNS: Sequence[Column[Mistake]] = (
    number_column("turn", "Turn", "round"),
    Column("dice", "Dice", lambda mistake: str(mistake.turn.dice)),
    number_column("rolls_left", "Rolls left", "turn.rerolls_left"),
    text_column("played", "Played"),
    text_column("best", "Best"),
    Column("cost", "Cost", lambda mistake: round(mistake.cost, 2), is_number=True),
)
_REVIEW_COLUMNS: Sequence[Column[Review]] = (
    text_column("name", "Name", "player"),
    number_column("total", "Total"),
    number_column("par", "Par"),
    number_column("luck", "Luck"),
    number_column("cost", "Cost"),
    number_column("accuracy", "Accuracy"),
    text_column("estimate", "Estimate", "is_estimate"),
)


def show_hints(hints: Sequence[Hint], output_format: str = "table") -> None:
    """List suggested moves, each with its worth and the reason for it."""
    is_table = output_format == "table"

    def worth(hint: Hint) -> object:
        return f"{hint.advice.value:.2f}" if is_table else round(hint.advice.value, 4)

    columns: list[Column[Hint]] = [
        text_column("move", "Move", "advice.move"),
        Column("value", advice_wording.worth_heading(hints[0]), worth, is_number=True),
        Column("reason", "Why", advice_wording.reason),
    ]
    if not is_table:  # A table says so in its heading.
        columns.append(text_column("estimate", "Estimate", "is_estimate"))
    show_list(columns, hints, output_format, "")


def show_reviews(
    reviews: Sequence[Review], course: Course | None, output_format: str = "table"
) -> None:
    """Show each player's review of one game. CSV has only the sums."""
    if output_format == "json":
        show_json(
            [_review_fields(review) | course_fields(course, review.player) for review in reviews]
        )
    elif output_format == "csv":
        show_list(_REVIEW_COLUMNS, reviews, output_format, "")
    else:
        say(lesson_wording.how_it_went(reviews))
        for review in reviews:
            _show_review(review, course)
        if course:
            show_course(course)


def show_accuracy(games: Sequence[ReviewedGame], output_format: str = "table") -> None:
    """List one player's games, with how accurately they played each."""
    columns: list[Column[ReviewedGame]] = [
        number_column("id", "Game", "number"),
        text_column("date", "Date"),
        number_column("total", "Total", "review.total"),
        number_column("cost", "Cost", "review.cost"),
        number_column("accuracy", "Accuracy", "review.accuracy"),
    ]
    if output_format == "table":
        columns.append(Column("", "", lambda game: bar(game.review.accuracy, out_of=100)))
    show_list(columns, games, output_format, "They have finished no game.")
    if any(game.review.is_estimate for game in games):
        warn("For Maxi Yatzy, these are estimates.")


def _review_fields(review: Review) -> dict[str, object]:
    return {
        **as_fields(_REVIEW_COLUMNS, review),
        "course": [round(total, 2) for total in review.expected_totals],
        "mistakes": [as_fields(_MISTAKE_COLUMNS, mistake) for mistake in review.mistakes],
    }


def _show_review(review: Review, course: Course | None) -> None:
    say(f"\n{review.player}: {advice_wording.review_sum(review)}")
    say("Expected total, after each turn:")
    highest = max(review.expected_totals)
    for turn, expected in enumerate(review.expected_totals):
        say(f"{turn:4} {expected:5.0f} {bar(expected, out_of=highest)}")
    costliest = review.mistakes[:_MISTAKES_SHOWN]
    excused = [each for each in costliest if course and course.excuses(review.player, each)]
    note: Column[Mistake] = Column("", "", lambda each: "for the win" if each in excused else "")
    show_list([*_MISTAKE_COLUMNS, note], costliest, "table", advice_wording.NO_MISTAKES)
    if course:
        for judged in course.weightiest_decisions(review.player, _DECISIONS_SHOWN):
            say(chance_wording.verdict_on(judged))
