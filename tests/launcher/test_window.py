"""The launcher's window."""

import pytest

from clubroom.common.domain.catalogue import APPLICATIONS, GUESS, LAUNCHER, YAHTZEE
from clubroom.common.domain.errors import ClubroomError
from clubroom.launcher.unfinished import UnfinishedGame
from clubroom.launcher.window import ApplicationCard, LauncherWindow
from tests.launcher.fakes import FakeDesktop


@pytest.fixture
def desktop():
    return FakeDesktop()


@pytest.fixture
def launch(open_window, theme_for, desktop):
    """Open the launcher, which will offer the first of a list of games."""
    return lambda games=(): open_window(
        LauncherWindow(theme_for(LAUNCHER), desktop, lambda: next(iter(games), None))
    )


def test_each_application_has_a_card(launch):
    user = launch()
    cards = user.visible(ApplicationCard)
    for card, application in zip(cards, APPLICATIONS, strict=True):
        assert card.accessibleName() == application.title
        assert application.summary in user.text
        assert application.icon.exists()
    assert not user.has_button("Resume")


def test_a_card_opens_by_click_or_by_key_and_says_when_it_is_open(launch, desktop):
    user = launch()
    user.press("Down", "Return")
    desktop.opened = [GUESS]
    user.click(user.find(GUESS.title))
    assert desktop.asked == [("tictactoe",), ("guess",)]
    assert f"{GUESS.summary}\nGo to its window" in user.text


def test_a_failure_to_start_is_shown(launch, desktop):
    def fail(_):
        raise ClubroomError("Out of memory.", "Close something.")

    desktop.go_to = fail
    user = launch()
    user.press("Ctrl+1")
    assert "Out of memory" in user.text


def test_an_unfinished_game_is_offered_until_it_has_gone(launch, desktop):
    games = [UnfinishedGame(YAHTZEE, ("resume", "7"), "<b>Ada</b> 12, " * 20)]
    user = launch(games)
    assert "Unfinished game: <b>Ada</b> 12" in user.text
    assert not user.has_to_scroll()
    user.click("Resume")
    user.press("Ctrl+R")
    games.clear()
    user.click("Resume")
    assert desktop.asked == [("yahtzee", "resume", "7")] * 2
    assert not user.has_button("Resume")


def test_while_its_application_is_open_a_game_is_said_to_be_there(launch, desktop, qtbot):
    user = launch([UnfinishedGame(YAHTZEE, ("resume", "7"), "Ada 12")])
    desktop.opened = [YAHTZEE]
    qtbot.waitUntil(lambda: not user.has_button("Resume"))
    assert "Unfinished game, in its window: Ada 12" in user.text
    user.press("Ctrl+R")
    assert desktop.asked == [("yahtzee", "resume", "7")]
