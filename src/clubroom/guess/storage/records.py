"""The records file, which people may have edited by hand."""

import codecs
import io
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.names import InvalidNameError, PlayerName
from clubroom.common.domain.text import quoted
from clubroom.common.files.whole_files import read_file, update_file
from clubroom.common.parsing.decoding import detect_encoding
from clubroom.guess.controller.game import StoredRecords
from clubroom.guess.model.leaderboard import Leaderboard, Record

_COUNT = re.compile(r"[0-9]{1,18}|[0-9]{1,3}(,[0-9]{3}){1,5}")
_LINES_TO_IGNORE = ("", "end of file")
_DOS_END_OF_FILE = "\x1a"
_BYTE_ORDER_MARK = "\ufeff"
_LEADING_UTF8_MARKS = re.compile(b"^(%b)+" % codecs.BOM_UTF8)

# UTF-16 and UTF-32 are "wide": every record in them has zero bytes. The rest are "narrow".
# Wins and losses with no zero byte between them, which can't be in a wide encoding.
_NARROW_COUNTS = re.compile(rb"[0-9][ \t]+[0-9]")
# Whole lines with no zero byte, less their last line break. The break before them may be wide.
_LINES_WITHOUT_ZEROS = re.compile(rb"(?:\A|\n\0*)([^\0]*)(?=\n|\Z)")


class _Contents(NamedTuple):
    """The records in a file, and by their numbers the lines that make no sense."""

    records: list[Record]
    unreadable_lines: dict[int, str]


class RecordsFile:
    """A text file with one `name wins losses` line per player (G18).

    A line that makes no sense is reported, and is kept at the end whenever the file is saved.
    """

    def __init__(self, path: Path) -> None:
        self._path = path

    def load(self) -> StoredRecords:
        contents = self._parse(read_file(self._path))
        warnings = [
            f"Skipped line {number} of {self._path}: {quoted(line.strip())}. "
            "It should read “name wins losses”."
            for number, line in contents.unreadable_lines.items()
        ]
        return StoredRecords(contents.records, warnings)

    def add(self, records: Sequence[Record]) -> None:
        """Add to what the file holds at this moment, which another copy may have changed."""

        def with_additions(stored: bytes | None) -> bytes:
            contents = self._parse(stored)
            ranking = Leaderboard([*contents.records, *records]).ranking()
            lines = [f"{record.name} {record.wins} {record.losses}" for record in ranking]
            lines += contents.unreadable_lines.values()
            return "".join(f"{line}\n" for line in lines).encode(errors="surrogateescape")

        update_file(self._path, with_additions)

    def _parse(self, stored: bytes | None) -> _Contents:
        lines = _decode_file(stored or b"")
        records = []
        unreadable_lines = {}
        for number, line in enumerate(lines, start=1):
            fields = line.lstrip(_BYTE_ORDER_MARK).rstrip(_DOS_END_OF_FILE).split()
            if record := _parse_record(fields):
                records.append(record)
            elif " ".join(fields).casefold() not in _LINES_TO_IGNORE:
                unreadable_lines[number] = line
        if not records and any("\0" in line for line in lines):
            raise StorageError(
                f"{self._path} is damaged, or is not a text file.",
                "It is left untouched. Save it as plain text, or move it away to start afresh.",
            )
        return _Contents(records, unreadable_lines)


def _parse_record(fields: list[str]) -> Record | None:
    """Read a line's fields as a record. A name may hold spaces, so the counts are the last two."""
    if len(fields) < 3:
        return None
    *name_parts, wins, losses = fields
    if not (_COUNT.fullmatch(wins) and _COUNT.fullmatch(losses)):
        return None
    try:
        name = PlayerName(" ".join(name_parts))
    except InvalidNameError:
        return None
    return Record(name, int(wins.replace(",", "")), int(losses.replace(",", "")))


def _decode_file(stored: bytes) -> list[str]:
    """Turn the file into lines of text.

    One program may have added to the work of another in a different encoding, which must not garble
    the rest. So the parts that could differ are decoded apart.
    """
    lines = []
    for part in _split_narrow_from_wide(stored):
        lines += _decode_part(part)
    return lines


def _split_narrow_from_wide(stored: bytes) -> list[bytes]:
    """Cut the file before and after each run of narrow records, leaving the wide ones between.

    Windows PowerShell's `>>` adds UTF-16 to any file, and other shells add single bytes to UTF-16.
    """
    cuts = [0]
    for lines in _LINES_WITHOUT_ZEROS.finditer(stored):
        if _NARROW_COUNTS.search(lines[1]):
            cuts += [lines.start(1), lines.end(1) + len(b"\n")]
    cuts.append(len(stored))
    return [stored[start:end] for start, end in pairwise(cuts)]


def _decode_part(part: bytes) -> list[str]:
    """Decode Unicode whole, and anything else a line at a time, since some lines may be UTF-8."""
    # Most files are ASCII, and the detector is slow to load.
    is_ascii = part.isascii() and b"\0" not in part
    encoding = "utf-8" if is_ascii else detect_encoding(part)
    if encoding and encoding.lower().startswith("utf"):
        with suppress(UnicodeDecodeError):  # A damaged part must not hide the others.
            text = part.decode(encoding)
            return [line.removesuffix("\n") for line in io.StringIO(text, newline=None)]
    return [_decode_line(line) for line in part.splitlines()]


def _decode_line(line: bytes) -> str:
    """Decode one line. If it is not text, escape its bytes, so that a save puts them back."""
    # The detector takes half a millisecond a line, and a zero byte here is from damaged UTF-16.
    if line.isascii() or b"\0" in line:
        return line.decode("ascii", errors="surrogateescape")
    # Joining files leaves byte-order marks, which say nothing of what was typed after them.
    line = _LEADING_UTF8_MARKS.sub(b"", line)
    encoding = detect_encoding(line.rstrip(_DOS_END_OF_FILE.encode()))
    try:
        return line.decode(encoding or "ascii")
    except UnicodeDecodeError:
        return line.decode("ascii", errors="surrogateescape")
