"""The rows of records that can be imported, whose `typed` column names what was set by hand."""

from typing import Any

from clubroom.common.db.tables import Row
from clubroom.race.model.record import ImportableRecord

# Most runners are imported, and sharing one empty set saves each of them 200 bytes.
_NO_FIELDS: frozenset[str] = frozenset()


def record_row(record: ImportableRecord[Any]) -> Row:
    """Make a pledge's or a volunteer's row, with a column for each detail."""
    row: Row = record.details._asdict()
    row["typed"] = typed_text(record.typed)
    return row


def typed_text(fields: frozenset[str]) -> str:
    """Write the names for a row's `typed` column."""
    return " ".join(sorted(fields)) if fields else ""


def typed_fields(column_text: str) -> frozenset[str]:
    """Read the names in a row's `typed` column."""
    return frozenset(column_text.split()) if column_text else _NO_FIELDS
