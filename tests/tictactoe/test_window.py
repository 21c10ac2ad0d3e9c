"""The window of tic-tac-toe, used by keys and clicks."""

from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from clubroom.common.domain.catalogue import TICTACTOE
from clubroom.tictactoe.cli import new_controller
from clubroom.tictactoe.controller.setup import Choices, ContestKind
from clubroom.tictactoe.model.ladder import ClimbProgress
from clubroom.tictactoe.storage import LadderFile
from clubroom.tictactoe.views.window.main import TicTacToeWindow
from clubroom.tictactoe.views.window.scoreboard import PlayerCard
from tests.support.user import User
from tests.tictactoe.helpers import ADA, CIRCLE, DRAW, X_WINS

TWO_PEOPLE = Choices("Ada", against_computer=False, opponent_name="Ben")


@pytest.fixture
def visit(open_window, theme_for):
    """Open the window, in a match if choices are given, and return the user who is at it."""

    def start(choices=None, **preferences):
        setup = new_controller(Random(1))
        theme = theme_for(TICTACTOE, **preferences)
        match = setup.start(choices) if choices else None
        return open_window(TicTacToeWindow(theme, setup, choices or setup.last_choices(), match))

    return start


def click_cells(user, cells):
    board = user.find("Board")
    for cell in cells:
        user.click(board, board.cell_box(int(cell)).center().toPoint())


def scoreboard(user):
    """Read each player's card, as its name, its detail and its points."""
    return [User(card).text.split("\n") for card in user.visible(PlayerCard)]


def test_a_match_by_clicks(visit):
    """T1 T2 T3 T8 T10"""
    user = visit()
    user.fill("Your name", "Ada")
    user.click("Another person")
    user.fill("Their name", "ada")
    user.click("Start the game")
    assert "same name" in user.text
    user.fill("Their name", "Ben")
    user.click("Your opponent")
    user.click("Start the game")
    click_cells(user, "11")
    assert "Cell 1 is taken" in user.text
    click_cells(user, "4253")
    assert "Ben wins!" in user.text
    assert scoreboard(user) == [["Ada", "Plays O", "0"], ["Ben", "Plays X", "1"]]
    user.click("Rematch")
    click_cells(user, "152374689")
    assert "It's a draw" in user.text
    assert user.find("Draws").text() == "1"


def test_a_match_by_keys_alone(visit):
    """T2 T7 T10"""
    user = visit()
    user.type("Ada")
    user.tab_to("Intermediate")
    user.press("Right", "Right", "Return")
    assert scoreboard(user)[1][0] == "Computer: Smart"
    user.press("Up", "Left", "Left", "Return")
    assert "1 X, 2 empty, 3 empty, 4 empty, 5 O" in user.find("Board").accessibleDescription()
    user.type("9")
    # It takes a corner, and the block in the other one is a fork.
    user.type("734" if "took cell 3" in user.text else "362")
    for cell in "86":
        if "to play" in user.text:
            user.type(cell)
    assert "Ada wins!" in user.text
    user.press("Return")
    assert scoreboard(user) == [["Ada", "Plays O", "1"], ["Computer: Smart", "Plays X", "0"]]
    user.press("P")
    assert user.find("Your name").text() == "Ada"


def test_a_rematch_asks_before_it_throws_moves_away(visit):
    user = visit(TWO_PEOPLE)
    user.type("1")
    user.answer("Keep playing", lambda: user.press("R"))
    assert "Ben to play O" in user.text
    user.answer("Start again", lambda: user.press("R"))
    assert "Ada to play X" in user.text


def test_a_hint_gives_reasons_and_marks_the_win_as_assisted(visit):
    user = visit(TWO_PEOPLE)
    click_cells(user, "1259")
    plain = user.find("Board").grab().toImage()
    user.click("Hint")
    assert "Win with 4 or 7\nmakes two threats" in user.text
    assert user.find("Board").grab().toImage() != plain
    user.type("734")
    assert "makes two threats" not in user.text
    assert scoreboard(user)[0] == ["Ada", "Plays X · 1 assisted", "1"]
    assert not user.button("Hint").isEnabled()


