"""Tic-tac-toe's sequence diagrams and ncurses wireframes are what really happens (D3)."""

import pickle
import re
import sys
from dataclasses import replace
from random import Random

import pytest
from click.testing import CliRunner

from clubroom.common.domain.catalogue import TICTACTOE
from clubroom.tictactoe.cli import commands, new_controller
from clubroom.tictactoe.controller.setup import Choices, ContestKind
from clubroom.tictactoe.views.window.main import TicTacToeWindow
from scripts.uml.class_diagrams import DIAGRAMS
from tests.support.system import ROOT
from tests.support.terminal import ENTER, Terminal

TWO_PEOPLE = Choices("Ada", against_computer=False, opponent_name="Ben")
PLAY_IN_A_TERMINAL = ("tictactoe", "play", "--terminal")
UP, DOWN, RIGHT = "\x1b[A", "\x1b[B", "\x1b[C"  # As the Linux console sends them.
X_WINS = "14253"
A_DRAW = "152374689"
# ncurses needs a process of its own, so the calls are recorded there and handed back in a file.
RECORDING_CLUBROOM = """
import pathlib, pickle, sys
sys.path.insert(0, {root!r})
import clubroom.tictactoe.cli, clubroom.tictactoe.views.terminal.main
from clubroom.cli import main
from scripts.uml.sequence_diagrams import SequenceDiagram

recorder = SequenceDiagram({diagram!r}).recorder()
try:
    with recorder.recording():
        main()
finally:
    pathlib.Path({calls!r}).write_bytes(pickle.dumps(recorder.events))
"""


@pytest.fixture
def visit(open_window, theme_for):
    """Open the window, in a match if choices are given, and return the user who is at it."""

    def start(choices=None, **preferences):
        setup = new_controller(Random(1))
        match = setup.start(choices) if choices else None
        theme = theme_for(TICTACTOE, **preferences)
        return open_window(TicTacToeWindow(theme, setup, choices or Choices(), match))

    return start


@pytest.fixture
def drawn(qtbot):
    """Give a context that ends when the board's animation has caught up with the game."""
    return lambda user: qtbot.waitSignal(user.find("Board").settled, timeout=30_000)


def test_setting_up_a_match(visit, scenario_of):
    scenario = scenario_of("tictactoe/sequence-setup")
    user = visit()
    user.click("Another person")
    for name in ("Player 1", "Ben"):
        user.fill("Their name", name)
        with scenario.run():
            user.click("Start the game")
    user.click("Change players")
    user.click("The computer")
    user.click("Your opponent")
    with scenario.run():
        user.click("Start the game")
    scenario.assert_as_drawn()


def test_a_win_and_a_draw_between_two_people(visit, drawn, scenario_of):
    scenario = scenario_of("tictactoe/sequence-game")
    user = visit(TWO_PEOPLE, animation=True)
    with scenario.run():
        for keys in ("1", "14", "2", "5", "3"):  # The second "1" is a cell that is taken.
            with drawn(user):
                user.type(keys)
    assert "Ada wins!" in user.text
    user.press("R")
    with drawn(user):
        user.type(A_DRAW[:-1])
    with scenario.run(), drawn(user):
        user.type(A_DRAW[-1])
    assert "It's a draw" in user.text
    scenario.assert_as_drawn()


def test_moves_against_the_computer(visit, scenario_of):
    scenario = scenario_of("tictactoe/sequence-computer")
    user = visit(Choices("Ada", level="smart"))
    for cell in "124":
        with scenario.run():
            user.type(cell)
    assert "The computer wins!" in user.text
    scenario.assert_as_drawn()


def ask_for_a_move(scenario, level, board):
    with scenario.run():
        result = CliRunner().invoke(commands, ["move", "--level", level, board])
    assert result.exit_code == 0, result.output


def test_how_the_four_required_levels_choose(scenario_of):
    scenario = scenario_of("tictactoe/sequence-levels")
    for level in ("easy", "intermediate", "hard", "smart"):
        for board in ("X........", "XX.OO...."):
            ask_for_a_move(scenario, level, board)
    scenario.assert_as_drawn()


def test_how_perfect_chooses(scenario_of):
    scenario = scenario_of("tictactoe/sequence-perfect")
    ask_for_a_move(scenario, "perfect", "XXOOOXX..")  # An earlier board takes thousands of calls.
    scenario.assert_as_drawn()


