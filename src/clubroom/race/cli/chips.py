"""The `chip` and `reads` commands, for a race that is timed by chips."""

import time
from collections.abc import Sequence
from contextlib import suppress

import click

from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted, listed
from clubroom.race.cli.imports.reads import POINT_HELP, offset_option
from clubroom.race.cli.wiring import Wiring
from clubroom.race.controller.chips.following import FollowStatus
from clubroom.race.forms.chips import read_chip_code, read_offset, read_swap_time
from clubroom.race.model.chips.inputs import offset_in_words
from clubroom.race.model.chips.reader_time import reader_time_in_words
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.views.chips import columns

_SECONDS_BETWEEN_POLLS = 0.5


@click.group("chip")
def chip_group() -> None:
    """List, give, swap or take back chips. To load a list of them, use “import chips”."""


@chip_group.command("list")
@format_option
@click.pass_obj
def list_chips(wiring: Wiring, output_format: str) -> None:
    """List which chips belong to which number."""
    empty = "There is no list of chips, so each runner's chip is their number."
    show_list(columns.CHIP_COLUMNS, wiring.desk.chip_allocation.chips(), output_format, empty)


@chip_group.command("add")
@click.argument("number")
@click.argument("chip")
@click.pass_obj
def add_chip(wiring: Wiring, number: str, chip: str) -> None:
    """Give a runner one more chip."""
    wearer, code = read_number(number), read_chip_code(chip)
    wiring.desk.chip_allocation.give(wearer, code)
    warn(f"Number {wearer} has chip {code}.")


@chip_group.command("swap")
@click.argument("number")
@click.argument("chip")
@click.option("--at", metavar="TIME", help="When it was swapped, such as 10:40:00. Default: now.")
@click.pass_obj
def swap_chip(wiring: Wiring, number: str, chip: str, at: str | None) -> None:
    """Give a runner a new chip in place of theirs.

    The old chip's reads count until the swap, and its later ones do not.
    """
    wearer, code = read_number(number), read_chip_code(chip)
    old = wiring.desk.chip_allocation.swap(wearer, code, read_swap_time(at) if at else None)
    warn(f"Number {wearer} has chip {code}.")
    if old:
        chips, when = listed([each.chip for each in old]), reader_time_in_words(old[0].until or 0)
        warn(f"Reads of {chips} before {when} still count, and later ones do not.")


@chip_group.command("remove")
@click.argument("chip")
@click.pass_obj
def remove_chip(wiring: Wiring, chip: str) -> None:
    """Take a chip from its number, so that none of its reads count."""
    removed = wiring.desk.chip_allocation.remove(read_chip_code(chip))
    warn(f"Took chip {removed.chip} from number {removed.number}.")


@chip_group.command("unknown")
@format_option
@click.pass_obj
def list_unknown_chips(wiring: Wiring, output_format: str) -> None:
    """List the chips that were read, and belong to no entered runner."""
    chips = wiring.desk.reader_inputs.unknown_chips()
    show_list(columns.UNKNOWN_CHIP_COLUMNS, chips, output_format, "No unknown chip has been read.")


@click.group("reads")
def reads_group() -> None:
    """See, correct or follow chip readers' files. To load one, use “import reads”."""


@reads_group.command("list")
@format_option
@click.pass_obj
def list_inputs(wiring: Wiring, output_format: str) -> None:
    """List the inputs: each reader's file at its point."""
    reader_inputs = wiring.caught_up_desk().reader_inputs
    empty = "There are no reads. Import some with “import reads”."
    show_list(columns.INPUT_COLUMNS, reader_inputs.summaries(), output_format, empty)
    for notice in reader_inputs.notices():
        warn(str(notice))


@reads_group.command("show")
@click.argument("number")
@format_option
@click.pass_obj
def show_reads(wiring: Wiring, number: str, output_format: str) -> None:
    """List a runner's every read, and why it counted or did not."""
    reads = wiring.caught_up_desk().reader_inputs.reads_of(read_number(number))
    show_list(columns.READ_COLUMNS, reads, output_format, "No mat has read this runner's chips.")


