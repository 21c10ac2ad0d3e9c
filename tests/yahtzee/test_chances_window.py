"""The chance of winning and the champion in the window."""

from threading import Event

import pytest
from PySide6.QtTest import QTest

from clubroom.common.domain.catalogue import YAHTZEE as APPLICATION
from clubroom.common.domain.progress import ignore_progress
from clubroom.yahtzee.cli.wiring import new_computers, new_lobby, new_reviews, new_stored_games
from clubroom.yahtzee.controller.chances import WinningChances
from clubroom.yahtzee.controller.reviews import Reviews
from clubroom.yahtzee.controller.settings import Pace
from clubroom.yahtzee.model.seeded_dice import SeededDice
from clubroom.yahtzee.model.variants import YAHTZEE
from clubroom.yahtzee.views.window.main import YahtzeeWindow
from tests.yahtzee.helpers import ADA, CHAMPION, assisted_names, last_turn_needing_20, played


@pytest.fixture(scope="module", autouse=True)
def _solved():
    new_computers().forecaster_for(YAHTZEE).prepare(ignore_progress)


@pytest.fixture
def resume(open_window, theme_for, store):
    """A function that stores a game and opens it in the window."""

    def open_game(game):
        store.add(game, SeededDice(0))
        lobby = new_lobby()
        lobby.settings.set_pace(Pace.INSTANT)
        window = YahtzeeWindow(theme_for(APPLICATION), lobby, new_stored_games(), new_reviews)
        window.show_game(lobby.resume())
        return open_window(window)

    return open_game


@pytest.fixture
def tables_may_finish(monkeypatch):
    """An event without which the tables never become ready."""
    event = Event()
    prepare = WinningChances.prepare

    def held_up(chances, progress):
        while not event.wait(0.01):
            progress(0.4)
        prepare(chances, progress)

    monkeypatch.setattr(WinningChances, "prepare", held_up)
    return event


def sheet(user):
    return user.find("Score sheet").accessibleDescription()


@pytest.fixture
def user_needing_20(resume, qtbot):
    user = resume(last_turn_needing_20())
    qtbot.waitUntil(lambda: "Likely to win: 0%, 100%" in sheet(user))
    return user


def test_the_chances_can_be_turned_off_and_stay_off(user_needing_20):
    user = user_needing_20
    assert "1 reroll left · 20 needed to win" in user.text
    user.choose("Show the chance of winning")
    assert "Likely to win" not in sheet(user)
    assert not new_lobby().settings.current.show_chances
    assert not assisted_names(new_lobby().resume().game)


def test_a_person_plays_on_while_the_tables_are_prepared_and_the_champion_waits(
    resume, tables_may_finish, qtbot
):
    """Y2"""
    user = resume(played("roll 12345", entrants=(ADA, CHAMPION)))
    assert "Likely to win: …, …" in sheet(user)
    user.press("Up", "Enter")
    qtbot.waitUntil(lambda: "The champion is learning these rules: 40%." in user.text)
    qtbot.wait(50)
    assert len(new_lobby().resume().game.filled_boxes) == 1
    tables_may_finish.set()
    qtbot.waitUntil(lambda: "round 2 of 13" in user.text)
    assert "%" in sheet(user)


def test_a_hint_says_when_the_win_calls_for_another_move(user_needing_20):
    user = user_needing_20
    user.press("H", "H")
    assert "You need 20, so play safe." in user.text
    assert "The hint marks Chance" in sheet(user)


def test_a_finished_game_has_its_graph_and_its_review_has_the_turning_points(user_needing_20):
    user = user_needing_20
    user.press("Down", "Enter")
    assert "Round 13: Ada scored 19" in user.find("Chance of winning").accessibleDescription()

    def read_chances(review):
        review.click("Ben")
        lesson = review.text
        review.click("Chances")
        return lesson, review.text

    lesson, chances = user.use_dialog(lambda: user.click("Review"), read_chances)
    assert "Round 13: Ada scored 19 in Chance. Their chance fell from 50% to 7%." in chances
    assert "When Ben had to play for the win" in chances
    assert "to win" in lesson


def test_a_hint_says_if_it_could_not_allow_for_the_win(resume, tables_may_finish):
    user = resume(last_turn_needing_20())
    user.press("H", "H")
    assert "This is for points only, until the chances are ready." in user.text


def test_a_failure_to_prepare_is_reported_and_not_waited_for(resume, monkeypatch, qtbot):
    def fail(*_):
        raise MemoryError

    monkeypatch.setattr(WinningChances, "prepare", fail)
    with qtbot.captureExceptions() as raised:
        resume(last_turn_needing_20())
        qtbot.waitUntil(lambda: bool(raised))
    assert raised[0][0] is MemoryError


def test_the_graph_takes_the_spare_room_and_explains_its_dots(user_needing_20):
    user = user_needing_20
    user.press("Down", "Enter")
    user.window.resize(1920, 1040)
    QTest.qWait(1)
    graph = user.find("Chance of winning")
    assert graph.height() > user.window.height() / 3
    assert "Ada scored 19 in Chance" in graph.captions
    assert not user.has_to_scroll()


def test_the_lesson_does_not_give_an_exercise_away(user_needing_20, monkeypatch):
    user = user_needing_20
    user.press("Space", "Down", "Enter")
    # In the last round Ben rolled all five again, which cost both points and the win.
    exercises = Reviews.exercises

    def of_the_last_round(reviews, review, course):
        mistakes = [mistake for mistake in review.mistakes if mistake.round == 13]
        return exercises(reviews, review._replace(mistakes=mistakes), course)

    def read(review):
        review.click("Ben")
        lesson = review.text
        review.click("Chances")
        return lesson, review.text

    monkeypatch.setattr(Reviews, "exercises", of_the_last_round)
    lesson, chances = user.use_dialog(lambda: user.click("Review"), read)
    assert "Round 13 · cost" in lesson
    assert "In round 13" not in lesson
    assert "In round 13" in chances
