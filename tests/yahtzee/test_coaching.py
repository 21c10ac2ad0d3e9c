import json
import shutil

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.names import PlayerName
from clubroom.yahtzee.cli.wiring import new_adviser, new_lobby, new_reviews, new_stored_games
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.errors import IllegalMoveError
from clubroom.yahtzee.model.players import Entrant
from clubroom.yahtzee.model.steps import parse_move
from clubroom.yahtzee.model.variants import MAXI_YATZY, YAHTZEE
from tests.support.system import SAMPLES, assert_refused, clubroom
from tests.yahtzee.helpers import ADA, BEN, EASY, EXPERT, assisted_names, finish, sheets_of


def at_a_table(*entrants):
    return new_lobby().start(YAHTZEE, entrants, real_dice=True)


def take_turn(table, dice, move):
    table.enter_roll(Dice.parse(dice))
    table.play(parse_move(move, YAHTZEE))


def run(line, **options):
    return clubroom("yahtzee", *line.split(), **options)


def assisted():
    return assisted_names(new_lobby().resume().game)


def test_a_hint_marks_only_the_player_who_took_it():
    table = at_a_table(ADA, BEN)
    with pytest.raises(IllegalMoveError, match="not rolled"):
        table.hint()
    take_turn(table, "12345", "score large-straight")
    assert assisted() == set()
    table.enter_roll(Dice.parse("11666"))
    assert [str(each.advice.move) for each in table.hint()][:2] == ["keep 666", "keep 1666"]
    table.undo()
    assert assisted() == {"Ben"}


def test_the_coach_remarks_on_the_costly_moves_of_whoever_asked():
    table, remarks = at_a_table(ADA, BEN), []
    table.set_coach(5)
    for dice, move in [("11666", "s full")] * 2 + [("12345", "s large")]:
        take_turn(table, dice, move)
        remarks.append(table.remark)
    assert (str(remarks[0].mistake.best), round(remarks[0].mistake.cost)) == ("keep 666", 11)
    assert (remarks[1:], assisted()) == ([None, None], {"Ada"})


def test_a_roll_of_real_dice_can_be_corrected_until_a_move_is_made():
    """Y3"""
    table = at_a_table(ADA, EASY)
    take_turn(table, "11666", "keep 666")
    with pytest.raises(IllegalMoveError, match="no roll to correct"):
        table.enter_roll(Dice.parse("12345"), as_correction=True)
    with pytest.raises(IllegalMoveError, match="Roll 2 dice"):
        table.enter_roll(Dice.parse("123"))
    table.enter_roll(Dice.parse("12"))
    table = new_lobby().resume()
    table.enter_roll(Dice.parse("66"), as_correction=True)
    assert (str(table.game.turn.dice), table.game.turn.rerolls_left) == ("66666", 1)
    table.play(parse_move("score yahtzee", YAHTZEE))
    assert (table.awaits_real_dice, assisted()) == (False, set())


def test_dice_on_the_screen_cannot_be_typed_or_corrected():
    table = new_lobby().start(YAHTZEE, [ADA])
    with pytest.raises(IllegalMoveError):
        table.enter_roll(Dice.parse("66666"))
    table.roll()
    with pytest.raises(IllegalMoveError):
        table.enter_roll(Dice.parse("66666"), as_correction=True)


@pytest.mark.parametrize("rules", [YAHTZEE, MAXI_YATZY], ids=lambda each: each.name)
def test_par_luck_and_mistakes_add_up_to_each_score(rules):
    """Y4"""
    game = finish(new_lobby().start(rules, [ADA, EXPERT], seed=4))
    careless, perfect = reviews = new_reviews().of_game(1)
    for review, sheet in zip(reviews, sheets_of(game), strict=True):
        assert review.par + review.luck - review.cost == pytest.approx(sheet.total, abs=1e-9)
        assert len(review.expected_totals) == len(rules.boxes) + 1
        assert review.is_estimate == (rules is MAXI_YATZY)
    assert (perfect.cost, perfect.accuracy) == (0, 100)
    assert careless.mistakes[0].cost > careless.mistakes[-1].cost > 0


def test_luck_is_what_the_rolls_did():
    game = finish(new_lobby().start(YAHTZEE, [EASY], seed=2))
    judge = new_adviser(YAHTZEE)
    expected, luck = 254.5877, 0
    for _, turn, move in game.decisions:
        values = {each.move: turn.sheet.total + each.value for each in judge.options(turn)}
        luck, expected = luck + max(values.values()) - expected, values[move]
    assert new_reviews().of_game(1)[0].luck == pytest.approx(luck, abs=0.02)


def test_accuracy_follows_one_player_over_their_games():
    for entrants in ([ADA], [Entrant("Adam")], [BEN, ADA]):
        finish(new_lobby().start(YAHTZEE, entrants))
    assert [each.number for each in new_reviews().of_player(PlayerName("ada"))] == [1, 3]
    at_a_table(ADA)
    with pytest.raises(ClubroomError, match="not finished"):
        new_reviews().of_game(4)


def test_advise_lists_every_legal_move_with_a_reason():
    result = run("advise --dice 11666 --rolls-left 2 --format json")
    moves = json.loads(result.stdout)
    assert len(moves) == 11 + 13
    assert moves == sorted(moves, key=lambda each: -each["value"])
    assert (moves[0]["move"], "Sixes 66%" in moves[0]["reason"]) == ("keep 666", True)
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
    table = new_lobby().resume()
    assert (str(table.game.turn.dice), table.can_correct, assisted()) == ("11666", True, {"Ada"})
    assert [each.level for each in new_stored_games().results().games[0].players] == ["expert"]
