"""The use cases of tic-tac-toe, with no view."""

from random import Random
from typing import NamedTuple

import pytest

from clubroom.common.domain.names import PlayerName
from clubroom.common.files.player_names import PlayerNamesFile
from clubroom.tictactoe.controller.setup import Choices, SetupController, Stores
from clubroom.tictactoe.model.board import Board, GameOverError, Mark
from clubroom.tictactoe.model.game import NothingToUndoError
from clubroom.tictactoe.model.players import SameNameError, Starter
from clubroom.tictactoe.storage import LadderFile
from tests.tictactoe.helpers import ADA, BEN, DRAW, O_WINS, VARIANTS, X_WINS, MemoryStore


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
def setup(store, tmp_path):
    stores = {
        "classic": Stores(store, LadderFile(tmp_path / "classic.json")),
        "vanishing": Stores(MemoryStore(), LadderFile(tmp_path / "vanishing.json")),
    }
    return SetupController(VARIANTS, stores, PlayerNamesFile(tmp_path), Random(1))


def two_people(setup, host="Ada", opponent="Ben", starter=Starter.HOST):
    return setup.start(
        Choices(host, against_computer=False, opponent_name=opponent, starter=starter)
    )


def play(match, cells):
    for cell in cells:
        match.play(int(cell))


class Totals(NamedTuple):
    """The whole score between Ada and Ben. A figure that is left out is zero."""

    ada: int = 0
    ada_assisted: int = 0
    ben: int = 0
    ben_assisted: int = 0
    draws: int = 0


def totals(match):
    ada = match.score.tally_of(ADA)
    ben = match.score.tally_of(BEN)
    return Totals(ada.points, ada.assisted, ben.points, ben.assisted, match.score.draws)


def test_the_computer_replies_at_once(setup):
    """T2"""
    match = setup.start(Choices("Ada", level="smart"))
    match.play(1)
    assert (str(match.game.board), match.game.to_move) == ("X...O....", ADA)


def test_a_computer_that_starts_plays_x(setup):
    """T3"""
    match = setup.start(Choices("Ada", level="smart", starter=Starter.OPPONENT))
    assert (str(match.game.board), match.game.mark_of(ADA)) == ("....X....", Mark.O)


@pytest.mark.parametrize(
    ("starter", "expected"),
    [
        (Starter.HOST, [ADA] * 3),
        (Starter.OPPONENT, [BEN] * 3),
        (Starter.TAKE_TURNS, [ADA, BEN, ADA]),
    ],
)
def test_either_side_can_start(setup, starter, expected):
    """T3"""
    match = two_people(setup, starter=starter)
    for player in expected:
        match.rematch()  # Starting over is no way to get the first move.
        assert match.game.to_move == player
        play(match, X_WINS)
        match.rematch()


def test_a_win_adds_a_point_and_a_draw_is_only_tallied(setup):
    """T8"""
    match = two_people(setup)
    for cells in (X_WINS, DRAW, O_WINS, "15"):
        play(match, cells)
        match.rematch()
    assert totals(match) == Totals(ada=1, ben=1, draws=1)


def test_scores_are_kept_per_pair_whoever_is_named_first(setup):
    """T8"""
    play(two_people(setup), X_WINS)
    play(two_people(setup, opponent="Cy"), X_WINS)
    assert totals(two_people(setup, "BEN", "ada")) == Totals(ada=1)


def test_resetting_clears_one_pair_only(setup):
    play(two_people(setup), X_WINS)
    other = two_people(setup, opponent="Cy")
    play(other, X_WINS)
    other.reset_score()
    assert two_people(setup, opponent="Cy").score.tally_of(ADA).points == 0
    assert totals(two_people(setup)).ada == 1


def test_a_win_with_help_scores_and_is_marked_for_whoever_was_helped(setup):
    match = two_people(setup)
    match.hint()
    assert len(match.advice) == 9
    play(match, X_WINS)
    assert totals(match) == Totals(ada=1, ada_assisted=1)
    assert match.advice == ()
    match.rematch()
    play(match, "19")
    match.undo()  # Ben's move.
    play(match, "4253")
    assert totals(match) == Totals(ada=2, ada_assisted=1)


def test_undoing_the_last_move_takes_the_result_back(setup):
    match = two_people(setup)
    play(match, X_WINS)
    with pytest.raises(GameOverError):
        match.hint()
    match.undo()
    assert totals(match) == Totals()
    match.play(3)
    assert totals(match) == Totals(ada=1, ada_assisted=1)


def test_undo_takes_back_the_computers_reply_but_never_its_opening(setup):
    match = setup.start(Choices("Ada", level="smart", starter=Starter.OPPONENT))
    match.play(1)
    match.undo()
    assert match.game.board == Board.parse("....X....")
    with pytest.raises(NothingToUndoError):
        match.undo()


def test_names_may_be_left_out_but_not_shared(setup):
    assert list(map(str, two_people(setup, " ", "").match.players)) == ["Player 1", "Player 2"]
    with pytest.raises(SameNameError):
        two_people(setup, "Ada", "ADA")


def test_the_last_players_are_suggested(setup):
    assert setup.last_choices() == Choices()
    play(two_people(setup), X_WINS)
    assert setup.last_choices() == Choices("Ada", against_computer=False, opponent_name="Ben")
    setup.start(Choices("Cy", level="hard")).reset_score()
    assert setup.last_choices() == Choices("Cy", level="hard")


def test_a_point_that_cannot_be_saved_is_shown_and_saved_later(setup, store):
    match = two_people(setup)
    store.is_full = True
    play(match, X_WINS)
    assert totals(match).ada == 1
    assert "The disk is full" in match.warning
    store.is_full = False
    match.rematch()
    play(match, X_WINS)
    assert totals(two_people(setup)).ada == 2
    assert match.warning is None


def test_names_from_other_games_are_offered_and_then_those_that_the_scores_hold(setup, tmp_path):
    play(two_people(setup), X_WINS)
    play(two_people(setup, "", "Cy"), X_WINS)
    assert list(map(str, PlayerNamesFile(tmp_path).latest_first())) == ["Cy", "Ada", "Ben"]
    (tmp_path / "player-names.json").unlink()
    PlayerNamesFile(tmp_path).remember([PlayerName("Zoë"), PlayerName("BEN")])
    assert list(map(str, setup.known_names())) == ["Zoë", "BEN", "Cy", "Ada"]


def test_before_any_score_the_latest_name_from_another_game_is_suggested(setup, tmp_path):
    PlayerNamesFile(tmp_path).remember([PlayerName("Zoë")])
    assert setup.last_choices() == Choices("Zoë")


def test_the_vanishing_game_has_scores_of_its_own_and_is_never_suggested(setup):
    play(two_people(setup), DRAW)
    vanishing = setup.start(Choices("Ada", False, opponent_name="Ben", variant="vanishing"))
    play(vanishing, X_WINS)
    assert totals(vanishing) == Totals(ada=1)
    assert totals(two_people(setup)) == Totals(draws=1)
    assert setup.last_choices().variant == "classic"
