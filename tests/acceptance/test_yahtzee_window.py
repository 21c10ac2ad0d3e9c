"""Yahtzee, case by case. A seed fixes the dice: with seed 1, Ada first rolls 1 1 3 5 6."""

import json
import re
from datetime import date

import pytest

from clubroom.common.domain.catalogue import YAHTZEE
from clubroom.yahtzee.cli.wiring import new_lobby, new_reviews, new_stored_games
from clubroom.yahtzee.views.window.main import YahtzeeWindow

ADA_ALONE = "yahtzee play --terminal --player Ada --seed 1"
BOXES = (
    *("ones", "twos", "threes", "fours", "fives", "sixes", "three-of-a-kind", "four-of-a-kind"),
    *("full-house", "small-straight", "large-straight", "yahtzee", "chance"),
)


@pytest.fixture
def visit(case, open_window, theme_for):
    """A function that opens the window, and returns its user."""

    def start():
        case.given("open the window")
        window = YahtzeeWindow(theme_for(YAHTZEE), new_lobby(), new_stored_games(), new_reviews)
        window.show_setup()
        return case.at(open_window(window))

    return start


def json_from(case, command):
    return json.loads(case.run(f"yahtzee {command} --format json").stdout)


def play_through(case, **dice_by_name):
    """Play a game of real dice in which each player always throws the same, and return its text."""
    players = " ".join(f"--player {name}" for name in dice_by_name)
    typed = "".join(f"{dice}\nscore {box}\n" for box in BOXES for dice in dice_by_name.values())
    throws = " and ".join(f"{name} always throws {dice}" for name, dice in dice_by_name.items())
    with case.summarised(f"play a whole game in the console, in which {throws}"):
        return case.run(f"yahtzee play --terminal --real-dice {players}", stdin=typed).stdout


def row_of(label, text):
    """Return the cells that follow a label, in the last row of a console's sheet that has it."""
    return re.findall(rf"^{label}  +(.*)$", text, re.MULTILINE)[-1].split()


@pytest.mark.parametrize(
    ("rules", "dice", "points"),
    [
        ("yahtzee", "11666", {"three-of-a-kind": 20, "full-house": 25}),
        ("yatzy", "11666", {"three-of-a-kind": 18, "full-house": 20}),
        ("maxi-yatzy", "116666", {"tower": 26, "castle": 0}),
    ],
)
def test_each_rule_set_scores_in_its_own_way(case, rules, dice, points):
    """Y1"""
    scores = json_from(case, f"score --rules {rules} {dice}")[dice]
    case.expect("Y1", "Points", points, actual={box: scores[box] for box in points})


def test_maxi_yatzy_has_six_dice_and_saves_rerolls(case):
    """Y1"""
    said = case.run(f"{ADA_ALONE} --rules maxi-yatzy", stdin="score chance\n").stdout
    case.expect_words("Y1", "4 rerolls left, 2 of them saved", within=said)
    refusal = case.run("yahtzee score --rules maxi-yatzy 11666").stderr
    case.expect_words("Y1", "Give 6 dice", within=refusal)


def throw_and_score(case, *turns, rules="yahtzee"):
    """Play turns of real dice, each written like `66666 sixes`, and then ask for the sheet."""
    typed = "".join(turn.replace(" ", "\nscore ") + "\n" for turn in turns) + "sheet\n"
    with case.summarised(f"play {rules} in the console with real dice: {', '.join(turns)}"):
        return case.run(f"yahtzee play --terminal --real-dice --player Ada --rules {rules}", typed)


def test_the_joker(case):
    """Y1"""
    refusal = throw_and_score(case, "66666 yahtzee", "66666 chance").stderr
    case.expect_words("Y1", "A joker must go in its own upper box", within=refusal)
    said = throw_and_score(case, "66666 yahtzee", "66666 sixes", "66666 large-straight").stdout
    expected = {"Large straight": ["40"], "Yahtzee bonus": ["200"]}
    case.expect("Y1", "The sheet", expected, actual={row: row_of(row, said) for row in expected})
    said = throw_and_score(case, "12345 yahtzee", "66666 sixes").stdout
    case.expect("Y1", "Yahtzee bonus", ["0"], actual=row_of("Yahtzee bonus", said))
    said = throw_and_score(case, "66666 yahtzee", "66666 chance", rules="yahtzee-free-joker").stdout
    expected = {"Chance": ["30"], "Yahtzee bonus": ["100"]}
    case.expect("Y1", "The sheet", expected, actual={row: row_of(row, said) for row in expected})


@pytest.mark.parametrize(
    ("rules", "last_turn", "upper_total", "total"),
    [
        ("yahtzee", "11234 ones", 62, 62),
        ("yahtzee", "11123 ones", 63, 98),
        ("yatzy", "11123 ones", 63, 113),
    ],
)
def test_the_upper_bonus_needs_63(case, rules, last_turn, upper_total, total):
    """Y1"""
    sixty = ("66661 sixes", "55551 fives", "44441 fours")
    said = throw_and_score(case, *sixty, last_turn, rules=rules).stdout
    expected = {"Upper total": upper_total, "Total": total}
    actual = {row: int(row_of(row, said)[0]) for row in expected}
    case.expect("Y1", "The sheet", expected, actual=actual)


