"""Stopping a real board's process, which on Windows no signal reaches (S6)."""

import socket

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
