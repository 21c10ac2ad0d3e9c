"""The settings file. It is apart from the database, so that the window can open without that."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from clubroom.common.domain.names import PlayerName
from clubroom.common.files.json_file import JsonFile, JsonFormat
from clubroom.yahtzee.controller.ports import LEVELS
from clubroom.yahtzee.controller.settings import Pace, Settings
from clubroom.yahtzee.model.players import Entrant, seat
from clubroom.yahtzee.model.variants import RULE_SETS


def settings_file(path: Path) -> JsonFile[Settings]:
    return JsonFile(path, JsonFormat("yahtzee-settings", 1, _decode, _encode))


def _encode(settings: Settings) -> dict[str, Any]:
    return {
        "rules": settings.rules.name,
        "entrants": [asdict(each) for each in settings.entrants],
        "names": [str(each) for each in settings.names],
        "pace": settings.pace.name.lower(),
        "auto_roll": settings.auto_roll,
    }


def _decode(document: dict[str, Any]) -> Settings:
    if not document:
        return Settings()
    entrants = tuple(Entrant(**each) for each in document["entrants"])
    if any(player.level not in (None, *LEVELS) for player in seat(entrants)):
        raise ValueError("There is no such level.")
    names = tuple(map(PlayerName, document["names"]))
    pace, auto_roll = Pace[document["pace"].upper()], bool(document["auto_roll"])
    return Settings(RULE_SETS[document["rules"]], entrants, names, pace, auto_roll)
