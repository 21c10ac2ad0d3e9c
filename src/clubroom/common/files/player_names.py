"""The one list of players' names that all three games offer.

A game's controller asks for the protocol `PlayerNames`, of `common.domain.names`:

    def __init__(self, ..., player_names: PlayerNames) -> None:
        self._player_names = player_names

    def known_names(self) -> list[PlayerName]:
        # The game's own names follow, so that those from before this list are offered too.
        return list(dict.fromkeys([*self._player_names.latest_first(), *self._own_names()]))

    def start(self, people: Sequence[PlayerName]) -> None:
        self._player_names.remember(people)

The game's `cli.py` passes it `PlayerNamesFile(data_folder())`, and its window hands the known
names to a `NameField`, of `common.qt.name_field`.
"""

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
    """The latest players' names, in a JSON file in the data folder.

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
