"""The use cases of Guess the number, with no view."""

import time
from random import Random

import pytest

from clubroom.common.domain.names import PlayerName
from clubroom.guess import cli
from clubroom.guess.controller.game import GameInProgressError, NoPlayerError
from clubroom.guess.model.game import GameOverError
from clubroom.guess.model.leaderboard import Record
from clubroom.guess.model.modes import Challenge, Standard
from clubroom.guess.model.numbers import USUAL_RANGE, NotANumberError, NumberRange
from tests.guess.fakes import MemoryStore, Rigged, in_memory

ADA = PlayerName("Ada")


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
def controller(store):
    controller = in_memory(store, Rigged(42))
    controller.sign_in("Ada")
    return controller


def win(controller):
    controller.start("", "", Standard())
    controller.guess("42")


def secret_of_next_game(controller, bottom="1", top="1,000,000,000"):
    controller.start(bottom, top, Challenge())
    while controller.is_playing:
        controller.guess(str(controller.game.possible.middle))
    return controller.game.reveal()


def test_a_game_needs_a_player(store):
    """G2"""
    with pytest.raises(NoPlayerError):
        in_memory(store, Random()).start("", "", Standard())


def test_no_range_means_1_to_100_with_no_warning(controller):
    """G4"""
    assert controller.start(" ", "", Standard()) is None
    assert controller.game.range == NumberRange(1, 100)


def test_an_invalid_range_means_1_to_100_with_a_warning(controller):
    """G4 G5"""
    assert "9 to 3 is not a range" in controller.start("9", "3", Standard())
    assert controller.game.range == USUAL_RANGE


def test_what_is_no_number_costs_no_guess(controller):
    """G8"""
    controller.start("", "", Standard())
    with pytest.raises(NotANumberError):
        controller.guess("7.5")
    assert controller.game.guesses_left == 49


def test_every_finished_game_is_counted_once(controller):
    """G11 G12"""
    win(controller)
    controller.play_again()
    controller.guess("42")
    controller.start("41", "42", Standard())
    controller.guess("41")
    with pytest.raises(GameOverError):
        controller.guess("42")
    assert controller.standing == Record(ADA, wins=2, losses=1)


def test_playing_again_keeps_the_range_and_the_mode(controller):
    """G12"""
    secret_of_next_game(controller, "40", "50")
    controller.play_again()
    assert (controller.game.range, controller.game.guesses_left) == (NumberRange(40, 50), 4)


def test_a_cancelled_game_is_neither_won_nor_lost(controller, store):
    """G13"""
    controller.start("", "", Standard())
    controller.guess("1")
    controller.cancel()
    assert not controller.is_playing
    assert controller.standing == Record(ADA)
    assert store.records == []


def test_players_change_only_between_games(controller):
    """G19"""
    controller.start("", "", Standard())
    with pytest.raises(GameInProgressError):
        controller.sign_in("Ben")
    controller.guess("42")
    controller.sign_in("Ben")
    assert controller.standing == Record(PlayerName("Ben"))
    controller.sign_in("ADA")
    assert (str(controller.standing.name), controller.standing.wins) == ("Ada", 1)


def test_any_number_in_the_range_may_be_the_secret(store):
    """G21"""
    controller = in_memory(store, Random(1))
    controller.sign_in("Ada")
    assert {secret_of_next_game(controller, "500", "505") for _ in range(60)} == {*range(500, 506)}


def test_the_generator_is_seeded_from_the_time(monkeypatch):
    """G22"""

    def secret_at(moment):
        with monkeypatch.context() as patch:
            patch.setattr(time, "time_ns", lambda: moment)
            controller = cli.new_controller()
        controller.sign_in("Ada")
        return secret_of_next_game(controller)

    assert secret_at(1000) == secret_at(1000) != secret_at(1001)


def test_a_result_that_cannot_be_saved_is_shown_and_saved_later(controller, store):
    store.is_full = True
    win(controller)
    assert controller.standing.wins == 1
    assert "The disk is full" in controller.warnings[0]
    store.is_full = False
    win(controller)
    assert controller.standing.wins == 2
    assert len(store.records) == 2
    assert controller.warnings == ()
