"""The race desk's commands: `clubroom race` and everything under it.

`commands` is the top group. Its table says which module holds each command, and a module is
imported only when one of its commands is asked for, so that starting is quick. The modules follow
the race's subjects, with `settings`, `events`, `imports`, `backups` and `afterwards` beside them.

A command is handed a `wiring.Wiring`, from which it gets the use cases and the printed reports. It
writes data to standard output with `say` or `show_list`, and news to standard error with `warn`.
A command's docstring is its `--help`.
"""

import click

from clubroom.common.cli.commands import LazyGroup, open_or_list
from clubroom.common.domain.catalogue import RACE
from clubroom.race.cli.wiring import Wiring


@click.group(
    RACE.name,
    cls=LazyGroup,
    modules={
        f"{__name__}.settings": "init sample show set",
        f"{__name__}.events": "event",
        f"{__name__}.imports": "import",
        f"{__name__}.entries": "runner check-in start-list numbers",
        f"{__name__}.timing.waves": "wave",
        f"{__name__}.timing.finish_line": "start line",
        f"{__name__}.timing.times": "time on-course conflicts",
        f"{__name__}.checkpoints": "checkpoint split referee",
        f"{__name__}.chips": "chip reads",
        f"{__name__}.serving": "serve",
        f"{__name__}.phones": "phone waiting",
        f"{__name__}.results.results": "results slip declare publish",
        f"{__name__}.results.prizes": "prizes",
        f"{__name__}.results.judged_prizes": "judged",
        f"{__name__}.results.clubs": "club",
        f"{__name__}.results.certificates": "certificates",
        f"{__name__}.fundraising.sponsors": "sponsor collection-list",
        f"{__name__}.fundraising.charities": "charity",
        f"{__name__}.volunteers": "volunteer type shift",
        f"{__name__}.backups": "copy backup",
        f"{__name__}.afterwards": "renew erase",
    },
    invoke_without_command=True,
)
@click.option("--db", metavar="FILE|URL", help="A file, or postgresql://USER@HOST/DATABASE.")
@click.pass_context
def commands(context: click.Context, db: str | None) -> None:
    """A marathon's paperwork. With no command, open the window."""
    context.obj = Wiring(db)
    if not context.invoked_subcommand:
        open_or_list(context, RACE, commands, context.obj.open_window)


@commands.result_callback()
@click.pass_obj
def _finish_command(wiring: Wiring, /, _result: object, **_options: object) -> None:
    wiring.finish_command()


def prepare_demo() -> list[str]:
    """Make a sample race in the data folder, and return the arguments that open it."""
    wiring = Wiring(None)
    wiring.desk.create_sample()
    return ["--db", wiring.location]
