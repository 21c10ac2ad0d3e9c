"""The settings file. It is apart from the database, so that the window can open without that."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from clubroom.common.domain.names import PlayerName
from clubroom.common.files.json_file import JsonFile, JsonFormat
from clubroom.common.parsing.stored_json import member, of_type, optional_member
from clubroom.yahtzee.controller.settings import CoachedSeat, Pace, Settings
from clubroom.yahtzee.model.players import Computer, Entrant, name_entrants
from clubroom.yahtzee.model.variants import RULE_SETS

Named = TypeVar("Named")


def settings_file(
    path: Path, computers: Mapping[str, Computer], defaults: Settings
) -> JsonFile[Settings]:
    """Return the store of the settings. `computers` has the computer for each level's name."""
    decode = partial(_decode, computers=computers, defaults=defaults)
    return JsonFile(path, JsonFormat("yahtzee-settings", 1, decode, _encode))


def _encode(settings: Settings) -> dict[str, Any]:
    return {
        "rules": settings.rules.name,
        "entrants": [
            {"name": entrant.name, "level": entrant.way_of_playing.level}
            for entrant in settings.entrants
        ],
        "names": [str(name) for name in settings.names],
        "pace": settings.pace.name.lower(),
        "auto_roll": settings.auto_roll,
        "coached": [each._asdict() for each in settings.coached],
        "show_chances": settings.show_chances,
    }


def _decode(
    document: dict[str, Any], computers: Mapping[str, Computer], defaults: Settings
) -> Settings:
    """Read the settings, or raise ValueError or ClubroomError if they are damaged."""
    if not document:
        return defaults
    entrants = [_decode_entrant(item, computers) for item in member(document, "entrants", list)]
    name_entrants(entrants)  # It refuses a line-up that could not start a game.
    return Settings(
        rules=_look_up(member(document, "rules", str), RULE_SETS),
        entrants=tuple(entrants),
        names=tuple(PlayerName(of_type(name, str)) for name in member(document, "names", list)),
        pace=_look_up(member(document, "pace", str).upper(), Pace.__members__),
        auto_roll=member(document, "auto_roll", bool),
        coached=tuple(map(_decode_coached, optional_member(document, "coached", list) or [])),
        show_chances=optional_member(document, "show_chances", bool) is not False,
    )


def _decode_entrant(stored: object, computers: Mapping[str, Computer]) -> Entrant:
    name = optional_member(stored, "name", str) or ""
    level = optional_member(stored, "level", str)
    if level is None:
        return Entrant(name)
    return Entrant(name, _look_up(level, computers))


def _decode_coached(stored: object) -> CoachedSeat:
    game, seat = member(stored, "game", int), member(stored, "seat", int)
    return CoachedSeat(game, seat, member(stored, "tolerance", float))


def _look_up(name: str, known: Mapping[str, Named]) -> Named:
    if name not in known:
        raise ValueError(f"Expected one of {', '.join(known)}.")
    return known[name]
