"""The ncurses interface, played in a pseudo-terminal."""

import signal
import sys
import textwrap

import pytest

from clubroom.tictactoe.views import wording
from tests.support.terminal import DOWN, ENTER, LEFT, RIGHT, UP, Terminal
from tests.tictactoe.helpers import CIRCLE, COACH, DRAW, X_WINS, unfinished_positions

PLAY = ("tictactoe", "play", "--terminal")
TWO_PEOPLE = (*PLAY, "--name", "Ada", "--opponent", "Ben")
SMART = (*PLAY, "--name", "Ada", "--level", "smart", "--seed", "1")


@pytest.fixture
def terminal():
    with Terminal(*TWO_PEOPLE) as terminal:
        terminal.expect("Ada to play X", "Quit")
        yield terminal


def test_a_game_by_digits_scores_and_the_score_lasts(terminal):
    """T1 T8 T9"""
    terminal.press("1")
    terminal.expect("Ben to play O")
    terminal.press("1")
    terminal.expect("Cell 1 is taken")
    terminal.press("4253")
    terminal.expect("Ada wins!", "X Ada 1", "O Ben 0", "Ben lost it by taking 4")
    terminal.press("q")
    assert terminal.exit_status() == 0
    with Terminal(*TWO_PEOPLE) as again:
        again.expect("X Ada 1")


def test_a_game_by_arrows_and_enter_then_a_rematch(terminal):
    """T3 T9"""
    raw_left = "\x1b[D"
    for steps in ("", UP, raw_left + LEFT, RIGHT * 3, DOWN * 2):
        terminal.press(steps.replace("\x1bO", "\x1b[") + ENTER)
    terminal.expect("Ada wins!")
    terminal.press(ENTER + "r")
    terminal.expect("Ben to play X", "O Ada 1")


def test_a_rematch_asks_before_it_throws_moves_away(terminal):
    terminal.press("1r")
    terminal.expect("Start again?")
    terminal.press("n")
    terminal.expect("Ben to play O", "Quit")
    terminal.press("ry")
    terminal.expect("Ada to play X")


def test_a_game_by_mouse():
    with Terminal(*TWO_PEOPLE, TERM="xterm") as terminal:
        terminal.expect("Ada to play X", "Quit")
        for cell in "1425":
            terminal.click(f"  {cell}  ")
            terminal.expect(f"took cell {cell}")
        terminal.click("  3  ")
        terminal.expect("Ada wins!")
        terminal.click("Quit")
        assert terminal.exit_status() == 0


def test_hint_undo_and_reset(terminal):
    terminal.press("1259h")
    terminal.expect("4 win", "3 draw", "Win with 4 or 7: makes two threats.")
    terminal.press("6u734")
    terminal.expect("X Ada 1 (1 assisted)")
    terminal.press("s")
    terminal.expect("Reset the score between Ada and Ben?")
    terminal.press("n")
    terminal.expect("X Ada 1", "Rematch")
    terminal.press("sy")
    terminal.expect("X Ada 0")


def test_the_form_sets_up_a_match_against_the_computer_and_then_a_person():
    """T2 T3"""
    with Terminal("tictactoe", TERM="xterm") as terminal:
        terminal.expect("Your name", "Start the game")
        terminal.press("Zoëq\x7f" + DOWN * 2 + RIGHT * 2 + DOWN + LEFT + ENTER)
        terminal.expect("O Zoë", "X Computer (smart)", "took cell 5")
        terminal.press("p")
        terminal.expect("Another person")
        terminal.click("Another person")
        terminal.press(DOWN + "zoë" + ENTER)
        terminal.expect("same name")
        terminal.press(" B" + ENTER)
        terminal.expect("zoë B to play X")


def test_changing_players_can_be_called_off(terminal):
    terminal.press("5p" + UP + "Cy")
    terminal.expect("Your name Cy_", "Back")
    terminal.press("\x1b")
    terminal.expect("Ada took cell 5")


def test_a_key_that_ncurses_does_not_know_is_no_move(terminal):
    terminal.press("\x1b[1;5C\x1b[57;3u9")
    terminal.expect("Ada took cell 9", "Ben to play O")


def test_any_resize_is_survived(terminal):
    terminal.press("5")
    for size in ((1, 1), (3, 200), (200, 3), (17, 80)):
        terminal.resize(*size)
    terminal.expect("too small")
    terminal.press("1")  # Nobody moves blind.
    terminal.expect("too small")
    terminal.resize(18, 60)
    terminal.expect("Ada took cell 5", "Ben to play O", "q Quit")
    terminal.resize(5, 20)
    terminal.expect("too small")
    terminal.press("q")
    assert terminal.exit_status() == 0


def test_every_hint_fits_the_smallest_terminal():
    for board in unfinished_positions():
        hint = wording.hint(board, COACH.hint(board))
        lines = [f"{line.heading}: {line.reason}." for line in hint]
        assert sum(len(textwrap.wrap(line, 28)) for line in lines) <= 11


def test_a_capable_terminal_gets_colour_and_line_drawing(terminal):
    assert terminal.screen.buffer[1][3].fg == "cyan"
    assert "│" in terminal.text


