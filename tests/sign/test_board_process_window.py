"""A board's process: stopping it, though on Windows no signal reaches it, and its warning (S6)."""

import socket
import sys

import pytest
from PySide6.QtCore import QObject, QProcess

from clubroom.sign.views.window.display.board_process import BoardProcess
from tests.support.system import CLUBROOM


def test_a_board_with_no_window_ends_cleanly_without_a_signal(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(QProcess, "terminate", lambda _: None)
    parent = QObject()
    board = BoardProcess(parent, [*CLUBROOM, "sign", "--db", str(tmp_path / "shop.db"), "run"])
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        board.start(f"--board=lcdproc://127.0.0.1:{not_listening.getsockname()[1]}")
        qtbot.waitUntil(lambda: "127.0.0.1" in board.notice, timeout=60_000)
        assert board.is_running
        board.stop()
    process = parent.findChild(QProcess)
    assert (process.exitStatus(), process.exitCode()) == (QProcess.ExitStatus.NormalExit, 0)


@pytest.mark.parametrize(
    ("said", "then", "warning"),
    [
        ("Trying again.", "runs", "Trying again."),
        ("The books can be read again.", "runs", ""),
        ("Trying again.", "is killed", "The board has stopped unexpectedly. Start it again."),
        ("Trying again.", "is stopped", ""),
        ("Trying again.", "0", ""),
        ("Error: No such port.", "1", "No such port."),
    ],
)
def test_the_warning_is_of_the_board_as_it_is_now(qtbot, said, then, warning):
    """`then` is what becomes of the board, or the status that it ends with."""
    ending = f"sys.exit({then})" if then.isdigit() else "time.sleep(60)"
    script = f"import sys, time; print({said!r}, file=sys.stderr); {ending}"
    parent = QObject()
    board = BoardProcess(parent, [sys.executable, "-c", script])
    board.start()
    qtbot.waitUntil(lambda: board.notice == said, timeout=60_000)
    if then == "is killed":
        parent.findChild(QProcess).kill()
    elif then == "is stopped":
        board.stop()
    qtbot.waitUntil(lambda: board.is_running == (then == "runs"), timeout=60_000)
    assert board.warning == warning
    board.stop()
