"""Hints, the coach, reviews and real dice, through the controllers and the commands."""

import json
import shutil

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.names import PlayerName
from clubroom.yahtzee.cli.wiring import new_computers, new_lobby, new_reviews, new_stored_games
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.errors import IllegalMoveError
from clubroom.yahtzee.model.players import Entrant
from clubroom.yahtzee.model.steps import parse_move
from clubroom.yahtzee.model.variants import MAXI_YATZY, YAHTZEE
from tests.support.system import SAMPLES, assert_refused, clubroom
from tests.yahtzee.helpers import ADA, BEN, EASY, EXPERT, assisted_names, finish, sheets_of


def start_with_real_dice(*entrants):
    return new_lobby().start(YAHTZEE, entrants, real_dice=True)


def take_turn(controller, dice, move):
    controller.enter_roll(Dice.parse(dice))
    controller.play(parse_move(move, YAHTZEE))


def run(line, **options):
    """Run a Yahtzee command, written as it would be typed."""
    return clubroom("yahtzee", *line.split(), **options)


def stored_as_assisted():
    """Return the names of the assisted players in the latest unfinished game."""
    return assisted_names(new_lobby().resume().game)


def test_a_hint_marks_only_the_player_who_took_it():
    controller = start_with_real_dice(ADA, BEN)
    with pytest.raises(IllegalMoveError, match="not rolled"):
        controller.hint()
    take_turn(controller, "12345", "score large-straight")
    assert stored_as_assisted() == set()
    controller.enter_roll(Dice.parse("11666"))
    assert [str(hint.advice.move) for hint in controller.hint()][:2] == ["keep 666", "keep 1666"]
    controller.undo()
    assert stored_as_assisted() == {"Ben"}


def test_the_coach_remarks_on_the_costly_moves_of_whoever_asked():
    controller = start_with_real_dice(ADA, BEN)
    remarks = []
    controller.set_coach(5)
    for dice, move in [("11666", "s full")] * 2 + [("12345", "s large")]:
        take_turn(controller, dice, move)
        remarks.append(controller.remark)
    assert (str(remarks[0].mistake.best), round(remarks[0].mistake.cost)) == ("keep 666", 11)
    assert (remarks[1:], stored_as_assisted()) == ([None, None], {"Ada"})


def test_a_roll_of_real_dice_can_be_corrected_until_a_move_is_made():
    """Y3"""
    controller = start_with_real_dice(ADA, EASY)
    take_turn(controller, "11666", "keep 666")
    with pytest.raises(IllegalMoveError, match="no roll to correct"):
        controller.enter_roll(Dice.parse("12345"), as_correction=True)
    with pytest.raises(IllegalMoveError, match="Roll 2 dice"):
        controller.enter_roll(Dice.parse("123"))
    controller.enter_roll(Dice.parse("12"))
    controller = new_lobby().resume()
    controller.enter_roll(Dice.parse("66"), as_correction=True)
    assert (str(controller.game.turn.dice), controller.game.turn.rerolls_left) == ("66666", 1)
    controller.play(parse_move("score yahtzee", YAHTZEE))
    assert (controller.awaits_real_dice, stored_as_assisted()) == (False, set())


def test_dice_on_the_screen_cannot_be_typed_or_corrected():
    controller = new_lobby().start(YAHTZEE, [ADA])
    with pytest.raises(IllegalMoveError):
        controller.enter_roll(Dice.parse("66666"))
    controller.roll()
    with pytest.raises(IllegalMoveError):
        controller.enter_roll(Dice.parse("66666"), as_correction=True)


