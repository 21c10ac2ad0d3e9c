"""Tic-tac-toe, case by case."""

import json
from random import Random

import pytest

from clubroom.common.domain.catalogue import TICTACTOE
from clubroom.tictactoe.cli import new_controller
from clubroom.tictactoe.views.window.main import TicTacToeWindow
from clubroom.tictactoe.views.window.scoreboard import PlayerCard
from tests.support.terminal import ENTER, Terminal
from tests.support.user import User

X_WINS = "14253"
A_DRAW = "152374689"
TRIES = 200


@pytest.fixture
def user(case, open_window, theme_for):
    case.given("open the window")
    setup = new_controller(Random(1))
    window = TicTacToeWindow(theme_for(TICTACTOE), setup, setup.last_choices(), None)
    return case.at(open_window(window))


@pytest.fixture
def playing(case, user):
    with case.summarised("start Ada against Ben"):
        user.fill("Your name", "Ada")
        user.click("Another person")
        user.fill("Their name", "Ben")
        user.click("Start the game")
    return user


def scoreboard(user):
    """Read each player's card, as its name and its points."""
    cards = [User(card).text.split("\n") for card in user.visible(PlayerCard)]
    return [[name, points] for name, _, points in cards]


def expect_cells(case, requirement, level, board, cells):
    """Check which cells a level takes, when it is asked about one board many times."""
    command = f"tictactoe move --level {level} --seed 1"
    with case.summarised(f"run `{command}` on `{board}`, {TRIES} times over"):
        taken = case.run(command, stdin=f"{board}\n" * TRIES).stdout.split()
    case.expect(requirement, "The cells taken", cells, actual=sorted(set(map(int, taken))))


@pytest.mark.parametrize(
    ("line", "cells", "result"),
    [
        ("a row", X_WINS, "Ada wins!"),
        ("a column", "124598", "Ben wins!"),
        ("a diagonal, on the ninth move", "123457869", "Ada wins!"),
        ("no line", A_DRAW, "It's a draw"),
    ],
)
def test_how_a_game_ends(case, playing, line, cells, result):
    """T1"""
    with case.summarised(f"take {', '.join(cells)} in turn ({line})"):
        playing.type(cells)
    case.expect_words("T1", result, within=playing.text)


def test_a_cell_that_is_taken_is_refused(case, playing):
    """T1"""
    playing.type("55")
    case.expect_words("T1", "Cell 5 is taken", within=playing.text)


def test_two_people_play_each_other(case, user):
    """T2, T3"""
    user.fill("Your name", "Ada")
    user.click("Another person")
    user.fill("Their name", "ada")
    user.click("Start the game")
    case.expect_words("T2", "Both players have the same name", within=user.text)
    user.fill("Their name", "Ben")
    user.click("Start the game")
    case.expect_words("T3", "Ada to play X", within=user.text)
    user.type("5")
    case.expect_words("T2", "Ben to play O", within=user.text)


def test_the_computer_replies(case, user):
    """T2"""
    user.click("Smart")
    user.click("Start the game")
    user.type("1")
    case.expect_words("T2", "The computer took cell 5", within=user.text)


def test_the_computer_starts(case, user):
    """T3"""
    user.fill("Your name", "Ada")
    user.click("Your opponent")
    user.click("Start the game")
    case.expect_words("T3", "Ada to play O", within=user.text)


def test_players_take_turns_to_start_but_only_after_a_finished_game(case, playing):
    """T3"""
    playing.type(X_WINS)
    playing.click("Rematch")
    case.expect_words("T3", "Ben to play X", within=playing.text)
    playing.type("5")
    playing.answer("Start again", lambda: playing.click("Rematch"))
    case.expect_words("T3", "Ben to play X", within=playing.text)


def test_easy(case):
    """T4"""
    expect_cells(case, "T4", "easy", ".........", [1, 2, 3, 4, 5, 6, 7, 8, 9])
    expect_cells(case, "T4", "random", "XX.OO....", [3, 6, 7, 8, 9])
    expect_cells(case, "T4", "easy", "XOXXOOOX.", [9])
    refusal = case.run("tictactoe move --level easy XXXOO....").stderr
    case.expect_words("T4", "is finished", within=refusal)


