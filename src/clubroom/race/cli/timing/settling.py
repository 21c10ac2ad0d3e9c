"""The `line` commands that settle what the results warn of."""

import click

from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.race.cli.timing.line_context import LineContext
from clubroom.race.controller.timing.double_timing import DoubleTiming
from clubroom.race.controller.timing.missing_changes import MissingChanges
from clubroom.race.controller.timing.number_order import NumberOrder
from clubroom.race.views.timing.columns import missing_change_columns
from clubroom.race.views.timing.wording import brought_in


@click.command()
@click.option("--bring-in", is_flag=True, help="Make them now, as far as they still fit.")
@click.option("--dismiss", is_flag=True, help="Leave them out, and stop warning of them.")
@format_option
@click.pass_obj
def missing(line: LineContext, bring_in: bool, dismiss: bool, output_format: str) -> None:
    """List the changes that this computer knows of and the race lacks."""
    use_cases = MissingChanges(line.session)
    listed = use_cases.all()
    show_list(missing_change_columns(line.session), listed, output_format, "Nothing is missing.")
    if bring_in:
        warn(brought_in(use_cases.bring_in(listed), len(listed)))
    if dismiss:
        use_cases.dismiss(listed)
        warn("Dismissed.")
    if bring_in or dismiss or line.session.trouble:
        line.send_and_report()
    elif listed:
        warn("Give --bring-in to make them now, or --dismiss to leave them out.")


@click.command("keep-times")
@click.argument("desk", required=False)
@click.option("--all", "keep_all", is_flag=True, help="The desks timed different finishers.")
@click.pass_obj
def keep_times(line: LineContext, desk: str | None, keep_all: bool) -> None:
    """Count one desk's times, and keep the other's as the stopwatch's."""
    if bool(desk) == keep_all:
        raise click.UsageError("Give either a desk's name or --all.")
    double_timing = DoubleTiming(line.session)
    if desk:
        line.send_and_report(double_timing.keep_only(desk))
    else:
        line.send_and_report(double_timing.keep_all())


@click.command("late-numbers")
@click.argument("answer", type=click.Choice(["keep", "move-down"]), required=False)
@click.pass_obj
def late_numbers(line: LineContext, answer: str | None) -> None:
    """Say whether numbers that came late stay above the ones that they displaced."""
    order = NumberOrder(line.session)
    if answer is None:
        warn(f"{order.question()} If so, give “keep”. If not, give “move-down”.")
    else:
        line.send_and_report(order.keep() if answer == "keep" else order.move_down())
