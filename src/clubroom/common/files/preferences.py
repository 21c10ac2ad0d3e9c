"""How someone likes their windows. One file serves all applications."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from clubroom.common.files.json_file import JsonFile, JsonFormat

ZOOM_STEPS = (80, 90, 100, 110, 125, 150, 175, 200)


class Appearance(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


@dataclass(frozen=True)
class Preferences:
    appearance: Appearance = Appearance.SYSTEM
    zoom: int = 100
    animation: bool = True


def preferences_file(data_folder: Path) -> JsonFile[Preferences]:
    return JsonFile(data_folder / "preferences.json", JsonFormat("preferences", 1, _decode, asdict))


def _decode(document: dict[str, Any]) -> Preferences:
    if not document:
        return Preferences()
    if document["zoom"] not in ZOOM_STEPS:
        raise ValueError("The zoom is not one of the steps.")
    return Preferences(
        Appearance(document["appearance"]), document["zoom"], bool(document["animation"])
    )
