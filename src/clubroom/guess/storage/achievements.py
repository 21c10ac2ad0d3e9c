"""The JSON file of every player's stars, streaks and bests."""

from pathlib import Path
from typing import Any

from clubroom.common.domain.names import PlayerName
from clubroom.common.files.json_file import JsonFile, JsonFormat
from clubroom.common.parsing.stored_json import count_member, member, without_repeats
from clubroom.guess.controller.achievements import AchievementsByPlayer
from clubroom.guess.model.achievements import Achievements, GameKind
from clubroom.guess.model.numbers import NumberRange


def achievements_file(path: Path) -> JsonFile[AchievementsByPlayer]:
    """Return the file that keeps what the records file may not hold (G18)."""
    return JsonFile(path, JsonFormat("guess-achievements", 1, _decode, _encode))


def _decode(document: dict[str, Any]) -> AchievementsByPlayer:
    if not document:
        return {}
    return without_repeats(
        (PlayerName(member(player, "name", str)), _achievements(player))
        for player in member(document, "players", list)
    )


def _achievements(player: object) -> Achievements:
    bests = member(player, "bests", list)
    return Achievements(
        stars=count_member(player, "stars"),
        streak=count_member(player, "streak"),
        longest_streak=count_member(player, "longest_streak"),
        bests=without_repeats((_kind(best), count_member(best, "guesses")) for best in bests),
    )


def _kind(best: object) -> GameKind:
    numbers = NumberRange(member(best, "bottom", int), member(best, "top", int))
    mode_name = member(best, "mode", str)
    if not mode_name.isprintable():
        raise ValueError("A mode's name can't be shown.")
    return GameKind(numbers, mode_name)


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