@pytest.mark.parametrize("setting", [{"TERM": "vt100"}, {"LC_ALL": "C"}, {"LANG": "C"}])
def test_a_terminal_without_unicode_gets_plain_ascii(setting):
    with Terminal(*PLAY, "--name", "Zoë", "--level", "smart", **setting) as terminal:
        terminal.expect("Zoe to play X", "+---------+")
        terminal.press("1h")
        terminal.expect("draw")
        assert terminal.output.isascii()


@pytest.mark.parametrize("name", ["dumb", "no-such-terminal"])
def test_a_terminal_that_cannot_draw_is_refused_with_a_remedy(name):
    with Terminal(*SMART, TERM=name) as terminal:
        assert terminal.exit_status() == 1
        assert "TERM=xterm" in terminal.words


@pytest.mark.parametrize("way_out", ["q", "\x03", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_the_terminal_is_restored_on_every_way_out(terminal, way_out):
    assert not terminal.is_restored()
    if not way_out.startswith("SIG"):
        terminal.press(way_out)
        expected_status = 0
    else:
        terminal.process.send_signal(signal.Signals[way_out])
        expected_status = 128 + signal.Signals[way_out]
    assert terminal.exit_status() == expected_status
    assert terminal.is_restored()
    assert b"Traceback" not in terminal.output


def test_the_terminal_is_restored_after_an_unexpected_error(home):
    script = (
        "from clubroom.tictactoe.model.coach import Coach; Coach.hint = None;"
        "from clubroom.cli import main; main()"
    )
    with Terminal(*SMART, python=[sys.executable, "-c", script]) as terminal:
        terminal.expect("Quit")
        terminal.press("h")
        assert terminal.exit_status() == 1
        assert terminal.is_restored()
        assert b"unexpected problem" in terminal.output
    assert "TypeError" in (home / "errors.log").read_text()


def test_losing_the_terminal_ends_the_game(terminal):
    terminal.hang_up()
    assert terminal.process.wait(20) in (0, 128 + signal.SIGHUP)


def test_a_damaged_scores_file_does_not_stop_play(home):
    (home / "tictactoe").mkdir(parents=True)
    (home / "tictactoe" / "scores.json").write_text("{")
    with Terminal(*TWO_PEOPLE) as terminal:
        terminal.expect("damaged")
        terminal.press("14253")
        terminal.expect("X Ada 1")
    assert (home / "tictactoe" / "scores.json").read_text() == "{"


def test_playing_in_a_terminal_imports_no_heavy_library():
    script = (
        "import atexit, sys; from clubroom.cli import main;"
        "heavy = {'PySide6', 'numpy', 'sqlalchemy'};"
        "atexit.register(lambda: print('Loaded:', heavy & set(sys.modules))); main()"
    )
    with Terminal(*TWO_PEOPLE, python=[sys.executable, "-c", script]) as terminal:
        terminal.expect("Quit")
        terminal.press("h14253q")
        assert terminal.exit_status() == 0
        assert b"Loaded: set()" in terminal.output


def test_a_series_in_the_smallest_terminal():
    with Terminal(*TWO_PEOPLE, "--best-of", "3", rows=18, columns=60) as terminal:
        terminal.expect("[1][2][3] Best of 3, game 1")
        terminal.press(X_WINS)
        terminal.expect("Ada leads 1–0", "r Next game", "q Quit")
        terminal.press("r" + DRAW + "r" + DRAW)
        terminal.expect("[A][=][=] Ada wins the match 1–0", "X Ada 1", "Draws 2", "New match")


def test_the_ladder_is_chosen_on_the_form_and_goes_on_in_the_next_run():
    with Terminal(*PLAY, "--seed", "1", TERM="xterm") as terminal:
        terminal.expect("Easy (random)")
        terminal.press("Ada" + UP * 2 + LEFT)
        terminal.expect("[The ladder]", "Rung 1 of 5: Easy (random)")
        terminal.press(ENTER + "147")
        terminal.expect("Rung 1 passed!", "r Next rung")
    with Terminal(*PLAY, "--name", "ada", "--ladder", LANG="C") as terminal:
        terminal.expect("[+][2][3][4][5] Rung 2 of 5: Intermediate", "O Computer (intermediate)")


def test_the_vanishing_game_shows_what_goes_next_and_ends_at_its_limit():
    with Terminal(*TWO_PEOPLE, "--variant", "vanishing") as terminal:
        terminal.expect("Vanishing tic-tac-toe")
        terminal.press(CIRCLE[:6] + "1")
        terminal.expect("(x)", "(o)", "goes next", "Cell 1 is taken until you have moved")
        terminal.press((CIRCLE * 4)[6:30])
        terminal.expect("It's a draw", "30 moves, and no line", "Draws 1")


def test_left_and_right_offer_the_known_names():
    with Terminal(*TWO_PEOPLE, TERM="xterm") as terminal:
        terminal.expect("Quit")
        terminal.press("p" + UP + RIGHT)
        terminal.expect("Your name Ben_")
        terminal.press("Cy")
        terminal.expect("Your name Cy_")
