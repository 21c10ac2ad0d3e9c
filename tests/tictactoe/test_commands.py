"""The commands of tic-tac-toe, run as a script would run them."""

import json
import shutil

import pytest

from tests.support.system import SAMPLES, assert_refused, clubroom

EMPTY = "........."


def move(*arguments, stdin=""):
    return clubroom("tictactoe", "move", *arguments, stdin=stdin)


def test_each_board_gets_a_line():
    """T7"""
    assert move("--level", "smart", EMPTY, "XX.OO....").stdout == "5\n3\n"
    assert move("--level", "smart", stdin="\ufeff.........\r\n\r\nxx.oo....").stdout == "5\n3\n"


def test_intermediate_blocks_where_hard_wins():
    """T5, T6"""
    assert move("--level", "intermediate", "XX.OO....").stdout == "6\n"
    assert move("--level", "hard", "XX.OO....").stdout == "3\n"
    assert set(move("--level", "hard", *["X...O...."] * 99).stdout.split()) == set("2347")


def test_one_seeded_generator_serves_the_run_and_random_means_easy():
    """T4"""
    easy = move("--level", "easy", "--seed", 7, *[EMPTY] * 99).stdout
    assert set(easy.split()) == set("123456789")
    assert move("--level", "random", "--seed", 7, stdin=f"{EMPTY}\n" * 99).stdout == easy
    assert move("--level", "easy", "--seed", 8, *[EMPTY] * 99).stdout != easy


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("XX.......", "impossible"),
        ("XXXOO....", "finished"),
        ("XOXXOOOXX", "finished"),
        ("X", "not a board"),
    ],
)
def test_a_bad_board_is_refused_before_any_is_answered(board, cause):
    assert_refused(move("--level", "easy", EMPTY, board), cause)


def test_a_bad_piped_board_is_named_by_its_line():
    assert_refused(move("--level", "easy", stdin="\nOOO......\n"), "Line 2")


@pytest.mark.parametrize(
    "arguments",
    [
        ("move", EMPTY),
        ("move", "--level", "genius"),
        ("play", "--opponent", "Ben", "--level", "easy"),
        ("play", "--ladder", "--level", "easy"),
        ("play", "--ladder", "--best-of", "3"),
        ("play", "--best-of", "4"),
    ],
)
def test_wrong_usage_exits_2(arguments):
    assert clubroom("tictactoe", *arguments).returncode == 2


def test_playing_with_neither_display_nor_terminal_is_refused():
    assert_refused(clubroom("tictactoe"), "needs a terminal", "tictactoe move")


def test_scores_are_listed(home):
    (home / "tictactoe").mkdir(parents=True)
    shutil.copy(SAMPLES / "tictactoe-scores-1.json", home / "tictactoe" / "scores.json")
    assert json.loads(clubroom("tictactoe", "scores", "--format", "json").stdout)[0] == {
        "name": "Ada",
        "points": 3,
        "assisted": 1,
        "opponent": "Computer (smart)",
        "opponent_points": 2,
        "opponent_assisted": 0,
        "draws": 4,
    }
    assert (
        clubroom("tictactoe", "scores", "--variant", "vanishing", "--format", "json").stdout.strip()
        == "[]"
    )
