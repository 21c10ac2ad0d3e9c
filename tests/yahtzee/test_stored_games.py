"""The saving, resuming and listing of games, through the controllers and a real database."""

import contextlib
import json
import shutil
import sqlite3
import subprocess
import sys
from datetime import date

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import settings

from clubroom.common.db.database import Database
from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.domain.names import PlayerName
from clubroom.common.files.player_names import PlayerNamesFile
from clubroom.yahtzee.cli.wiring import new_lobby, new_stored_games
from clubroom.yahtzee.controller.lobby import CannotResumeError
from clubroom.yahtzee.controller.ports import NoSuchGameError, PlayedElsewhereError
from clubroom.yahtzee.controller.settings import Pace, Settings
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.errors import IllegalMoveError
from clubroom.yahtzee.model.players import Entrant
from clubroom.yahtzee.model.seeded_dice import SeededDice
from clubroom.yahtzee.model.steps import Keep, Score
from clubroom.yahtzee.model.variants import MAXI_YATZY, YAHTZEE, YATZY
from clubroom.yahtzee.storage.games import SqlGameStore
from clubroom.yahtzee.storage.schema import SCHEMA, TABLES
from tests.support.system import KILLED, SAMPLES
from tests.yahtzee.helpers import (
    ADA,
    BEN,
    COMPUTERS,
    EASY,
    MEDIUM,
    add_result,
    advance,
    finish,
    first_box,
    sheets_of,
    whole_state,
)
from tests.yahtzee.test_game import ANY_GAME, random_game


@pytest.fixture
def lobby():
    return new_lobby()


def tamper(path, statement):
    """Change the database behind the application's back."""
    with contextlib.closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


@settings(max_examples=12)
@ANY_GAME
def test_saving_and_loading_at_any_point_changes_nothing(tmp_path_factory, random, rules, players):
    """Y3 Y4"""
    database = Database(tmp_path_factory.mktemp("y") / "games.db", SCHEMA)
    store = SqlGameStore(database, COMPUTERS, date.today)
    first, *later = random_game(random, rules, players)
    saved = store.add(first, SeededDice(-(10**30)))
    for game in [game for game in later if random.random() < 0.05 or game.is_over]:
        saved = store.save(saved, game)
        loaded = store.load(saved.number)
        assert loaded == saved
        assert whole_state(loaded.game) == whole_state(game)


def test_a_seeded_game_resumed_at_every_step_ends_as_the_unbroken_one(lobby):
    """Y3"""
    unbroken = finish(lobby.start(YAHTZEE, [ADA, MEDIUM], seed=5))
    controller = lobby.start(YAHTZEE, [ADA, MEDIUM], seed=5)
    while not controller.game.is_over:
        controller = lobby.resume()
        advance(controller)
    assert whole_state(controller.game) == whole_state(unbroken)


def test_undoing_buys_no_other_roll(lobby):
    controller = lobby.start(YAHTZEE, [ADA])
    controller.roll()
    controller.play(Score(YAHTZEE.box("ones")))
    controller.roll()
    seen = controller.game.turn.dice
    controller = lobby.resume()
    controller.undo()
    controller.play(Keep(Dice()))
    controller.play(Score(YAHTZEE.box("chance")))
    controller.roll()
    assert controller.game.turn.dice == seen
    assert new_stored_games().unfinished().games[0].players[0].is_assisted


def test_nobody_moves_for_the_computer(lobby):
    controller = lobby.start(YAHTZEE, [EASY, ADA])
    controller.roll()
    with pytest.raises(IllegalMoveError, match="Easy bot's turn"):
        controller.play(first_box(controller.game))


def test_the_latest_played_is_resumed_unless_another_is_named(lobby):
    """Y3"""
    with pytest.raises(CannotResumeError):
        lobby.resume()
    first, second = (lobby.start(YATZY, [ADA]) for _ in range(2))
    first.roll()
    assert lobby.resume().number == first.number
    assert whole_state(lobby.resume(second.number).game) == whole_state(second.game)
    finish(first)
    assert lobby.resume().number == second.number
    with pytest.raises(CannotResumeError, match="finished"):
        lobby.resume(first.number)


def test_the_second_to_move_is_told_and_overwrites_nothing(lobby):
    here = lobby.start(YAHTZEE, [ADA])
    here.roll()
    there = new_lobby().resume()
    here.play(Score(YAHTZEE.box("chance")))
    with pytest.raises(PlayedElsewhereError):
        there.play(Score(YAHTZEE.box("ones")))
    assert whole_state(there.game) == whole_state(here.game) == whole_state(lobby.resume().game)


