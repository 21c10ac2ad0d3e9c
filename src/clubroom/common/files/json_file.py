"""JSON files that begin by saying which kind of data they hold, and in which version."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.files.whole_files import read_file, update_file
from clubroom.common.parsing.stored_json import member

Contents = TypeVar("Contents")

# JSON that is nested too deeply raises RecursionError, and a value that breaks a rule of the model
# raises ClubroomError. Anything else is a fault in Clubroom, and must not be blamed on the file.
_SIGNS_OF_DAMAGE = (ValueError, RecursionError, ClubroomError)
_MOVE_IT_AWAY = "It is left untouched. Move it away to start afresh."


class JsonFormat(NamedTuple, Generic[Contents]):
    """One kind of JSON file: its name, its version, and how it maps to objects and back.

    `decode({})` must give the contents of a file that has not been made yet. For a damaged
    document `decode` must raise ValueError, as the checks in `parsing.stored_json` do.
    """

    name: str
    version: int
    decode: Callable[[dict[str, Any]], Contents]
    encode: Callable[[Contents], dict[str, Any]]


class JsonFile(Generic[Contents]):
    """A JSON file in a given format, which is read and replaced whole.

    A file that is damaged, newer or of another kind raises StorageError, and is never written to.
    """

    def __init__(self, path: Path, file_format: JsonFormat[Contents]) -> None:
        self._path = path
        self._format = file_format

    def read(self) -> Contents:
        """Return the file's contents, or the format's defaults if there is no file yet."""
        return self._decode(read_file(self._path))

    def update(self, change: Callable[[Contents], Contents]) -> None:
        """Replace the contents with `change(contents)`, while other copies wait their turn."""
        update_file(self._path, lambda stored: self._encode(change(self._decode(stored))))

    def _encode(self, contents: Contents) -> bytes:
        heading = {"format": self._format.name, "version": self._format.version}
        document = heading | self._format.encode(contents)
        return (json.dumps(document, indent=2, ensure_ascii=False) + "\n").encode()

    def _decode(self, stored: bytes | None) -> Contents:
        if stored is None:
            return self._format.decode({})
        try:
            document = json.loads(stored)
            self._check_heading(document)
            return self._format.decode(document)
        except StorageError:
            raise
        except _SIGNS_OF_DAMAGE as error:
            raise StorageError(f"{self._path} is damaged.", _MOVE_IT_AWAY) from error

    def _check_heading(self, document: object) -> None:
        if member(document, "format", str) != self._format.name:
            raise StorageError(f"{self._path} holds another kind of data.", _MOVE_IT_AWAY)
        if member(document, "version", int) > self._format.version:
            raise StorageError(
                f"{self._path} was saved by a newer Clubroom.",
                "It is left untouched. Update Clubroom to use it.",
            )
