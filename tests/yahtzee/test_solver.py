"""The solver, checked against published figures and against plain recursion."""

from dataclasses import replace
from functools import cache
from itertools import combinations, product
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

import pytest

from clubroom.common.files.folders import cache_folder
from clubroom.yahtzee.computers.expert import Expert
from clubroom.yahtzee.computers.solver.scoring import ScoringTables
from clubroom.yahtzee.controller.simulation import simulate
from clubroom.yahtzee.model.advice import ImpossiblePositionError, position
from clubroom.yahtzee.model.dice import FACES, Dice
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.steps import Keep, Score
from clubroom.yahtzee.model.turn import Turn
from clubroom.yahtzee.model.variants import MAXI_YATZY, RULE_SETS, YATZY


@cache
def expert(name):
    return Expert(RULE_SETS[name], cache_folder() / "yahtzee")


def turn_at(name, dice, rerolls_left, boxes=None, upper_total=0, has_yahtzee=False):
    """Set up a turn under the named rules. `boxes` names the open ones, by default all."""
    rules = RULE_SETS[name]
    open_boxes = [rules.box(box) for box in boxes.split()] if boxes else rules.boxes
    return position(rules, Dice.parse(dice), rerolls_left, open_boxes, upper_total, has_yahtzee)


@cache
def with_one_more(dice):
    return [tuple(sorted((*dice, face))) for face in FACES]


@cache
def keeps_from(dice):
    return {kept for size in range(len(dice)) for kept in combinations(dice, size)}


class PlainSolver:
    """Expectimax by recursion on the game's own sheets, which shares nothing with the solver.

    Its methods take a sheet's key, so that sheets with the same future are worked out once.
    """

    def __init__(self):
        self.sheets = {}
        self.worth_of_dice = cache(self.worth_of_dice)
        self.worths_of_boxes = cache(self.worths_of_boxes)
        self.worths_of_fillings = {}
        self.worth_of_sheet = cache(self.worth_of_sheet)

    def options(self, turn):
        key = self.key_of(turn.sheet)
        dice = tuple(turn.dice)
        keeps = self.worths_of_keeping(key, dice, turn.rerolls_left)
        options = {Keep(Dice(kept)): worth for kept, worth in keeps.items()}
        return options | self.worths_of_scoring(key, dice, turn.rerolls_left)

    def key_of(self, sheet):
        joker_box_score = sheet.filled.get(sheet.rules.joker.box)
        key = (frozenset(sheet.filled), sheet.upper_total, joker_box_score, sheet.saved_rolls)
        self.sheets.setdefault(key, sheet)
        return key

    def worth_of_sheet(self, key):
        sheet = self.sheets[key]
        if not sheet.open_boxes:
            return 0
        return self.worth_of_dice(key, (), Turn(sheet).rerolls_left)

    def worth_of_dice(self, key, dice, rerolls_left):
        """Throw any missing dice one at a time, and then make the best move."""
        if len(dice) < self.sheets[key].rules.dice:
            return fmean(self.worths_of_throwing(key, dice, rerolls_left))
        keeps = self.worths_of_keeping(key, dice, rerolls_left)
        scores = self.worths_of_scoring(key, dice, rerolls_left)
        return max([*keeps.values(), *scores.values()])

    def worths_of_throwing(self, key, dice, rerolls_left):
        return [self.worth_of_dice(key, more, rerolls_left) for more in with_one_more(dice)]

    def worths_of_keeping(self, key, dice, rerolls_left):
        if not rerolls_left:
            return {}
        return {kept: self.worth_of_dice(key, kept, rerolls_left - 1) for kept in keeps_from(dice)}

    def worths_of_scoring(self, key, dice, rerolls_left):
        return self.worths_of_boxes(key, dice, self.sheets[key].rules.rerolls.saved(rerolls_left))

    def worths_of_boxes(self, key, dice, saved_rolls):
        sheet = self.sheets[key]
        offer = sheet.offer(Dice(dice))
        worths = {}
        for box, points in offer.points.items():
            filling = (key, box, points, offer.extra, saved_rolls)  # Many dice fill a box alike.
            if filling not in self.worths_of_fillings:
                scored = sheet.scored(box, Dice(dice), saved_rolls)
                later = self.worth_of_sheet(self.key_of(scored))
                self.worths_of_fillings[filling] = self.with_gain(later, scored.total - sheet.total)
            worths[Score(box)] = self.worths_of_fillings[filling]
        return worths

    def with_gain(self, worth, points):
        return points + worth


@pytest.mark.parametrize(
    ("name", "value"),
    [("yahtzee", 254.5877), ("yahtzee-free-joker", 254.5896), ("yatzy", 248.4400)],
)
def test_an_empty_sheet_is_worth_the_known_figure(name, value):
    """Y1 Y2"""
    assert expert(name).outlook(Sheet(RULE_SETS[name])) == pytest.approx(value, abs=0.001)


def test_three_sixes_beat_a_first_full_house():
    options = expert("yahtzee-free-joker").options(turn_at("yahtzee-free-joker", "11666", 2))
    values = {str(move): round(value, 2) for move, value in options}
    assert next(iter(values.items())) == ("keep 666", 265.12)
    assert values["score full-house"] == 253.91


