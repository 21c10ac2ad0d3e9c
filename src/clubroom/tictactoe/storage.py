"""The files that keep tic-tac-toe's scores and climbs. Each variant has its own."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from clubroom.common.domain.names import PlayerName
from clubroom.common.files.json_file import JsonFile, JsonFormat
from clubroom.common.parsing.stored_json import count_member, member, of_type, without_repeats
from clubroom.tictactoe.controller.progress_keeper import ProgressChange
from clubroom.tictactoe.controller.score_keeper import ScoreChange
from clubroom.tictactoe.model.ladder import ClimbProgress
from clubroom.tictactoe.model.levels import Level
from clubroom.tictactoe.model.players import Computer, Match, Person, Player
from clubroom.tictactoe.model.score import Score, Tally


class ScoresFile:
    """The JSON file with every pair's score (T8), the most recently played first.

    A computer player is stored as its level's name, which is looked up in `levels`.
    """

    def __init__(self, path: Path, levels: Mapping[str, Level]) -> None:
        self._levels = levels
        file_format = JsonFormat("tictactoe-scores", version=1, decode=self._decode, encode=_encode)
        self._file = JsonFile(path, file_format)

    def load(self) -> list[Score]:
        return self._file.read()

    def update(self, match: Match, change: ScoreChange) -> None:
        """Change a pair's score as it stands in the file, and move that score to the front."""

        def with_change(scores: list[Score]) -> list[Score]:
            by_pair = {stored.pair: stored for stored in scores}
            # Starting from nil keeps this match's host first, and its spelling of the names.
            score = Score.nil(match)
            if score.pair in by_pair:
                score = score.plus(by_pair.pop(score.pair))
            return [change(score), *by_pair.values()]

        self._file.update(with_change)

    def _decode(self, document: dict[str, Any]) -> list[Score]:
        if not document:
            return []
        scores = map(self._decode_score, member(document, "scores", list))
        return list(without_repeats((score.pair, score) for score in scores).values())

    def _decode_score(self, entry: object) -> Score:
        tallies = [self._decode_tally(tally) for tally in member(entry, "players", list)]
        if len(tallies) != 2 or tallies[0].player == tallies[1].player:
            raise ValueError("A score needs two players.")
        return Score((tallies[0], tallies[1]), draws=count_member(entry, "draws"))

    def _decode_tally(self, entry: object) -> Tally:
        return Tally(
            self._decode_player(entry),
            points=count_member(entry, "points"),
            assisted=count_member(entry, "assisted"),
        )

    def _decode_player(self, entry: object) -> Player:
        if "level" not in of_type(entry, dict):
            return Person(PlayerName(member(entry, "name", str)))
        level_name = member(entry, "level", str)
        if level_name not in self._levels:
            raise ValueError(f"There is no level {level_name}.")
        return Computer(self._levels[level_name])


class LadderFile:
    """The JSON file with each person's progress up one ladder."""

    def __init__(self, path: Path) -> None:
        file_format = JsonFormat("tictactoe-ladder", 1, _decode_climbs, _encode_climbs)
        self._file = JsonFile(path, file_format)

    def load(self, person: Person) -> ClimbProgress:
        return self._file.read().get(person, ClimbProgress())

    def update(self, person: Person, change: ProgressChange) -> None:
        """Change a person's progress as it stands in the file."""
        self._file.update(
            lambda climbs: climbs | {person: change(climbs.get(person, ClimbProgress()))}
        )


def _decode_climbs(document: dict[str, Any]) -> dict[Person, ClimbProgress]:
    if not document:
        return {}
    return without_repeats(
        (Person(PlayerName(member(entry, "name", str))), _decode_progress(entry))
        for entry in member(document, "climbs", list)
    )


def _decode_progress(entry: dict[str, Any]) -> ClimbProgress:
    has_reached_top = entry.get("fewest_games") is not None
    return ClimbProgress(
        rungs_passed=count_member(entry, "rungs_passed"),
        has_first_draw=member(entry, "has_first_draw", bool),
        games=count_member(entry, "games"),
        fewest_games=count_member(entry, "fewest_games") if has_reached_top else None,
    )


def _encode_climbs(climbs: dict[Person, ClimbProgress]) -> dict[str, Any]:
    entries = [{"name": str(person), **progress._asdict()} for person, progress in climbs.items()]
    return {"climbs": entries}


def _encode(scores: list[Score]) -> dict[str, Any]:
    return {"scores": [_encode_score(score) for score in scores]}


def _encode_score(score: Score) -> dict[str, Any]:
    return {"players": [_encode_tally(tally) for tally in score.tallies], "draws": score.draws}


def _encode_tally(tally: Tally) -> dict[str, Any]:
    counts = {"points": tally.points, "assisted": tally.assisted}
    if isinstance(tally.player, Computer):
        return {"level": tally.player.level.name, **counts}
    return {"name": str(tally.player), **counts}
