"""The `score`, `simulate` and `duel` commands, which store nothing."""

import statistics
from collections.abc import Iterable
from random import Random

import click

from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_json, show_rows
from clubroom.yahtzee.cli.options import DEFAULT_RULES, LEVEL_CHOICE, rules_option
from clubroom.yahtzee.cli.wiring import new_computers
from clubroom.yahtzee.controller.duel import Duel, Share
from clubroom.yahtzee.controller.simulation import simulate
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.views.terminal.solving_notice import SolvingNotice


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


_computer_option = click.option(
    "--computer", "level", type=LEVEL_CHOICE, required=True, help="Which level to measure."
)
_games_option = click.option(
    "--games", type=click.IntRange(min=1), metavar="N", required=True, help="How many."
)
_seed_option = click.option("--seed", type=int, help="Make the result repeatable.")


@click.command("simulate")
@rules_option
@_computer_option
@_games_option
@_seed_option
@format_option
def simulate_command(
    rules: RuleSet | None, level: str, games: int, seed: int | None, output_format: str
) -> None:
    """Measure a computer player over games that are not stored."""
    rules = rules or DEFAULT_RULES
    computers = new_computers()
    computer = computers.by_level[level]
    if computer.needs_solving or computer.plays_to_win:  # Alone, the champion is the expert.
        computers.adviser_for(rules).prepare(SolvingNotice.of_best_play())
    totals = _with_progress(
        simulate(rules, computer.strategy_for(rules), games, Random(seed)), games
    )
    stdev = round(statistics.stdev(totals), 2) if games > 1 else None
    mean = round(statistics.fmean(totals), 2)
    _show_result({"games": games, "mean": mean, "stdev": stdev}, output_format)


@click.command()
@rules_option
@_computer_option
@click.option("--against", type=LEVEL_CHOICE, required=True, help="Its opponent's level.")
@_games_option
@_seed_option
@format_option
def duel(
    rules: RuleSet | None,
    level: str,
    against: str,
    games: int,
    seed: int | None,
    output_format: str,
) -> None:
    """Estimate how often one computer beats another, with the dice's luck taken out."""
    rules = rules or DEFAULT_RULES
    computers = new_computers()
    forecaster = computers.forecaster_for(rules)
    forecaster.prepare(SolvingNotice.of_chances())
    match = Duel(rules, computers.by_level[level], computers.by_level[against], forecaster)
    without_luck = (game.result - game.luck for game in match.games(games, Random(seed)))
    share, error = Share.of(_with_progress(without_luck, games))
    error = None if error is None else round(error, 5)
    _show_result({"games": games, "share": round(share, 5), "error": error}, output_format)
    warn("The share has the dice's luck taken out, so it is not a plain count of wins.")


def _with_progress(results: Iterable[float], games: int) -> list[float]:
    from rich.console import Console
    from rich.progress import track

    return list(track(results, "Playing", total=games, console=Console(stderr=True)))


def _show_result(result: dict[str, object], output_format: str) -> None:
    if output_format == "json":
        show_json(result)
    else:
        show_rows(list(result), [result], output_format, "")
