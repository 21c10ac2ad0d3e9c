"""Feats, personal bests, head-to-head records and the lesson, in the model and the console."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from clubroom.yahtzee.cli.wiring import new_lobby, new_reviews, new_stored_games
from clubroom.yahtzee.model.boxes import Box, Fixed, Groups
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.errors import IllegalMoveError
from clubroom.yahtzee.model.feats import latest_feat
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import Entrant
from clubroom.yahtzee.model.review import Mistake, Review
from clubroom.yahtzee.model.seeded_dice import SeededDice
from clubroom.yahtzee.model.steps import Keep, Score
from clubroom.yahtzee.model.variants import MAXI_YATZY, YAHTZEE, YATZY
from clubroom.yahtzee.views import lesson_wording, record_wording
from tests.support.system import clubroom
from tests.yahtzee.helpers import ADA, BEN, COMPUTERS, EASY, add_result, played, sheet_with

TO_THE_BONUS = "roll 66661; score sixes; roll 55551; score fives; roll 44441; score fours;"
FOUR_DICE = replace(YATZY, dice=4, boxes=(*YATZY.boxes[:9], Box("quad", Groups(4), Fixed(40))))


@pytest.mark.parametrize(
    ("rules", "steps", "cheer"),
    [
        (YAHTZEE, "roll 44444", "Yahtzee! Ada rolled 4 4 4 4 4."),
        (YAHTZEE, "roll 44412; keep 444; roll 44", "Yahtzee! Ada rolled 4 4 4 4 4."),
        (YAHTZEE, "roll 44445; correct 44444", "Yahtzee! Ada rolled 4 4 4 4 4."),
        (YAHTZEE, "roll 44444; score yahtzee; roll 22222", "Another Yahtzee! Ada earns 100 extra."),
        (YAHTZEE, "roll 12345; score yahtzee; roll 22222", "Yahtzee! Ada rolled 2 2 2 2 2."),
        (YATZY, "roll 11111", "Yatzy! Ada rolled 1 1 1 1 1."),
        (MAXI_YATZY, "roll 333333", "Maxi Yatzy! Ada rolled 3 3 3 3 3 3."),
        (FOUR_DICE, "roll 2222", "Quad! Ada rolled 2 2 2 2."),
        (YAHTZEE, f"{TO_THE_BONUS} roll 11123; score ones", "Upper bonus! Ada earns 35 more."),
        (YATZY, f"{TO_THE_BONUS} roll 11123; score ones", "Upper bonus! Ada earns 50 more."),
    ],
)
def test_a_feat_is_cheered(rules, steps, cheer):
    assert str(record_wording.feat_cheer(latest_feat(played(steps, rules)))) == cheer


@pytest.mark.parametrize(
    ("rules", "steps"),
    [
        (YAHTZEE, ""),
        (YAHTZEE, "roll 44445"),
        (YAHTZEE, "roll 44444; score yahtzee"),
        (YAHTZEE, "roll 44444; score yahtzee; undo"),
        (YAHTZEE, "roll 44444; help"),
        (YATZY, "roll 44444; score yatzy; roll 22222"),
        (MAXI_YATZY, "roll 333331"),
        (YAHTZEE, f"{TO_THE_BONUS} roll 11223; score ones"),
        (YAHTZEE, f"{TO_THE_BONUS} roll 11123; score ones; roll 22213; score twos"),
    ],
)
def test_nothing_else_is_cheered_and_nothing_twice(rules, steps):
    assert latest_feat(played(steps, rules)) is None


def previous_bests(saved):
    bests = new_stored_games().personal_bests(saved.number, saved.game)
    return {str(best.player): best.previous for best in bests}


def test_a_personal_best_beats_an_earlier_unassisted_total_by_the_same_rules(store):
    assert previous_bests(add_result(store, Ada="12345", Bot="12345")) == {}
    assert previous_bests(add_result(store, Ada="12345")) == {}
    assert previous_bests(add_result(store, YATZY, Ada="66655")) == {}
    assert previous_bests(add_result(store, assisted=True, Ada="66655")) == {}
    assert previous_bests(add_result(store, ada="23456", Ben="23456", Bot="23456")) == {"ada": 100}


def record_of(*entrants):
    record = new_stored_games().head_to_head(Game.new(YAHTZEE, entrants))
    return record and record_wording.head_to_head(record).removeprefix("Head to head: ")


def test_head_to_head_counts_the_finished_games_of_just_these_players(store):
    assert record_of(ADA, BEN) is None
    add_result(store, Ada="23456", Ben="12345")
    add_result(store, YATZY, ben="23456", ADA="12345")
    assert record_of(ADA, BEN) == "Ada and Ben are level at 1–1."
    add_result(store, Ben="23456", Ada="12345")
    add_result(store, Ada="12345", Ben="12345")
    add_result(store, Ada="12345", Ben="12345", Cy="23456")
    add_result(store, Ada="23456")
    store.add(played("roll 12345; score chance", entrants=(ADA, BEN)), SeededDice(1))
    assert record_of(ADA, BEN) == "Ben leads Ada by 2–1, with 1 tie."
    assert record_of(ADA, BEN, Entrant("Cy")) == "1 win to Cy."
    assert record_of(ADA) is None
    assert record_of(ADA, Entrant("Ben", COMPUTERS["easy"])) is None


def test_a_spoilt_total_is_left_out_of_the_records(store, path):
    add_result(store, Ada="12345", Ben="23456")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE players SET total = 'lots' WHERE name = 'Ada'")
    assert previous_bests(add_result(store, Ada="23456", Ben="12345")) == {}
    assert record_of(ADA, BEN) == "Ada leads Ben by 1–0."


def test_each_rematch_passes_the_first_turn_on():
    lobby = new_lobby()
    game = lobby.start(YAHTZEE, [ADA, BEN, EASY]).game
    starters = []
    for _ in range(3):
        game = lobby.rematch(game).game
        starters.append(str(game.player))
    assert starters == ["Ben", "Easy bot", "Ada"]


def test_the_console_cheers_and_gives_the_record_before_and_after(store):
    add_result(store, Ada="12345", Ben="23456")
    turns = [f"66666\nscore {name}\n12345\nscore {name}\n" for name in ("yahtzee", "sixes")]
    for box in YAHTZEE.boxes:
        if box.name not in ("yahtzee", "sixes"):
            turns.append(f"{str(box.face or 1) * 4}6\nscore {box.name}\n12345\nscore {box.name}\n")
    players = ("--player", "Ada", "--player", "Ben")
    said = clubroom("yahtzee", "play", "--real-dice", *players, stdin="".join(turns)).stdout
    assert [line for line in said.splitlines() if line.startswith(("***", "Head"))] == [
        "Head to head: Ben leads Ada by 1–0.",
        "*** Yahtzee! Ada rolled 6 6 6 6 6. ***",
        "*** Another Yahtzee! Ada earns 100 extra. ***",
        "*** Upper bonus! Ada earns 35 more. ***",
        "*** Personal best! Ada's 305 beats their 100. ***",
        "Head to head: Ada and Ben are level at 1–1.",
    ]
    assert clubroom("yahtzee", "review", "2").stdout.startswith("Ada won by 205 over Ben")


def review_of(name, chance, cost):
    """Invent the review of someone who has only Chance filled, and made one mistake."""
    game = Game.new(YAHTZEE, [Entrant(name)])
    player = game.player.with_sheet(sheet_with(YAHTZEE, chance=chance))
    return Review(player, [100], [Mistake(game.turn, Keep(Dice()), Keep(Dice()), cost)], False)


@pytest.mark.parametrize(
    ("ben", "sentence"),
    [
        ((20, 9), "Ada won by 10 over Ben, with the better play as well as the better dice."),
        ((29, 9), "Ada won by 1 over Ben by playing better, since their luck was about even."),
        ((29, 30), "Ada won by 1 over Ben in spite of worse dice, by playing better."),
        ((20, 0), "Ada won by 10 over Ben, turning the better dice into 30 in Chance."),
        ((30, 0), "Ben and Ada shared the win, with 30 each."),
        (None, "Ada scored 30, with 30 in Chance, and played with 95% accuracy."),
    ],
)
def test_the_lesson_gives_a_winner_their_due(ben, sentence):
    others = [review_of("Ben", *ben)] if ben else []
    assert lesson_wording.how_it_went([*others, review_of("Ada", 30, 5)]) == sentence


def test_a_mistake_is_tried_again_and_nothing_stored_changes(store):
    saved = add_result(store, Ada="23456")
    reviews = new_reviews()
    (review,) = reviews.of_game(saved.number)
    exercises = reviews.exercises(review)
    assert [each.mistake for each in exercises] == review.mistakes[:3]
    exercise = exercises[0]
    best = exercise.attempt(exercise.answer().advice.move)
    assert (best.is_best, best.gain) == (True, exercise.mistake.cost)
    again = exercise.attempt(exercise.mistake.played)
    assert (again.is_best, again.gain) == (False, 0)
    for illegal in (Keep(Dice.parse("11")), Keep(Dice.parse("23456"))):
        with pytest.raises(IllegalMoveError):
            exercise.attempt(illegal)
    assert 0 < exercise.attempt(Score(YAHTZEE.box("yahtzee"))).gain < best.gain
    assert store.load(saved.number).game.log == saved.game.log
