"""The commands of the shop sign.

Each module but `wiring` holds the commands of one subject, and loads only when one is used. A
command reads its options through `sign.forms`, and calls a use case that it gets from `wiring`.
"""

from typing import Any

import click

from clubroom.common.cli.commands import LazyGroup, open_or_list
from clubroom.common.domain.catalogue import SIGN
from clubroom.common.domain.errors import DamagedError
from clubroom.sign.cli.wiring import Wiring


class _SignCommands(LazyGroup):
    """The sign's commands, each of which says how to mend books that are damaged or missing."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except DamagedError as damage:
            from clubroom.sign.cli.backups import with_commands_to_mend

            raise with_commands_to_mend(damage, ctx.obj) from damage


@click.group(
    SIGN.name,
    cls=_SignCommands,
    modules={
        f"{__name__}.clients": "client",
        f"{__name__}.importing": "import",
        f"{__name__}.accounts": "accounts receipt takings",
        f"{__name__}.messages": "message advert week",
        f"{__name__}.days": (
            "close-day shut-day board-off-day reverse-day open-days past-days forget-future holiday"
        ),
        f"{__name__}.running": "run",
        f"{__name__}.backups": "backup",
        f"{__name__}.board_setup": "boards logo at-login",
        f"{__name__}.settings": "show set sample",
    },
    invoke_without_command=True,
)
@click.option("--db", metavar="FILE|URL", help="A file, or postgresql://USER@HOST/DATABASE.")
@click.pass_context
def commands(context: click.Context, db: str | None) -> None:
    """A shop's paid scrolling sign. With no command, open the window."""
    context.obj = Wiring(db)
    if not context.invoked_subcommand:
        open_or_list(context, SIGN, commands, context.obj.open_window)


def prepare_demo() -> list[str]:
    """Fill the data folder with invented data, and return the arguments that show it."""
    Wiring(None).fill_with_sample()
    return []
