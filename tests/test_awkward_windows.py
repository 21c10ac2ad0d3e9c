"""A user's text stays text on every page of every window (D9)."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QAbstractButton, QLabel, QTableView

from clubroom.common.domain import catalogue
from clubroom.common.qt.widgets import Label
from clubroom.guess.views.window.main import GuessWindow
from clubroom.race.cli import wiring as race_wiring
from clubroom.race.views.window import main as race
from clubroom.sign.cli.wiring import Wiring as SignWiring
from clubroom.sign.views.window import main as sign
from clubroom.tictactoe.cli import new_controller
from clubroom.tictactoe.controller.setup import Choices
from clubroom.tictactoe.views.window.main import TicTacToeWindow
from clubroom.yahtzee.cli.wiring import new_lobby, new_reviews, new_stored_games
from clubroom.yahtzee.model.players import Entrant
from clubroom.yahtzee.model.variants import YAHTZEE
from clubroom.yahtzee.views.window.main import YahtzeeWindow
from tests.guess.fakes import Rigged, on_files
from tests.support.awkward import AWKWARD, stock_a_race, stock_a_shop
from tests.yahtzee.helpers import finish

BEGINNING = AWKWARD[:8]


def check_and_count_appearances(user):
    """Fails if anything in view would read it as markup, or its & as a mnemonic."""
    labels = [each for each in user.visible(QLabel) if BEGINNING in each.text()]
    assert all(each.textFormat() == Qt.TextFormat.PlainText for each in labels)
    assert not any("<b>&A" in each.text() for each in user.visible(QAbstractButton))
    assert not any(BEGINNING in each.toolTip() for each in user.visible())
    tables = (user.rows(each.accessibleName()) for each in user.visible(QTableView))
    user.window.grab()  # Drawing it must work too.
    return len(labels) + sum(BEGINNING in str(row) for rows in tables for row in rows)


@pytest.mark.parametrize("name", ["race", "sign"])
def test_every_task_of_the_desks(theme_for, open_window, home, name):
    if name == "race":
        stock_a_race()
        opener, path = race_wiring.Wiring(None).opener, str(home / "race" / "default.race")
        window = race.RaceWindow(
            theme_for(catalogue.RACE), opener, race_wiring.sheet_at, race_wiring.start_session, path
        )
    else:
        stock_a_shop()
        window = sign.SignWindow(theme_for(catalogue.SIGN), SignWiring(None).open_shop)
    user = open_window(window)
    tasks = race.TASKS if name == "race" else sign.TASKS
    for task in tasks:
        user.choose(task)
        assert check_and_count_appearances(user), task


def test_guess_the_number(theme_for, open_window, tmp_path):
    controller = on_files(tmp_path / "records.txt", Rigged(42))
    user = open_window(GuessWindow(theme_for(catalogue.GUESS), controller))
    for entry in (AWKWARD, "", AWKWARD, 42):
        user.enter(entry)
        assert check_and_count_appearances(user), entry
    assert user.rows("Scores")[0][0] == AWKWARD


def test_tic_tac_toe(theme_for, open_window):
    setup, choices = new_controller(Random(1)), Choices(AWKWARD, False, opponent_name="Ben")
    theme = theme_for(catalogue.TICTACTOE)
    user = open_window(TicTacToeWindow(theme, setup, choices, setup.start(choices)))
    user.type("14253")
    assert check_and_count_appearances(user) == 2
    assert user.use_dialog(lambda: user.press("S"), check_and_count_appearances)


def test_a_sentence_that_begins_with_a_hebrew_name_still_runs_from_left_to_right(qapp):
    line = QTextLayout(Label("שרה 5 wins!").text(), qapp.font())
    line.beginLayout()
    only = line.createLine()
    line.endLayout()
    name, figure, end = (only.cursorToX(line.text().index(each))[0] for each in "ר5!")
    assert name < figure < end


def test_yahtzee(theme_for, open_window):
    lobby = new_lobby()
    finish(game := lobby.start(YAHTZEE, [Entrant(AWKWARD)]))
    window = YahtzeeWindow(theme_for(catalogue.YAHTZEE), lobby, new_stored_games(), new_reviews)
    window.show_game(game)
    user = open_window(window)
    assert check_and_count_appearances(user)
    user.use_dialog(lambda: user.press("Ctrl+I"), check_and_count_appearances)
    user.press("Ctrl+G")
    assert user.use_dialog(lambda: user.click("Delete"), check_and_count_appearances)
    for view in ("Results", "High scores"):
        user.click(view)
        assert check_and_count_appearances(user), view
