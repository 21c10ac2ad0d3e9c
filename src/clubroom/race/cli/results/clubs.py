"""The `club` commands, which make one club of its several spellings."""

import click

from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.domain.text import quoted
from clubroom.race.cli.wiring import Wiring
from clubroom.race.views.results.prizes.columns import CLUB_COLUMNS


@click.group("club")
def club_group() -> None:
    """List the runners' clubs, and merge their spellings."""


@club_group.command("list")
@format_option
@click.pass_obj
def list_clubs(wiring: Wiring, output_format: str) -> None:
    """List the clubs, with how many runners each has."""
    summaries = wiring.desk.prizegiving.clubs.summaries()
    show_list(CLUB_COLUMNS, summaries, output_format, "No runner has named a club yet.")


@club_group.command()
@click.argument("spare")
@click.argument("kept")
@click.pass_obj
def merge(wiring: Wiring, spare: str, kept: str) -> None:
    """Make SPARE another spelling of KEPT."""
    warn(f"Both are now {wiring.desk.prizegiving.clubs.merge(spare, kept)}.")


@club_group.command()
@click.argument("spelling")
@click.pass_obj
def separate(wiring: Wiring, spelling: str) -> None:
    """Take a merge back: make SPELLING a club of its own again."""
    club = wiring.desk.prizegiving.clubs.separate(spelling)
    warn(f"Separated {quoted(spelling)} from {club}.")