def test_intermediate(case):
    """T5"""
    expect_cells(case, "T5", "intermediate", "XX..O....", [3])
    case.given("where it could win at 3")
    expect_cells(case, "T5", "intermediate", "XX.OO....", [6])
    case.given("against two threats")
    expect_cells(case, "T5", "intermediate", "X.O.O.X.X", [4, 8])
    case.given("with nothing to block")
    expect_cells(case, "T5", "intermediate", "X...O....", [2, 3, 4, 6, 7, 8, 9])


def test_hard(case):
    """T6"""
    case.given("where its open lines are 123 and 147")
    expect_cells(case, "T6", "hard", "X...O....", [2, 3, 4, 7])
    case.given("where it can win or block")
    expect_cells(case, "T6", "hard", "XX.OO....", [3])
    case.given("where it must block")
    expect_cells(case, "T6", "hard", "XX..O....", [3])
    case.given("with no line left open to it")
    expect_cells(case, "T6", "hard", "XOX.X.OXO", [4, 6])


@pytest.mark.parametrize(
    ("situation", "board", "cells"),
    [
        ("where it can win or block", "XX.OO....", [3]),
        ("where it must block, with the centre empty", "XX.O.....", [3]),
        ("with the centre empty", "X........", [5]),
        ("with the centre taken", "....X....", [1, 3, 7, 9]),
        ("with only sides left", "XOX.X.OXO", [4, 6]),
    ],
)
def test_smart(case, situation, board, cells):
    """T7"""
    case.given(situation)
    expect_cells(case, "T7", "smart", board, cells)


def test_the_scoreboard(case, playing):
    """T8"""
    playing.type(X_WINS[:2])
    case.expect("T8", "The scoreboard", [["Ada", "0"], ["Ben", "0"]], actual=scoreboard(playing))
    playing.type(X_WINS[2:])
    case.expect("T8", "The scoreboard", [["Ada", "1"], ["Ben", "0"]], actual=scoreboard(playing))
    playing.click("Rematch")
    playing.type(A_DRAW)
    shown = [*scoreboard(playing), ["Draws", playing.find("Draws").text()]]
    case.expect("T8", "The scoreboard", [["Ada", "1"], ["Ben", "0"], ["Draws", "1"]], actual=shown)
    (stored,) = json.loads(case.run("tictactoe scores --format json").stdout)
    case.expect("T8", "Ada's points, in another run", 1, actual=stored["points"])
    playing.answer("Reset the score", lambda: playing.click("Reset score"))
    case.expect("T8", "The scoreboard", [["Ada", "0"], ["Ben", "0"]], actual=scoreboard(playing))


def test_a_game_in_ncurses(case):
    """T9"""
    command = "tictactoe play --terminal --name Ada --opponent Ben"
    case.given(f"in a terminal, run `{command}`")
    with Terminal(*command.split()) as terminal:

        def expect(words):
            terminal.expect(words)
            # The board is to the left of the words.
            beside_the_board = [row.rpartition("╮")[2] for row in terminal.text.splitlines()]
            case.expect_words("T9", words, within="\n".join(beside_the_board))

        terminal.expect("Quit")
        case.given("press Enter, 5")
        terminal.press(ENTER + "5")
        expect("Cell 5 is taken")
        case.given("press 1, 2, 3, 8")
        terminal.press("1238")
        expect("Ada wins!")
        case.given("shrink the terminal to 17 rows")
        terminal.resize(17, 80)
        expect("Terminal too small")
        case.given("press q")
        terminal.press("q")
        terminal.exit_status()
        case.expect("T9", "The terminal is as it was", True, actual=terminal.is_restored())


def test_ncurses_needs_a_terminal(case):
    """T9"""
    case.given("with no terminal")
    refusal = case.run("tictactoe play --terminal").stderr
    case.expect_words("T9", "needs a terminal", within=refusal)


def test_the_window_takes_clicks_and_keys(case, playing):
    """T10"""
    board = playing.find("Board")
    with case.summarised("click the top left cell"):
        playing.click(board, board.cell_box(1).center().toPoint())
    case.expect_words("T10", "Ada took cell 1", within=playing.text)
    playing.press("Left", "Down", "Return")
    case.expect_words("T10", "Ben took cell 4", within=playing.text)
    playing.choose("Undo")
    case.expect_words("T10", "Ben to play O", within=playing.text)
    said = playing.use_dialog(lambda: playing.press("F1"), lambda dialog: dialog.text)
    case.expect_words("T10", "Take turns to mark a cell", within=said)
