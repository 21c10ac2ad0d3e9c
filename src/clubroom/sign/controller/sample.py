"""A sample shop to try things on. Everyone and everything in it is invented (S10)."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money
from clubroom.sign.controller.ports import ShopStore
from clubroom.sign.controller.shop import Shop
from clubroom.sign.model.books.statement import Showings
from clubroom.sign.model.requests import (
    BookingRequest,
    ClientDetails,
    MessageTerms,
    NewClientRequest,
    TopUpRequest,
)
from clubroom.sign.model.schedule import Hours, Schedule
from clubroom.sign.model.settings import SettingsChanges


class _SampleClient(NamedTuple):
    """An invented client, with the units that they buy on the first day."""

    id: str
    name: str
    address: str
    credit: int


class _SampleMessage(NamedTuple):
    """An invented message, which starts `delay` days after the shop's first day of trade."""

    client_id: str | None
    text: str
    days: int
    cost: int
    delay: int = 0
    schedule: Schedule = Schedule()


_DAYS_OF_TRADE = 10
_SHOWINGS_A_DAY = 2100
_WEEKDAY_LUNCHES = Schedule(frozenset(range(5)), Hours(12 * 60, 14 * 60))
_WEEKEND_MORNINGS = Schedule(frozenset((5, 6)), Hours(7 * 60, 11 * 60))
_CLIENTS = (
    _SampleClient("Andreas4", "Andreas's Bakery", "4 Mill Lane, Millbrook", 90),
    _SampleClient("Bikes2", "Second Wind Cycles", "17 Station Road, Millbrook", 42),
    _SampleClient("Fete", "Millbrook Fête Committee", "The Village Hall, Millbrook", 30),
    _SampleClient("Pia", "Pia's Piano Lessons", "9 Orchard Close, Millbrook", 12),
    _SampleClient("Walks", "Wagtail Dog Walking", "2 Weir Street, Millbrook", 5),
)
_MESSAGES = (
    _SampleMessage("Andreas4", "Fresh bread from 7 every morning at Andreas's, 4 Mill Lane", 30, 2),
    _SampleMessage("Andreas4", "Cinnamon buns: three for £5", 4, 1),
    _SampleMessage("Bikes2", "Puncture? Mended while you wait at Second Wind Cycles", 12, 3),
    _SampleMessage("Walks", "Dogs walked, rain or shine. Ring 07700 900104", 20, 2),
    _SampleMessage("Pia", "Piano lessons for all ages. First one free!", 28, 1, delay=2),
    _SampleMessage("Fete", "Millbrook fête: stalls, cakes and a brass band", 14, 1, delay=13),
    _SampleMessage(None, "Stamps, papers and hot drinks inside", 365, 0),
    _SampleMessage(None, "Hot soup and a roll, £3", 60, 0, schedule=_WEEKDAY_LUNCHES),
    _SampleMessage(None, "Weekend papers and warm croissants", 20, 0, schedule=_WEEKEND_MORNINGS),
)


def fill_with_sample(store: ShopStore, today: date) -> None:
    """Fill empty books by trading for some days before today, and leave yesterday open."""
    first_day = today - timedelta(days=_DAYS_OF_TRADE)
    shop = Shop(store, lambda: datetime.combine(first_day, time.min))
    if not shop.overview().is_new or shop.planning.calendar().latest_closing:
        raise ClubroomError("This shop has books of its own.", "Put the sample in a new file.")
    shop.planning.change_settings(
        SettingsChanges(
            name="Corner Stores (invented)", address="1 High Street, Millbrook", price=Money(50)
        )
    )
    _add_clients(shop)
    _book_messages(shop, first_day)
    for offset in range(_DAYS_OF_TRADE):
        day = first_day + timedelta(days=offset)
        playlist = shop.bookings.message_set().to_show_on(day)
        times = _SHOWINGS_A_DAY // len(playlist) + offset
        store.count_showings([Showings(message, day, times) for message in playlist])
        if offset < _DAYS_OF_TRADE - 1:
            Shop(store, lambda: datetime.combine(today, time.min)).days.close(day)


def _add_clients(shop: Shop) -> None:
    for number, client in enumerate(_CLIENTS):
        phone = f"07700 90010{number}"  # These numbers are kept for fiction.
        details = ClientDetails(client.id, client.name, client.address, phone)
        shop.clients.add(NewClientRequest(details, TopUpRequest(client.credit)))


def _book_messages(shop: Shop, first_day: date) -> None:
    for message in _MESSAGES:
        start = first_day + timedelta(days=message.delay)
        terms = MessageTerms(
            message.text, message.days, message.cost, start, schedule=message.schedule
        )
        shop.bookings.book(BookingRequest(message.client_id, terms))
