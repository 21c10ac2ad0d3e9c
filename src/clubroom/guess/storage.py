"""The records file, which people may have edited by hand."""

import codecs
import contextlib
import re
from collections.abc import Sequence
from pathlib import Path

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.names import InvalidNameError, PlayerName
from clubroom.common.domain.text import quoted
from clubroom.common.files.whole_files import read_file, update_file
from clubroom.guess.controller import StoredRecords
from clubroom.guess.model.leaderboard import Leaderboard, Record

_COUNT = re.compile(r"[0-9]{1,18}|[0-9]{1,3}(,[0-9]{3}){1,5}")
_MARKS = re.compile(b"^(%b)+" % codecs.BOM_UTF8)
_DOS_END_OF_FILE = "\x1a"


class RecordsFile:
    """A text file with one `name wins losses` line per player (G18)."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def load(self) -> StoredRecords:
        records, unreadable = self._parse(read_file(self._path))
        warnings = [
            f"Skipped line {number} of {self._path}: {quoted(line.strip())}. "
            "It should read “name wins losses”."
            for number, line in unreadable.items()
        ]
        return StoredRecords(records, warnings)

    def add(self, records: Sequence[Record]) -> None:
        """Add to what the file holds now, which another copy may have changed."""

        def with_additions(stored: bytes | None) -> bytes:
            known, unreadable = self._parse(stored)
            ranking = Leaderboard([*known, *records]).ranking()
            lines = [f"{each.name} {each.wins} {each.losses}" for each in ranking]
            return "".join(f"{line}\n" for line in [*lines, *unreadable.values()]).encode()

        update_file(self._path, with_additions)

    def _parse(self, stored: bytes | None) -> tuple[list[Record], dict[int, str]]:
        """The records, and by number the lines that make no sense."""
        try:
            lines = _lines(stored or b"")
        except UnicodeDecodeError as error:
            raise self._not_text() from error
        records, unreadable = [], {}
        for number, line in enumerate(lines, start=1):
            fields = line.rstrip(_DOS_END_OF_FILE).split()
            if record := _record(fields):
                records.append(record)
            elif " ".join(fields).casefold() not in ("", "end of file"):
                unreadable[number] = line
        if not records and any("\0" in line for line in lines):
            raise self._not_text()
        return records, unreadable

    def _not_text(self) -> StorageError:
        return StorageError(
            f"{self._path} is damaged, or is not a text file.",
            "It is left untouched. Save it as plain text, or move it away to start afresh.",
        )


def _record(fields: list[str]) -> Record | None:
    """A name may hold spaces, so the counts are the last two fields."""
    if len(fields) >= 3 and all(map(_COUNT.fullmatch, fields[-2:])):
        wins, losses = (int(count.replace(",", "")) for count in fields[-2:])
        with contextlib.suppress(InvalidNameError):
            return Record(PlayerName(" ".join(fields[:-2])), wins, losses)
    return None


def _lines(stored: bytes) -> list[str]:
    if encoding := _wide_encoding(stored):
        # `echo` and most editors would append in single bytes.
        appended = re.search(rb"\n\0*([^\0]*[0-9][ \t]+[0-9][^\0]*)\Z", stored)
        end = appended.start(1) if appended else len(stored)
        stored = stored[:end].decode(encoding).encode() + stored[end:]
    # Line by line, since one editor may have added to the work of another.
    return [_decode(_MARKS.sub(b"", line)) for line in stored.splitlines()]


def _wide_encoding(stored: bytes) -> str | None:
    if stored.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if stored.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no byte-order mark, UTF-16 shows in the zero byte between a space and its count.
    if re.search(rb"[ \t]\0[0-9]", stored) and not re.search(rb"[0-9][ \t]+[0-9]", stored):
        return "utf-16-le" if stored[1::2].count(0) > stored[::2].count(0) else "utf-16-be"
    return None


def _decode(line: bytes) -> str:
    for encoding in ("utf-8", "cp1252"):
        with contextlib.suppress(UnicodeDecodeError):
            return line.decode(encoding)
    return line.decode("latin-1")  # For the five bytes that Windows-1252 leaves undefined.
