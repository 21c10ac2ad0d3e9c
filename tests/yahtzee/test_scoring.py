"""Every roll in every box, against scoring done another way: by regular expressions on digits."""

import re
from itertools import combinations, combinations_with_replacement

import pytest

from clubroom.yahtzee.model.boxes import Box, Fixed, Groups
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.errors import IllegalBoxError
from clubroom.yahtzee.model.rules import Bonus, RuleSet
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.variants import (
    MAXI_YATZY,
    RULE_SETS,
    YAHTZEE,
    YAHTZEE_FREE_JOKER,
    YATZY,
)
from tests.yahtzee.helpers import offered, played, sheet_with

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")


def shape_of(digits):
    """Return the lengths of the runs of like digits: "11666" has the shape "23"."""
    return "".join(str(len(run[0])) for run in re.finditer(r"(.)\1*", digits))


def best_sum(roll, *shapes):
    """Return the highest sum of any of a roll's dice that have one of these shapes."""
    subsets = ("".join(dice) for size in range(7) for dice in combinations(roll, size))
    sums = (sum(map(int, subset)) for subset in subsets if shape_of(subset) in shapes)
    return max(sums, default=0)


def expected(name, roll):
    """Return what a roll scores in each box of the rule set with this name."""
    total = sum(map(int, roll))
    faces = "".join(sorted(set(roll)))
    boxes = {box: roll.count(str(face)) * face for face, box in enumerate(UPPER, start=1)}
    boxes["chance"] = total
    if name.startswith("yahtzee"):
        return boxes | {
            "three-of-a-kind": total if re.search(r"(.)\1\1", roll) else 0,
            "four-of-a-kind": total if re.search(r"(.)\1\1\1", roll) else 0,
            "full-house": 25 if best_sum(roll, "23", "32") else 0,
            "small-straight": 30 if re.search("1234|2345|3456", faces) else 0,
            "large-straight": 40 if faces in ("12345", "23456") else 0,
            "yahtzee": 50 if len(faces) == 1 else 0,
        }
    boxes |= {
        "one-pair": best_sum(roll, "2"),
        "two-pairs": best_sum(roll, "22"),
        "three-of-a-kind": best_sum(roll, "3"),
        "four-of-a-kind": best_sum(roll, "4"),
        "small-straight": 15 if "12345" in faces else 0,
        "large-straight": 20 if "23456" in faces else 0,
        "full-house": best_sum(roll, "23", "32"),
    }
    if name == "yatzy":
        return boxes | {"yatzy": 50 if len(faces) == 1 else 0}
    return boxes | {
        "three-pairs": best_sum(roll, "222"),
        "five-of-a-kind": best_sum(roll, "5"),
        "full-straight": 21 if faces == "123456" else 0,
        "castle": best_sum(roll, "33"),
        "tower": best_sum(roll, "24", "42"),
        "maxi-yatzy": 100 if len(faces) == 1 else 0,
    }


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_roll_in_every_box(name):
    """Y1"""
    rules = RULE_SETS[name]
    for roll in map("".join, combinations_with_replacement("123456", rules.dice)):
        assert offered(Sheet(rules), roll) == expected(name, roll), roll


@pytest.mark.parametrize(
    ("rules", "dice", "box", "points"),
    [
        (YAHTZEE, "12334", "small-straight", 30),
        (YATZY, "12334", "small-straight", 0),
        (YAHTZEE, "33356", "three-of-a-kind", 20),
        (YATZY, "33356", "three-of-a-kind", 9),
        (YAHTZEE, "44444", "full-house", 0),
        (YATZY, "44442", "two-pairs", 0),
        (MAXI_YATZY, "222555", "full-house", 19),
        (MAXI_YATZY, "224466", "two-pairs", 20),
        (MAXI_YATZY, "666666", "castle", 0),
    ],
)
def test_rolls_that_are_easily_scored_wrongly(rules, dice, box, points):
    assert offered(Sheet(rules), dice)[box] == points


@pytest.mark.parametrize(
    ("rules", "threshold", "bonus"), [(YAHTZEE, 63, 35), (YATZY, 63, 50), (MAXI_YATZY, 84, 100)]
)
def test_the_upper_bonus_starts_at_its_threshold(rules, threshold, bonus):
    assert sheet_with(rules, sixes=threshold - 1, chance=30).total == threshold + 29
    assert sheet_with(rules, sixes=threshold).total == threshold + bonus


WILD = {"full-house": 25, "small-straight": 30, "large-straight": 40}
SUMS = {"three-of-a-kind": 20, "four-of-a-kind": 20, "chance": 20}


@pytest.mark.parametrize(("box_holds", "extra"), [(50, 100), (0, 0)])
class TestJokers:
    """Five fours, thrown when the Yahtzee box is already filled."""

    def check(self, sheet, points, extra):
        """Check that just the boxes in `points` take the joker, for those points and `extra`."""
        assert offered(sheet, "44444") == points
        for box in sheet.open_boxes:
            if box.name in points:
                gain = sheet.scored(box, Dice.parse("44444")).total - sheet.total
                assert gain == points[box.name] + extra
            else:
                with pytest.raises(IllegalBoxError, match=r"joker.* must go in"):
                    sheet.scored(box, Dice.parse("44444"))

    def test_a_forced_joker_goes_in_its_own_upper_box(self, box_holds, extra):
        self.check(sheet_with(YAHTZEE, yahtzee=box_holds), {"fours": 20}, extra)

    def test_a_forced_joker_next_goes_in_a_lower_box_which_pays_in_full(self, box_holds, extra):
        self.check(sheet_with(YAHTZEE, yahtzee=box_holds, fours=8), WILD | SUMS, extra)

    def test_a_forced_joker_last_goes_as_zero_in_an_upper_box(self, box_holds, extra):
        sheet = sheet_with(YAHTZEE, yahtzee=box_holds, fours=8, **WILD, **SUMS)
        self.check(sheet, {box: 0 for box in UPPER if box != "fours"}, extra)

    def test_a_free_joker_goes_anywhere_but_is_not_wild_while_its_box_is_open(
        self, box_holds, extra
    ):
        points = dict.fromkeys([*UPPER, *WILD], 0) | SUMS | {"fours": 20}
        self.check(sheet_with(YAHTZEE_FREE_JOKER, yahtzee=box_holds), points, extra)

    def test_a_free_joker_is_wild_once_its_box_is_filled(self, box_holds, extra):
        points = {box: 0 for box in UPPER if box != "fours"} | WILD | SUMS
        self.check(sheet_with(YAHTZEE_FREE_JOKER, yahtzee=box_holds, fours=0), points, extra)


def test_yatzy_has_no_joker():
    sheet = sheet_with(YATZY, yatzy=50, fours=8)
    assert sheet.scored(YATZY.box("full-house"), Dice.parse("44444")).total == sheet.total


def test_a_new_variant_is_one_small_definition():
    boxes = (Box("pair", Groups(2)), Box("triple", Groups(3), Fixed(30)))
    tiny = RuleSet("tiny", "Tiny", "", dice=3, boxes=boxes, bonus=Bonus(0, 1))
    game = played("roll 255; score pair; roll 116; keep 11; roll 1; score triple", tiny)
    assert (game.is_over, game.player.sheet.total) == (True, 40)
