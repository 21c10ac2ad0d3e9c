"""The file beside the books that holds what a restore needs when the books can't be read."""

from typing import Any, NamedTuple

from clubroom.common.files.json_file import JsonFormat
from clubroom.common.parsing.stored_json import optional_member

# Both are far beyond any shop. Every receipt number up to the noted one may have to be made void.
_HIGHEST_RECEIPT_NUMBER = 1_000_000
_HIGHEST_REVISION = 2_000_000_000


class BackupNotes(NamedTuple):
    """The second folder, the highest receipt number, and the revision after the latest restore."""

    second_folder: str | None
    last_receipt_number: int
    restored_revision: int


def _decode(document: dict[str, Any]) -> BackupNotes:
    return BackupNotes(
        second_folder=optional_member(document, "second_folder", str),
        last_receipt_number=_count(document, "last_receipt_number", _HIGHEST_RECEIPT_NUMBER),
        restored_revision=_count(document, "restored_revision", _HIGHEST_REVISION),
    )


def _count(document: dict[str, Any], name: str, highest: int) -> int:
    count = optional_member(document, name, int) or 0
    if not 0 <= count <= highest:
        raise ValueError(f"{name} is out of range.")
    return count


BACKUP_NOTES = JsonFormat("sign-backup-notes", 1, _decode, BackupNotes._asdict)
