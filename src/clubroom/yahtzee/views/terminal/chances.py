"""The chances of a need and of a finished game, as tables, CSV or JSON."""

from collections.abc import Sequence

from clubroom.common.cli.console import say, warn
from clubroom.common.cli.listing import as_fields, show_list
from clubroom.common.domain.columns import Column, number_column, text_column
from clubroom.yahtzee.controller.coaching import NeedHint
from clubroom.yahtzee.model.chances import PlayToWinDecision
from clubroom.yahtzee.model.course import Course
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.views import chance_wording, wording
from clubroom.yahtzee.views.terminal.bars import bar

_DECISION_COLUMNS: Sequence[Column[PlayToWinDecision]] = (
    number_column("turn", "Turn", "round"),
    Column("dice", "Dice", lambda each: str(each.decision.turn.dice)),
    number_column("rolls_left", "Rolls left", "decision.turn.rerolls_left"),
    number_column("need", "Need", "play_to_win.need"),
    text_column("played", "Played", "decision.move"),
    number_column("chance", "Chance"),
    text_column("best", "Best", "play_to_win.for_the_win.move"),
    number_column("best_chance", "Its chance", "play_to_win.for_the_win.chance"),
)


def show_need_hints(hints: Sequence[NeedHint], output_format: str) -> None:
    """List moves, each with its chance of making the points that are needed."""
    first = hints[0]
    move: Column[NeedHint] = text_column("move", "Move", "prospect.move")
    reason: Column[NeedHint] = Column("reason", "Why", chance_wording.reason_for_need)
    columns: list[Column[NeedHint]]
    if output_format == "table":
        heading = "Estimated chance" if first.is_estimate else "Chance"
        columns = [
            move,
            Column("chance", heading, lambda hint: f"{hint.prospect.chance:.2%}", is_number=True),
            Column("value", "Points", lambda hint: f"{hint.prospect.value:.2f}", is_number=True),
            reason,
        ]
    else:
        columns = [
            move,
            Column("value", "Points", lambda hint: round(hint.prospect.value, 4), is_number=True),
            reason,
            text_column("estimate", "Estimate", "is_estimate"),
            number_column("chance", "Chance", "prospect.chance"),
        ]
    show_list(columns, hints, output_format, "")
    if first.is_estimate:
        warn("With so many boxes open, each chance is an estimate.")


def course_fields(course: Course | None, player: Player) -> dict[str, object]:
    """Give what a player's review gains in JSON. Both lists are empty for a game played alone."""
    if not course:
        return {"chances": [], "for_the_win": []}
    return {
        "chances": [round(chance, 4) for chance in course.chances[player]],
        "for_the_win": [as_fields(_DECISION_COLUMNS, each) for each in course.decisions_of(player)],
    }


def show_course(course: Course) -> None:
    """Draw the winner's chance after each round, and name the turning points."""
    winner = course.game.winners()[0]
    say(f"\n{wording.short_name(winner)}'s chance of winning, after each round:")
    by_round = course.chances[winner][:: len(course.game.players)]
    for number, chance in enumerate(by_round):
        say(f"{number:4} {chance_wording.percent(chance):>5} {bar(chance)}")
    for point in course.turning_points():
        say(chance_wording.turning_point(point))
