"""The JSON file of every player's stars, streaks and bests."""

from pathlib import Path
from typing import Any

from clubroom.common.domain.names import PlayerName
from clubroom.common.files.json_file import JsonFile, JsonFormat
from clubroom.common.parsing.stored_json import member
from clubroom.guess.controller.achievements import AchievementsByPlayer
from clubroom.guess.model.achievements import Achievements, GameKind
from clubroom.guess.model.numbers import HUGE, NumberRange


def achievements_file(path: Path) -> JsonFile[AchievementsByPlayer]:
    """Return the file that keeps what the records file may not hold (G18)."""
    return JsonFile(path, JsonFormat("guess-achievements", 1, _decode, _encode))


def _decode(document: dict[str, Any]) -> AchievementsByPlayer:
    if not document:
        return {}
    return {
        PlayerName(member(player, "name", str)): Achievements(
            stars=_count(player, "stars"),
            streak=_count(player, "streak"),
            longest_streak=_count(player, "longest_streak"),
            bests={_kind(best): _count(best, "guesses") for best in member(player, "bests", list)},
        )
        for player in member(document, "players", list)
    }


def _kind(best: object) -> GameKind:
    numbers = NumberRange(member(best, "bottom", int), member(best, "top", int))
    mode_name = member(best, "mode", str)
    if not mode_name.isprintable():
        raise ValueError("A mode's name can't be shown.")
    return GameKind(numbers, mode_name)


def _count(stored: object, name: str) -> int:
    count = member(stored, name, int)
    if not 0 <= count < HUGE:
        raise ValueError(f"No game could have left {name} at that.")
    return count


def _encode(everyone: AchievementsByPlayer) -> dict[str, Any]:
    players = [
        {
            "name": str(name),
            "stars": achievements.stars,
            "streak": achievements.streak,
            "longest_streak": achievements.longest_streak,
            "bests": [_encode_best(*best) for best in achievements.bests.items()],
        }
        for name, achievements in everyone.items()
    ]
    return {"players": players}


def _encode_best(kind: GameKind, guesses: int) -> dict[str, Any]:
    numbers = kind.numbers
    return {
        "bottom": numbers.bottom,
        "top": numbers.top,
        "mode": kind.mode_name,
        "guesses": guesses,
    }
