"""The `import reads` command, and the options that it shares with `reads follow`."""

import click

from clubroom.common.cli.console import say, warn
from clubroom.common.domain.text import quoted
from clubroom.race.cli.wiring import Wiring
from clubroom.race.forms.chips import read_offset

_MOST_DAMAGED_LINES_SHOWN = 10

POINT_HELP = "start, finish or a checkpoint's name."
offset_option = click.option(
    "--offset", metavar="SECONDS", default="0", help="Added to every read, such as 3 or -2.5."
)


@click.command("reads")
@click.argument("file")
@click.option("--at", "point", metavar="POINT", required=True, help=POINT_HELP)
@offset_option
@click.pass_obj
def import_reads(wiring: Wiring, file: str, point: str, offset: str) -> None:
    """Import a chip reader's file. Its layout is recognised.

    Importing it again, even renamed or grown, doubles nothing. For a mat that is at several points,
    such as the start and the finish, import its file at each.
    """
    desk = wiring.caught_up_desk()
    report = desk.reader_inputs.import_file(file, point, read_offset(offset))
    warn(f"Layout: {report.layout}.")
    for number, text, cause in report.damaged[:_MOST_DAMAGED_LINES_SHOWN]:
        warn(f"Line {number} is damaged: {quoted(text)}. {cause}")
    for notice in report.notices:
        warn(notice)
    say(report.summary)
