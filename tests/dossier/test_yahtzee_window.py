"""Each of Yahtzee's sequence diagrams is what really happens in its window or console (D3)."""

import pytest
from click.testing import CliRunner

from clubroom.common.domain.catalogue import YAHTZEE as APPLICATION
from clubroom.yahtzee.cli import commands
from clubroom.yahtzee.cli.wiring import new_lobby, new_reviews, new_stored_games
from clubroom.yahtzee.controller.settings import Pace
from clubroom.yahtzee.model.steps import Score
from clubroom.yahtzee.model.variants import YAHTZEE
from clubroom.yahtzee.views.window.main import YahtzeeWindow
from clubroom.yahtzee.views.window.play.live_chances import LiveChances
from tests.yahtzee.helpers import ADA, BEN, MEDIUM, advance, finish

CHANCE = YAHTZEE.box("chance")


@pytest.fixture
def lobby():
    lobby = new_lobby()
    lobby.settings.set_pace(Pace.INSTANT)
    return lobby


@pytest.fixture
def user(open_window, theme_for, lobby, qtbot):
    """Someone at the first page, once its timer has read the unfinished games."""
    window = YahtzeeWindow(theme_for(APPLICATION), lobby, new_stored_games(), new_reviews)
    window.show_setup()
    user = open_window(window)
    qtbot.waitUntil(lambda: "No unfinished games" in user.text)
    return user


def place_of(user, box, column=0):
    """Return the sheet and a point in one of its boxes, to be clicked."""
    sheet = user.find("Score sheet")
    return sheet, sheet.layout_of_cells().cell(box, column).center().toPoint()


def test_setting_up_a_game(user, scenario_of):
    scenario = scenario_of("yahtzee/sequence-setup")
    user.click("Maxi Yatzy")
    user.fill("Name of player 1", "Ada")
    user.click("Add a player")
    user.fill("Name of player 3", "Ada")
    with scenario.run():
        user.click("Start the game")
        user.fill("Name of player 3", "Ben")
        user.click("Start the game")
    scenario.assert_as_drawn()


def test_a_persons_turn(user, lobby, scenario_of):
    scenario = scenario_of("yahtzee/sequence-turn")
    user.window.show_game(lobby.start(YAHTZEE, [ADA, BEN], seed=1))
    chance = place_of(user, CHANCE)
    with scenario.run():
        user.press("Space", "1", "Space", "2", "Space")
        user.click(*chance)
    scenario.assert_as_drawn()


def test_a_computers_turn(user, lobby, qtbot, scenario_of):
    scenario = scenario_of("yahtzee/sequence-computer")
    controller = lobby.start(YAHTZEE, [MEDIUM, ADA], seed=1)
    user.window.show_game(controller)
    with scenario.run():
        qtbot.waitUntil(lambda: "Ada's turn" in user.text, timeout=60_000)
    assert len(controller.game.decisions) > 1, "It should keep dice as well as score."
    scenario.assert_as_drawn()


def test_leaving_and_resuming(user, lobby, qtbot, scenario_of):
    scenario = scenario_of("yahtzee/sequence-resume")
    user.window.show_game(lobby.start(YAHTZEE, [ADA], seed=1))
    user.press("Space", "1", "Space")
    with scenario.run():
        user.click("Leave")
        qtbot.waitUntil(lambda: user.has("Unfinished games"))
        user.click("Resume")
    scenario.assert_as_drawn()


def test_a_game_that_was_played_elsewhere(user, lobby, scenario_of):
    scenario = scenario_of("yahtzee/sequence-conflict")
    user.window.show_game(lobby.start(YAHTZEE, [ADA], seed=1))
    user.press("Space")
    new_lobby().resume().play(Score(CHANCE))
    chance = place_of(user, CHANCE)
    with scenario.run():
        user.click(*chance)
    scenario.assert_as_drawn()


def test_finishing_a_game(user, lobby, scenario_of):
    scenario = scenario_of("yahtzee/sequence-finish")
    controller = lobby.start(YAHTZEE, [ADA, BEN], seed=1)
    while len(controller.game.filled_boxes) < 2 * len(YAHTZEE.boxes) - 1:
        advance(controller)
    user.window.show_game(controller)
    # Or the chances could arrive from their thread in the middle of the recording.
    user.window.findChild(LiveChances).stop_preparing()
    user.press("Space")
    last_box = place_of(user, CHANCE, column=1)
    with scenario.run():
        user.click(*last_box)
    scenario.assert_as_drawn()


def test_the_full_and_the_compact_list(user, lobby, scenario_of):
    scenario = scenario_of("yahtzee/sequence-lists")
    for seed in (1, 2):
        finish(lobby.start(YAHTZEE, [ADA], seed))
    user.choose("Past games")
    for which in ("Full sheets", "Results"):
        with scenario.run():
            user.click(which)
    scenario.assert_as_drawn()


def test_moves_in_the_console(scenario_of):
    scenario = scenario_of("yahtzee/sequence-console")
    arguments = ["play", "--terminal", "--player", "Ada", "--seed", "1"]
    typed = "score chance\nscore chance\nkeep none\nquit\n"
    with scenario.run():
        result = CliRunner().invoke(commands, arguments, input=typed)
    assert result.exit_code == 0
    scenario.assert_as_drawn()
