import pytest

from clubroom.common.domain.catalogue import YAHTZEE as APPLICATION
from clubroom.yahtzee.cli.wiring import new_lobby, new_reviews, new_stored_games
from clubroom.yahtzee.controller.settings import Pace
from clubroom.yahtzee.model.variants import YAHTZEE
from clubroom.yahtzee.views.window.main import YahtzeeWindow
from tests.yahtzee.helpers import ADA, assisted_names, finish


@pytest.fixture
def user(open_window, theme_for):
    lobby = new_lobby()
    lobby.settings.set_pace(Pace.INSTANT)
    window = YahtzeeWindow(theme_for(APPLICATION), lobby, new_stored_games(), new_reviews())
    window.show_setup()
    return open_window(window)


@pytest.fixture
def at_a_table(user):
    user.type("Ada")
    user.click("Real dice")
    user.click("Start the game")
    return user


def dice(user):
    return sorted(user.find("Dice").accessibleDescription().split(", "))


def test_real_dice_are_clicked_or_typed_and_can_be_corrected(at_a_table):
    user = at_a_table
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


def test_a_hint_asks_before_it_marks_the_player(at_a_table):
    user = at_a_table
    user.type("11666")
    assert "assisted" in user.answer("Play on", lambda: user.press("H"))
    assert not assisted_names(new_lobby().resume().game)
    _, hint = user.use_dialogs(
        lambda: user.click("Hint"), lambda it: it.click("Show the hint"), lambda it: it.text
    )
    assert "Hold 6 6 6\n265.1\nEnds in Sixes 66%" in hint
    assert assisted_names(new_lobby().resume().game)


def test_the_coach_speaks_beside_the_dice(at_a_table):
    user = at_a_table
    user.use_dialog(lambda: user.choose("Coach…"), lambda it: [it.click("2"), it.click("Save")])
    user.type("11666 ")
    assert "Best was “Hold 6 6 6”" in user.text
    assert "Coach on" in user.text


def test_the_expert_takes_a_seat(user, qtbot):
    """Y2"""
    user.click(user.find("Remove player 2"))
    user.click("Expert")
    user.click("Start the game")
    qtbot.waitUntil(lambda: "Expert bot scores" in user.text, timeout=30_000)
    review = user.use_dialog(lambda: user.click("Review"), lambda it: it.text)
    assert "mistakes 0.00" in review


def test_a_past_game_is_reviewed_with_its_costliest_decisions(user):
    """Y4"""
    finish(new_lobby().start(YAHTZEE, [ADA]))
    user.press("Ctrl+H")

    def read(review):
        chart = review.find("Expected total, after each turn")
        return review.rows("Costliest decisions"), chart.accessibleDescription().split(", ")

    rows, course = user.use_dialog(lambda: user.click("Review"), read)
    costs = [float(row[-1]) for row in rows]
    assert (len(costs), costs) == (4, sorted(costs, reverse=True))
    assert (course[0], len(course)) == ("255", 14)
