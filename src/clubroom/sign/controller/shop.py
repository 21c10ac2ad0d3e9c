"""The facade through which the window and the commands reach the shop's use cases."""

from collections.abc import Callable
from datetime import date, datetime
from typing import TYPE_CHECKING

from clubroom.sign.controller.accounts import Accounts
from clubroom.sign.controller.backups import ShopBackups
from clubroom.sign.controller.bookings import Bookings
from clubroom.sign.controller.client_book import ClientBook
from clubroom.sign.controller.days import DayClosings
from clubroom.sign.controller.overview import Overview
from clubroom.sign.controller.planning import Planning
from clubroom.sign.controller.ports import ShopStore

if TYPE_CHECKING:
    from clubroom.common.imports.sheet import SheetSource
    from clubroom.sign.controller.client_import.importer import ClientImporter


class Shop:
    """All the use cases on one shop's books, grouped by subject, for a window or a command."""

    def __init__(self, store: ShopStore, now: Callable[[], datetime]) -> None:
        self._store = store
        self._now = now
        self.clients = ClientBook(store, self.today)
        self.bookings = Bookings(store, now)
        self.days = DayClosings(store, now)
        self.planning = Planning(store)
        self.accounts = Accounts(store, self.today)
        self.backups = ShopBackups(store, self.today)

    @property
    def revision(self) -> int:
        """A number that goes up whenever the books change. It is 0 for books never written to."""
        with self._store.reading() as work:
            return work.revision

    def today(self) -> date:
        return self._now().date()

    def client_importer(self, source: "SheetSource") -> "ClientImporter":
        """Prepare the import of one file of clients, which can then be previewed and run."""
        # Few runs import anything, so the window does not wait for this at its start.
        from clubroom.sign.controller.client_import.importer import ClientImporter

        return ClientImporter(self._store, self.today, source)

    def now(self) -> datetime:
        return self._now()

    def overview(self) -> Overview:
        """Sum up how things stand today."""
        backup_warning = self.backups.copy_warning()
        with self._store.reading() as work:
            return Overview.read(work, self._now(), backup_warning)
