"""Guess the number, case by case."""

import json
import re
import time

import pytest

from clubroom.common.domain.catalogue import GUESS
from clubroom.guess.cli import new_controller
from clubroom.guess.views.window.main import GuessWindow
from tests.guess.fakes import Rigged, on_files


@pytest.fixture
def records(home):
    (home / "guess").mkdir(parents=True)
    path = home / "guess" / "records.txt"
    path.write_text("Ben 2 1\nCy 5 0\n")
    return path


@pytest.fixture
def open_game(case, open_window, theme_for, records):
    """Open the window as the command does, or else with a secret that each range must hold."""

    def open_it(secret=None):
        lines = " and ".join(f"“{line}”" for line in records.read_text().splitlines())
        case.given(f"with the records {lines}, open the window")
        if secret is None:
            controller = new_controller()
        else:
            case.given(f"fix the secret at {secret}")
            controller = on_files(records, Rigged(secret))
        return case.at(open_window(GuessWindow(theme_for(GUESS), controller)))

    return open_it


@pytest.fixture
def user(open_game):
    return open_game()


@pytest.fixture
def playing(case, open_game):
    user = open_game(secret=42)
    with case.summarised("as Ada, start a game from 1 to 100"):
        user.enter("Ada")
        user.press("Return")
    return user


def secret_in(said):
    return int(re.search(r"The number was ([\d,]+)", said)[1].replace(",", ""))


def test_the_welcome_and_the_name(case, user):
    """G1, G2, G11, G16, G19"""
    case.expect_words("G1", "Welcome", within=user.text)
    case.expect_words("G2", "first name", within=user.text)
    case.expect(
        "G16", "The scores", [["Cy", "5", "0"], ["Ben", "2", "1"]], actual=user.rows("Scores")
    )
    user.enter("")
    case.expect_words("G2", "The name is empty", within=user.text)
    user.enter("ben")
    case.expect_words("G2", "Welcome back, Ben", within=user.text)
    case.expect_words("G11", "2 wins · 1 loss", within=user.text)
    user.click("Change player")
    user.enter("Cy")
    case.expect_words("G19", "5 wins · 0 losses", within=user.text)
    case.expect("G19", "Ben's standing is still shown", False, actual="2 wins" in user.text)


@pytest.mark.parametrize(
    ("bottom", "top", "shown", "guesses"),
    [("500", "505", "500 to 505", "2 guesses left"), ("1", "2", "1 to 2", "1 guess left")],
)
def test_a_chosen_range(case, user, bottom, top, shown, guesses):
    """G3, G6"""
    user.enter("Ada")
    user.fill("Bottom of the range", bottom)
    user.fill("Top of the range", top)
    user.click("Start the game")
    case.expect_words("G3", shown, within=user.text)
    case.expect_words("G6", guesses, within=user.text)


@pytest.mark.parametrize(
    ("bottom", "top", "is_invalid"), [("", "", False), ("9", "3", True), ("one", "ten", True)]
)
def test_no_range_or_an_invalid_one(case, user, bottom, top, is_invalid):
    """G4, G5, G6"""
    user.enter("Ada")
    user.fill("Bottom of the range", bottom)
    user.fill("Top of the range", top)
    user.click("Start the game")
    case.expect_words("G4", "1 to 100  ·  Standard", within=user.text)
    if is_invalid:
        case.expect_words("G5", "not a range", within=user.text)
    else:
        case.expect("G5", "There is a warning", False, actual="not a range" in user.text)
        case.expect_words("G6", "49 guesses left", within=user.text)


def test_the_answers_at_the_edges_of_very_close(case, playing):
    """G7"""
    for number, answer in (
        (31, "Too low"),
        (32, "Very close, go higher"),
        (52, "Very close, go lower"),
        (53, "Too high"),
    ):
        playing.enter(number)
        case.expect_words("G7", answer, within=playing.text)


def test_which_entries_cost_a_guess(case, playing):
    """G8, G9, G10"""
    case.expect_words("G10", "49 guesses left", within=playing.text)
    playing.enter("7.5")
    case.expect_words("G8", "not a whole number", within=playing.text)
    case.expect_words("G9", "49 guesses left", within=playing.text)
    playing.enter(101)
    case.expect_words("G8", "Outside the range", within=playing.text)
    case.expect_words("G9", "48 guesses left", within=playing.text)
    playing.enter(10)
    case.expect_words("G9 G10", "47 guesses left", within=playing.text)


