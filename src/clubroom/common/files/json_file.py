"""JSON files that say what they are and which version."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.files.whole_files import read_file, update_file

Contents = TypeVar("Contents")

_SIGNS_OF_DAMAGE = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    RecursionError,
    ClubroomError,
)


class JsonFormat(NamedTuple, Generic[Contents]):
    """How one kind of file maps to objects. `decode({})` gives those of a file not yet made."""

    name: str
    version: int
    decode: Callable[[dict[str, Any]], Contents]
    encode: Callable[[Contents], dict[str, Any]]


class JsonFile(Generic[Contents]):
    """A file in one format. One that is damaged, newer or of another kind is never written to."""

    def __init__(self, path: Path, file_format: JsonFormat[Contents]) -> None:
        self._path = path
        self._format = file_format

    def read(self) -> Contents:
        return self._decode(read_file(self._path))

    def update(self, change: Callable[[Contents], Contents]) -> None:
        update_file(self._path, lambda stored: self._encode(change(self._decode(stored))))

    def _encode(self, contents: Contents) -> bytes:
        heading = {"format": self._format.name, "version": self._format.version}
        document = heading | self._format.encode(contents)
        return (json.dumps(document, indent=2, ensure_ascii=False) + "\n").encode()

    def _decode(self, stored: bytes | None) -> Contents:
        if stored is None:
            return self._format.decode({})
        move_it = "It is left untouched. Move it away to start afresh."
        try:
            document = json.loads(stored)
            if document["format"] != self._format.name:
                raise StorageError(f"{self._path} holds another kind of data.", move_it)
            if document["version"] > self._format.version:
                raise StorageError(
                    f"{self._path} was saved by a newer Clubroom.",
                    "It is left untouched. Update Clubroom to use it.",
                )
            return self._format.decode(document)
        except StorageError:
            raise
        except _SIGNS_OF_DAMAGE as error:
            raise StorageError(f"{self._path} is damaged.", move_it) from error
