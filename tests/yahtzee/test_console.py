"""The commands and the console, run as a user would run them."""

import csv
import json
import re
import subprocess
from datetime import date

import pytest

from clubroom.yahtzee.model.variants import RULE_SETS, YATZY
from tests.support.system import assert_refused, clubroom, needs_program, needs_qt
from tests.support.terminal import Terminal

PLAY = ("yahtzee", "play", "--terminal")
MOVES = [f"keep none\nscore {box.name}\n" for box in YATZY.boxes]
SEEDED = (*PLAY, "--rules", "yatzy", "--computer", "medium", "--player", "Ada", "--seed", "3")


def json_from(*arguments):
    """Run a Yahtzee command, and return the JSON that it prints."""
    return json.loads(clubroom("yahtzee", *arguments, "--format", "json").stdout)


def test_a_piped_game_is_played_stored_and_listed():
    """Y4 Y5 Y6 Y7"""
    result = clubroom(*SEEDED, stdin="".join(MOVES))
    assert (result.returncode, result.stderr) == (0, "")
    (compact,) = json_from("history")
    (full,) = json_from("history", "--full")
    assert (compact["rules"], compact["date"]) == ("yatzy", date.today().isoformat())
    assert [player["name"] for player in compact["players"]] == ["Ada", "Medium bot"]
    for brief, whole in zip(compact["players"], full["players"], strict=True):
        assert brief["total"] == sum(whole["sheet"].values())
        assert set(whole["sheet"]) == {box.name for box in YATZY.boxes} | {"upper-bonus"}
        assert re.search(rf"{brief['name']} \(assisted\) +{brief['total']}", result.stdout)
    assert "Two pairs" in clubroom("yahtzee", "history", "--full").stdout
    rows = csv.DictReader(
        clubroom("yahtzee", "history", "--full", "--format", "csv").stdout.splitlines()
    )
    assert [int(row["chance"]) for row in rows] == [
        player["sheet"]["chance"] for player in full["players"]
    ]
    assert (json_from("saved"), json_from("high-scores")) == ([], [])


def test_the_word_computer_asks_for_a_level_and_seats_no_person_of_that_name():
    result = clubroom("yahtzee", stdin="new\n\nZoë\nComputer\neasy\n\nquit\n")
    assert "For a computer, type easy" in result.stderr
    (game,) = json_from("saved")
    assert [player["name"] for player in game["players"]] == ["Zoë", "Easy bot"]


def test_quitting_and_illegal_moves_change_nothing():
    """Y3"""
    clubroom(*SEEDED, stdin="".join(MOVES))
    nonsense = "keep 7\nkeep 111111\nscore ones\nfly\n\x1b[2J\n\nsheet\nhelp\nrules\npace warp\n"
    result = clubroom(*SEEDED, stdin="".join(MOVES[:4]) + nonsense + "quit\nscore chance\n")
    assert (result.returncode, len(result.stderr.splitlines())) == (0, 6)
    assert "\x1b" not in result.stdout + result.stderr
    assert "resume 2" in result.stdout
    assert [game["id"] for game in json_from("saved")] == [2]
    assert clubroom("yahtzee", "resume", stdin="".join(MOVES[4:9])).returncode == 0
    clubroom("yahtzee", "resume", "2", "--terminal", stdin="".join(MOVES[9:]))
    interrupted, unbroken = json_from("history", "--full")
    assert interrupted["players"] == unbroken["players"]


def test_computers_alone_play_to_the_end():
    """Y2"""
    result = clubroom(*PLAY, "--rules", "maxi-yatzy", "--computer", "easy", "--computer", "medium")
    assert result.returncode == 0
    assert "and keeps" in result.stdout
    assert sorted(average["name"] for average in json_from("averages")) == [
        "Easy bot",
        "Medium bot",
    ]


def test_the_menu_sets_up_by_prompts_lists_and_deletes():
    """Y1 Y2 Y7"""
    setting_up = "new\n9\nyatzy\nZoë\nzoë\neasy\n\n"
    afterwards = "history zoe\nfull\nbest\nwhat\ndelete 1\ny\nhistory\nresume\n\n\n\nquit\n"
    result = clubroom("yahtzee", stdin=setting_up + "".join(MOVES) + afterwards)
    for phrase in ("Zoë: ", "Game 1 · Yatzy", "Mean", "Enter for Zoë and Easy bot", "resume 2"):
        assert phrase in result.stdout
    for phrase in (
        "“9” is not",
        "Two players are",
        "“what” is not",
        "No finished",
        "no unfinished",
    ):
        assert phrase in result.stderr


def test_typed_play_asks_before_an_assisted_undo_and_ctrl_c_saves():
    """Y3 Y7"""
    with Terminal(*PLAY, "--player", "Ada", "--computer", "easy", rows=50) as terminal:
        terminal.expect("Ada>")
        terminal.press("pace instant\rs Chance\rundo\r")
        terminal.expect("round 2 of 13", "Take it back? (y/n)")
        terminal.press("n\r")
        terminal.expect("(y/n) n Ada>")
        terminal.press("\x03")
        assert terminal.exit_status() == 0
        assert "The game is saved" in terminal.words
    ada = json_from("saved")[0]["players"][0]
    assert ada["total"] >= 5
    assert ada["assisted"] is False


def test_a_game_from_the_menu_lets_a_slip_be_undone_before_the_next_dice():
    with Terminal("yahtzee", rows=50) as terminal:
        terminal.press("\r\rAda\r\rs chance\rundo\rs ones\r\r")
        terminal.expect("round 2 of 13", "in Ones")
    assert not json_from("saved")[0]["players"][0]["assisted"]


