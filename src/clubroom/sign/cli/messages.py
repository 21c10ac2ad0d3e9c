"""The commands for messages and the shop's own adverts."""

import click

from clubroom.common.cli.commands import form_data_from, options_for
from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.text import quoted
from clubroom.sign.cli.wiring import Wiring
from clubroom.sign.controller.bookings import message_as_typed
from clubroom.sign.controller.fields import EXTENSION_FIELDS, MESSAGE_FIELDS
from clubroom.sign.model.forecast import Quote
from clubroom.sign.views import columns, wording

_TERMS = MESSAGE_FIELDS[2:]
_FREE_TERMS = [each for each in _TERMS if each.name != "cost"]


@click.group("message")
def message_group() -> None:
    """Book, list, correct, extend or withdraw messages.

    To name a message, give its client's ID and its text, or the start of that and "...". For
    one of the shop's own adverts, give "" as the ID. Put -- before a text that begins with a minus.
    """


@message_group.command("add")
@click.argument("client", metavar="ID")
@click.argument("text")
@options_for(_TERMS, is_new=True)
@click.pass_obj
def add_message(wiring: Wiring, /, **options: str | None) -> None:
    """Book a message. It starts on the first open day from today on, unless told otherwise."""
    _report(wiring, wiring.shop.bookings.book(form_data_from(options)))


@message_group.command("list")
@format_option
@click.pass_obj
def list_messages(wiring: Wiring, output_format: str) -> None:
    """List the current set, with those that have not started."""
    shown = pick_columns(
        columns.BOOKED, f"{_whose(output_format)} text days_left cost start last_day"
    )
    show_list(shown, wiring.shop.bookings.current(), output_format, "Nothing is booked.")


@message_group.command("history")
@format_option
@click.pass_obj
def history(wiring: Wiring, output_format: str) -> None:
    """List the messages that have been removed, and why."""
    shown = pick_columns(
        columns.ENDED, f"{_whose(output_format)} text days_used days_left ended why"
    )
    show_list(shown, wiring.shop.bookings.history(), output_format, "Nothing has been removed yet.")


@message_group.command("edit")
@click.argument("whose", metavar="ID")
@click.argument("which", metavar="TEXT")
@options_for(MESSAGE_FIELDS[1:])
@click.pass_obj
def edit_message(wiring: Wiring, /, whose: str, which: str, **options: str | None) -> None:
    """Correct a message. --days is how many it has left."""
    message = wiring.shop.bookings.find(whose, which)
    _report(
        wiring,
        wiring.shop.bookings.book(message_as_typed(message) | form_data_from(options), message),
    )


@message_group.command("extend")
@click.argument("whose", metavar="ID")
@click.argument("which", metavar="TEXT")
@options_for(EXTENSION_FIELDS, is_new=True)
@click.pass_obj
def extend(wiring: Wiring, whose: str, which: str, days: str) -> None:
    """Give a message more days."""
    bookings = wiring.shop.bookings
    _report(wiring, bookings.extend(bookings.find(whose, which), {"days": days}))


@message_group.command("withdraw")
@click.argument("whose", metavar="ID")
@click.argument("which", metavar="TEXT")
@click.pass_obj
def withdraw(wiring: Wiring, whose: str, which: str) -> None:
    """Take a message off. A day on which it has been shown is still charged."""
    message = wiring.shop.bookings.find(whose, which)
    wiring.shop.bookings.withdraw(message)
    warn(f"Withdrew {quoted(message.text)}.")


@click.command("advert")
@click.argument("text")
@options_for(_FREE_TERMS, is_new=True)
@click.pass_obj
def advert(wiring: Wiring, /, **options: str | None) -> None:
    """Book one of the shop's own adverts, which cost nothing."""
    _report(wiring, wiring.shop.bookings.book(form_data_from(options)))


def _whose(output_format: str) -> str:
    return "whose" if output_format == "table" else "client"


def _report(wiring: Wiring, quote: Quote) -> None:
    alphabet = wiring.shop.planning.settings().board.kind.alphabet
    warnings = wording.booking_warnings(
        quote, wiring.shop.today(), str
    ) + wording.alphabet_warnings(alphabet, quote.message.text)
    warn("\n".join([wording.terms(quote), *(f"Warning: {each}" for each in warnings)]))
