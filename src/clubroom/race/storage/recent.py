"""The races that were opened lately."""

from pathlib import Path
from typing import Any

from clubroom.common.files.json_file import JsonFile, JsonFormat
from clubroom.race.controller.opener import RecentRace


def recent_file(path: Path) -> JsonFile[tuple[RecentRace, ...]]:
    return JsonFile(path, JsonFormat("race-recent", 1, _decode, _encode))


def _encode(races: tuple[RecentRace, ...]) -> dict[str, Any]:
    return {"races": [each._asdict() for each in races]}


def _decode(document: dict[str, Any]) -> tuple[RecentRace, ...]:
    stored = document["races"] if document else ()
    return tuple(RecentRace(str(each["title"]), str(each["location"])) for each in stored)
