"""The `judged` commands, for the prizes that judges give."""

import click

from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.race.cli.wiring import Wiring
from clubroom.race.forms.prizes import read_judged_prize
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.views.results.prizes.columns import (
    COSTUME_COLUMNS,
    JUDGED_PRIZE_COLUMNS,
    columns_to_show,
)


@click.group("judged")
def judged_group() -> None:
    """Add and award judged prizes, such as best fancy dress."""


@judged_group.command("list")
@format_option
@click.pass_obj
def list_judged_prizes(wiring: Wiring, output_format: str) -> None:
    """List the judged prizes and their winners."""
    columns = JUDGED_PRIZE_COLUMNS
    if output_format == "table":
        columns = columns_to_show(columns, wiring.desk.settings.race())
    prizes = wiring.desk.prizegiving.judging.prizes()
    show_list(columns, prizes, output_format, "There are no judged prizes yet.")


@judged_group.command("costumes")
@format_option
@click.pass_obj
def list_costumes(wiring: Wiring, output_format: str) -> None:
    """List the runners in costume, for the judges."""
    columns = COSTUME_COLUMNS
    if output_format == "table":
        columns = columns_to_show(columns, wiring.desk.settings.race())
    runners = wiring.desk.prizegiving.judging.runners_in_costume()
    show_list(columns, runners, output_format, "Nobody is in costume.")


@judged_group.command()
@click.argument("title")
@click.pass_obj
def add(wiring: Wiring, title: str) -> None:
    """Add a prize that is yet to be judged."""
    prize = wiring.desk.prizegiving.judging.save(*read_judged_prize({"title": title}))
    warn(f"Added {prize}.")


@judged_group.command()
@click.argument("title")
@click.argument("number")
@click.pass_obj
def award(wiring: Wiring, title: str, number: str) -> None:
    """Give a prize to the runner who has a number."""
    judging = wiring.desk.prizegiving.judging
    seen = judging.find(title)
    prize = judging.save(seen.title, read_number(number), seen)
    warn(f"{prize} goes to {prize.winner}.")


@judged_group.command()
@click.argument("title")
@click.pass_obj
def withdraw(wiring: Wiring, title: str) -> None:
    """Take a prize back from its winner, to be judged again."""
    judging = wiring.desk.prizegiving.judging
    seen = judging.find(title)
    judging.save(seen.title, None, seen)
    warn(f"{seen} is not yet judged.")


@judged_group.command()
@click.argument("title")
@click.argument("new_title")
@click.pass_obj
def rename(wiring: Wiring, title: str, new_title: str) -> None:
    """Give a prize another title."""
    judging = wiring.desk.prizegiving.judging
    seen = judging.find(title)
    checked_title, _ = read_judged_prize({"title": new_title})
    prize = judging.save(checked_title, seen.winner.number if seen.winner else None, seen)
    warn(f"{seen} is now {prize}.")


@judged_group.command()
@click.argument("title")
@click.pass_obj
def remove(wiring: Wiring, title: str) -> None:
    """Remove a prize."""
    judging = wiring.desk.prizegiving.judging
    prize = judging.find(title)
    judging.remove(prize)
    warn(f"Removed {prize}.")