@reads_group.command("damaged")
@format_option
@click.pass_obj
def list_damaged_lines(wiring: Wiring, output_format: str) -> None:
    """List the lines that could not be read."""
    lines = wiring.desk.reader_inputs.damaged_lines()
    show_list(columns.DAMAGED_LINE_COLUMNS, lines, output_format, "No line is damaged.")


# So that -2.5 is taken for the seconds, and not for an option.
@reads_group.command("offset", context_settings={"ignore_unknown_options": True})
@click.argument("serial", metavar="INPUT", type=int)
@click.argument("seconds")
@click.pass_obj
def set_offset(wiring: Wiring, serial: int, seconds: str) -> None:
    """Set what is added to an input's reads, to correct its reader's clock."""
    reader_inputs = wiring.desk.reader_inputs
    changed = reader_inputs.set_offset(reader_inputs.find(serial), read_offset(seconds))
    warn(f"The reads of {changed} have an offset of {offset_in_words(changed.offset)}.")


@reads_group.command("remove")
@click.argument("serial", metavar="INPUT", type=int)
@click.pass_obj
def remove_input(wiring: Wiring, serial: int) -> None:
    """Remove an input with all its reads. Importing its file again brings them back."""
    reader_inputs = wiring.desk.reader_inputs
    removed = reader_inputs.find(serial)
    reader_inputs.remove(removed)
    warn(f"Removed the reads of {removed}.")


@reads_group.command("follow")
@click.argument("file", required=False)
@click.option("--at", "point", metavar="POINT", help=POINT_HELP)
@offset_option
@click.option("--once", is_flag=True, help="Store what is there now, and end.")
@click.pass_obj
def follow(wiring: Wiring, file: str | None, point: str | None, offset: str, once: bool) -> None:
    """Store a growing file's reads as they are written, until Ctrl+C.

    This computer remembers the file until “reads unfollow”. With no FILE, it goes on following all
    that it remembers.
    """
    if bool(file) != bool(point):
        raise click.UsageError("Give both FILE and --at, or neither.")
    following = wiring.caught_up_desk().read_following
    if file and point:
        following.follow(file, point, read_offset(offset))
    if not following.followed():
        raise ClubroomError("This computer follows no file.", "Give one, with --at.")
    before: Sequence[FollowStatus] = ()
    with suppress(KeyboardInterrupt):
        while statuses := following.poll():
            _report_changes(before, statuses)
            if once:
                break
            before = statuses
            time.sleep(_SECONDS_BETWEEN_POLLS)
    for notice in wiring.desk.reader_inputs.notices():
        warn(str(notice))


@reads_group.command("followed")
@format_option
@click.pass_obj
def list_followed(wiring: Wiring, output_format: str) -> None:
    """List the files that this computer follows."""
    files = wiring.desk.read_following.followed()
    show_list(columns.FOLLOWED_COLUMNS, files, output_format, "This computer follows no file.")


@reads_group.command("unfollow")
@click.argument("file")
@click.option("--at", "point", metavar="POINT", help="Only at this point.")
@click.pass_obj
def unfollow(wiring: Wiring, file: str, point: str | None) -> None:
    """Stop following a file. Its reads stay."""
    wiring.desk.read_following.stop(file, point)
    warn(f"Stopped following {file}.")


def _report_changes(before: Sequence[FollowStatus], now: Sequence[FollowStatus]) -> None:
    said_already = {notice for status in before for notice in status.notices}
    for status in now:
        if status not in before:
            for notice in status.notices:
                if notice not in said_already:
                    warn(notice)
            counts = [counted(status.reads, "read"), counted(status.damaged_lines, "damaged line")]
            place = f"{status.followed.file} at {status.followed.point}"
            warn(f"{place}: {listed(counts)}. {status.trouble or ''}".rstrip())
