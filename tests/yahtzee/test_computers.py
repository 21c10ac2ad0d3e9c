"""The easy and medium computer players, and the rules that every level must obey."""

from random import Random
from statistics import mean

import pytest

from clubroom.yahtzee.controller.ports import LEVELS
from clubroom.yahtzee.controller.simulation import simulate
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.turn import Turn
from clubroom.yahtzee.model.variants import MAXI_YATZY, RULE_SETS, YAHTZEE
from tests.yahtzee.helpers import COMPUTERS, sheet_with


def average_score(level, rules, games):
    return mean(simulate(rules, COMPUTERS[level].strategy_for(rules), games, Random(1)))


def move_chosen(level, sheet, dice, rolls_made=1):
    return str(COMPUTERS[level].choose(Turn(sheet, Dice.parse(dice), rolls_made)))


def test_medium_averages_at_least_230_at_yahtzee():
    assert average_score("medium", YAHTZEE, 150) >= 230


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_medium_plays_every_variant_better_than_easy(rules):
    """Y1 Y2"""
    assert average_score("medium", rules, 25) > 1.1 * average_score("easy", rules, 25)


def test_easy_chases_its_commonest_face_while_medium_sees_the_straight():
    sheet = sheet_with(YAHTZEE, small=30)
    assert move_chosen("easy", sheet, "23345") == "keep 33"
    assert move_chosen("medium", sheet, "23345") == "keep 2345"


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_spends_saved_rolls(level):
    filled = {box: 0 for box in MAXI_YATZY.boxes if box.name != "sixes"}
    assert (
        move_chosen(level, Sheet(MAXI_YATZY, filled, saved_rolls=1), "126666", rolls_made=3)
        == "keep 6666"
    )
    assert move_chosen(level, Sheet(MAXI_YATZY, filled), "126666", rolls_made=3) == "score sixes"


def test_medium_saves_rolls_instead_of_chasing_a_small_gain():
    assert move_chosen("medium", Sheet(MAXI_YATZY), "445566") == "score three-pairs"


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_obeys_the_forced_joker(level):
    assert (
        move_chosen(level, sheet_with(YAHTZEE, yahtzee=50), "11111", rolls_made=3) == "score ones"
    )