def test_a_deleted_game_is_not_brought_back_nor_its_number_reused(lobby):
    controller = lobby.start(YAHTZEE, [ADA])
    new_stored_games().delete(controller.number)
    assert lobby.start(YAHTZEE, [BEN]).number != controller.number
    with pytest.raises(NoSuchGameError):
        controller.roll()


def test_a_kill_during_a_save_loses_only_the_move_that_was_not_confirmed(lobby):
    before = lobby.start(YAHTZEE, [ADA])
    before.roll()
    script = """if True:
        import os
        from sqlalchemy import Engine, event
        from clubroom.yahtzee.cli.wiring import new_lobby
        from clubroom.yahtzee.model.steps import parse_move

        @event.listens_for(Engine, "before_cursor_execute")
        def kill_in_mid_save(connection, cursor, statement, *_):
            if statement.startswith("INSERT INTO players"):
                os.kill(os.getpid(), 9)

        controller = new_lobby().resume()
        controller.play(parse_move("score chance", controller.game.rules))
    """
    assert subprocess.call([sys.executable, "-c", script]) == KILLED
    assert whole_state(lobby.resume().game) == whole_state(before.game)
    assert finish(before).is_over


@pytest.mark.parametrize(
    "damage",
    [
        "log = 'roll 9'",
        "log = 'score chance'",
        "rules = 'triple-yahtzee'",
        "seed = 'x'",
        "log = x'ff'",
        "log = CAST(x'ff' AS TEXT)",
        "seed = x'31'",
    ],
)
def test_a_damaged_game_is_named_and_the_others_still_open(lobby, path, damage):
    good, bad = (lobby.start(YAHTZEE, [ADA]) for _ in range(2))
    tamper(path, f"UPDATE games SET {damage} WHERE number = {bad.number}")
    with pytest.raises(StorageError, match=f"Game {bad.number} is damaged"):
        lobby.resume()
    assert whole_state(lobby.resume(good.number).game) == whole_state(good.game)
    assert good.number in [game.number for game in new_stored_games().unfinished().games]


@pytest.mark.parametrize(
    "damage",
    [
        "games SET date = 'May' WHERE number",
        "players SET sheet = '{' WHERE game",
        "players SET sheet = '[]' WHERE game",
        "players SET total = 'many' WHERE game",
        "games SET date = 5 WHERE number",
    ],
)
def test_a_damaged_row_costs_a_list_only_that_game(store, path, damage):
    add_result(store, Ada="12345")
    add_result(store, Ben="12345")
    tamper(path, f"UPDATE {damage} = 1")
    found = new_stored_games().results()
    assert [game.number for game in found.games] == [2]
    assert "Game 1 is damaged" in found.warnings[0]
    assert "Ben" in [score.name for score in new_stored_games().high_scores(YAHTZEE)]


def test_a_fault_in_the_code_is_not_reported_as_a_damaged_game(lobby, monkeypatch):
    def faulty(*_):
        raise TypeError("A fault of our own.")

    lobby.start(YAHTZEE, [ADA]).roll()
    monkeypatch.setattr("clubroom.yahtzee.storage.games.parse_step", faulty)
    monkeypatch.setattr("clubroom.yahtzee.storage.lists.stored_rules", faulty)
    with pytest.raises(TypeError):
        lobby.resume()
    with pytest.raises(TypeError):
        new_stored_games().unfinished()


def test_a_computer_from_a_newer_release_is_refused(lobby, path):
    lobby.start(YAHTZEE, [EASY])
    tamper(path, "UPDATE players SET level = 'psychic'")
    with pytest.raises(ClubroomError, match="newer Clubroom"):
        lobby.resume()


def test_results_are_listed_newest_first_a_page_at_a_time(store):
    """Y5 Y6"""
    games = [add_result(store, Ada="12345", Ben="11223").game for _ in range(5)]
    pages = [new_stored_games().page("", index, size=2) for index in range(3)]
    assert [[game.number for game in page.games] for page in pages] == [[5, 4], [3, 2], [1]]
    assert [page.has_older for page in pages] == [True, True, False]
    summary, sheet = pages[0].games[0], games[-1].players[1].sheet
    assert (summary.date, summary.players[1].total) == (date(2026, 5, 3), sheet.total)
    assert summary.players[1].sheet == sheet.lines()


@pytest.mark.parametrize(
    ("search", "numbers"), [("zoe", [1]), ("OË", [1]), ("a", [2, 1]), ("%", []), ("_", [])]
)
def test_search_is_by_any_part_of_a_name(store, search, numbers):
    add_result(store, Ada="12345", Zoë="12345")
    add_result(store, Sam="12345")
    assert [game.number for game in new_stored_games().results(search).games] == numbers


