"""The facade through which the window and the commands reach the shop's use cases."""

from collections.abc import Callable
from datetime import date

from clubroom.sign.controller.accounts import Accounts
from clubroom.sign.controller.backups import ShopBackups
from clubroom.sign.controller.bookings import Bookings
from clubroom.sign.controller.client_book import ClientBook
from clubroom.sign.controller.days import DayClosings
from clubroom.sign.controller.overview import Overview
from clubroom.sign.controller.planning import Planning
from clubroom.sign.controller.ports import ShopStore


class Shop:
    """All the use cases on one shop's books, grouped by subject, for a window or a command."""

    def __init__(self, store: ShopStore, today: Callable[[], date]) -> None:
        self._store = store
        self.today = today
        self.clients = ClientBook(store, today)
        self.bookings = Bookings(store, today)
        self.days = DayClosings(store, today)
        self.planning = Planning(store)
        self.accounts = Accounts(store, today)
        self.backups = ShopBackups(store, today)

    @property
    def revision(self) -> int:
        """A number that goes up whenever the books change. It is 0 for books never written to."""
        with self._store.reading() as work:
            return work.revision

    def overview(self) -> Overview:
        """Sum up how things stand today."""
        backup_warning = self.backups.copy_warning()
        with self._store.reading() as work:
            return Overview.read(work, self.today(), backup_warning)
