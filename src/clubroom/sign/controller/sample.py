"""A shop to try things on. Everyone and everything in it is invented (S10)."""

from datetime import date, timedelta

from clubroom.common.domain.errors import ClubroomError
from clubroom.sign.controller.ports import ShopStore
from clubroom.sign.controller.shop import Shop
from clubroom.sign.model.statement import Showings

_DAYS_OF_TRADE = 10
_CLIENTS = (
    ("Andreas4", "Andreas's Bakery", "4 Mill Lane, Millbrook", 90),
    ("Bikes2", "Second Wind Cycles", "17 Station Road, Millbrook", 42),
    ("Fete", "Millbrook Fête Committee", "The Village Hall, Millbrook", 30),
    ("Pia", "Pia's Piano Lessons", "9 Orchard Close, Millbrook", 12),
    ("Walks", "Wagtail Dog Walking", "2 Weir Street, Millbrook", 5),
)
# Whose, what, for how many days, at what cost, and from which day of trade.
_MESSAGES = (
    ("Andreas4", "Fresh bread from 7 every morning at Andreas's, 4 Mill Lane", 30, 2, 0),
    ("Andreas4", "Cinnamon buns: three for £5", 4, 1, 0),
    ("Bikes2", "Puncture? Mended while you wait at Second Wind Cycles", 12, 3, 0),
    ("Walks", "Dogs walked, rain or shine. Ring 07700 900104", 20, 2, 0),
    ("Pia", "Piano lessons for all ages. First one free!", 28, 1, 2),
    ("Fete", "Millbrook fête: stalls, cakes and a brass band", 14, 1, 13),
    ("", "Stamps, papers and hot drinks inside", 365, 0, 0),
)


def fill_with_sample(store: ShopStore, today: date) -> None:
    """By trading for some days, and leaving yesterday open."""
    first = day = today - timedelta(_DAYS_OF_TRADE)
    shop = Shop(store, lambda: day)
    if not shop.overview().is_new or shop.planning.calendar().latest:
        raise ClubroomError("This shop has books of its own.", "Put the sample in a new file.")
    shop.planning.change_settings({"name": "Corner Stores (invented)", "price": "0.50"})
    for serial, (client_id, name, address, credit) in enumerate(_CLIENTS):
        details = {"id": client_id, "name": name, "address": address, "credit": str(credit)}
        shop.clients.add(details | {"phone": f"07700 90010{serial}"})  # Kept for fiction.
    for client_id, text, days, cost, offset in _MESSAGES:
        terms = {"days": str(days), "cost": str(cost), "start": str(first + timedelta(offset))}
        shop.bookings.book({"text": text} | terms | ({"client": client_id} if client_id else {}))
    for offset in range(_DAYS_OF_TRADE):
        day = first + timedelta(offset)
        playlist = shop.bookings.message_set().playlist(day)
        store.count_showings(
            [Showings(each, day, 2100 // len(playlist) + offset) for each in playlist]
        )
        if offset < _DAYS_OF_TRADE - 1:
            shop.days.close(day)
