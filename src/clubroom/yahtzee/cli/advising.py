"""The commands that say what moves are worth."""

import click

from clubroom.common.cli.listing import format_option
from clubroom.common.domain.names import PlayerName
from clubroom.yahtzee.cli.options import DEFAULT_RULES, rules_option
from clubroom.yahtzee.cli.wiring import new_computers, new_reviews
from clubroom.yahtzee.controller.coaching import hints_for, hints_for_need
from clubroom.yahtzee.controller.stored_games import parse_game_number
from clubroom.yahtzee.model.advice import position
from clubroom.yahtzee.model.rules import RuleSet


@click.command()
@rules_option
@click.option("--dice", required=True, help="Such as 11666.")
@click.option("--rolls-left", type=int, required=True, help="Saved rolls included.")
@click.option("--open", "boxes", metavar="BOX,…", help="The open boxes. By default, all.")
@click.option("--upper", type=int, default=0, help="The total of the filled upper boxes.")
@click.option("--yahtzee-scored", is_flag=True, help="The Yahtzee box holds 50.")
@click.option(
    "--need",
    type=click.IntRange(min=0),
    metavar="N",
    help="Rank by the chance of making at least N more points.",
)
@format_option
def advise(
    rules: RuleSet | None,
    dice: str,
    rolls_left: int,
    boxes: str | None,
    upper: int,
    yahtzee_scored: bool,
    need: int | None,
    output_format: str,
) -> None:
    """List every legal move, best first, with the points still to come."""
    from clubroom.yahtzee.views.terminal.advice import show_hints
    from clubroom.yahtzee.views.terminal.chances import show_need_hints

    rules = rules or DEFAULT_RULES
    open_boxes = rules.boxes
    if boxes is not None:
        open_boxes = tuple(rules.box(name) for name in boxes.split(","))
    roll = rules.parse_roll(dice)
    turn = position(rules, roll, rolls_left, open_boxes, upper, is_yahtzee_scored=yahtzee_scored)
    computers = new_computers()
    if need is None:
        show_hints(hints_for(turn, computers.adviser_for(rules)), output_format)
    else:
        show_need_hints(hints_for_need(turn, need, computers.forecaster_for(rules)), output_format)


@click.command()
@click.argument("game")
@format_option
def review(game: str, output_format: str) -> None:
    """Split each score of a finished game into par, luck and mistakes."""
    from clubroom.yahtzee.views.terminal.advice import show_reviews

    reviews = new_reviews()
    number = parse_game_number(game)
    course = None if output_format == "csv" else reviews.course_of(number)  # CSV has no chances.
    show_reviews(reviews.of_game(number), course, output_format)


@click.command()
@click.argument("name")
@format_option
def accuracy(name: str, output_format: str) -> None:
    """Show how accurately someone has played their latest games."""
    from clubroom.yahtzee.views.terminal.advice import show_accuracy

    show_accuracy(new_reviews().of_player(PlayerName(name)), output_format)
