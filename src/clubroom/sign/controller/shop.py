"""The one way in to the shop's use cases."""

from collections.abc import Callable
from datetime import date

from clubroom.sign.controller.bookings import Bookings
from clubroom.sign.controller.client_book import ClientBook
from clubroom.sign.controller.days import Days
from clubroom.sign.controller.overview import Overview, overview
from clubroom.sign.controller.planning import Planning
from clubroom.sign.controller.ports import ShopStore


class Shop:
    def __init__(self, store: ShopStore, today: Callable[[], date]) -> None:
        self._store = store
        self.today = today
        self.clients = ClientBook(store, today)
        self.bookings = Bookings(store, today)
        self.days = Days(store, today)
        self.planning = Planning(store)

    @property
    def revision(self) -> int:
        with self._store.reading() as work:
            return work.revision

    def overview(self) -> Overview:
        with self._store.reading() as work:
            return overview(work, self.today())
