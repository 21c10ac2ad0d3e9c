"""Finding an unfinished game, which must agree with what Yahtzee's own commands list."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from clubroom.launcher.unfinished import latest_unfinished_game
from tests.support.system import SAMPLES, clubroom


@pytest.fixture
def database(home):
    (home / "yahtzee").mkdir(parents=True)
    return home / "yahtzee" / "games.db"


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("yahtzee-games-*.db")), ids=lambda p: p.name)
def test_each_version_gives_the_game_that_yahtzee_lists_first_and_is_not_changed(
    home, database, sample
):
    shutil.copy(sample, database)
    game = latest_unfinished_game(home)
    assert database.read_bytes() == sample.read_bytes()
    listed = json.loads(clubroom("yahtzee", "saved", "--format", "json").stdout)[0]
    assert game.arguments == ("resume", str(listed["id"]))
    assert game.standings == ", ".join(f"{p['name']}: {p['total']}" for p in listed["players"])


def test_a_game_that_is_finished_or_deleted_is_offered_no_longer(home):
    assert latest_unfinished_game(home) is None
    assert not home.exists()
    clubroom("yahtzee", "play", "--terminal", "--player", "Ada", stdin="quit\n")
    clubroom("yahtzee", "play", "--terminal", "--computer", "easy")
    assert latest_unfinished_game(home).standings == "Ada: 0"
    clubroom("yahtzee", "delete", "1", "--yes")
    assert latest_unfinished_game(home) is None


@pytest.mark.parametrize("contents", [b"", b"x", b"no database" * 100])
def test_a_damaged_database_gives_no_game_and_is_left_untouched(home, database, contents):
    database.write_bytes(contents)
    assert latest_unfinished_game(home) is None
    assert database.read_bytes() == contents


def test_a_busy_database_is_not_waited_for(home, database):
    shutil.copy(SAMPLES / "yahtzee-games-2.db", database)
    with closing(sqlite3.connect(database)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert latest_unfinished_game(home) is None
