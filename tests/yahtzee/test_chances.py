"""The chance of making so many points or of winning, and the champion that plays by it."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest

from clubroom.common.domain.progress import ignore_progress
from clubroom.yahtzee.cli.wiring import new_computers
from clubroom.yahtzee.computers.champion import Champion
from clubroom.yahtzee.computers.expert import Expert
from clubroom.yahtzee.computers.solver.exact import ExactValues
from clubroom.yahtzee.controller.coaching import hints_for, hints_for_need
from clubroom.yahtzee.controller.duel import Duel, Share
from clubroom.yahtzee.model.advice import position
from clubroom.yahtzee.model.chances import PlayToWin, chances_of_winning
from clubroom.yahtzee.model.course import Course
from clubroom.yahtzee.model.dice import FACES, Dice
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.review import Review
from clubroom.yahtzee.model.rules import Bonus
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.model.steps import Keep, Roll
from clubroom.yahtzee.model.turn import Turn
from clubroom.yahtzee.model.variants import MAXI_YATZY, YAHTZEE, YATZY
from clubroom.yahtzee.views import advice_wording, chance_wording, wording
from tests.support.system import clubroom
from tests.yahtzee.helpers import ADA, BEN, EASY, after, last_turn_needing_20, played
from tests.yahtzee.test_solver import JOKER_ENDINGS, PlainSolver, turn_at

COMPUTERS = new_computers()
champion = COMPUTERS.forecaster_for
# Small enough to solve at once, and with more boxes than the exact chances cover.
SHORT_YATZY = replace(YATZY, boxes=YATZY.boxes[4:10])
SHORT_MAXI = replace(MAXI_YATZY, boxes=MAXI_YATZY.boxes[5:11], bonus=Bonus(100, threshold=18))


class PlainChances(PlainSolver):
    """The plain recursion, whose every worth is a row of chances: of making 0, 1, 2 … more."""

    needs = np.arange(500)

    def worth_of_sheet(self, key):
        sheet = self.sheets[key]
        if not sheet.open_boxes:
            return 1.0 * (self.needs == 0)
        return self.worth_of_dice(key, (), Turn(sheet).rerolls_left)

    def worth_of_dice(self, key, dice, rerolls_left):
        if len(dice) < self.sheets[key].rules.dice:
            return sum(self.worths_of_throwing(key, dice, rerolls_left)) / 6
        keeps = self.worths_of_keeping(key, dice, rerolls_left)
        scores = self.worths_of_scoring(key, dice, rerolls_left)
        return np.max([*keeps.values(), *scores.values()], axis=0)

    def with_gain(self, worth, points):
        return worth[(self.needs - points).clip(0)]


def chances_by_move(turn, goal):
    return {each.move: each.chance for each in champion(turn.sheet.rules).prospects(turn, goal)}


def finished_sheet(total, rules=YAHTZEE):
    return Sheet(rules, dict.fromkeys(rules.boxes, 0) | {rules.boxes[-1]: total})


@pytest.mark.parametrize(
    "ending",
    [
        *(("yahtzee", *ending) for ending in JOKER_ENDINGS),
        ("yatzy", "22556", 2, "fours sixes two-pairs", 31),
    ],
    ids=str,
)
def test_every_moves_chance_of_every_need_is_what_plain_recursion_says(ending):
    """Y1"""
    turn = turn_at(*ending)
    plain = PlainChances().options(turn)
    for need in (*range(0, 170, 3), *range(170, 500, 20)):
        expected = {move: chances[need] for move, chances in plain.items()}
        assert chances_by_move(turn, need) == pytest.approx(expected, abs=0.00002), need
    assert not champion(turn.sheet.rules).is_estimate(turn.sheet)


def test_a_yahtzee_in_one_turn_has_its_published_chance():
    sheet = turn_at("yahtzee", "12345", 2, "yahtzee").sheet
    assert champion(YAHTZEE).chance(Turn(sheet), 50) == pytest.approx(0.046029, abs=1e-6)


@pytest.mark.parametrize(
    ("box", "upper_total"), [("three-pairs", 0), ("sixes", 0), ("one-pair", 18)]
)
@pytest.mark.parametrize("saved", [0, 3])
def test_a_rivals_last_turn_is_exact_where_rolls_are_saved(box, upper_total, saved):
    open_boxes = [SHORT_MAXI.box(box)]
    sheet = position(SHORT_MAXI, Dice.parse("123456"), 2 + saved, open_boxes, upper_total).sheet
    judge = champion(SHORT_MAXI)
    for lead in (5, 17, 110, 200):
        rivals = (finished_sheet(sheet.total + lead, SHORT_MAXI),)
        assert judge.shares([sheet, *rivals])[0] == pytest.approx(judge.chance(Turn(sheet), rivals))


def test_no_move_of_the_champions_own_counts_against_it():
    judge, expert = champion(SHORT_YATZY), COMPUTERS.adviser_for(SHORT_YATZY)
    excused = 0
    for played_game in duel_games("champion", "expert", 120)[:30]:
        game = played_game.game
        player = next(each for each in game.players if each.way_of_playing.plays_to_win)
        course = Course.of(game, judge).with_decisions(judge)
        for mistake in Review.of(game, player, expert).mistakes:
            assert course.excuses(player, mistake)
            excused += 1
    assert excused > 5


def test_an_early_chance_is_an_estimate_that_is_near_the_truth():
    """The expert reaches its own mean of 254 in about 45% of games."""
    assert champion(YAHTZEE).is_estimate(Sheet(YAHTZEE))
    assert champion(YAHTZEE).chance(Turn(Sheet(YAHTZEE)), 255) == pytest.approx(0.48, abs=0.05)


def test_the_champion_gambles_when_behind_and_plays_safe_when_ahead():
    """Y2"""
    turn = turn_at("yahtzee", "33344", 1, "chance")
    assert str(COMPUTERS.adviser_for(YAHTZEE).choose(turn)) == "keep 44"
    assert str(champion(YAHTZEE).choose(turn, [finished_sheet(16)])) == "score chance"
    assert str(champion(YAHTZEE).choose(turn, [finished_sheet(27)])) == "keep none"


@pytest.mark.parametrize("rivals", [[], [finished_sheet(300)]], ids=["alone", "beaten"])
def test_with_nothing_to_play_for_the_champion_plays_for_points(rivals):
    turn = turn_at("yahtzee", "33344", 1, "chance")
    assert str(champion(YAHTZEE).choose(turn, rivals)) == "keep 44"


def test_a_tie_counts_as_half_a_win():
    turn = turn_at("yahtzee", "33344", 0, "chance")
    assert list(chances_by_move(turn, (finished_sheet(17),)).values()) == [0.5]
    sheets = [finished_sheet(total) for total in (17, 17, 3)]
    assert champion(YAHTZEE).shares(sheets) == [0.5, 0.5, 0]


@pytest.mark.parametrize(("rules", "players"), list(product([YAHTZEE, SHORT_MAXI], [2, 5])))
def test_chances_start_level_always_add_up_and_end_with_the_winner(rules, players):
    random = Random(players)
    game = Game.new(rules, [EASY] * players)
    evaluator = champion(rules)
    assert list(chances_of_winning(game, evaluator).values()) == pytest.approx(
        [1 / players] * players
    )
    while not game.is_over:
        if game.turn.dice_to_roll:
            game = game.after(Roll(Dice(random.choices(FACES, k=game.turn.dice_to_roll))))
        else:
            game = game.after(evaluator.choose(game.turn, game.rivals))
        chances = chances_of_winning(game, evaluator)
        assert sum(chances.values()) == pytest.approx(1)
        assert all(-1e-9 <= chance <= 1 for chance in chances.values())
    assert [player for player in chances if chances[player]] == game.winners()


def test_a_yahtzee_on_the_table_raises_the_chance_before_it_is_scored():
    chances = chances_of_winning(played("roll 66666", entrants=(ADA, BEN)), champion(YAHTZEE))
    assert 0.7 < next(iter(chances.values())) < 0.85


def test_a_move_for_the_win_says_what_is_needed():
    game = last_turn_needing_20()
    play = PlayToWin.find(game.turn, game.rivals, champion(YAHTZEE))
    assert (str(play.for_the_win.move), str(play.for_points.move)) == ("score chance", "keep 4445")
    assert chance_wording.reason_to_play_to_win(play).startswith(
        "You need 20, so play safe. It wins 100% of the time"
    )


def reason_when_behind_by(points, turn):
    rivals = (finished_sheet(turn.sheet.total + points),)
    return chance_wording.reason_to_play_to_win(PlayToWin.find(turn, rivals, champion(YAHTZEE)))


def test_a_gamble_names_the_box_to_go_for():
    turn = turn_at("yahtzee", "12336", 2, "four-of-a-kind yahtzee")
    assert reason_when_behind_by(20, turn).startswith("You need 21, so go for Four of a kind.")


def test_a_joker_that_is_the_only_hope_is_called_another_yahtzee():
    turn = turn_at("yahtzee", "13345", 1, "large-straight", has_yahtzee=True)
    assert reason_when_behind_by(131, turn) == (
        "You need 132, so go for another Yahtzee, for its bonus. "
        "It wins <1% of the time, and playing for points 0%."
    )


def test_the_course_of_a_game_finds_the_win_that_was_thrown_away():
    game = after(last_turn_needing_20(), "keep 4445; roll 1; score chance")
    course = Course.of(game, champion(YAHTZEE)).with_decisions(champion(YAHTZEE))
    ada, ben = game.players
    assert len(course.chances[ada]) == 27
    assert (course.chances[ada][0], course.chances[ada][-1]) == (pytest.approx(0.5), 1)
    last = course.turning_points()[-1]
    assert (last.round, last.filled_box.player, last.after) == (13, ben, 0)
    judged = course.decisions_of(ben)[-1]
    assert not judged.was_for_the_win
    assert chance_wording.verdict_on(judged).startswith(
        "In round 13, with 3 4 4 4 5 and needing 20 to win, the best move for the win would have "
        "been “score chance”, to play safe. It wins 100% of the time"
    )


@cache
def duel_games(level, against, count):
    by_level = COMPUTERS.by_level
    duel = Duel(SHORT_YATZY, by_level[level], by_level[against], champion(SHORT_YATZY))
    return list(duel.games(count, Random(1)))


def test_the_luck_of_a_roll_averages_exactly_nothing():
    game = played("roll 11346; keep 346", entrants=(ADA, BEN))
    chance = champion(YAHTZEE).chance
    after_each = [chance(game.turn.roll(Dice(two)), game.rivals) for two in product(FACES, FACES)]
    assert fmean(after_each) == pytest.approx(chance(game.turn, game.rivals), abs=1e-9)
    assert chance(game.turn, game.rivals) == pytest.approx(
        chances_by_move(game.decisions[0].turn, game.rivals)[Keep(Dice.parse("346"))], abs=1e-5
    )


def test_without_luck_a_duel_shows_an_edge_that_counting_could_not():
    """Y2"""
    games = duel_games("champion", "expert", 120)
    share, error = Share.of([game.result - game.luck for game in games])
    assert share > 0.5 + 2 * error
    assert error < stdev(game.result for game in games) / len(games) ** 0.5 / 5


def test_the_computers_of_a_duel_take_turns_to_start():
    starters = [
        game.game.players[0].way_of_playing.level for game in duel_games("easy", "medium", 4)
    ]
    assert starters == ["easy", "medium"] * 2


def test_the_tables_are_solved_once_and_again_if_damaged(tmp_path):
    def first_chance_and_whether_solved():
        reports = []
        judge = Champion(Expert(SHORT_YATZY, tmp_path), tmp_path, reports.append)
        return judge.chance(Turn(Sheet(SHORT_YATZY)), 80), bool(reports)

    chance, _ = first_chance_and_whether_solved()
    assert first_chance_and_whether_solved() == (chance, False)
    for path in tmp_path.glob("*.npz"):
        path.write_bytes(path.read_bytes()[:-100])
        assert first_chance_and_whether_solved() == (chance, True)


def test_two_threads_share_one_solving(tmp_path, monkeypatch):
    solvings = []
    solve = ExactValues.solve
    monkeypatch.setattr(ExactValues, "solve", lambda *given: solvings.append(solve(*given)))
    expert = Expert(SHORT_YATZY, tmp_path)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(expert.prepare, [ignore_progress] * 2))
    assert len(solvings) == 1


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (0.0001, "<1%"), (0.456, "46%"), (0.9999, ">99%"), (0.9999999, "100%")],
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, text):
    assert chance_wording.percent(chance) == text


def yahtzee_command(line):
    champion(YAHTZEE).prepare(ignore_progress)
    return clubroom("yahtzee", *line.split())


def test_advise_ranks_by_the_chance_of_a_need():
    done = yahtzee_command(
        "advise --dice 23466 --rolls-left 1 --open large-straight --need 31 --format json"
    )
    rows = json.loads(done.stdout)
    assert rows[0] == {
        "move": "keep 2346",
        "value": 6.6667,
        "reason": "Its best hope is Large straight.",
        "estimate": False,
        "chance": 0.16667,
    }
    assert [row["chance"] for row in rows] == sorted((row["chance"] for row in rows), reverse=True)
    assert done.stderr == ""


def test_advise_says_when_a_chance_is_an_estimate():
    done = yahtzee_command("advise --dice 23466 --rolls-left 1 --need 250")
    assert "Estimated chance" in done.stdout
    assert "each chance is an estimate" in done.stderr


@pytest.mark.parametrize(("need", "chance"), [(0, 1), (10**30, 0)])
def test_any_need_has_an_answer(need, chance):
    done = yahtzee_command(f"advise --dice 23466 --rolls-left 1 --need {need} --format json")
    assert {row["chance"] for row in json.loads(done.stdout)} == {chance}


def test_a_duel_is_repeatable_and_one_game_has_no_error():
    line = "duel --computer champion --against easy --seed 3 --format json --games"
    first, second, single = (json.loads(yahtzee_command(f"{line} {n}").stdout) for n in (6, 6, 1))
    assert first == second
    assert list(first) == ["games", "share", "error"]
    assert first["share"] > 0.6
    assert single["error"] is None
    assert "luck taken out" in yahtzee_command(f"{line} 1").stderr


def best_reason(turn):
    return advice_wording.reason(hints_for(turn, COMPUTERS.adviser_for(YAHTZEE), most=1)[0])


def test_the_last_box_is_not_said_to_be_worth_leaving_open():
    assert best_reason(turn_at("yahtzee", "44456", 0, "fives")) == "Scores 5, in the last box."


def test_a_keep_for_a_joker_names_its_bonus():
    turn = turn_at("yahtzee", "34446", 1, "fives", has_yahtzee=True)
    assert "Another Yahtzee, for its bonus of 100, comes 3% of the time." in best_reason(turn)
    assert "Yahtzee" not in best_reason(turn_at("yahtzee", "34446", 1, "fives"))
    hint = hints_for_need(turn, 100, champion(YAHTZEE))[0]
    assert (
        chance_wording.reason_for_need(hint) == "Its best hope is another Yahtzee, for its bonus."
    )


@pytest.mark.parametrize(
    ("steps", "stake"),
    [
        ("", "level with the lead"),
        ("roll 66666; score chance", "30 needed to share the win"),
        ("roll 56666; score chance", "30 needed to win"),
        (
            "roll 56666; score chance; roll 11111; keep none; roll 11111; keep none; roll 11112",
            "the win is out of reach, but every point counts",
        ),
    ],
)
def test_the_last_round_says_what_is_at_stake(steps, stake):
    turns = [f"roll 12246; score {box.name};" * 2 for box in YAHTZEE.boxes[:-1]]
    game = played("".join(turns) + steps, entrants=(ADA, BEN))
    assert wording.rerolls_and_stake(game).partition(" · ")[2] == stake


@pytest.mark.parametrize(("dice", "stake"), [("11246", "1 ahead"), ("22246", "1 behind")])
def test_a_player_before_the_last_is_told_the_lead_in_the_last_round_only(dice, stake):
    turns = [f"roll 12246; score {box.name};" * 2 for box in YAHTZEE.boxes[1:-1]]
    game = played(f"roll {dice}; score ones; roll 12246; score ones", entrants=(ADA, BEN))
    assert wording.rerolls_and_stake(game) == "3 rolls left"
    assert wording.rerolls_and_stake(after(game, "".join(turns))) == f"3 rolls left · {stake}"


def test_progress_runs_to_its_end_in_a_rule_set_with_no_exact_chances(tmp_path):
    reports = []
    Champion(Expert(SHORT_MAXI, tmp_path), tmp_path).prepare(reports.append)
    assert reports == sorted(reports)
    assert reports[-1] > 0.8
