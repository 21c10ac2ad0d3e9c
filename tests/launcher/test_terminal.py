"""The launcher's menu, in a real terminal."""

from tests.support.system import clubroom
from tests.support.terminal import Terminal

CTRL_C = "\x03"


def test_with_no_display_the_launcher_is_a_menu_that_games_return_to():
    with Terminal() as terminal:
        terminal.expect("1 Guess the number", "2 Tic-tac-toe", "Type a number")
        terminal.press("9\r1\r")
        terminal.expect("not on the menu", "first name?")
        terminal.press(CTRL_C)
        terminal.expect("Goodbye! Clubroom", "Type a number")
        terminal.press("2\r")
        terminal.expect("Who starts")
        terminal.press("q")
        terminal.expect("Type a number")
        terminal.press("q\r")
        assert terminal.exit_status() == 0


def test_the_menu_resumes_an_unfinished_game():
    clubroom("yahtzee", "play", "--terminal", "--player", "Zed", stdin="quit\n")
    with Terminal() as terminal:
        terminal.expect("r Resume Yahtzee Zed: 0", "r to resume")
        terminal.press("r\r")
        terminal.expect("keep")
        terminal.press("quit\rq\r")
        assert terminal.exit_status() == 0
