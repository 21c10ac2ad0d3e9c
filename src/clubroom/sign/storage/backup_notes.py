"""The file beside the books that holds what a restore needs when the books can't be read."""

from typing import Any, NamedTuple

from clubroom.common.files.json_file import JsonFormat
from clubroom.common.parsing.stored_json import optional_member


class BackupNotes(NamedTuple):
    """The second folder, the highest receipt number, and the revision after the latest restore."""

    second_folder: str | None
    last_receipt_number: int
    restored_revision: int


def _decode(document: dict[str, Any]) -> BackupNotes:
    return BackupNotes(
        second_folder=optional_member(document, "second_folder", str),
        last_receipt_number=optional_member(document, "last_receipt_number", int) or 0,
        restored_revision=optional_member(document, "restored_revision", int) or 0,
    )


BACKUP_NOTES = JsonFormat("sign-backup-notes", 1, _decode, BackupNotes._asdict)
