"""The scores file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from clubroom.common.domain.names import PlayerName
from clubroom.common.files.json_file import JsonFile, JsonFormat
from clubroom.tictactoe.controller.score_keeper import ScoreChange
from clubroom.tictactoe.model.levels import Level
from clubroom.tictactoe.model.players import Computer, Match, Person
from clubroom.tictactoe.model.score import Score, Tally


class ScoresFile:
    """Every pair's score (T8) in one JSON file, the most recently played first."""

    def __init__(self, path: Path, levels: Mapping[str, Level]) -> None:
        self._levels = levels
        self._file = JsonFile(path, JsonFormat("tictactoe-scores", 1, self._decode, _encode))

    def load(self) -> list[Score]:
        return self._file.read()

    def update(self, match: Match, change: ScoreChange) -> None:
        def with_change(scores: list[Score]) -> list[Score]:
            score = Score.nil(match)  # So that this match's host and spellings are the ones kept.
            by_pair = {each.pair: each for each in scores}
            return [change(score.plus(by_pair.pop(score.pair, score))), *by_pair.values()]

        self._file.update(with_change)

    def _decode(self, document: dict[str, Any]) -> list[Score]:
        return [self._score(each) for each in (document["scores"] if document else [])]

    def _score(self, entry: dict[str, Any]) -> Score:
        first, second = map(self._tally, entry["players"])
        if first.player == second.player:
            raise ValueError("A score needs two players.")
        return Score((first, second), _count(entry["draws"]))

    def _tally(self, entry: dict[str, Any]) -> Tally:
        player = (
            Computer(self._levels[entry["level"]])
            if "level" in entry
            else Person(PlayerName(entry["name"]))
        )
        return Tally(player, _count(entry["points"]), _count(entry["assisted"]))


def _count(value: object) -> int:
    if type(value) is not int or value < 0:
        raise ValueError("A count is a whole number.")
    return value


def _encode(scores: list[Score]) -> dict[str, Any]:
    def encoded(tally: Tally) -> dict[str, Any]:
        player = tally.player
        who = (
            {"level": player.level.name} if isinstance(player, Computer) else {"name": str(player)}
        )
        return {**who, "points": tally.points, "assisted": tally.assisted}

    return {
        "scores": [
            {"players": [encoded(tally) for tally in score.tallies], "draws": score.draws}
            for score in scores
        ]
    }
