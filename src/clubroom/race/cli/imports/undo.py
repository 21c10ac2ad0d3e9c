"""The `import undo` command."""

import click

from clubroom.common.cli.console import say
from clubroom.race.cli.wiring import Wiring
from clubroom.race.views.import_undo_wording import undo_account


@click.command("undo")
@click.pass_obj
def undo_import(wiring: Wiring) -> None:
    """Take back the latest import, whole.

    What it added goes, and what it changed is put back. If something has since been built on it,
    such as a time for a runner whom it added, this says what and changes nothing.

    A stopwatch's lists are undone with “line --stopwatch undo” instead.
    """
    import_undo = wiring.caught_up_desk().import_undo
    undone = import_undo.undo()
    say(undo_account(undone, import_undo.latest()))
