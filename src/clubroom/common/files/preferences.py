"""The user's choices of how windows look, and the one file that keeps them for all applications."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from clubroom.common.files.json_file import JsonFile, JsonFormat
from clubroom.common.parsing.stored_json import member, of_type, optional_member

# In per cent.
ZOOM_STEPS = (80, 90, 100, 110, 125, 150, 175, 200)


class Appearance(StrEnum):
    """The choice of light colours, dark colours, or whichever the desktop has."""

    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


@dataclass(frozen=True)
class WindowSize:
    """The size in pixels of one application's window, at one zoom, when it is not maximised."""

    application: str
    zoom: int
    width: int
    height: int
    is_maximised: bool = False


@dataclass(frozen=True)
class Preferences:
    """The user's choices of how every window looks. `zoom` is one of the `ZOOM_STEPS`.

    `runner_columns` names the columns of the race desk's list of runners, once any are chosen.
    `window_sizes` has the size at which each application was last closed.
    """

    appearance: Appearance = Appearance.SYSTEM
    zoom: int = 100
    animation: bool = True
    runner_columns: tuple[str, ...] = ()
    window_sizes: tuple[WindowSize, ...] = ()


def preferences_file(data_folder: Path) -> JsonFile[Preferences]:
    """Return the file in which the preferences are kept."""
    return JsonFile(data_folder / "preferences.json", JsonFormat("preferences", 1, _decode, asdict))


def _decode(document: dict[str, Any]) -> Preferences:
    if not document:
        return Preferences()
    zoom = member(document, "zoom", int)
    if zoom not in ZOOM_STEPS:
        raise ValueError("The zoom is not one of the steps.")
    runner_columns = optional_member(document, "runner_columns", list) or []
    return Preferences(
        appearance=Appearance(member(document, "appearance", str)),
        zoom=zoom,
        animation=member(document, "animation", bool),
        runner_columns=tuple(of_type(name, str) for name in runner_columns),
        window_sizes=tuple(
            map(_decode_size, optional_member(document, "window_sizes", list) or [])
        ),
    )


def _decode_size(stored: object) -> WindowSize:
    zoom, width, height = (member(stored, name, int) for name in ("zoom", "width", "height"))
    is_maximised = optional_member(stored, "is_maximised", bool) or False
    return WindowSize(member(stored, "application", str), zoom, width, height, is_maximised)
