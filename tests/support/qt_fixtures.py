import gc

import pytest

from clubroom.common.files.preferences import preferences_file
from clubroom.common.qt.garbage import collect_if_due
from clubroom.common.qt.look.theme import Theme
from tests.support.user import User


def pytest_collection_modifyitems(items):
    """A warning from Qt fails the test, but for the offscreen platform's remarks about itself."""
    for item in items:
        item.add_marker(pytest.mark.qt_log_level_fail("WARNING"))
        item.add_marker(pytest.mark.qt_log_ignore("This plugin does not support"))


@pytest.fixture(autouse=True)
def _collect_garbage_between_tests():
    """As in a real window, no other thread may collect a widget, even one of an earlier test."""
    gc.disable()
    yield
    full_collections = gc.get_stats()[-1]["collections"]
    collect_if_due()
    if gc.get_stats()[-1]["collections"] > full_collections:
        gc.freeze()  # What is left is mostly modules, which every later one would search again.


@pytest.fixture
def theme_for(qapp, home):
    def make(application, **preferences):
        theme = Theme(qapp, application, preferences_file(home))
        theme.prefer(**{"animation": False} | preferences)
        return theme

    return make


@pytest.fixture
def open_window(qtbot):
    """Shows a window, and returns someone to use it."""
    windows = []

    def show(window):
        windows.append(window)
        window.show()
        user = User(window)
        qtbot.waitUntil(lambda: not getattr(window, "is_starting", False), timeout=30_000)
        # A progress dialog may come and go, and no window manager hands the focus back.
        qtbot.waitUntil(lambda: user.activate() or window.isActiveWindow(), timeout=30_000)
        return user

    yield show
    for window in windows:  # Not closed, which might ask a question.
        window.hide()
        window.deleteLater()
