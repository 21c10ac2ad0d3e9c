"""The launcher's window."""

from clubroom.common.domain.catalogue import APPLICATIONS, GUESS, LAUNCHER, TICTACTOE
from clubroom.common.domain.errors import ClubroomError
from clubroom.launcher.window import ApplicationCard, LauncherWindow


def test_each_application_has_a_card(open_window, theme_for):
    user = open_window(LauncherWindow(theme_for(LAUNCHER), print))
    cards = user.visible(ApplicationCard)
    for card, application in zip(cards, APPLICATIONS, strict=True):
        assert card.accessibleName() == application.title
        assert application.summary in user.text
        assert application.icon.exists()


def test_a_card_opens_once_by_click_or_by_key(open_window, theme_for):
    started = []
    user = open_window(LauncherWindow(theme_for(LAUNCHER), started.append))
    user.press("Down", "Return")
    user.click(user.find(GUESS.title))
    user.click(user.find(GUESS.title))
    assert started == [TICTACTOE, GUESS]


def test_a_failure_to_start_is_shown(open_window, theme_for):
    def fail(_):
        raise ClubroomError("Out of memory.", "Close something.")

    user = open_window(LauncherWindow(theme_for(LAUNCHER), fail))
    user.press("Ctrl+1")
    assert "Out of memory" in user.text
