from dataclasses import replace
from functools import cache
from itertools import combinations, product
from random import Random
from statistics import fmean, stdev

import pytest

from clubroom.common.files.folders import cache_folder
from clubroom.yahtzee.computers.expert import Expert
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


def turn_at(name, dice, left, boxes=None, upper=0, scored=False):
    rules = RULE_SETS[name]
    open_boxes = [rules.box(each) for each in boxes.split()] if boxes else rules.boxes
    return position(rules, Dice.parse(dice), left, open_boxes, upper, scored)


class PlainSolver:
    """Expectimax by recursion on the game's own sheets, which shares nothing with the solver."""

    def __init__(self):
        self.sheets = {}
        self.thrown, self.stopping, self.after = map(
            cache, (self.thrown, self.stopping, self.after)
        )

    def key(self, sheet):
        holds = sheet.filled.get(sheet.rules.joker.box)
        key = (frozenset(sheet.filled), sheet.upper_total, holds, sheet.saved_rolls)
        self.sheets.setdefault(key, sheet)
        return key

    def thrown(self, key, dice, left):
        count = self.sheets[key].rules.dice
        if len(dice) < count:
            return sum(self.thrown(key, tuple(sorted((*dice, n))), left) for n in FACES) / 6
        keeps = {kept for n in range(count * bool(left)) for kept in combinations(dice, n)}
        rerolls = [self.thrown(key, kept, left - 1) for kept in keeps]
        return max([*rerolls, *self.stopping(key, dice, left).values()])

    def stopping(self, key, dice, left):
        sheet, values = self.sheets[key], {}
        for box in sheet.offer(Dice(dice)).points:
            scored = sheet.scored(box, Dice(dice), left)
            values[Score(box)] = scored.total - sheet.total + self.after(self.key(scored))
        return values

    def after(self, key):
        sheet = self.sheets[key]
        return self.thrown(key, (), Turn(sheet).rerolls_left) if sheet.open_boxes else 0

    def options(self, turn):
        key, dice, left = self.key(turn.sheet), tuple(turn.dice), turn.rerolls_left
        keeps = {kept for n in range(len(dice) * bool(left)) for kept in combinations(dice, n)}
        rerolls = {Keep(Dice(kept)): self.thrown(key, kept, left - 1) for kept in keeps}
        return rerolls | self.stopping(key, dice, left)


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
            (name, *each)
            for name, each in product(["yahtzee", "yahtzee-free-joker"], JOKER_ENDINGS)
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
    turn, judge = turn_at(*ending), expert(ending[0])
    assert dict(judge.options(turn)) == pytest.approx(PlainSolver().options(turn), abs=0.002)
    assert not judge.is_estimate(turn.sheet)


def test_the_expert_averages_its_solved_value_in_real_games():
    """Y2"""
    totals = list(simulate(YATZY, expert("yatzy"), 300, Random(1)))
    assert abs(fmean(totals) - 248.44) < 3 * stdev(totals) / len(totals) ** 0.5


def test_the_maxi_yatzy_estimate_plays_within_2_percent_of_the_optimum():
    """Y2. Each roll's luck averages nothing, so leaving it out makes a few games enough."""
    judge, chance, totals = expert("maxi-yatzy"), Random(1), []
    for _ in range(40):
        turn, luck = Turn(Sheet(MAXI_YATZY)), 0
        expected = judge.outlook(turn.sheet)
        while turn.sheet.open_boxes:
            turn = turn.roll(Dice(chance.choices(FACES, k=turn.dice_to_roll)))
            move, value = judge.options(turn)[0]
            luck += value - expected
            turn = turn.keep(move.dice) if isinstance(move, Keep) else Turn(turn.score(move.box))
            expected = value if isinstance(move, Keep) else judge.outlook(turn.sheet)
        totals.append(turn.sheet.total - luck)
    assert fmean(totals) > 0.98 * 496.63
    assert judge.is_estimate(Sheet(MAXI_YATZY))


def test_the_chance_of_a_box_is_the_known_one():
    turn = turn_at("yahtzee", "66661", 2, "yahtzee")
    ((_, chance),) = expert("yahtzee").aims(turn, Keep(Dice.parse("6666")))
    assert chance == pytest.approx(11 / 36)


SHORT = replace(YATZY, boxes=YATZY.boxes[4:9])


def solves(rules, folder):
    reports = []
    judge = Expert(rules, folder, reports.append)
    return judge.outlook(Sheet(rules)), bool(reports)


def test_a_table_is_solved_once_for_each_set_of_rules(tmp_path):
    value, _ = solves(SHORT, tmp_path)
    assert solves(SHORT, tmp_path) == (value, False)
    other, was_solved = solves(replace(SHORT, bonus=replace(SHORT.bonus, threshold=33)), tmp_path)
    assert was_solved
    assert other > value


@pytest.mark.parametrize(
    "damage",
    [lambda b: b"", lambda b: b[: len(b) // 2], lambda b: b[:3000] + b"\xff" * 64 + b[3064:]],
    ids=["empty", "cut", "overwritten"],
)
def test_a_damaged_table_is_solved_again(tmp_path, damage):
    value, _ = solves(SHORT, tmp_path)
    (path,) = tmp_path.glob("*.npz")
    path.write_bytes(damage(path.read_bytes()))
    assert [solves(SHORT, tmp_path) for _ in range(2)] == [(value, True), (value, False)]


def test_a_cache_that_cannot_be_written_stops_nothing(tmp_path):
    (tmp_path / "file").touch()
    assert solves(SHORT, tmp_path / "file") == solves(SHORT, tmp_path)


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
