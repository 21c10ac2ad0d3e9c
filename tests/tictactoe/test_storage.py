"""The scores file and the ladder file: what they keep, and how they treat damage."""

import json

import pytest

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.names import PlayerName
from clubroom.tictactoe.model.ladder import ClimbProgress
from clubroom.tictactoe.model.players import Computer, Match, Person
from clubroom.tictactoe.model.score import Score, Tally
from clubroom.tictactoe.storage import LadderFile, ScoresFile
from tests.support.system import SAMPLES
from tests.tictactoe.helpers import ADA, BEN, LEVELS

SAMPLE = SAMPLES / "tictactoe-scores-1.json"
LADDER_SAMPLE = SAMPLES / "tictactoe-ladder-1.json"


def add_point(path, host, opponent):
    point = Score((Tally(host, 1), Tally(opponent)))
    ScoresFile(path, LEVELS).update(Match(host, opponent), lambda score: score.plus(point))


def test_version_1_opens_whole():
    assert ScoresFile(SAMPLE, LEVELS).load() == [
        Score((Tally(ADA, 3, 1), Tally(Computer(LEVELS["smart"]), 2)), draws=4),
        Score((Tally(BEN, 1), Tally(ADA, 5, 2))),
    ]


def test_scores_last_between_runs_with_the_latest_first(tmp_path):
    """T8"""
    path = tmp_path / "scores.json"
    easy = Computer(LEVELS["easy"])
    namesake = Person(PlayerName(str(easy)))
    for host, opponent in ((ADA, BEN), (ADA, easy), (ADA, namesake), (BEN, ADA)):
        add_point(path, host, opponent)
    assert ScoresFile(path, LEVELS).load() == [
        Score((Tally(BEN, 1), Tally(ADA, 1))),
        Score((Tally(ADA, 1), Tally(namesake))),
        Score((Tally(ADA, 1), Tally(easy))),
    ]


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("3", "-3"),
        ("3", '"3"'),
        ("smart", "genius"),
        ('"Ben"', "7"),
        ("Ben", "Ada"),
        ('"scores"', '"s"'),
        ("3", "true"),
        ("3", "3.0"),
        ("3", "null"),
        ('"smart"', '["smart"]'),
        ('"smart"', "null"),
        ('"Ben"', '""'),
        ('"name"', '"n"'),
        ('"points"', '"p"'),
        ('"assisted"', '"a"'),
        ('"draws"', '"d"'),
        ('"players"', '"p"'),
        ('"scores": [', '"scores": [7,'),
        ('"scores": [', '"scores": {}, "s": ['),
        ('"players": [', '"players": [7,'),
        ('"players": [', '"players": [], "p": ['),
        ('"players": [', '"players": [{"name": "Cy", "points": 0, "assisted": 0},'),
    ],
)
def test_nonsense_is_named_as_damage_and_left_untouched(tmp_path, good, bad):
    path = tmp_path / "scores.json"
    text = SAMPLE.read_text().replace(good, bad)
    path.write_text(text)
    with pytest.raises(StorageError, match=r"scores\.json is damaged"):
        add_point(path, ADA, BEN)
    assert path.read_text() == text


def test_a_fault_in_the_decoder_is_not_blamed_on_the_file():
    with pytest.raises(TypeError):
        ScoresFile(SAMPLE, levels=None).load()


def test_version_1_of_the_ladder_opens_whole():
    ladder = LadderFile(LADDER_SAMPLE)
    assert ladder.load(ADA) == ClimbProgress(4, has_first_draw=True, games=9, fewest_games=12)
    assert ladder.load(BEN) == ClimbProgress(1, games=3)


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("4", "-4"),
        ("4", "true"),
        ("true", "1"),
        ("12", '"12"'),
        ('"Ben"', '""'),
        ("[", "[7,"),
        ('"Ben"', '"ADA"'),
    ],
)
def test_a_damaged_ladder_is_named_and_left_untouched(tmp_path, good, bad):
    path = tmp_path / "ladder.json"
    text = LADDER_SAMPLE.read_text().replace(good, bad)
    path.write_text(text)
    with pytest.raises(StorageError, match=r"ladder\.json is damaged"):
        LadderFile(path).update(ADA, lambda _: ClimbProgress())
    assert path.read_text() == text


def test_two_scores_for_one_pair_are_refused_and_neither_is_lost(tmp_path):
    document = json.loads(SAMPLE.read_bytes())
    document["scores"] *= 2
    path = tmp_path / "scores.json"
    path.write_text(json.dumps(document))
    with pytest.raises(StorageError, match=r"scores\.json is damaged"):
        ScoresFile(path, LEVELS).load()
