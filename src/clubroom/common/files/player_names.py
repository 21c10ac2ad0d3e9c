"""The file of players' names, which all three games offer when they ask who is playing."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.names import PlayerName
from clubroom.common.files.json_file import JsonFile, JsonFormat
from clubroom.common.parsing.stored_json import member, of_type

MOST_NAMES = 30


class PlayerNamesFile:
    """The latest players' names, in a JSON file in the data folder. It fulfils `PlayerNames`.

    A file that can't be read offers no names and is left untouched. One that can't be saved
    costs only some typing next time. So neither is worth stopping a game for, or a warning.
    """

    def __init__(self, data_folder: Path) -> None:
        self._file = JsonFile(
            data_folder / "player-names.json", JsonFormat("player-names", 1, _decode, _encode)
        )

    def latest_first(self) -> list[PlayerName]:
        try:
            return self._file.read()
        except StorageError:
            return []

    def remember(self, names: Sequence[PlayerName]) -> None:
        """Put these names first, spelt as they are now, and drop the oldest of too many."""
        with suppress(StorageError):
            self._file.update(lambda known: list(dict.fromkeys([*names, *known]))[:MOST_NAMES])


def _decode(document: dict[str, Any]) -> list[PlayerName]:
    if not document:
        return []
    return [PlayerName(of_type(name, str)) for name in member(document, "names", list)]


def _encode(names: list[PlayerName]) -> dict[str, Any]:
    return {"names": [str(name) for name in names]}
