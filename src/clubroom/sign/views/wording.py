"""Phrases that the window and the commands share."""

from collections.abc import Sequence
from datetime import date, timedelta
from decimal import Decimal

from clubroom.common.domain.columns import display_text
from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import counted, listed, quoted, some_of
from clubroom.sign.controller.days import OpenDay
from clubroom.sign.controller.ports import LoginStart
from clubroom.sign.model.board import BoardKind
from clubroom.sign.model.books.ledger import LedgerEntry
from clubroom.sign.model.books.statement import Statement
from clubroom.sign.model.calendar import DayKind, Holiday
from clubroom.sign.model.display.alphabet import Alphabet
from clubroom.sign.model.display.look import Look
from clubroom.sign.model.schedule import WEEKDAYS, Schedule
from clubroom.sign.model.selling.client import Client
from clubroom.sign.model.selling.forecast import BookedMessage, Quote
from clubroom.sign.model.selling.message import Message
from clubroom.sign.model.selling.settlement import Settlement
from clubroom.sign.model.selling.week import Slot

_MOST_CHARACTERS_NAMED = 6
_MOST_SECONDS_NAMED = 120
_A_YEAR = timedelta(days=366)


def client_or_shop(message: Message) -> str:
    """Name whose a message is: its client's ID, or "The shop"."""
    return message.client.id if message.client else "The shop"


def name_or_shop(message: Message) -> str:
    """Name whose a message is as people know them: by its client's name, or "The shop"."""
    return message.client.name if message.client else "The shop"


def when(message: Message) -> str:
    """Give a message's weekdays and hours, such as "Sat, Sun 12:00-14:00"."""
    return str(message.schedule) or "Always"


def weekday(day: date) -> str:
    return WEEKDAYS[day.weekday()]


def long_date(day: date) -> str:
    """Write a date such as "Monday 1 March 2027"."""
    return f"{weekday(day)} {date_in_words(day)}"


def short_date(day: date) -> str:
    """Write a date such as "Mon 1 Mar"."""
    day_and_month, _year = display_text(day).rsplit(maxsplit=1)
    return f"{weekday(day)[:3]} {day_and_month}"


def duration(seconds: int) -> str:
    """Write an estimate of a short time, such as "45 s" or "3 min"."""
    return f"{seconds} s" if seconds < _MOST_SECONDS_NAMED else f"{round(seconds / 60):,} min"


def slot_times(slot: Slot) -> tuple[str, str]:
    """Write when a slot starts and ends. The end of its day is 24:00."""
    start, end = slot.span
    return f"{start:%H:%M}", f"{end:%H:%M}" if end.date() == slot.day else "24:00"


def slot_summary(slot: Slot) -> str:
    """Say when a slot is, how many messages share it, and how often each comes round."""
    time = f"{long_date(slot.day)}, {'-'.join(slot_times(slot))}"
    if not slot.messages:
        return f"{time}: free"
    messages = counted(len(slot.messages), "message")
    return f"{time}: {messages}, about every {duration(slot.round_seconds)}"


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


def board_activity(open_day: OpenDay) -> str:
    """Say whether the board ran on a day, if that is known."""
    if open_day.showings:
        return f"Ran: {counted(open_day.showings, 'showing')}"
    return "Unknown since the restore" if open_day.may_lack_showings else "Did not run"


def quote_summary(quote: Quote, price: Money | None = None) -> str:
    """Give a booking's total cost, its days, and how often it will come round.

    With a unit's `price`, the cost is in money too.
    """
    if not quote.last_day:
        return "The shop is shut on all of its days, so it will not be shown."
    if quote.message.client:
        cost = f"{counted(quote.total, 'unit')} in all"
        if price:
            cost += f" ({price * quote.total})"
    else:
        cost = "Free"
    days = counted(len(quote.days), "day")
    last = long_date(quote.last_day)
    if quote.needs_top_up:
        last += ", but only with a top-up"
    if schedule := str(quote.message.schedule):
        first = long_date(quote.days[0])
        summary = f"{cost}, for {days}, {schedule}. The first is {first}, and the last is {last}."
    else:
        summary = f"{cost}, for {days}. The last is {last}."
    if quote.rounds:
        times = dict.fromkeys(map(duration, quote.rounds))
        summary += f" It comes round about every {' to '.join(times)}."
    return summary


def booking_warnings(quote: Quote, today: date) -> list[str]:
    """List what may surprise the shopkeeper about a booking's credit and dates."""
    message = quote.message
    warnings = []
    if quote.runs_out:
        warnings.append(
            f"The credit of {message.client} will not last: it runs out on "
            f"{date_in_words(quote.runs_out)}, and their messages go with it."
        )
    unused_days = message.days_left - len(quote.days)
    if message.last_date and unused_days > 0:
        warnings.append(f"Its last date leaves {counted(unused_days, 'day')} unused.")
    if quote.days and quote.days[0] < today and not message.has_begun:
        warnings.append("It starts in the past, so it is due for days on which it was not shown.")
    if message.start > today + _A_YEAR:
        warnings.append(f"It starts on {date_in_words(message.start)}, over a year from now.")
    if quote.misses_today:
        warnings.append(
            "Its hours are over for today, which is charged though it was not shown. "
            "Give tomorrow as its start to avoid that."
        )
    if quote.shut_weekdays:
        weekdays = Schedule(quote.shut_weekdays).weekdays_text
        warnings.append(f"The shop is not open for it on {weekdays}, so that is left out.")
    if quote.loses_hours:
        warnings.append("Some of its hours are outside the opening hours, when nothing is shown.")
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


