"""The commands for the start, the course and the prize-giving."""

import gc
import time
from contextlib import suppress
from pathlib import Path

import click

from clubroom.common.commands import options_for, output_option, save_document, typed_in
from clubroom.common.console import warn
from clubroom.common.errors import StorageError
from clubroom.common.listing import format_option, show_list
from clubroom.common.text import counted
from clubroom.race.cli.wiring import Wiring
from clubroom.race.controller.day.marshalling import WAVE_FIELDS
from clubroom.race.controller.day.prizegiving import PRIZE_FIELDS
from clubroom.race.views import day_columns, wording
from clubroom.race.views.live import LivePage
from clubroom.race.views.prize_list import PRIZE, prize_rows


@click.group("wave")
def wave_group() -> None:
    """List the waves, or say who is in one."""


@wave_group.command("list")
@format_option
@click.pass_obj
def list_waves(wiring: Wiring, output_format: str) -> None:
    """List the waves, with when each started."""
    shown = day_columns.wave_columns(lambda: wiring.desk.day.finish)
    show_list(shown, wiring.desk.marshalling.waves(), output_format, "")


@wave_group.command("add")
@options_for(WAVE_FIELDS, is_new=True, race_class="class")
@click.pass_obj
def add_wave(wiring: Wiring, /, **options: str | None) -> None:
    """Put a class, or a range of numbers, in a wave."""
    wave = wiring.desk.marshalling.add_wave(typed_in(options))
    warn(f"{wave.name} has {wave}.")


@wave_group.command("remove")
@click.argument("name")
@click.pass_obj
def remove_wave(wiring: Wiring, name: str) -> None:
    """Remove a wave's rules."""
    wiring.desk.marshalling.remove_wave(wiring.desk.marshalling.find_wave(name))


@click.command("check-in")
@click.argument("numbers", nargs=-1)
@click.option("--undo", is_flag=True, help="They are not here after all.")
@click.option("--close", is_flag=True, help="Then record that the rest did not start.")
@click.pass_obj
def check_in(wiring: Wiring, numbers: tuple[str, ...], undo: bool, close: bool) -> None:
    """Check runners in at the start."""
    if not (numbers or close):
        raise click.UsageError("Give some numbers, or --close.")
    desk = wiring.desk
    for runner in list(
        map(desk.registration.find, numbers)
    ):  # So that a wrong one changes nothing.
        desk.marshalling.check_in(str(runner.number), not undo)
        warn(f"{runner} is {'not ' * undo}checked in.")
    if close:
        warn(f"Recorded {counted(desk.marshalling.give_up_on_the_absent(), 'non-starter')}.")


@click.command("on-course")
@output_option("a PDF")
@format_option
@click.pass_obj
def on_course(wiring: Wiring, output: Path | None, output_format: str) -> None:
    """List who is still on the course, with emergency contacts."""
    runners = wiring.desk.marshalling.on_the_course()
    if output:
        save_document(wiring.day_reports().on_the_course(runners), output)
    else:
        show_list(day_columns.ON_THE_COURSE, runners, output_format, "Everyone is accounted for.")


@click.command()
@format_option
@click.pass_obj
def conflicts(wiring: Wiring, output_format: str) -> None:
    """List the times that disagree, and which counts."""
    found = wiring.desk.timekeeping.conflicts()
    show_list(day_columns.CONFLICT, found, output_format, "No times disagree.")


@click.command()
@options_for(PRIZE_FIELDS, flags=["one_each"])
@click.option("--save", is_flag=True, help="Keep these rules for the race.")
@output_option("a PDF")
@format_option
@click.pass_obj
def prizes(
    wiring: Wiring, /, save: bool, output: Path | None, output_format: str, **rules: object
) -> None:
    """List the prize winners. The options say how many there are."""
    if save:
        wiring.desk.prizegiving.set_rules(typed_in(rules))
    won = wiring.desk.prizegiving.prizes(typed_in(rules))
    if output:
        save_document(wiring.day_reports().prizes(won), output)
    else:
        show_list(PRIZE, prize_rows(won), output_format, "Nobody has won anything yet.")


@click.command("start-list")
@output_option("a PDF")
@format_option
@click.pass_obj
def start_list(wiring: Wiring, output: Path | None, output_format: str) -> None:
    """List the runners with their waves."""
    starts, field = wiring.desk.marshalling.starts(), wiring.desk.roster.refresh().field
    if output:
        save_document(wiring.day_reports().start_list(starts, field), output)
    else:
        show_list(
            day_columns.start_list_columns(starts), field, output_format, "There are no runners."
        )


@click.command("numbers")
@click.argument("numbers", nargs=-1)
@output_option("a PDF", required=True)
@click.pass_obj
def race_numbers(wiring: Wiring, numbers: tuple[str, ...], output: Path) -> None:
    """Print race numbers with barcodes: those named, or everyone's."""
    desk = wiring.desk
    runners = list(map(desk.registration.find, numbers)) or desk.roster.refresh().runners
    save_document(wiring.day_reports().numbers(desk.marshalling.starts(), runners), output)


@click.command()
@click.argument("number")
@output_option("a PDF", required=True)
@click.pass_obj
def slip(wiring: Wiring, number: str, output: Path) -> None:
    """Print one finisher's result."""
    runner = wiring.desk.registration.find(number)
    placing = wiring.desk.roster.refresh().results.placing_of(runner)
    save_document(wiring.day_reports().slip(placing), output)


@click.command()
@click.argument("standing", type=click.Choice(["final", "provisional"]))
@click.pass_obj
def declare(wiring: Wiring, standing: str) -> None:
    """Say that the results are final, or provisional again."""
    wiring.desk.settings.declare_results(standing == "final")
    warn(f"The results are {standing}.")
    if standing == "final" and (ends := wording.loose_ends(wiring.desk.loose_ends())):
        warn(f"But {ends}")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.pass_obj
def publish(wiring: Wiring, file: Path) -> None:
    """Rewrite a web page of the results as they change, until Ctrl-C."""
    (page := LivePage(wiring.desk.roster, file)).update()
    warn(f"Rewriting {file} as finishers arrive. Ctrl-C stops.")
    gc.enable()
    trouble = None
    with suppress(KeyboardInterrupt):
        while True:
            time.sleep(1)
            try:
                page.update()
                trouble = None
            except StorageError as error:
                if str(error) != trouble:
                    warn(trouble := str(error))