def test_a_loss_shows_the_move_that_lost_and_can_be_undone(visit):
    user = visit(Choices("Ada", level="perfect"))
    assert not user.button("Undo").isEnabled()
    user.type("124")
    assert "The computer wins!" in user.text
    assert "Ada lost it by taking 4, which lets O complete a line. Taking 7 was safe." in user.text
    user.press("Ctrl+Z")
    assert "Ada to play X" in user.text
    assert scoreboard(user)[1][2] == "0"


def test_the_score_lasts_until_it_is_reset(visit):
    """T8"""
    visit(TWO_PEOPLE).type("14253")
    user = visit()
    user.press("Return")
    user.answer("Keep it", lambda: user.click("Reset score"))
    assert scoreboard(user)[0] == ["Ada", "Plays X", "1"]
    assert "Ada and Ben" in user.answer("Reset the score", lambda: user.click("Reset score"))
    assert scoreboard(user)[0][2] == "0"


def test_changing_players_can_be_called_off(visit):
    user = visit(TWO_PEOPLE)
    user.type("5p")
    user.click("Back")
    assert "Ada took cell 5" in user.text


def test_letters_that_are_shortcuts_can_be_typed_in_a_name(visit):
    user = visit(TWO_PEOPLE)
    user.click("Change players")
    user.enter("Rush P 1")
    assert scoreboard(user)[0][0] == "Rush P 1"


def test_animation_never_holds_up_input(visit, qtbot):
    user = visit(TWO_PEOPLE, animation=True)
    click_cells(user, "14253")
    qtbot.waitUntil(lambda: "Ada wins!" in user.text)
    user.press("R")
    assert "Ben to play X" in user.text


def test_a_double_click_is_one_move(visit):
    user = visit(TWO_PEOPLE)
    board = user.find("Board")
    centre = board.mapTo(user.window, board.rect().center())
    QTest.mouseDClick(user.window.windowHandle(), Qt.MouseButton.LeftButton, pos=centre)
    assert "Ben to play O" in user.text
    assert "taken" not in user.text


def test_long_names_fit_the_smallest_window(visit):
    user = visit(Choices("W" * 200, against_computer=False, opponent_name="M" * 200))
    user.window.resize(user.window.minimumSize())
    for keys in ("", "1259h", "734", "p"):
        user.type(keys)
        assert not user.has_to_scroll(), keys


def test_the_number_pad_goes_by_position(visit):
    user = visit(TWO_PEOPLE)
    QTest.keyClick(user.focus, Qt.Key.Key_7, Qt.KeyboardModifier.KeypadModifier)
    user.type("7")
    cells = user.find("Board").accessibleDescription()
    assert "1 X" in cells
    assert "7 O" in cells


def test_the_form_asks_about_contests_and_variants_only_of_those_who_want_them(visit):
    user = visit()
    assert not user.has_button("Best of 3")
    user.tab_to("More ways to play…")
    user.press("Space", "Right", "Return")
    assert "Best of 3, game 1" in user.text
    user = visit(replace(TWO_PEOPLE, variant="vanishing"))
    user.press("P")
    assert user.button("Vanishing").isChecked()


def test_a_series_is_shown_under_the_scoreboard(visit):
    """T8"""
    user = visit()
    user.fill("Your name", "Ada")
    user.click("Another person")
    user.fill("Their name", "Ben")
    user.click("More ways to play…")
    user.click("Best of 3")
    user.click("Start the game")
    user.type(X_WINS)
    assert "Ada leads 1–0" in user.text
    user.click("Next game")
    user.type(DRAW)
    user.click("Next game")
    user.type(X_WINS)
    assert "Ada wins the match 2–0" in user.text
    user.click("New match")
    assert "Best of 3, game 1" in user.text
    assert scoreboard(user) == [["Ada", "Plays O", "2"], ["Ben", "Plays X", "0"]]


