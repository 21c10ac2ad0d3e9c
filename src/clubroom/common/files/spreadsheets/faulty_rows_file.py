"""The saving of a file's faulty rows, to be mended and imported later."""

import io
from pathlib import Path

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted
from clubroom.common.files.exports import require_suffix, write_csv
from clubroom.common.files.whole_files import export_file
from clubroom.common.imports.faulty_rows import FaultyRows
from clubroom.common.imports.sheet import SheetSource


def check_faulty_path(path: Path, imported: SheetSource) -> None:
    """Refuse a file that is not CSV, or is the imported one, whose good rows would be lost."""
    require_suffix(path, [".csv"])
    if imported.is_at(str(path)):
        raise ClubroomError("The faulty lines would replace the file itself.", "Name another.")


def save_faulty_rows(path: Path, table: FaultyRows) -> str:
    """Save the rows as CSV, each with its fault, and return the news for the user."""
    require_suffix(path, [".csv"])
    text = io.StringIO()
    write_csv(text, table.headings, table.rows)
    export_file(path, text.getvalue().encode("utf-8-sig", errors="replace"))
    return f"Saved {counted(table.fault_count, 'faulty row')} to {path.name}."
