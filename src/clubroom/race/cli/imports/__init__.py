"""The `import` group, whose commands are loaded only when they are asked for."""

import click

from clubroom.common.cli.commands import LazyGroup
from clubroom.common.speed_tricks import stop_collecting_garbage


@click.group(
    "import",
    cls=LazyGroup,
    modules={
        f"{__name__}.sheets": "runners times chips",
        f"{__name__}.supporters": "sponsors volunteers",
        f"{__name__}.reads": "reads",
        f"{__name__}.undo": "undo",
    },
)
def import_group() -> None:
    """Import runners, times, chips, reads, sponsors or volunteers."""
    stop_collecting_garbage()