def look_warnings(kind: BoardKind, look: Look, rendered: str) -> list[str]:
    """Warn of each part of a look that a board can't give to a text that is in its alphabet."""
    abilities = kind.abilities
    possible = abilities.possible(look, rendered)
    warnings = []
    if possible.colour != look.colour:
        colours = f"only {listed(abilities.colours)}" if abilities.colours else "no colours"
        warnings.append(f"The board has {colours}, so this will not be {look.colour}.")
    if look.stands_still and not abilities.longest_still:
        warnings.append("The board can't stand a text still.")
    elif look.stands_still and not possible.stands_still:
        warnings.append(
            f"It will scroll: only {abilities.longest_still} characters can stand still on the "
            f"board, and it has {len(rendered):,}."
        )
    elif look.stands_still and abilities.narrowest and len(rendered) > abilities.narrowest:
        warnings.append(f"It will scroll unless the display is {len(rendered)} characters wide.")
    return warnings


def login_start(start: LoginStart) -> str:
    """Say what happens at login."""
    if start is LoginStart.OFF:
        return "The board does not start at login."
    if start is LoginStart.BOARD:
        return "The board starts at login."
    return "The board starts at login, and closes past days by itself."


def closing_report(settlement: Settlement) -> str:
    """Say what closing a day has charged and removed."""
    day = date_in_words(settlement.closing.day)
    removed = counted(len(settlement.ended), "message")
    if settlement.closing.kind is DayKind.SHUT:
        return f"Marked {day} shut: charged nothing, and removed {removed}."
    if settlement.closing.kind is DayKind.BOARD_OFF:
        return f"The board did not run on {day}: charged nothing, and removed {removed}."
    charged = counted(settlement.units, "unit")
    return " ".join(
        [f"Closed {day}: charged {charged}, and removed {removed}.", *closing_notes(settlement)]
    )


def closing_notes(settlement: Settlement) -> list[str]:
    """Say which messages a day of trade leaves uncharged, and which it charges ahead of time."""
    notes = []
    if settlement.missed and settlement.closing.kind is DayKind.TRADED:
        missed = counted(len(settlement.missed), "message was", "messages were")
        notes.append(f"{missed} not shown, which costs no units and no day.")
    if settlement.may_lack_showings and settlement.unshown:
        unknown = counted(len(settlement.unshown), "message is", "messages are")
        notes.append(
            f"{unknown} charged as booked: since a backup was restored, it is not known "
            "what the board showed."
        )
    if settlement.to_come:
        to_come = counted(len(settlement.to_come), "message has", "messages have")
        notes.append(f"{to_come} hours still to come today, and will be shown then.")
    return notes


def vat_rate_warnings(rate: Decimal) -> list[str]:
    """Query a rate of VAT that looks like a fraction, as 0.2 does."""
    if not 0 < rate < 1:
        return []
    meant = f"{(rate * 100).normalize():f}"
    return [f"The rate of VAT is now {rate}%. If you meant {meant}%, give it as {meant}."]


def never_shown_warnings(booked: Sequence[BookedMessage]) -> list[str]:
    """Warn of the messages that the shop's days and hours leave no time for, if there are any."""
    texts = [quoted(each.message.text) for each in booked if each.last_day is None]
    if not texts:
        return []
    return [f"The shop's days and hours leave no time to show {some_of(texts)}."]


def unshown_warning(settlement: Settlement) -> str:
    """Warn that a closing would charge for messages that were not shown, or return ""."""
    unshown = settlement.unshown
    if not unshown:
        return ""
    if settlement.may_lack_showings:
        return "If you know that the board was off, cancel, and say so under Days."
    messages = counted(len(unshown), "message")
    charges_with_a_cost = [charge for charge in settlement.charges if charge.units]
    if len(unshown) < len(charges_with_a_cost):
        return f"This charges for {messages} that the board did not show."
    return (
        f"The board showed none of these, so this charges for {messages} that nobody saw. "
        "To charge nothing, cancel, and say under Days that the board was off or the shop shut."
    )


def restore_note(statement: Statement, since: date | None = None) -> str:
    """Say that a restore may have lost some of a client's showings `since` a day, or return ""."""
    restored_on = statement.restore_after(since or date.min)
    if not restored_on:
        return ""
    day = date_in_words(restored_on)
    return f"A backup was restored on {day}, so some showings up to then may not be counted."


def double_refund_warning(refunds: Sequence[LedgerEntry]) -> str:
    """Warn that reversing a closing gives back units for charges that were refunded in money."""
    client_ids = list(dict.fromkeys(str(refund.client) for refund in refunds))
    return (
        f"A charge for that day was refunded to {listed(client_ids)} already. Unless the day is "
        "closed again, that gives it back twice, so correct their credit."
    )