def test_five_players_and_no_more(case, visit):
    """Y2"""
    user = visit()
    user.fill("Name of player 1", "Ada")
    for name in ("Ada", "Cy", "Dee"):
        user.click("Add a player")
        user.type(name)
    can_add = user.button("Add a player").isEnabled()
    case.expect("Y2", "A sixth can be added", False, actual=can_add)
    user.click("Start the game")
    case.expect_words("Y2", "Two players are called Ada", within=user.text)
    user.fill("Name of player 3", "Ben")
    user.click("Start the game")
    (game,) = json_from(case, "saved")
    names = [player["name"] for player in game["players"]]
    case.expect("Y2", "The players", ["Ada", "Easy bot", "Ben", "Cy", "Dee"], actual=names)


def test_a_computer_plays_and_six_players_are_refused(case):
    """Y2"""
    said = case.run(f"{ADA_ALONE} --computer easy", stdin="score chance\n").stdout
    case.expect_words("Y2", "Easy bot scored 25 in Full house", within=said)
    refusal = case.run("yahtzee play --terminal" + " --computer easy" * 6).stderr
    case.expect_words("Y2", "Choose from 1 to 5", within=refusal)


def test_leaving_and_resuming(case, visit, qtbot):
    """Y3"""
    refusal = case.run("yahtzee resume --terminal").stderr
    case.expect_words("Y3", "There is no unfinished game", within=refusal)
    said = case.run(ADA_ALONE, stdin="score chance\nquit\n").stdout
    case.expect_words("Y3", "The game is saved", within=said)
    resumed = case.run("yahtzee resume --terminal").stdout
    case.expect(
        "Y3",
        "Chance, and the dice on the table",
        ["16", "2 3 4 5 5"],
        actual=[*row_of("Chance", resumed), re.search(r"Dice: ((\d ){4}\d)", resumed)[1]],
    )
    user = visit()
    qtbot.waitUntil(lambda: user.has("Unfinished games"))
    user.click("Resume")
    case.expect_words("Y3", "round 2 of 13", within=user.text)


def test_only_a_finished_game_is_stored_as_a_result(case):
    """Y4"""
    case.run(ADA_ALONE, stdin="score chance\n")
    case.expect("Y4", "Results", 0, actual=len(json_from(case, "history")))
    play_through(case, Ada="23456", Ben="12345")
    (game,) = json_from(case, "history")
    totals = {player["name"]: player["total"] for player in game["players"]}
    case.expect("Y4", "The stored totals", {"Ada": 110, "Ben": 100}, actual=totals)
    refusal = case.run("yahtzee resume 2 --terminal").stderr
    case.expect_words("Y4", "Game 2 is finished", within=refusal)


def test_the_compact_list(case, visit):
    """Y5"""
    case.expect_words("Y5", "No finished games", within=case.run("yahtzee history").stderr)
    play_through(case, Ada="23456", Ben="12345")
    play_through(case, Cy="12345")
    user = visit()
    user.click("Past games and high scores")
    players = [row[2] for row in user.rows("Results")]
    case.expect("Y5", "The rows, newest first", ["Cy: 100", "Ada: 110, Ben: 100"], actual=players)
    (game,) = json_from(case, "history --player ben")
    is_today = game["date"] == date.today().isoformat()
    case.expect("Y5", "Ben's one game is dated today", True, actual=is_today)


def test_the_full_list(case, visit):
    """Y6"""
    play_through(case, Ada="23456", Ben="12345")
    said = case.run("yahtzee history --full").stdout
    rows = [[label, *row_of(label, said)] for label in ("Ones", "Large straight", "Total")]
    expected = [["Ones", "0", "1"], ["Large straight", "40", "40"], ["Total", "110", "100"]]
    case.expect("Y6", "Three of the rows", expected, actual=rows)
    (game,) = json_from(case, "history --full")
    listed = [box for box in BOXES if box in game["players"][0]["sheet"]]
    case.expect("Y6", "Boxes on Ada's sheet", 13, actual=len(listed))
    user = visit()
    user.click("Past games and high scores")
    user.click("Full sheets")
    today = date.today()
    shown = {
        "today's date": f"Game 1 · Yahtzee · {today.day} {today:%b %Y}" in user.text,
        "Sixes: 6, 0": "Sixes: 6, 0" in user.find("Score sheet").accessibleDescription(),
    }
    case.expect("Y6", "The card has", dict.fromkeys(shown, True), actual=shown)


def test_playing_in_the_console(case):
    """Y7"""
    said = case.run("yahtzee play --terminal", stdin="new\nyatzy\nAda\n\n").stdout
    case.expect_words("Y7", "Yatzy · round 1 of 15 · Ada's turn", within=said)
    said = case.run(ADA_ALONE, stdin="keep 11\n").stdout
    case.expect_words("Y7", "1 reroll left", within=said)
    refusal = case.run(ADA_ALONE, stdin="keep 66\n").stderr
    case.expect_words("Y7", "Keep only dice that are there", within=refusal)
    refusal = case.run(ADA_ALONE, stdin="keep none\n" * 3).stderr
    case.expect_words("Y7", "There are no rolls left", within=refusal)
    case.expect_words("Y7", "Ada wins", within=play_through(case, Ada="23456", Ben="12345"))
