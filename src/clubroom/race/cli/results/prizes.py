"""The command for the prize list: `prizes`."""

from pathlib import Path

import click

from clubroom.common.cli.commands import form_data_from, options_for, output_option
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.cli.printing import save_document
from clubroom.race.cli.wiring import Wiring
from clubroom.race.forms.prizes import PRIZE_FIELDS, read_prize_rules
from clubroom.race.model.results.prize_notices import prize_notices
from clubroom.race.model.results.prizes import Prizes
from clubroom.race.views.results.prizes.columns import columns_to_show
from clubroom.race.views.results.prizes.prize_list import PRIZE_COLUMNS, prize_rows


@click.command("prizes")
@click.option("--event", "event_name", metavar="NAME", help="Only this event, and its rules.")
@options_for(PRIZE_FIELDS, flags=["one_each"])
@click.option("--save", is_flag=True, help="Keep these rules for the race.")
@output_option("a PDF")
@format_option
@click.pass_obj
def list_prizes(
    wiring: Wiring,
    /,
    event_name: str | None,
    save: bool,
    output: Path | None,
    output_format: str,
    **options: object,
) -> None:
    """List the prize winners. The options say how many there are.

    Teams are scored by time or by places.
    """
    prizegiving = wiring.desk.prizegiving
    race = wiring.desk.settings.race()
    event = race.event_named(event_name) if event_name else None
    scheme = read_prize_rules(form_data_from(options), prizegiving.rules(), event)
    if save:
        prizegiving.set_rules(scheme)
    prizes = prizegiving.prizes(scheme, only=event)
    wiring.warn_of(prize_notices(prizes))
    if output:
        _save_prize_list(wiring, prizes, output)
        return
    columns = columns_to_show(PRIZE_COLUMNS, race) if output_format == "table" else PRIZE_COLUMNS
    show_list(columns, prize_rows(prizes), output_format, "Nobody has won anything yet.")


def _save_prize_list(wiring: Wiring, prizes: Prizes, output: Path) -> None:
    letterhead = wiring.letterhead()  # Qt is loaded only now, since a plain list does without it.
    from clubroom.race.views.results.prizes.report import prize_report

    save_document(prize_report(letterhead, prizes), output)
