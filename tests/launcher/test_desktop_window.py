"""Finding, raising and starting windows, with real sockets and processes."""

import pytest
from PySide6.QtNetwork import QLocalServer
from PySide6.QtWidgets import QWidget

from clubroom.common.cli.processes import clubroom_command
from clubroom.common.domain.catalogue import GUESS, TICTACTOE, YAHTZEE
from clubroom.common.qt.window_socket import WindowListener, WindowSocket
from clubroom.launcher import desktop as desktop_module
from clubroom.launcher.desktop import Desktop, WindowState
from clubroom.launcher.process import start_application

MILLISECONDS_TO_START = 30_000


@pytest.fixture
def started(monkeypatch):
    """The processes that are started, which are killed afterwards."""
    processes = []

    def start(*arguments):
        processes.append(start_application(*arguments))
        return processes[-1]

    monkeypatch.setattr(desktop_module, "start_application", start)
    yield processes
    for process in processes:
        process.kill()
        process.wait()


def test_only_going_to_a_window_restores_it_and_nothing_is_started(qtbot, home, started):
    window = QWidget()
    qtbot.addWidget(window)
    window.showMinimized()
    WindowListener(window, WindowSocket(GUESS, home))
    desktop = Desktop(home)
    assert desktop.state_of(GUESS) is WindowState.OPEN
    assert desktop.state_of(TICTACTOE) is WindowState.CLOSED
    assert Desktop(home / "other").state_of(GUESS) is WindowState.CLOSED
    qtbot.wait(20)
    assert window.isMinimized()
    desktop.go_to(GUESS)
    qtbot.waitUntil(lambda: not window.isMinimized())
    assert started == []


def test_an_application_is_started_once_and_again_after_it_is_killed(qtbot, home, started):
    desktop = Desktop(home)
    for count in (1, 2):
        desktop.go_to(GUESS)
        desktop.go_to(GUESS)
        qtbot.waitUntil(
            lambda: desktop.state_of(GUESS) is WindowState.OPEN, timeout=MILLISECONDS_TO_START
        )
        Desktop(home).go_to(GUESS)
        assert len(started) == count
        started[-1].kill()
        started[-1].wait()
        assert (desktop.state_of(GUESS), desktop.failure) == (WindowState.CLOSED, None)
    QLocalServer.removeServer(WindowSocket(GUESS, home).address)


def test_an_application_that_ends_in_an_error_before_it_opens_is_reported(
    qapp, home, started, monkeypatch
):
    # On Windows the program with no console would first show a box, and wait for a click.
    monkeypatch.setattr("clubroom.launcher.process.windowed_command", clubroom_command)
    desktop = Desktop(home)
    desktop.go_to(YAHTZEE, "resume", "7")
    started[0].wait()
    assert desktop.state_of(YAHTZEE) is WindowState.CLOSED
    assert "run “clubroom yahtzee resume 7”" in desktop.failure
