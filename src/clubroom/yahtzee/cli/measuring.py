"""The `score` and `simulate` commands, which store nothing."""

import statistics
from random import Random

import click

from clubroom.common.cli.listing import format_option, show_json, show_rows
from clubroom.yahtzee.cli.options import DEFAULT_RULES, LEVEL_CHOICE, rules_option
from clubroom.yahtzee.cli.wiring import new_strategy
from clubroom.yahtzee.controller.ports import Adviser
from clubroom.yahtzee.controller.simulation import simulate
from clubroom.yahtzee.model.rules import RuleSet


@click.command()
@rules_option
@click.argument("rolls", metavar="DICE...", nargs=-1, required=True)
@format_option
def score(rules: RuleSet | None, rolls: tuple[str, ...], output_format: str) -> None:
    """Show what dice such as 11666 score in each box of an empty sheet."""
    rules = rules or DEFAULT_RULES
    parsed = {text: rules.parse_roll(text) for text in rolls}
    scores = {
        text: {box.name: box.points(dice) for box in rules.boxes} for text, dice in parsed.items()
    }
    if output_format == "json":
        show_json(scores)
    else:
        rows = [
            {"box": box.name} | {text: points[box.name] for text, points in scores.items()}
            for box in rules.boxes
        ]
        show_rows(["box", *scores], rows, output_format, "")


@click.command("simulate")
@rules_option
@click.option(
    "--computer", "level", type=LEVEL_CHOICE, required=True, help="Which level to measure."
)
@click.option("--games", type=click.IntRange(min=1), metavar="N", required=True, help="How many.")
@click.option("--seed", type=int, help="Make the result repeatable.")
@format_option
def simulate_command(
    rules: RuleSet | None, level: str, games: int, seed: int | None, output_format: str
) -> None:
    """Measure a computer player over games that are not stored."""
    from rich.console import Console
    from rich.progress import track

    from clubroom.yahtzee.views.terminal.advice import show_solving

    rules = rules or DEFAULT_RULES
    strategy = new_strategy(level, rules)
    if isinstance(strategy, Adviser):
        strategy.prepare(show_solving)
    played = simulate(rules, strategy, games, Random(seed))
    totals = list(track(played, "Playing", total=games, console=Console(stderr=True)))
    stdev = round(statistics.stdev(totals), 2) if games > 1 else None
    result = {"games": games, "mean": round(statistics.fmean(totals), 2), "stdev": stdev}
    if output_format == "json":
        show_json(result)
    else:
        show_rows(list(result), [result], output_format, "")