def test_a_win_and_another_game(case, playing, records):
    """G11, G12, G15, G16, G18"""
    playing.enter(42)
    case.expect_words("G15", "You win", within=playing.text)
    case.expect_words("G11", "1 win · 0 losses", within=playing.text)
    case.expect("G18", "The file", "Cy 5 0\nBen 2 1\nAda 1 0\n", actual=records.read_text())
    for _ in range(2):
        playing.click("Play again")
        playing.enter(42)
    case.expect_words("G12", "3 wins", within=playing.text)
    names = [name for name, *_ in playing.rows("Scores")]
    case.expect("G16", "The order", ["Cy", "Ada", "Ben"], actual=names)


def test_a_loss(case, open_game):
    """G15"""
    user = open_game(secret=42)
    user.enter("Ada")
    user.fill("Bottom of the range", "41")
    user.fill("Top of the range", "43")
    user.click("Start the game")
    user.enter(41)
    case.expect_words("G15", "The number was 42", within=user.text)


def test_cancelling_and_leaving(case, playing, records):
    """G13, G14"""
    playing.enter(10)
    playing.answer("Cancel the game", lambda: playing.click("Cancel game"))
    case.expect_words("G13", "0 wins · 0 losses", within=playing.text)
    case.expect("G13", "The file", "Ben 2 1\nCy 5 0\n", actual=records.read_text())
    playing.press("Ctrl+Q")
    case.expect("G14", "The window is open", False, actual=playing.window.isVisible())


def test_leaving_after_a_game(case, playing):
    """G14"""
    playing.enter(42)
    playing.press("Ctrl+Q")
    case.expect("G14", "The window is open", False, actual=playing.window.isVisible())


def test_the_window_follows_desktop_conventions(case, user):
    """G17"""
    menus = [each.text().replace("&", "") for each in user.window.menuBar().actions()]
    case.expect("G17", "The menus", ["Game", "View", "Help"], actual=menus)
    said = user.use_dialog(lambda: user.press("F1"), lambda dialog: dialog.text)
    case.expect_words("G17", "find the secret number", within=said)


def test_any_number_of_players_have_records(case, records):
    """G20"""
    records.write_text("".join(f"Player {number} {number} 0\n" for number in range(5000)))
    case.given("with 5,000 lines in the records file")
    scores = json.loads(case.run("guess scores --format json").stdout)
    case.expect("G20", "Players listed", 5000, actual=len(scores))


def test_each_run_draws_another_secret(case):
    """G21"""
    lines = ["Ada", "", "1-1000000000", "c", *["0"] * 30, "q"]
    secrets = []
    with case.summarised("in three runs of `guess`, lose a game from 1 to 1,000,000,000"):
        for _ in range(3):
            said = case.run("guess", stdin="\n".join(lines)).stdout
            secrets.append(secret_in(said))
    case.expect(
        "G21", "Secrets within the range", 3, actual=sum(1 <= each <= 10**9 for each in secrets)
    )
    case.expect("G21", "Different secrets", 3, actual=len(set(secrets)))


def test_the_time_alone_decides_the_secret(case, open_game, monkeypatch):
    """G22"""

    def secret_at(moment, seconds):
        monkeypatch.setattr(time, "time_ns", lambda: seconds * 10**9)
        steps = "open a new window, and lose a game from 1 to 1,000,000"
        with case.summarised(f"with the clock stopped at {moment}, {steps}"):
            user = open_game()
            user.enter("Ada")
            user.fill("Top of the range", "1000000")
            user.click("Challenge")
            user.click("Start the game")
            for _ in range(20):
                user.enter(0)
        return secret_in(user.text)

    noon = 1_803_902_400  # On 1 March 2027, in UTC.
    first = secret_at("12:00:00", noon)
    again = secret_at("12:00:00 again", noon)
    case.expect("G22", "The secret is the first one again", first, actual=again)
    later = secret_at("12:00:01", noon + 1)
    case.expect("G22", f"The secret is still {first}", False, actual=later == first)
