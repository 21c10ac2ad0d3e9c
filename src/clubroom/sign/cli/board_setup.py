"""The commands that set a board up: listing the boards, the logo, and starting at login."""

from pathlib import Path

import click

from clubroom.common.cli.console import say, warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.cli.printing import start_printing
from clubroom.common.domain.columns import Column
from clubroom.sign.cli.wiring import Wiring
from clubroom.sign.controller.board_setup import BoardChoice
from clubroom.sign.controller.ports import LoginStart
from clubroom.sign.views import wording

_CHOICE_COLUMNS: tuple[Column[BoardChoice], ...] = (
    Column("board", "Board", lambda choice: str(choice.address)),
    Column("description", "What it is", lambda choice: choice.description),
)


@click.command("boards")
@format_option
@click.pass_obj
def list_boards(wiring: Wiring, output_format: str) -> None:
    """List the usual boards, with a sign for each serial port."""
    show_list(_CHOICE_COLUMNS, wiring.board_setup.choices(), output_format, "There are none.")


@click.group("logo")
def logo_group() -> None:
    """Set or remove the logo that a screen or a browser shows."""


@logo_group.command("set")
@click.argument("file", type=click.Path(path_type=Path))
@click.pass_obj
def set_logo(wiring: Wiring, file: Path) -> None:
    """Keep a picture in the books as the logo, made smaller if need be."""
    start_printing()
    from clubroom.sign.views.logo_file import logo_warnings, read_logo

    logo = read_logo(file)
    wiring.board_setup.change_logo(logo)
    warn("Saved the logo.")
    for warning in logo_warnings(logo):
        warn(f"Warning: {warning}")


@logo_group.command("remove")
@click.pass_obj
def remove_logo(wiring: Wiring) -> None:
    """Show no logo."""
    wiring.board_setup.change_logo(None)
    warn("There is no logo now.")


@click.command("at-login")
@click.argument("switch", type=click.Choice(["on", "off"]), required=False)
@click.option("--auto-close", is_flag=True, help="With on: close each past day, too.")
@click.pass_obj
def start_at_login(wiring: Wiring, switch: str | None, auto_close: bool) -> None:
    """Say or change whether the board starts when you log in."""
    if auto_close and switch != "on":
        raise click.UsageError("--auto-close goes with on.")
    setup = wiring.board_setup
    if switch == "on":
        setup.change_login_start(LoginStart.BOARD_AND_CLOSING if auto_close else LoginStart.BOARD)
    elif switch == "off":
        setup.change_login_start(LoginStart.OFF)
    say(wording.login_start(setup.login_start()))