@pytest.mark.parametrize("rules", [YAHTZEE, MAXI_YATZY], ids=lambda rules: rules.name)
def test_par_luck_and_mistakes_add_up_to_each_score(rules):
    """Y4"""
    game = finish(new_lobby().start(rules, [ADA, EXPERT], seed=4))
    reviews = new_reviews().of_game(1)
    careless, perfect = reviews
    for review, sheet in zip(reviews, sheets_of(game), strict=True):
        assert review.par + review.luck - review.cost == pytest.approx(sheet.total, abs=1e-9)
        assert len(review.expected_totals) == len(rules.boxes) + 1
        assert review.is_estimate == (rules is MAXI_YATZY)
    assert (perfect.cost, perfect.accuracy) == (0, 100)
    assert careless.mistakes[0].cost > careless.mistakes[-1].cost > 0


def test_luck_is_what_the_rolls_did():
    game = finish(new_lobby().start(YAHTZEE, [EASY], seed=2))
    adviser = new_computers().adviser_for(YAHTZEE)
    expected = 254.5877  # Par, which is what is expected before the first roll.
    luck = 0
    for _, turn, move, _ in game.decisions:
        values = {option.move: turn.sheet.total + option.value for option in adviser.options(turn)}
        luck += max(values.values()) - expected
        expected = values[move]
    assert new_reviews().of_game(1)[0].luck == pytest.approx(luck, abs=0.02)


def test_accuracy_follows_one_player_over_their_games():
    for entrants in ([ADA], [Entrant("Adam")], [BEN, ADA]):
        finish(new_lobby().start(YAHTZEE, entrants))
    assert [game.number for game in new_reviews().of_player(PlayerName("ada"))] == [1, 3]
    start_with_real_dice(ADA)
    with pytest.raises(ClubroomError, match="not finished"):
        new_reviews().of_game(4)


def test_advise_lists_every_legal_move_with_a_reason():
    result = run("advise --dice 11666 --rolls-left 2 --format json")
    moves = json.loads(result.stdout)
    assert len(moves) == 11 + 13
    assert moves == sorted(moves, key=lambda move: -move["value"])
    assert moves[0]["move"] == "keep 666"
    assert "Sixes 66%" in moves[0]["reason"]
    maxi = run("advise --rules maxi-yatzy --dice 116666 --rolls-left 0")
    assert "Estimated" in maxi.stdout


def test_advise_refuses_a_position_that_cannot_occur():
    result = run("advise --dice 11666 --rolls-left 2 --upper 9")
    assert_refused(result, "can't add up to 9")


def test_the_console_is_a_score_pad_and_coach():
    """Y7"""
    lines = "coach 2\n1166\n11665\ncorrect 11666\nhint\nscore full\n"
    lines += "".join(
        f"12346\nscore {box.name}\n" for box in YAHTZEE.boxes if "full" not in box.name
    )
    result = run("play --terminal --real-dice --player Ada", stdin=lines)
    assert "Roll 5 dice" in result.stderr
    assert "Ends in Sixes 66%" in result.stdout
    assert "Ada's “score full-house” cost 11.2 points" in result.stdout
    (review,) = json.loads(run("review 1 --format json").stdout)
    assert review["total"] == 25 + 16 + 30 + 16
    assert "Par 254.59" in clubroom("yahtzee", "review", "1").stdout
    assert str(review["accuracy"]) in clubroom("yahtzee", "accuracy", "Ada").stdout


def test_version_2_of_the_games_file_opens_whole(path):
    shutil.copy(SAMPLES / "yahtzee-games-2.db", path)
    controller = new_lobby().resume()
    assert (str(controller.game.turn.dice), controller.can_correct, stored_as_assisted()) == (
        "11666",
        True,
        {"Ada"},
    )
    assert [player.level for player in new_stored_games().results().games[0].players] == ["expert"]


def test_the_coach_is_still_there_when_the_game_is_resumed_and_in_no_other():
    controller = start_with_real_dice(ADA, BEN)
    controller.set_coach(2)
    assert new_lobby().resume().coach_tolerance == 2
    new_lobby().resume().set_coach(None)
    assert new_lobby().resume().coach_tolerance is None

    new_lobby().resume().set_coach(2)
    new_stored_games().delete(controller.number)
    assert new_lobby().start(YAHTZEE, [ADA], seed=1).coach_tolerance is None
