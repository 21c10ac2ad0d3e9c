"""The commands for messages and the shop's own adverts."""

import click

from clubroom.common.cli.commands import form_data_from, options_for
from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.text import quoted
from clubroom.common.parsing.dates import read_date
from clubroom.sign import forms
from clubroom.sign.cli.alphabets import alphabet_for
from clubroom.sign.cli.wiring import Wiring
from clubroom.sign.model.selling.forecast import Quote
from clubroom.sign.views import columns, wording


@click.group("message")
def message_group() -> None:
    """Book, list, correct, extend or withdraw messages.

    To name a message, give its client's ID and its text, or the start of that and "...". For
    one of the shop's own adverts, give "" as the ID. Put -- before a text that begins with a minus.
    """


@message_group.command("add")
@click.argument("client", metavar="ID")
@click.argument("text")
@options_for(
    (forms.DAYS_FIELD, forms.COST_FIELD, *forms.DATE_FIELDS, *forms.SCHEDULE_FIELDS), is_new=True
)
@options_for(forms.LOOK_FIELDS, flags=["still"], is_new=True)
@click.pass_obj
def add_message(wiring: Wiring, /, **options: str | None) -> None:
    """Book a message. It starts on the first open day from today on, unless told otherwise.

    With such as --on sat,sun and --hours 12:00-14:00, it is shown only then, and is charged and
    loses a day only on those weekdays.
    """
    request = forms.read_booking(form_data_from(options))
    _report_booking(wiring, wiring.shop.bookings.book(request))


@message_group.command("list")
@format_option
@click.pass_obj
def list_messages(wiring: Wiring, output_format: str) -> None:
    """List the current set, with those that have not started."""
    more = "end when" if output_format == "table" else "last_day on hours colour still"
    shown = pick_columns(
        columns.BOOKED_MESSAGE,
        f"{_client_column(output_format)} text days_left cost start {more}",
    )
    show_list(shown, wiring.shop.bookings.current(), output_format, "Nothing is booked.")


@message_group.command("history")
@format_option
@click.pass_obj
def list_history(wiring: Wiring, output_format: str) -> None:
    """List the messages that have been removed, and why."""
    shown = pick_columns(
        columns.REMOVED_MESSAGE,
        f"{_client_column(output_format)} text days_used days_left ended why",
    )
    show_list(shown, wiring.shop.bookings.history(), output_format, "Nothing has been removed yet.")


@message_group.command("edit")
@click.argument("client_id", metavar="ID")
@click.argument("wanted_text", metavar="TEXT")
@options_for(forms.TERMS_FIELDS, flags=["still"])
@click.pass_obj
def edit_message(
    wiring: Wiring, /, client_id: str, wanted_text: str, **options: str | None
) -> None:
    """Correct a message. --days is how many it has left. --on "" and --hours "" lift a limit."""
    message = wiring.shop.bookings.find(client_id, wanted_text)
    terms = forms.read_message_terms(forms.message_form_data(message) | form_data_from(options))
    _report_booking(wiring, wiring.shop.bookings.correct(message, terms))


@message_group.command("extend")
@click.argument("client_id", metavar="ID")
@click.argument("wanted_text", metavar="TEXT")
@options_for(forms.EXTENSION_FIELDS, is_new=True)
@click.pass_obj
def extend_message(wiring: Wiring, client_id: str, wanted_text: str, days: str) -> None:
    """Give a message more days."""
    message = wiring.shop.bookings.find(client_id, wanted_text)
    more_days = forms.read_extension({"days": days})
    _report_booking(wiring, wiring.shop.bookings.extend(message, more_days))


@message_group.command("withdraw")
@click.argument("client_id", metavar="ID")
@click.argument("wanted_text", metavar="TEXT")
@click.pass_obj
def withdraw_message(wiring: Wiring, client_id: str, wanted_text: str) -> None:
    """Take a message off. A day on which it has been shown is still charged."""
    message = wiring.shop.bookings.find(client_id, wanted_text)
    wiring.shop.bookings.withdraw(message)
    warn(f"Withdrew {quoted(message.text)}.")


@click.command("advert")
@click.argument("text")
@options_for((forms.DAYS_FIELD, *forms.DATE_FIELDS, *forms.SCHEDULE_FIELDS), is_new=True)
@options_for(forms.LOOK_FIELDS, flags=["still"], is_new=True)
@click.pass_obj
def add_advert(wiring: Wiring, /, **options: str | None) -> None:
    """Book one of the shop's own adverts, which cost nothing."""
    request = forms.read_advert(form_data_from(options))
    _report_booking(wiring, wiring.shop.bookings.book(request))


@click.command("week")
@click.option("--from", "first", metavar="DATE", help="The first of the seven days, or today.")
@format_option
@click.pass_obj
def show_week(wiring: Wiring, first: str | None, output_format: str) -> None:
    """List a week's slots, and how often their messages come round."""
    week = wiring.shop.bookings.week(read_date(first.strip()) if first else None)
    names = {
        "table": "date weekday from to messages every what",
        "csv": "date from to messages every_seconds",
        "json": "date from to messages every_seconds texts",
    }
    shown = pick_columns(columns.SLOT, names[output_format])
    show_list(shown, week.slots, output_format, "The shop is shut all that week.")


def _client_column(output_format: str) -> str:
    """Name the column for a message's client. For an own advert, only a table says "The shop"."""
    return "whose" if output_format == "table" else "client"


def _report_booking(wiring: Wiring, quote: Quote) -> None:
    message = quote.message
    kind = wiring.shop.planning.settings().board.kind
    alphabet = alphabet_for(kind, message.text)
    warnings = wording.booking_warnings(quote, wiring.shop.today())
    warnings += wording.alphabet_warnings(alphabet, message.text)
    warnings += wording.look_warnings(kind, message.look, alphabet.render(message.text))
    lines = [wording.quote_summary(quote)]
    lines += [f"Warning: {warning}" for warning in warnings]
    warn("\n".join(lines))