def test_the_ladder_goes_on_from_where_the_person_named_left_it(visit):
    user = visit(Choices("Ada", contest=ContestKind.LADDER))
    user.type("147")
    assert "Rung 1 passed!" in user.text
    user.click("Next rung")
    assert scoreboard(user)[1][0] == "Computer: Intermediate"
    user.click("Hint")
    assert "only practice" in user.text
    user = visit()
    assert user.button("Easy (random)").isChecked()
    user.click("More ways to play…")
    user.click("The ladder")
    assert "Rung 2 of 5: Intermediate" in user.text
    user.fill("Your name", "Ben")
    assert "Rung 1 of 5: Easy (random)" in user.text


def test_the_vanishing_game_says_what_goes_next_and_undo_brings_it_back(visit):
    user = visit(TWO_PEOPLE)
    user.click("Change players")
    user.click("More ways to play…")
    user.click("Vanishing")
    user.click("Start the game")
    assert scoreboard(user)[0][1] == "Plays X · vanishing score"
    click_cells(user, CIRCLE[:6])
    assert "The X in 1 goes next. Move 7 of 30." in user.text
    click_cells(user, CIRCLE[6])
    assert "1 empty, 2 O about to vanish" in user.find("Board").accessibleDescription()
    user.click("Undo")
    assert "1 X about to vanish" in user.find("Board").accessibleDescription()


def test_a_contest_with_long_names_fits_the_smallest_window(visit):
    choices = Choices("W" * 200, False, opponent_name="M" * 200, variant="vanishing")
    user = visit(replace(choices, contest=ContestKind.BEST_OF_FIVE))
    user.window.resize(user.window.minimumSize())
    for keys in ("", "2h", "1h", "uu" + X_WINS, "p"):
        user.type(keys)
        assert not user.has_to_scroll(), keys


def test_known_names_are_offered(visit):
    user = visit(TWO_PEOPLE)
    user.press("P", "Down")
    assert user.find("Your name").text() == "Ben"


def test_the_easiest_level_goes_by_both_its_names_during_play(visit):
    """T4"""
    user = visit(Choices("Ada", contest=ContestKind.LADDER))
    assert scoreboard(user)[1][0] == "Computer: Easy (random)"
    assert "Rung 1 of 5: Easy (random)" in user.text


@pytest.mark.parametrize(
    ("kind", "cells"),
    [
        (ContestKind.BEST_OF_THREE, "1"),
        (ContestKind.BEST_OF_THREE, X_WINS),
        (ContestKind.LADDER, "1"),
    ],
)
def test_quitting_asks_in_the_middle_of_a_match_or_a_try(visit, kind, cells):
    user = visit(replace(TWO_PEOPLE, contest=kind))
    click_cells(user, cells)
    user.answer("Keep playing", lambda: user.press("Ctrl+Q"))
    assert user.window.isVisible()
    user.answer("Quit", lambda: user.press("Ctrl+Q"))
    assert not user.window.isVisible()


def test_the_text_grows_with_the_window(visit):
    user = visit(TWO_PEOPLE)
    (status,) = (label for label in user.visible(QLabel) if label.text() == "Ada to play X")
    usual = status.font().pixelSize()
    user.window.resize(1920, 1040)
    assert status.font().pixelSize() > 1.4 * usual
    assert not user.has_to_scroll()


def test_each_game_on_the_ladder_is_a_try_of_its_own(visit, home):
    user = visit(Choices("Ada", contest=ContestKind.LADDER))
    user.type("147r")
    assert "Rung 2 of 5" in user.text
    user.type("1")
    user.answer("Start again", lambda: user.press("R"))
    assert LadderFile(home / "tictactoe" / "ladder.json").load(ADA) == ClimbProgress(1, games=2)
