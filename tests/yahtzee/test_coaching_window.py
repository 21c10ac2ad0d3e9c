"""Hints, the coach, reviews and real dice in the window."""

import pytest

from clubroom.common.domain.catalogue import YAHTZEE as APPLICATION
from clubroom.yahtzee.cli.wiring import new_lobby, new_reviews, new_stored_games
from clubroom.yahtzee.controller.settings import Pace
from clubroom.yahtzee.model.variants import YAHTZEE
from clubroom.yahtzee.views.window.main import YahtzeeWindow
from tests.yahtzee.helpers import ADA, assisted_names, finish


@pytest.fixture
def user(open_window, theme_for):
    """A user at the window's first page, with computers that play instantly."""
    lobby = new_lobby()
    lobby.settings.set_pace(Pace.INSTANT)
    window = YahtzeeWindow(theme_for(APPLICATION), lobby, new_stored_games(), new_reviews())
    window.show_setup()
    return open_window(window)


@pytest.fixture
def user_with_real_dice(user):
    """The user, in a new game as Ada against the easy computer, being asked for a roll."""
    user.type("Ada")
    user.click("Real dice")
    user.click("Start the game")
    return user


def dice(user):
    return sorted(user.find("Dice").accessibleDescription().split(", "))


def test_real_dice_are_clicked_or_typed_and_can_be_corrected(user_with_real_dice):
    user = user_with_real_dice
    user.click("6")
    user.type("665")
    user.press("Backspace")
    assert "Roll 5 dice:  6 6 6 _ _" in user.text
    user.type("12")
    user.click("Mistyped? Correct the roll")
    user.type("4")
    user.press("Escape")
    assert dice(user) == list("12666")
    user.press("Ctrl+E")
    user.type("66666")
    user.press("2", "4", "Space")
    assert dice(user) == ["6 held"] * 2
    user.type("123")
    assert dice(user) == ["1", "2", "3", "6 held", "6 held"]


def test_a_hint_asks_before_it_marks_the_player(user_with_real_dice):
    user = user_with_real_dice
    user.type("11666")
    assert "assisted" in user.answer("Play on", lambda: user.press("H"))
    assert not assisted_names(new_lobby().resume().game)
    _, hint = user.use_dialogs(
        lambda: user.click("Hint"),
        lambda dialog: dialog.click("Show the hint"),
        lambda dialog: dialog.text,
    )
    assert "Hold 6 6 6\n265.1\nEnds in Sixes 66%" in hint
    assert assisted_names(new_lobby().resume().game)


def test_the_coach_speaks_beside_the_dice(user_with_real_dice):
    user = user_with_real_dice

    def save_two_points(dialog):
        dialog.click("2")
        dialog.click("Save")

    user.use_dialog(lambda: user.choose("Coach…"), save_two_points)
    user.type("11666 ")
    assert "Best was “Hold 6 6 6”" in user.text
    assert "Coach on" in user.text


def test_the_expert_plays_a_game_without_mistakes(user, qtbot):
    """Y2"""
    user.click(user.find("Remove player 2"))
    user.click("Expert")
    user.click("Start the game")
    qtbot.waitUntil(lambda: "Expert bot scores" in user.text, timeout=30_000)
    review = user.use_dialog(lambda: user.click("Review"), lambda dialog: dialog.text)
    assert "mistakes 0.00" in review


def test_a_past_game_is_reviewed_with_its_costliest_decisions(user):
    """Y4"""
    finish(new_lobby().start(YAHTZEE, [ADA]))
    user.press("Ctrl+H")

    def read(review):
        chart = review.find("Expected total, after each turn")
        return review.rows("Costliest decisions"), chart.accessibleDescription().split(", ")

    rows, expected_totals = user.use_dialog(lambda: user.click("Review"), read)
    costs = [float(row[-1]) for row in rows]
    assert (len(costs), costs) == (4, sorted(costs, reverse=True))
    assert (expected_totals[0], len(expected_totals)) == ("255", 14)
