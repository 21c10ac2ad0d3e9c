"""Guess the number, played line by line in a terminal or through pipes."""

import io
import re

import pytest

from clubroom.guess.views.terminal.main import GuessTerminal
from tests.guess.fakes import MemoryStore, Rigged, in_memory
from tests.support.system import clubroom
from tests.support.terminal import Terminal


@pytest.fixture
def play(monkeypatch, capsys):
    """Play a visit by typing these lines. The secret is 42."""

    def with_lines(*lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        GuessTerminal(in_memory(MemoryStore(), Rigged(42))).run()
        return capsys.readouterr()

    return with_lines


def test_a_whole_visit(play):
    """G1 G2 G7 G10 G11 G14 G15 G16"""
    said, warned = play("", "Ada", "", "", "", "10", "abc", "200", "50", "42", "s", "q")
    assert said.startswith("Welcome")
    for phrase in (
        "Ada · 0 wins · 0 losses · 49 guesses left",
        "Too low. It is somewhere from 21 to 100.",
        "Outside the range. That used up a guess.",
        "Very close, go lower. It is somewhere from 40 to 49.",
        "You win!\nYou found 42 in 4 guesses.",
        "Halving finds it in 4 guesses: 50 → 44 → 41 → 42.",
        "★★★  3 stars of 3",
        "Ada · 1 win · 0 losses",
        "Losses",
        "Goodbye",
    ):
        assert phrase in said
    assert "The name is empty" in warned
    assert "“abc” is not a whole number" in warned


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [
        *(
            (typed, "500 to 505")
            for typed in ("500-505", "500 505", "500 to 505", "500–505", "500 - 505")
        ),
        *((typed, "500 to 505") for typed in ("500..505", "500, 505", "500- 505")),
        *((typed, "-9 to -1") for typed in ("-9--1", "-9 -1", "-9 to -1", "-9 - -1")),
        ("1-1,000", "1 to 1,000"),
    ],
)
def test_a_range_is_read_however_it_is_written(play, typed, numbers):
    """G3"""
    said, warned = play("Ada", "p", typed, "")
    assert f"a number from {numbers}." in said
    assert warned == ""


@pytest.mark.parametrize("typed", ["9-1", "50", "one to ten"])
def test_an_invalid_range_is_warned_of(play, typed):
    """G4 G5"""
    said, warned = play("Ada", "p", typed, "")
    assert "a number from 1 to 100." in said
    assert "not a range" in warned


def test_cancelling_and_changing_player(play):
    """G13"""
    said, _ = play("Ada", "p", "q", "p", "", "c", "10", "cancel", "s", "c", "Ben", "q")
    for phrase in ("7 guesses left", "neither a win nor a loss", "No scores yet", "Ben · 0 wins"):
        assert phrase in said


def test_with_no_display_the_game_plays_through_pipes_in_ascii(home):
    result = clubroom("guess", stdin="Ada\np\n1-2\n\n9\n", PYTHONIOENCODING="ascii")
    assert result.returncode == 0
    assert "You lose" in result.stdout
    assert "Ada | 0 wins | 1 loss" in result.stdout
    assert (home / "guess" / "records.txt").read_text() == "Ada 0 1\n"


def test_ctrl_c_in_mid_game_cancels_and_leaves(home):
    with Terminal("guess", "play", "--terminal") as terminal:
        terminal.expect("first name?")
        terminal.press("Ada\r\r\r\r")
        terminal.expect("49 guesses left")
        terminal.press("\x03")
        assert terminal.exit_status() == 0
        assert "cancelled" in terminal.words
    assert not (home / "guess").exists()


def test_each_visit_has_its_own_secret_and_each_visitor_their_own_record(home):
    """G19, G20, G21, G22"""
    secrets = set()
    for name in ("Ada", "Ben", "Cy"):
        lines = [name, "", "1-1000000000", "c", *["0"] * 30, "q"]
        said = clubroom("guess", stdin="\n".join(lines)).stdout
        secrets.add(int(re.search(r"The number was ([\d,]+)", said)[1].replace(",", "")))
    assert len(secrets) == 3
    assert all(1 <= secret <= 10**9 for secret in secrets)
    assert (home / "guess" / "records.txt").read_text() == "Ada 0 1\nBen 0 1\nCy 0 1\n"


def test_enter_gives_the_last_name():
    """G2"""
    clubroom("guess", stdin="Zed\nq\n")
    said = clubroom("guess", stdin="\nq\n").stdout
    assert "(Enter for Zed)" in said
    assert "Zed · 0 wins" in said


def test_stars_a_new_best_and_the_streak_are_told(play):
    said, _ = play("Ada", "", "", "", "1", "2", "42", "", "", "", "1", "42", "q")
    for phrase in (
        "Win within 6 guesses for three stars, or 8 for two.",
        "Your best here is 3 guesses.",
        "New best: 2 guesses, down from 3!",
        "6 stars · streak 2 (longest 2)",
    ):
        assert phrase in said


def test_the_computer_guesses_and_catches_a_slip(play):
    said, warned = play("Ada", "m", "", "", "what", "h", *"lllll", "y", "1", "h", "u", "y", "s")
    for phrase in (
        "50 numbers are left, from 51 to 100.",
        "You said higher than 50, and then lower than 51.",
        "1  Take back “higher than 50”",
        "It's 25!",
        "No scores yet",
    ):
        assert phrase in said
    assert warned.count("is not a choice") == 2
