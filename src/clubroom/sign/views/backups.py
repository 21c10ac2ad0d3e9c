"""The list of backups, and what a restore loses, in the words of the window and the commands."""

from collections.abc import Sequence
from datetime import date

from clubroom.common.domain.columns import Column, display_text, text_column
from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.text import counted, quoted, some_of
from clubroom.sign.controller.backups import Restored
from clubroom.sign.controller.ports import Backup
from clubroom.sign.model.books.ledger import LedgerEntry
from clubroom.sign.model.books.loss import Loss


def _short_time(backup: Backup) -> str:
    return f"{display_text(backup.when.date())} {backup.when:%H:%M}"


BACKUP_COLUMNS: Sequence[Column[Backup]] = (
    Column("when", "Made", lambda backup: backup.when.isoformat(" ", "seconds")),
    Column("made", "Made", _short_time, order=lambda backup: backup.when),
    text_column("title", "Why", share=1),
    text_column("is_copied", "In second folder"),
    text_column("file", "File", "location"),
)


def time_of(backup: Backup) -> str:
    """Write when a backup was made, such as "1 March 2027 at 17:30"."""
    return f"{date_in_words(backup.when)} at {backup.when:%H:%M}"


def losses(loss: Loss) -> list[str]:
    """Say what a backup lacks, a sentence or two for each kind of thing."""
    notes = []
    if not loss.is_known:
        notes.append("The books can't be read, so all that was done since the backup is lost.")
    if loss.sales:
        sales = some_of(list(map(_sale_in_words, loss.sales)))
        notes.append(f"The backup lacks {counted(len(loss.sales), 'receipt')}: {sales}.")
    if loss.unknown_receipts:
        notes.append(f"The backup lacks {_numbers_in_words(loss.unknown_receipts)}.")
    if loss.sales or loss.unknown_receipts:
        notes.append(
            "A lost receipt's number becomes void, and is not used again. Enter the sale again, "
            f"and give the client the new receipt. The next is number {loss.next_receipt_number}."
        )
    if loss.clients:
        clients = some_of(loss.clients)
        notes.append(f"The backup lacks {counted(len(loss.clients), 'client')}: {clients}.")
    if loss.messages:
        texts = some_of([quoted(message.text) for message in loss.messages])
        notes.append(f"The backup lacks {counted(len(loss.messages), 'message')}: {texts}.")
    if loss.reopens_after:
        days = "Every day"
        if loss.reopens_after != date.min:
            days += f" after {date_in_words(loss.reopens_after)}"
        notes.append(f"{days} is open in the backup, and is to be closed again.")
    return notes


def restore_report(restored: Restored) -> list[str]:
    """Say what a restore has lost, and where the books that it replaced are."""
    notes = losses(restored.loss)
    if restored.kept_at:
        notes.append(f"The books that it replaced are kept as {restored.kept_at}.")
    return notes


def fresh_start_report(kept: Sequence[str]) -> list[str]:
    """Say that the books are new, and where the old ones and their backups are."""
    return ["The books are new, and empty.", *(f"Kept aside: {place}" for place in kept)]


def _sale_in_words(sale: LedgerEntry) -> str:
    assert sale.receipt
    units = counted(sale.units, "unit")
    return f"number {sale.receipt.number} ({sale.client}, {units}, {sale.money})"


def void_notice(numbers: range) -> str:
    """Explain the gap before a new receipt's number."""
    return (
        f"The books lack {_numbers_in_words(numbers)}, now void, since they went back to an "
        "earlier copy. Enter any sale that is still missing."
    )


def _numbers_in_words(numbers: range) -> str:
    if len(numbers) == 1:
        return f"receipt {numbers[0]}"
    return f"receipts {numbers[0]} to {numbers[-1]}"
