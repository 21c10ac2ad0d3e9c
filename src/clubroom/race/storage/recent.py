"""The JSON file that lists the races which were opened lately on this computer."""

from pathlib import Path
from typing import Any

from clubroom.common.files.json_file import JsonFile, JsonFormat
from clubroom.common.parsing.stored_json import member, optional_member
from clubroom.race.controller.opener import RecentRace, RecentRaces


def recent_races_file(path: Path) -> JsonFile[RecentRaces]:
    return JsonFile(path, JsonFormat("race-recent", 1, _decode, _encode))


def _encode(races: RecentRaces) -> dict[str, Any]:
    return {"races": [race._asdict() for race in races]}


def _decode(document: dict[str, Any]) -> RecentRaces:
    if not document:
        return ()
    return tuple(
        RecentRace(
            member(race, "title", str),
            member(race, "location", str),
            optional_member(race, "is_being_timed", bool) or False,
        )
        for race in member(document, "races", list)
    )
