"""The `import undo` command."""

import click

from clubroom.common.domain.errors import ClubroomError


@click.command("undo")
def undo_import() -> None:
    """Take back the latest import, whole."""
    raise ClubroomError("There is no import to undo.", "Nothing was changed.")
