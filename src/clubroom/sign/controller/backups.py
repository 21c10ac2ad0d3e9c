"""The use cases that back the books up and restore them."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.errors import DamagedError
from clubroom.sign.controller.ports import Backup, BackupArchive, ShopStore, UnitOfWork
from clubroom.sign.model.books.loss import BooksSummary, Loss


class Restored(NamedTuple):
    """What a restore has lost, and where the books that it replaced are, if there were any."""

    loss: Loss
    kept_at: str | None


class ShopBackups:
    """The use cases that make, list and restore backups (S10).

    All but making one work on damaged or missing books too.
    """

    def __init__(self, store: ShopStore, today: Callable[[], date]) -> None:
        self._store = store
        self._archive: BackupArchive = store.backups
        self._today = today

    @property
    def second_folder(self) -> str | None:
        """The folder that gets a copy of each backup, if one has been chosen."""
        return self._archive.second_folder

    def all(self) -> list[Backup]:
        """List the backups in both folders, latest first."""
        return self._archive.all()

    def latest_good(self) -> Backup | None:
        return self._archive.latest_good()

    def make(self) -> Backup:
        """Back the books up now."""
        return self._store.back_up_by_hand()

    def copy_warning(self) -> str | None:
        """Say why the second folder lacks the latest backup, if it does."""
        return self._archive.copy_warning()

    def choose_second_folder(self, folder: str | None) -> None:
        """Copy each backup to this folder too, beginning with the latest. None stops that."""
        self._archive.choose_second_folder(folder)

    def preview_restore(self, location: str) -> Loss:
        """Work out what `restore` would lose, or refuse a file that is no usable backup."""
        backup = self._summary_of_backup(location)
        return self._loss_from(self._store.reading(), backup)

    def restore(self, location: str) -> Restored:
        """Put a backup in place of the books, which are kept."""
        backup = self._summary_of_backup(location)
        loss = self._loss_from(self._store.reading(), backup)
        kept_at = self._store.restore(location, self._today())
        if kept_at and loss.is_known:
            # Another desk may have made a sale a moment before, which the kept copy has too.
            loss = self._loss_from(self._store.reading_backup(kept_at), backup)
        return Restored(loss, kept_at)

    def start_afresh(self) -> list[str]:
        """Give up damaged or missing books for empty ones, and return where the old files are."""
        return self._store.start_afresh()

    def _summary_of_backup(self, location: str) -> BooksSummary:
        with self._store.reading_backup(location) as work:
            return _summary(work)

    def _loss_from(self, reading: AbstractContextManager[UnitOfWork], backup: BooksSummary) -> Loss:
        try:
            with reading as work:
                books = _summary(work)
        except DamagedError:
            books = None
        return Loss.between(books, backup, self._archive.last_receipt_number)


def _summary(work: UnitOfWork) -> BooksSummary:
    messages = work.messages.message_set()
    return BooksSummary(
        sales=[entry for entry in work.ledger.sales() if entry.receipt],
        clients=work.clients.all(),
        messages=messages.current,
        closed_through=messages.calendar.closed_through,
        last_receipt_number=work.ledger.last_receipt_number(),
    )