def test_a_hint(visit, scenario_of):
    scenario = scenario_of("tictactoe/sequence-hint")
    user = visit(TWO_PEOPLE)
    user.type("1259")
    with scenario.run():
        user.click("Hint")
    scenario.assert_as_drawn()


def test_undoing_the_last_move_of_a_game_and_the_one_before(visit, scenario_of):
    scenario = scenario_of("tictactoe/sequence-undo")
    user = visit(TWO_PEOPLE)
    user.type(X_WINS)
    for _ in range(2):
        with scenario.run():
            user.click("Undo")
    scenario.assert_as_drawn()


def test_the_move_that_lost_and_a_rematch(visit, drawn, scenario_of):
    scenario = scenario_of("tictactoe/sequence-rematch")
    user = visit(TWO_PEOPLE, animation=True)
    with drawn(user):
        user.type(X_WINS[:-1])
    winning_line = drawn(user)
    user.type(X_WINS[-1])
    with scenario.run():
        winning_line.wait()
        user.choose("Rematch")
    scenario.assert_as_drawn()


def test_resetting_the_score_in_a_sound_file_and_a_damaged_one(visit, home, scenario_of):
    scenario = scenario_of("tictactoe/sequence-reset")
    user = visit(TWO_PEOPLE)
    user.type(X_WINS)
    with scenario.run():
        user.answer("Reset the score", lambda: user.click("Reset score"))
    (home / "tictactoe" / "scores.json").write_text("{")
    with scenario.run():
        user.answer("Reset the score", lambda: user.click("Reset score"))
    scenario.assert_as_drawn()


def test_passing_a_rung(scenario_of):
    scenario = scenario_of("tictactoe/sequence-ladder")
    match = new_controller(Random(1)).start(Choices("Ada", contest=ContestKind.LADDER))
    match.play(1)
    match.play(4)
    with scenario.run():
        match.play(7)
        match.rematch()
    scenario.assert_as_drawn()


def test_a_hint_in_the_vanishing_game(scenario_of):
    scenario = scenario_of("tictactoe/sequence-vanishing")
    match = new_controller(Random(1)).start(replace(TWO_PEOPLE, variant="vanishing"))
    match.hint()  # Solving the game takes a great many calls.
    for cell in "123457":
        match.play(int(cell))
    with scenario.run():
        match.hint()
    scenario.assert_as_drawn()


def test_a_visit_through_ncurses(scenario_of, tmp_path):
    scenario = scenario_of("tictactoe/sequence-terminal")
    calls = tmp_path / "calls.pickle"
    script = RECORDING_CLUBROOM.format(root=str(ROOT), diagram=scenario.text, calls=str(calls))
    with Terminal(*PLAY_IN_A_TERMINAL, python=[sys.executable, "-c", script]) as terminal:
        terminal.expect("Start the game")
        terminal.press(RIGHT + ENTER + "1425hu" + UP + "53rq")
        assert terminal.exit_status() == 0
    scenario.runs.append(pickle.loads(calls.read_bytes()))
    scenario.assert_as_drawn()


def screens_in(wireframes):
    source = (DIAGRAMS / "tictactoe" / f"{wireframes}.puml").read_text("utf-8")
    return re.findall(r"<code>\n(.*?)</code>", source, re.DOTALL)


def test_the_ncurses_wireframes_are_the_real_screens():
    computer, person = screens_in("wireframes-terminal-setup")
    hint, won, too_small = screens_in("wireframes-terminal-match")
    (vanishing,) = screens_in("wireframes-terminal-contest")

    def rows_of(text):
        return [row.rstrip() for row in text.rstrip().splitlines()]

    with Terminal(*PLAY_IN_A_TERMINAL, rows=21, columns=72, LANG="C") as terminal:

        def expect(screen):
            terminal.wait_until(lambda: rows_of(terminal.text) == rows_of(screen), screen)

        terminal.expect("Start the game")
        terminal.press("Ada" + DOWN * 2 + RIGHT * 2)
        expect(computer)
        terminal.press(UP + RIGHT + DOWN + "Ben")
        expect(person)
        terminal.press(ENTER + "1259h")
        expect(hint)
        terminal.resize(18, 60)
        terminal.press("734s")
        expect(won)
        terminal.resize(5, 40)
        expect(too_small)

    series = ("--name", "Ada", "--opponent", "Ben", "--best-of", "3", "--variant", "vanishing")
    with Terminal(*PLAY_IN_A_TERMINAL, *series, rows=21, columns=72, LANG="C") as terminal:
        terminal.expect("Quit")
        terminal.press(X_WINS + "r123457")
        expect(vanishing)
