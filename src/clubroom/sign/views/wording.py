"""Phrases that the window and the commands share."""

from collections.abc import Callable, Sequence
from datetime import date

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import counted, listed, quoted
from clubroom.sign.model.board import Alphabet
from clubroom.sign.model.calendar import WEEKDAYS, Holiday
from clubroom.sign.model.client import Client
from clubroom.sign.model.forecast import Quote
from clubroom.sign.model.ledger import Entry
from clubroom.sign.model.message import Message
from clubroom.sign.model.message_set import Settlement

_MOST_NAMED = 6


def whose(message: Message) -> str:
    return message.client.id if message.client else "The shop"


def weekday(day: date) -> str:
    return WEEKDAYS[day.weekday()]


def long_date(day: date) -> str:
    return f"{weekday(day)} {date_in_words(day)}"


def credit(client: Client) -> str:
    units = counted(abs(client.credit), "unit")
    return f"{client} {'owes' if client.credit < 0 else 'has'} {units}"


def board_activity(showings: int) -> str:
    return f"Ran: {counted(showings, 'showing')}" if showings else "Did not run"


def terms(quote: Quote, price: Money | None = None) -> str:
    """The total cost and the last day."""
    if not quote.last_day:
        return "The shop is shut on all of its days, so it will not be shown."
    worth = f" ({price * quote.total})" if price else ""
    cost = f"{counted(quote.total, 'unit')} in all{worth}" if quote.message.client else "Free"
    return (
        f"{cost}, for {counted(len(quote.days), 'day')}. The last is {long_date(quote.last_day)}."
    )


def booking_warnings(
    quote: Quote, today: date, write: Callable[[date], str] = date_in_words
) -> list[str]:
    message, warnings = quote.message, []
    if quote.runs_out:
        warnings.append(
            f"The credit of {message.client} will not last: it runs out on "
            f"{write(quote.runs_out)}, and their messages go with it."
        )
    if message.last_date and (lost := message.days_left - len(quote.days)) > 0:
        warnings.append(f"Its last date leaves {counted(lost, 'day')} unused.")
    if message.start < today and not message.has_begun:
        warnings.append("It starts in the past, so it is due for days on which it was not shown.")
    return warnings


def alphabet_warnings(alphabet: Alphabet, text: str) -> list[str]:
    missing = [each for each in alphabet.missing(text) if alphabet.stand_in(each).strip()]
    changes = [
        f"{quoted(each)} as {quoted(alphabet.stand_in(each))}" for each in missing[:_MOST_NAMED]
    ]
    more = [f"{len(missing) - _MOST_NAMED} more changed"] * (len(missing) > _MOST_NAMED)
    return (
        [f"The board lacks some characters, and will show {listed(changes + more)}."]
        if missing
        else []
    )


def closed(settlement: Settlement) -> str:
    day, removed = date_in_words(settlement.closing.day), counted(len(settlement.ended), "message")
    if settlement.closing.is_shut:
        return f"Marked {day} shut: charged nothing, and removed {removed}."
    return f"Closed {day}: charged {counted(settlement.units, 'unit')}, and removed {removed}."


def unshown(settlement: Settlement) -> str:
    if not (count := len(settlement.unshown)):
        return ""
    messages = counted(count, "message", "messages")
    if count < len([each for each in settlement.charges if each.units]):
        return f"This charges for {messages} that the board did not show."
    return (
        f"The board showed none of these, so this charges for {messages} that nobody saw. "
        "To charge nothing, cancel, and choose Shop was shut under Days."
    )


def spell(holiday: Holiday) -> str:
    first, last = date_in_words(holiday.first), date_in_words(holiday.last)
    return first if first == last else f"{first} to {last}"


def refunded_twice(charges: Sequence[Entry]) -> str:
    if not charges:
        return ""
    clients = listed(list(dict.fromkeys(str(each.client) for each in charges)))
    return (
        f"A charge for that day was refunded to {clients} already. Unless the day is closed "
        "again, that gives it back twice, so correct their credit."
    )
