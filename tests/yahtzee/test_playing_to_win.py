"""The chances and the moves for the win, through the controllers and the console."""

import json

import pytest

from clubroom.common.domain.progress import ignore_progress
from clubroom.yahtzee.cli.wiring import new_lobby, new_reviews
from clubroom.yahtzee.model.seeded_dice import SeededDice
from clubroom.yahtzee.model.steps import parse_move
from clubroom.yahtzee.model.variants import YAHTZEE
from tests.support.system import clubroom
from tests.support.terminal import Terminal
from tests.yahtzee.helpers import (
    ADA,
    CHAMPION,
    EASY,
    after,
    assisted_names,
    finish,
    last_turn_needing_20,
)


@pytest.fixture
def last_turn(store):
    """The controller of a stored game in which Ben has 34445, and wins by stopping."""
    store.add(last_turn_needing_20(), SeededDice(0))
    controller = new_lobby().resume()
    controller.chances.prepare(ignore_progress)
    return controller


def test_until_the_tables_are_ready_there_are_no_chances_and_no_waiting():
    controller = new_lobby().start(YAHTZEE, [CHAMPION, ADA])
    assert controller.chances.of_players(controller.game) == {}
    assert controller.computer_awaits_chances
    assert not controller.needs_solving
    controller.chances.prepare(ignore_progress)
    assert list(controller.chances.of_players(controller.game).values()) == [0.5, 0.5]
    assert not controller.computer_awaits_chances


def test_seeing_the_chances_is_no_assistance(last_turn):
    assert list(last_turn.chances.of_players(last_turn.game).values()) == [0, 1]
    assert not assisted_names(new_lobby().resume().game)


def test_a_hint_leads_with_the_move_for_the_win_and_then_gives_the_points(last_turn):
    first, second, _ = last_turn.hint()
    assert (str(first.advice.move), first.play_to_win.need) == ("score chance", 20)
    assert (str(second.advice.move), second.play_to_win) == ("keep 4445", None)


def test_the_coach_does_not_blame_a_move_for_the_win(last_turn):
    last_turn.set_coach(0.1)
    last_turn.play(parse_move("score chance", YAHTZEE))
    assert last_turn.remark is None


def test_the_coach_names_both_best_moves_after_one_that_was_neither(last_turn):
    done = clubroom("yahtzee", "resume", stdin="coach 1\nkeep 3\n")
    assert "Best was “keep 4445” for points, and “score chance” to win." in done.stdout


def test_a_lesson_leaves_out_a_move_that_was_made_for_the_win(store):
    number = store.add(after(last_turn_needing_20(), "score chance"), SeededDice(0)).number
    reviews = new_reviews()
    course = reviews.course_of(number)
    review = reviews.of_game(number)[1]
    (last,) = [each for each in review.mistakes if str(each.played) == "score chance"]
    assert course.excuses(review.player, last)
    assert reviews.exercises(review._replace(mistakes=[last]), course) == []


def test_a_review_gives_the_chances_and_says_what_the_win_called_for(store):
    store.add(after(last_turn_needing_20(), "keep 4445; roll 1; score chance"), SeededDice(0))
    ada, ben = json.loads(clubroom("yahtzee", "review", "1", "--format", "json").stdout)
    assert (len(ada["chances"]), ada["chances"][-1], ben["chances"][-1]) == (27, 1, 0)
    assert ben["for_the_win"][-1] == {
        "turn": 13,
        "dice": "34445",
        "rolls_left": 1,
        "need": 20,
        "played": "keep 4445",
        "chance": 0.75,
        "best": "score chance",
        "best_chance": 1,
    }
    words = " ".join(clubroom("yahtzee", "review", "1").stdout.split())
    assert (
        "needing 20 to win, the best move for the win would have been “score chance”, to play safe."
        in words
    )
    assert "Round 13: Ben scored 18 in Chance. Their chance fell from" in words


def test_a_game_against_the_champion_is_stored_and_reopens_with_it():
    """Y2 Y3"""
    game = finish(new_lobby().start(YAHTZEE, [EASY, CHAMPION], seed=1))
    (stored,) = json.loads(clubroom("yahtzee", "history", "--format", "json").stdout)
    assert stored["players"][1]["name"] == "Champion bot"
    assert stored["players"][1]["level"] == "champion"
    assert stored["players"][1]["total"] == game.players[1].sheet.total


def test_piped_play_shows_the_chances_only_when_asked(last_turn):
    """Y7"""
    assert "Chance of winning" not in clubroom("yahtzee", "resume").stdout
    done = clubroom("yahtzee", "resume", stdin="chances\nchances maybe\nhint\n")
    assert "1 reroll left · 20 needed to win" in done.stdout
    assert "Chance of winning: Ada 0%, Ben 100%." in done.stdout
    assert "You need 20, so play safe" in done.stdout
    assert "Type chances, chances on or chances off." in done.stderr


def test_typed_play_shows_the_chances_until_they_are_turned_off(last_turn):
    """Y7"""
    with Terminal("yahtzee", "resume", "--terminal", rows=70) as terminal:
        terminal.press("chances\rkeep 4445\r")
        terminal.expect("needed to win. Chance of winning: Ada")
        terminal.press("chances off\rquit\r")
        assert terminal.exit_status() == 0
    assert not new_lobby().settings.current.show_chances