def test_a_rematch_is_offered_in_a_terminal():
    with Terminal(*PLAY, "--rules", "yatzy", "--player", "Ada") as terminal:
        terminal.press("".join(MOVES))
        terminal.expect("Type rematch")
        terminal.press("rematch\r")
        terminal.expect("round 1 of 15")
        terminal.press("q\r")
        assert terminal.exit_status() == 0
    assert (len(json_from("saved")), len(json_from("high-scores"))) == (1, 1)


def test_the_second_console_to_move_is_told():
    with Terminal(*PLAY, "--player", "Ada") as terminal:
        terminal.expect("Ada>")
        clubroom("yahtzee", "resume", stdin="score chance\n")
        terminal.press("score ones\r")
        terminal.expect("moved on in another window or console")
        terminal.press("y\r")
        terminal.expect("round 2 of 13")


def test_score_shows_each_box():
    scores = json_from("score", "--rules", "yatzy", "66611", "12345")
    assert (scores["66611"]["full-house"], scores["12345"]["small-straight"]) == (20, 15)
    assert list(json_from("score", "11666")["11666"]) == [
        box.name for box in RULE_SETS["yahtzee"].boxes
    ]


def test_simulate_is_repeatable_and_stores_nothing(home):
    arguments = ("simulate", "--computer", "easy", "--games", "20", "--seed", "1")
    result = json_from(*arguments)
    assert (list(result), result["games"]) == (["games", "mean", "stdev"], 20)
    assert result == json_from(*arguments)
    assert not home.exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("score", "1234"), "Give 5 dice"),
        (("score", "12347"), "not a set of dice"),
        (("play", *["--computer", "easy"] * 6), "1 to 5"),
        (("resume",), "no unfinished game"),
        (("resume", "9" * 30), "no game"),
        (("delete", "7", "--yes"), "no game 7"),
        (("sheet", "x"), "no game"),
        (("sheet", "--output", "games.db"), "End its name with .pdf"),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(arguments, cause):
    assert_refused(clubroom("yahtzee", *arguments), cause)


def test_leaving_a_game_that_was_deleted_elsewhere_does_not_call_it_saved():
    """Y3"""
    with Terminal(*PLAY, "--player", "Ada", rows=50) as terminal:
        terminal.expect("Ada>")
        clubroom("yahtzee", "delete", "1", "--yes")
        terminal.press("quit\r")
        terminal.expect("Game 1 has been deleted elsewhere")
        assert "The game is saved" not in terminal.words


def test_a_script_must_say_yes_to_delete():
    clubroom(*PLAY, "--player", "Ada")
    assert_refused(clubroom("yahtzee", "delete", "1"), "--yes")
    assert clubroom("yahtzee", "delete", "1", "--yes").returncode == 0
    assert json_from("saved") == []


@needs_qt
@needs_program("pdftotext")
def test_a_sheet_prints_on_one_page_with_no_display(tmp_path):
    """Y6"""
    clubroom(*PLAY, "--rules", "yatzy", "--player", "<b>Zoë", stdin="".join(MOVES))
    pdf = tmp_path / "my sheet.pdf"
    assert clubroom("yahtzee", "sheet", "1", "--output", pdf).returncode == 0
    text = subprocess.check_output(["pdftotext", "-layout", pdf, "-"], encoding="utf-8")
    assert text.count("\f") == 1
    assert "<b>Zoë" in text
    assert re.search(rf"Total +{json_from('history')[0]['players'][0]['total']}\n", text)
    assert_refused(
        clubroom("yahtzee", "sheet", "--output", tmp_path / "no" / "a.pdf"), "Can't save"
    )


@needs_qt
def test_a_name_that_no_font_can_print_is_reported(tmp_path):
    clubroom(*PLAY, "--player", "A\U00107000")
    assert (
        "No installed font"
        in clubroom("yahtzee", "sheet", "1", "--output", tmp_path / "a.pdf").stderr
    )


def test_hold_keeps_dice_and_a_bare_roll_keeps_them_again():
    typed = "12366\nhold 66\n124\nroll\n666\nscore yahtzee\n"
    result = clubroom(*PLAY, "--real-dice", "--player", "Ada", stdin=typed)
    assert (result.stderr, json_from("saved")[0]["players"][0]["total"]) == ("", 50)


def test_arrow_keys_edit_the_line_and_long_lines_break_between_words():
    with Terminal(*PLAY, "--player", "Ada", "--seed", "3", rows=60, columns=50) as terminal:
        terminal.expect("Ada>")
        terminal.press("hep\x1b[Dl\r")
        terminal.expect("saved after every move")
        assert "^[" not in terminal.text
        assert "Likewise." in terminal.text.split()


@pytest.mark.parametrize("options", [(), ("--real-dice",)])
def test_quitting_at_once_keeps_a_game_even_before_its_first_roll(options):
    """Y3"""
    result = clubroom(*PLAY, "--player", "Ada", *options, stdin="quit\n")
    assert (result.returncode, len(json_from("saved"))) == (0, 1)
    assert "The game is saved" in result.stdout


def test_with_real_dice_a_bare_roll_asks_for_them_and_an_undo_shows_them_again():
    moves = "roll\n12346\nscore chance\nundo\n"
    result = clubroom(*PLAY, "--player", "Ada", "--real-dice", stdin=moves)
    assert result.stderr == "Which dice did you roll? Type roll and their faces.\n"
    assert "Dice: 1 2 3 4 6" in result.stdout.partition("is open again")[2]
    assert "Would score: small-straight 30, chance 16" in result.stdout