# The arguments of `turn_at`, after the name of the rules.
JOKER_ENDINGS = [
    ("44444", 2, "fours large-straight full-house", 50, True),
    ("44444", 1, "twos large-straight chance", 58, True),
    ("33333", 0, "fives sixes", 35, False),
    ("23555", 2, "yahtzee sixes three-of-a-kind", 45, False),
    ("12346", 1, "ones small-straight", 70, True),
]


@pytest.mark.parametrize(
    "ending",
    [
        *(
            (name, *ending)
            for name, ending in product(["yahtzee", "yahtzee-free-joker"], JOKER_ENDINGS)
        ),
        ("yatzy", "22556", 2, "fours sixes two-pairs", 31),
        ("yatzy", "11345", 1, "ones small-straight yatzy", 20),
        ("maxi-yatzy", "225566", 3, "sixes tower", 62),
        ("maxi-yatzy", "123445", 1, "full-straight castle chance", 90),
    ],
    ids=str,
)
def test_every_move_of_an_ending_is_worth_what_plain_recursion_says(ending):
    """Y1"""
    turn = turn_at(*ending)
    judge = expert(turn.sheet.rules.name)
    assert dict(judge.options(turn)) == pytest.approx(PlainSolver().options(turn), abs=0.002)
    assert not judge.is_estimate(turn.sheet)


def test_the_expert_averages_its_solved_value_in_real_games():
    """Y2"""
    totals = list(simulate(YATZY, expert("yatzy"), 300, Random(1)))
    assert abs(fmean(totals) - 248.44) < 3 * stdev(totals) / len(totals) ** 0.5


def test_the_maxi_yatzy_estimate_plays_within_2_percent_of_the_optimum():
    """Y2. Each roll's luck averages nothing, so leaving it out makes a few games enough."""
    judge = expert("maxi-yatzy")
    random = Random(1)
    totals = []
    for _ in range(40):
        turn = Turn(Sheet(MAXI_YATZY))
        luck = 0
        expected = judge.outlook(turn.sheet)
        while turn.sheet.open_boxes:
            turn = turn.roll(Dice(random.choices(FACES, k=turn.dice_to_roll)))
            move, value = judge.options(turn)[0]
            luck += value - expected
            if isinstance(move, Keep):
                turn = turn.keep(move.dice)
                expected = value
            else:
                turn = Turn(turn.score(move.box))
                expected = judge.outlook(turn.sheet)
        totals.append(turn.sheet.total - luck)
    assert fmean(totals) > 0.98 * 496.63
    assert judge.is_estimate(Sheet(MAXI_YATZY))


def test_the_chance_of_a_box_is_the_known_one():
    turn = turn_at("yahtzee", "66661", 2, "yahtzee")
    ((_, chance),) = expert("yahtzee").aims(turn, Keep(Dice.parse("6666")))
    assert chance == pytest.approx(11 / 36)


FIVE_BOXES = replace(YATZY, boxes=YATZY.boxes[4:9])


class Solution(NamedTuple):
    value: float
    was_solved: bool


def load_or_solve(rules, folder):
    """Value an empty sheet, and tell whether that took solving or came from the cache."""
    reports = []
    judge = Expert(rules, folder, reports.append)
    value = judge.outlook(Sheet(rules))
    return Solution(value, was_solved=bool(reports))


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("yahtzee", "f78918e2e223fdb5"),
        ("yahtzee-free-joker", "e8a79d80268a5727"),
        ("yatzy", "3a971cee05f14f5c"),
        ("maxi-yatzy", "2e8eb0f7432e2561"),
    ],
)
def test_tables_cached_by_an_earlier_release_are_still_found(name, key):
    assert ScoringTables(RULE_SETS[name]).cache_key == key


def test_a_table_is_solved_once_for_each_set_of_rules(tmp_path):
    value = load_or_solve(FIVE_BOXES, tmp_path).value
    assert load_or_solve(FIVE_BOXES, tmp_path) == (value, False)
    other, was_solved = load_or_solve(
        replace(FIVE_BOXES, bonus=replace(FIVE_BOXES.bonus, threshold=33)), tmp_path
    )
    assert was_solved
    assert other > value


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[:3000] + b"\xff" * 64 + data[3064:],
    ],
    ids=["empty", "cut", "overwritten"],
)
def test_a_damaged_table_is_solved_again(tmp_path, damage):
    value = load_or_solve(FIVE_BOXES, tmp_path).value
    (path,) = tmp_path.glob("*.npz")
    path.write_bytes(damage(path.read_bytes()))
    assert [load_or_solve(FIVE_BOXES, tmp_path) for _ in range(2)] == [
        (value, True),
        (value, False),
    ]


def test_a_cache_that_cannot_be_written_stops_nothing(tmp_path):
    (tmp_path / "file").touch()
    assert load_or_solve(FIVE_BOXES, tmp_path / "file") == load_or_solve(FIVE_BOXES, tmp_path)


@pytest.mark.parametrize(
    "impossible",
    [
        ("yahtzee", "12345", 3),
        ("yahtzee", "12345", -1),
        ("yahtzee", "12345", 2, None, 1),
        ("yahtzee", "12345", 2, "ones twos threes fours fives", 7),
        ("yahtzee", "12345", 2, "yahtzee", 0, True),
        ("yatzy", "12345", 2, "ones", 0, True),
        ("maxi-yatzy", "123456", 3),
        ("maxi-yatzy", "123456", 41, "chance"),
    ],
    ids=str,
)
def test_a_position_that_cannot_occur_is_refused(impossible):
    with pytest.raises(ImpossiblePositionError):
        turn_at(*impossible)
