"""Stars, streaks and bests: their rules, their use cases and their file."""

import json
from functools import cache

import pytest

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.names import PlayerName
from clubroom.guess.controller.game import GuessController
from clubroom.guess.model.achievements import Achievements, GameKind
from clubroom.guess.model.game import Game
from clubroom.guess.model.modes import MODES, Challenge, Standard
from clubroom.guess.model.numbers import USUAL_RANGE, NumberRange
from clubroom.guess.model.stars import StarScale, stars_of
from clubroom.guess.storage.achievements import achievements_file
from tests.guess.fakes import MemoryAchievements, MemoryStore, Rigged, in_memory, on_files
from tests.support.player_names import MemoryNames
from tests.support.system import SAMPLES

ADA = PlayerName("Ada")
USUAL = GameKind(USUAL_RANGE, "Standard")
each_mode = pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.name)


@pytest.fixture
def controller():
    controller = in_memory(MemoryStore(), Rigged(42))
    controller.sign_in("Ada")
    return controller


def play(controller, guesses, bottom="1", top="100", mode=None):
    """Find 42 with this many guesses, or run out of them first."""
    controller.start(bottom, top, mode or Standard())
    for entry in [bottom] * (guesses - 1) + ["42"]:
        if controller.is_playing:
            controller.guess(entry)
    return controller.award


@each_mode
@pytest.mark.parametrize("size", [10, 15, 16, 51, 52, 100, 123, 124, 300])
def test_halving_earns_three_stars_for_every_secret_and_some_secret_needs_all_of_par(mode, size):
    numbers = NumberRange(1, size)
    lengths = []
    for secret in range(1, size + 1):
        game = Game(numbers, mode, secret)
        while not game.outcome:
            game.guess(game.possible.middle)
        assert stars_of(game) == 3
        assert game.halving() == game.guesses
        lengths.append(len(game.guesses))
    assert max(lengths) == StarScale(numbers, mode).par


@each_mode
def test_no_way_of_guessing_is_sure_to_beat_par(mode):
    def after_side(side):
        close = min(side, mode.very_close_within)
        return max(fewest(close), fewest(side - close))

    @cache
    def fewest(size):
        splits = (max(after_side(below), after_side(size - 1 - below)) for below in range(size))
        return 1 + min(splits) if size else 0

    for size in range(2, 130):
        assert StarScale(NumberRange(1, size), mode).par == fewest(size)


@pytest.mark.parametrize(("guesses", "stars"), [(1, 3), (6, 3), (7, 2), (8, 2), (9, 1), (50, 0)])
def test_stars_for_1_to_100(controller, guesses, stars):
    assert play(controller, guesses).stars == stars


def test_a_streak_is_of_three_star_wins_and_the_longest_is_kept(controller):
    awards = [play(controller, guesses) for guesses in (5, 6, 7, 5, 5, 5, 50)]
    assert [award.after.streak for award in awards] == [1, 2, 0, 1, 2, 3, 0]
    assert [index for index, award in enumerate(awards) if award.is_longest_streak] == [1, 5]
    assert controller.achievements_of(ADA) == Achievements(17, 0, 3, {USUAL: 5})


def test_only_beating_an_earlier_best_in_the_same_kind_of_game_is_a_new_best(controller):
    is_new = [play(controller, guesses).is_new_best for guesses in (6, 6, 4, 1, 5)]
    assert is_new == [False, False, True, False, False]
    assert not play(controller, 2, mode=Challenge()).is_new_best
    assert not play(controller, 2, top="50").is_new_best
    assert controller.achievements_of(ADA).bests[USUAL] == 4


def test_a_warm_up_earns_one_star_and_leaves_the_streak_and_the_bests(controller):
    play(controller, 5)
    assert [play(controller, guesses, "40", "45").stars for guesses in (2, 3)] == [1, 0]
    assert controller.achievements_of(ADA) == Achievements(4, 1, 1, {USUAL: 5})


def test_a_cancelled_game_counts_for_nothing(controller):
    """G13"""
    before = play(controller, 5).after
    controller.play_again()
    for _ in range(10):
        controller.guess("1")
    assert controller.award is None
    controller.cancel()
    assert controller.achievements_of(ADA) == before


def test_each_player_has_their_own_and_the_best_of_all_is_named(controller):
    play(controller, 3)
    controller.sign_in("Ben")
    assert play(controller, 5).after == Achievements(3, 1, 1, {USUAL: 5})
    assert controller.best_holder(USUAL) == (ADA, 3)


def test_games_that_could_not_be_saved_count_and_are_saved_once_in_order():
    store = MemoryAchievements()
    controller = GuessController(MemoryStore(), store, MemoryNames(), Rigged(42))
    controller.sign_in("Ada")
    store.is_full = True
    play(controller, 9)
    assert play(controller, 5).after.stars == 4
    assert "New stars are kept only until you leave" in controller.warnings[0]
    store.is_full = False
    play(controller, 6)
    assert (store.everyone, controller.warnings) == ({ADA: Achievements(7, 2, 2, {USUAL: 5})}, ())


def test_two_copies_add_to_one_streak_and_the_records_file_holds_none_of_it(tmp_path):
    """G18"""
    copies = [on_files(tmp_path / "records.txt", Rigged(42)) for _ in range(2)]
    for copy in copies:
        copy.sign_in("Ada")
    assert [play(copy, 5).after.streak for copy in copies * 2] == [1, 2, 3, 4]
    assert (tmp_path / "records.txt").read_text() == "Ada 4 0\n"


def test_version_1_opens_whole():
    stored = achievements_file(SAMPLES / "guess-achievements-1.json").read()
    assert stored == {PlayerName("Zoë"): Achievements(14, 2, 3, {USUAL: 4})}


@pytest.mark.parametrize(
    "change",
    [
        {"stars": -1},
        {"stars": True},
        {"streak": "2"},
        {"name": ""},
        {"bests": [{"bottom": 5, "top": 1}]},
    ],
)
def test_a_damaged_file_is_named_and_left_untouched_and_play_goes_on(tmp_path, change):
    document = json.loads((SAMPLES / "guess-achievements-1.json").read_bytes())
    document["players"][0] |= change
    path = tmp_path / "achievements.json"
    path.write_text(json.dumps(document))
    with pytest.raises(StorageError, match=r"achievements\.json is damaged"):
        achievements_file(path).read()
    controller = on_files(tmp_path / "records.txt", Rigged(42))
    controller.sign_in("Ada")
    assert play(controller, 5).stars == 3
    assert json.loads(path.read_text()) == document
    assert (tmp_path / "records.txt").read_text() == "Ada 1 0\n"


def test_two_entries_for_one_player_are_refused_and_neither_is_lost(tmp_path):
    document = json.loads((SAMPLES / "guess-achievements-1.json").read_bytes())
    document["players"].append(document["players"][0] | {"name": "ZOË"})
    path = tmp_path / "achievements.json"
    path.write_text(json.dumps(document))
    with pytest.raises(StorageError, match=r"achievements\.json is damaged"):
        achievements_file(path).update(lambda everyone: everyone)
    assert json.loads(path.read_text()) == document
