"""Chip readers' files on this computer, and the note of which of them are followed."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from clubroom.common.domain.text import printable
from clubroom.common.files.json_file import JsonFormat
from clubroom.common.parsing.stored_json import member, of_type, optional_member
from clubroom.race.controller.chips.ports import FollowedFile
from clubroom.race.storage.chips.follower import FileFollower
from clubroom.race.storage.chips.reader_file import read_reader_file


class LocalReaderFiles:
    """The opener of readers' files by their paths. It fulfils `ReaderFiles`."""

    def lines_of(self, file: str) -> list[str]:
        return read_reader_file(Path(file))

    def follower_of(self, file: str) -> FileFollower:
        return FileFollower(Path(file))

    def name_of(self, file: str) -> str:
        return printable(Path(file).name)

    def full_path_of(self, file: str) -> str:
        # A link is left as it is, since a reader's software may point it at each new file.
        path = Path(file)
        return str(path.parent.resolve() / path.name)


def _encode(files: Sequence[FollowedFile] | None) -> dict[str, Any]:
    return {"files": [each._asdict() for each in files or ()]}


def _decode(document: dict[str, Any]) -> Sequence[FollowedFile] | None:
    files = (of_type(each, dict) for each in optional_member(document, "files", list) or ())
    return [
        FollowedFile(
            member(each, "file", str), member(each, "point", str), member(each, "offset", int)
        )
        for each in files
    ]


FOLLOWED_FILES = JsonFormat("race-followed", 1, _decode, _encode)
