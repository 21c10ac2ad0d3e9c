"""Phrases that the window and the commands share."""

from collections.abc import Callable, Sequence
from datetime import date

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import counted, listed, quoted
from clubroom.sign.model.alphabet import Alphabet
from clubroom.sign.model.calendar import WEEKDAYS, Holiday
from clubroom.sign.model.client import Client
from clubroom.sign.model.forecast import Quote
from clubroom.sign.model.ledger import LedgerEntry
from clubroom.sign.model.message import Message
from clubroom.sign.model.message_set import Settlement

_MOST_CHARACTERS_NAMED = 6


def client_or_shop(message: Message) -> str:
    """Name whose a message is: its client's ID, or "The shop"."""
    return message.client.id if message.client else "The shop"


def weekday(day: date) -> str:
    return WEEKDAYS[day.weekday()]


def long_date(day: date) -> str:
    """Write a date such as "Monday 1 March 2027"."""
    return f"{weekday(day)} {date_in_words(day)}"


def holiday_dates(holiday: Holiday) -> str:
    """Write a holiday's one date, or its first and its last."""
    if holiday.first == holiday.last:
        return date_in_words(holiday.first)
    return f"{date_in_words(holiday.first)} to {date_in_words(holiday.last)}"


def credit(client: Client) -> str:
    """Say how a client stands, such as "Andreas4 has 3 units"."""
    return standing(client.id, client.credit)


def standing(client_id: str, units: int) -> str:
    """Say that a client has or owes some units."""
    verb = "owes" if units < 0 else "has"
    return f"{client_id} {verb} {counted(abs(units), 'unit')}"


def board_activity(showings: int) -> str:
    """Say whether the board ran on a day that had this many showings."""
    return f"Ran: {counted(showings, 'showing')}" if showings else "Did not run"


def quote_summary(quote: Quote, price: Money | None = None) -> str:
    """Give a booking's total cost and last day. With a unit's `price`, the cost is in money too."""
    if not quote.last_day:
        return "The shop is shut on all of its days, so it will not be shown."
    if quote.message.client:
        cost = f"{counted(quote.total, 'unit')} in all"
        if price:
            cost += f" ({price * quote.total})"
    else:
        cost = "Free"
    days = counted(len(quote.days), "day")
    return f"{cost}, for {days}. The last is {long_date(quote.last_day)}."


def booking_warnings(
    quote: Quote, today: date, write_date: Callable[[date], str] = date_in_words
) -> list[str]:
    """List what may surprise the shopkeeper about a booking's credit and dates."""
    message = quote.message
    warnings = []
    if quote.runs_out:
        warnings.append(
            f"The credit of {message.client} will not last: it runs out on "
            f"{write_date(quote.runs_out)}, and their messages go with it."
        )
    unused_days = message.days_left - len(quote.days)
    if message.last_date and unused_days > 0:
        warnings.append(f"Its last date leaves {counted(unused_days, 'day')} unused.")
    if message.start < today and not message.has_begun:
        warnings.append("It starts in the past, so it is due for days on which it was not shown.")
    return warnings


def alphabet_warnings(alphabet: Alphabet, text: str) -> list[str]:
    """Warn of the characters that a board will show as others, if there are any."""
    changes = []
    for character in alphabet.missing(text):
        stand_in = alphabet.stand_in(character)
        if stand_in.strip():
            changes.append(f"{quoted(character)} as {quoted(stand_in)}")
    if not changes:
        return []
    named = changes[:_MOST_CHARACTERS_NAMED]
    if len(changes) > _MOST_CHARACTERS_NAMED:
        named.append(f"{len(changes) - _MOST_CHARACTERS_NAMED} more changed")
    return [f"The board lacks some characters, and will show {listed(named)}."]


def closing_report(settlement: Settlement) -> str:
    """Say what closing a day has charged and removed."""
    day = date_in_words(settlement.closing.day)
    removed = counted(len(settlement.ended), "message")
    if settlement.closing.is_shut:
        return f"Marked {day} shut: charged nothing, and removed {removed}."
    return f"Closed {day}: charged {counted(settlement.units, 'unit')}, and removed {removed}."


def unshown_warning(settlement: Settlement) -> str:
    """Warn that a closing would charge for messages that were not shown, or return ""."""
    unshown = settlement.unshown
    if not unshown:
        return ""
    messages = counted(len(unshown), "message")
    charges_with_a_cost = [charge for charge in settlement.charges if charge.units]
    if len(unshown) < len(charges_with_a_cost):
        return f"This charges for {messages} that the board did not show."
    return (
        f"The board showed none of these, so this charges for {messages} that nobody saw. "
        "To charge nothing, cancel, and choose Shop was shut under Days."
    )


def double_refund_warning(refunds: Sequence[LedgerEntry]) -> str:
    """Warn that reversing a closing gives back units for charges that were refunded in money."""
    client_ids = list(dict.fromkeys(str(refund.client) for refund in refunds))
    return (
        f"A charge for that day was refunded to {listed(client_ids)} already. Unless the day is "
        "closed again, that gives it back twice, so correct their credit."
    )