def test_high_scores_are_peoples_unassisted_results_in_one_rule_set(store, lobby):
    add_result(store, Ada="12345", Ben="23456", Bot="23456")
    add_result(store, ADA="11223")
    add_result(store, YATZY, Cy="23456")
    add_result(store, assisted=True, Dee="23456")
    finish(lobby.start(YAHTZEE, [Entrant("Ed")], seed=1))
    lobby.start(YAHTZEE, [Entrant("Flo")])
    stored_games = new_stored_games()
    best = [(score.name, score.total) for score in stored_games.high_scores(YAHTZEE)]
    assert best == [("Ben", 110), ("Ada", 100), ("ADA", 18)]
    averages = {row.name.lower(): (row.games, row.mean) for row in stored_games.averages(YAHTZEE)}
    assert averages == {"ben": (1, 110), "bot": (1, 110), "ada": (2, 59)}


def test_names_and_the_last_line_up_are_remembered(lobby):
    lobby.start(YAHTZEE, [ADA, BEN])
    lobby.start(YATZY, [Entrant("Cy"), Entrant("ada"), MEDIUM])
    remembered = new_lobby().settings.current
    assert (remembered.rules, remembered.entrants[2]) == (YATZY, MEDIUM)
    assert list(map(str, remembered.names)) == ["Cy", "ada", "Ben"]


def test_names_are_shared_with_the_other_games_and_released_ones_are_kept(path, home):
    path.with_name("settings.json").write_bytes((SAMPLES / "yahtzee-settings-1.json").read_bytes())
    released = [str(name) for name in new_lobby().settings.current.names]
    shared = PlayerNamesFile(home)
    shared.remember([PlayerName("Noor")])
    new_lobby().start(YAHTZEE, [Entrant("Kit"), Entrant(), EASY])
    assert released
    assert list(map(str, new_lobby().known_names())) == ["Kit", "Noor", *released]
    assert list(map(str, shared.latest_first())) == ["Kit", "Noor"]


def test_damaged_settings_stop_nothing(path):
    path.with_name("settings.json").write_text("{")
    lobby = new_lobby()
    assert lobby.start(YAHTZEE, [ADA]).number == 1
    assert "settings.json is damaged" in lobby.settings.warnings[0]


@pytest.mark.parametrize(
    "damage",
    [
        {"entrants": 3},
        {"entrants": [{"name": 3}]},
        {"entrants": [{"level": "psychic"}]},
        {"names": [None]},
        {"pace": "warp"},
        {"rules": ["yatzy"]},
    ],
    ids=str,
)
def test_a_setting_of_the_wrong_kind_is_reported_as_damage(path, damage):
    sample = json.loads((SAMPLES / "yahtzee-settings-1.json").read_bytes())
    path.with_name("settings.json").write_text(json.dumps(sample | damage))
    assert "settings.json is damaged" in new_lobby().settings.warnings[0]


def test_version_1_opens_whole(path, store):
    shutil.copy(SAMPLES / "yahtzee-games-1.db", path)
    shutil.copy(SAMPLES / "yahtzee-settings-1.json", path.with_name("settings.json"))
    stored_games = new_stored_games()
    summaries = [*stored_games.results().games, *stored_games.unfinished().games]
    totals = [(game.rules.name, [player.total for player in game.players]) for game in summaries]
    assert totals == [
        ("maxi-yatzy", [67, 366]),
        ("yatzy", [50, 281]),
        ("yahtzee-free-joker", [36, 291]),
        ("yahtzee", [28, 226]),
        ("maxi-yatzy", [17, 132]),
    ]
    for summary in summaries:
        game = store.load(summary.number).game
        assert [sheet.lines() for sheet in sheets_of(game)] == [
            player.sheet for player in summary.players
        ]
    assert finish(new_lobby().resume()).is_over
    assert new_lobby().settings.current == Settings(
        MAXI_YATZY, (ADA, EASY), (PlayerName("Ada"), PlayerName("Zoë")), Pace.FAST, auto_roll=True
    )


def test_the_migrations_lead_to_the_tables_that_the_code_uses(path):
    with Database(path, SCHEMA).reading() as connection:
        differences = compare_metadata(MigrationContext.configure(connection), TABLES)
    assert [(kind, table.name) for kind, table in differences] == [
        ("remove_table", "clubroom_schema")
    ]


def test_a_computers_first_roll_does_not_make_a_game_worth_keeping():
    """Y3"""
    controller = new_lobby().start(YAHTZEE, [EASY, ADA])
    controller.roll()
    controller.leave()
    assert not new_stored_games().unfinished().games


def test_a_game_that_has_begun_elsewhere_is_not_dropped_on_leaving():
    """Y3"""
    controller = new_lobby().start(YAHTZEE, [ADA])
    new_lobby().resume().roll()
    controller.leave()
    assert new_lobby().resume().game.has_begun
