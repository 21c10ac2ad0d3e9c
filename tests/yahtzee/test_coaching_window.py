"""Hints, the coach, reviews and real dice in the window."""

import pytest

from clubroom.common.domain.catalogue import YAHTZEE as APPLICATION
from clubroom.common.qt.widgets import Button
from clubroom.yahtzee.cli.wiring import new_lobby, new_reviews, new_stored_games
from clubroom.yahtzee.controller.settings import Pace
from clubroom.yahtzee.model.variants import YAHTZEE
from clubroom.yahtzee.views.window.main import YahtzeeWindow
from tests.yahtzee.helpers import ADA, add_result, assisted_names, finish


@pytest.fixture
def user(open_window, theme_for):
    """A user at the window's first page, with computers that play instantly."""
    lobby = new_lobby()
    lobby.settings.set_pace(Pace.INSTANT)
    window = YahtzeeWindow(theme_for(APPLICATION), lobby, new_stored_games(), new_reviews)
    window.show_setup()
    return open_window(window)


@pytest.fixture
def user_with_real_dice(user):
    """The user, in a new game as Ada against the easy computer, being asked for a roll."""
    user.type("Ada")
    user.choose("New game with real dice")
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
    user.double_click(user.button("Hint"))
    assert "assisted" in user.text
    user.press("3", "Space")
    user.type("1166")
    assert "assisted" not in user.text
    user.press("H")
    assert not assisted_names(new_lobby().resume().game)
    user.click("Show it")
    assert assisted_names(new_lobby().resume().game)


def test_a_hint_marks_the_dice_and_the_box_until_the_next_move(user_with_real_dice):
    user = user_with_real_dice
    sheet = user.find("Score sheet")
    user.type("11666")
    user.press("H", "H", "3")
    assert dice(user) == ["1", "1", "6 held", "6 to hold", "6 to hold"]
    assert "The hint aims for Sixes" in sheet.accessibleDescription()
    assert "Hold\xa06\xa06\xa06\nEnds in Sixes 66%" in user.text
    compared = user.answer("Close", lambda: user.click("Compare…"))
    assert "Hold\xa06\xa06\xa06\n265.1\nEnds in Sixes 66%" in compared
    user.press("Space")
    user.type("2345")
    assert "hint" not in sheet.accessibleDescription()
    assert "Hold 6 6 6" not in user.text
    user.press("H")
    assert "The hint marks Large straight" in sheet.accessibleDescription()
    assert not any("to hold" in die for die in dice(user))


def test_the_coach_speaks_beside_the_dice(user_with_real_dice):
    user = user_with_real_dice

    def save_two_points(dialog):
        dialog.click("2")
        dialog.click("Save")

    user.use_dialog(lambda: user.choose("Coach…"), save_two_points)
    user.type("11666 ")
    assert "Best was “Hold\xa06\xa06\xa06”" in user.text
    assert "Coach on" in user.text


def test_the_expert_plays_a_game_without_mistakes(user, qtbot):
    """Y2"""
    user.click(user.find("Remove player 2"))
    user.select("Kind of player 1", "Expert computer")
    user.click("Start the game")
    qtbot.waitUntil(lambda: "Expert bot scores" in user.text, timeout=30_000)

    def read(review):
        assert "Expert bot made no mistakes at all" in review.text
        review.click("Figures")
        return review.text

    assert "mistakes 0.00" in user.use_dialog(lambda: user.click("Review"), read)


def test_a_past_game_is_reviewed_with_its_costliest_decisions(user):
    """Y4"""
    finish(new_lobby().start(YAHTZEE, [ADA]))
    user.press("Ctrl+G")

    def read(review):
        review.click("Figures")
        chart = review.find("Expected total, after each turn")
        return review.rows("Costliest decisions"), chart.accessibleDescription().split(", ")

    rows, expected_totals = user.use_dialog(lambda: user.click("Review"), read)
    costs = [float(row[-1]) for row in rows]
    assert (len(costs), costs) == (4, sorted(costs, reverse=True))
    assert (expected_totals[0], len(expected_totals)) == ("255", 14)


def test_the_review_opens_as_a_lesson_whose_moves_can_be_tried_again(store, user):
    saved = add_result(store, Bot="11223", Ada="23456")
    user.press("Ctrl+G")

    def learn(review):
        assert review.text.startswith("Ada won by ")
        assert "These moves cost Ada most" in review.text
        assert [roll.accessibleDescription() for roll in review.visible_named("Roll")] == [
            "2 3 4 5 6"
        ] * 3
        review.press("1", "2", "3", "4")
        review.click("Roll 1 die")
        assert "Closer: “Hold\xa02\xa03\xa04\xa05” gains" in review.text
        review.click("Large straight  +40")
        assert "Yes! “Score Large straight” makes the most points" in review.text
        review.click([each for each in review.visible(Button) if each.text() == "Try again"][1])
        assert "Yes!" not in review.text
        review.click("Show the best move")
        assert "“Score Large straight” makes the most points. Scores 40" in review.text
        usable, reached = review.tab_stops()
        assert usable == reached

    user.use_dialog(lambda: user.click("Review"), learn)
    assert store.load(saved.number).game.log == saved.game.log
    assert not assisted_names(store.load(saved.number).game)
