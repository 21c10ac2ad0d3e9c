"""Each board, joined to something that reads back what it shows."""

import io
import os
import re
import shutil
import socket
import subprocess
import time
from pathlib import Path

from clubroom.sign.boards.alpha import AlphaBoard
from clubroom.sign.boards.dummy import DummyBoard
from clubroom.sign.boards.lcdproc import LcdprocBoard
from clubroom.sign.boards.terminal import TerminalBoard
from clubroom.sign.controller.ports import Pace
from clubroom.sign.model.board import read_board
from tests.sign.helpers import FakeClock
from tests.support.browser import free_port


def passed_through(frames):
    """Join the characters that came in at the right edge, frame by frame."""
    return "".join(frame[-1] for frame in frames)


class Rig:
    """A board under test, with the means to read back what it shows.

    A subclass sets `board`, and gives `seen()`, which returns all that has been shown. One for a
    board that can lose its connection also gives `unplug()` and `plug_in()`.
    """

    def __init__(self, folder):
        self.clock = FakeClock()
        self.pace = Pace(self.clock, lambda: 6)

    def finish(self):
        self.board.close()


class DummyRig(Rig):
    """The dummy board, printing to memory."""

    def __init__(self, folder):
        super().__init__(folder)
        self.stream = io.TextIOWrapper(io.BytesIO(), "utf-8", newline="")
        self.board = DummyBoard(self.stream)

    def seen(self):
        return self.stream.buffer.getvalue().decode().replace("\n", " ")


class TerminalRig(DummyRig):
    """The terminal board, drawing on a stream in memory that passes for a terminal."""

    def __init__(self, folder):
        super().__init__(folder)
        self.stream.isatty = lambda: True
        self.board = TerminalBoard(self.stream, self.pace)

    def seen(self):
        return passed_through(self.stream.buffer.getvalue().decode().split("\r")[:-1])


class AlphaRig(Rig):
    """The Alpha board on a pseudo-terminal, under a name that outlasts unplugging."""

    def __init__(self, folder):
        super().__init__(folder)
        self.port = folder / "sign"
        self.plug_in()
        self.board = AlphaBoard(read_board(f"alpha://{self.port}"), self.pace)

    def plug_in(self):
        self._sign, self._computer = os.openpty()
        os.set_blocking(self._sign, False)
        self.port.symlink_to(os.ttyname(self._computer))

    def unplug(self):
        self.port.unlink()
        os.close(self._sign)
        os.close(self._computer)

    def received(self):
        time.sleep(0.05)
        return os.read(self._sign, 4000)

    def seen(self):
        packets = self.received().split(b"\x04")[:-1]
        texts = b" ".join(
            packet.removeprefix(b"\0\0\0\0\0\x01Z00\x02AA\x1b a") for packet in packets
        )
        # A character beyond ASCII comes as a prefix and its code, less 0x60.
        return re.sub(b"\x08(.)", lambda code: bytes([code[1][0] + 0x60]), texts).decode("cp437")

    def finish(self):
        super().finish()
        self.unplug()


class LcdprocRig(Rig):
    """The LCDproc board on a real LCDd, whose text driver prints each frame that it draws."""

    def __init__(self, folder):
        super().__init__(folder)
        self._program = Path(shutil.which("LCDd"))
        self._folder = folder
        self._frames = folder / "frames"
        self.port = free_port()
        self.plug_in()
        self.board = LcdprocBoard(read_board(f"lcdproc://127.0.0.1:{self.port}"), self)

    def wait_for(self, _characters, at_least):
        """Stand in for the pace, going on as soon as a frame has been drawn."""
        self.clock.wait(1)
        drawn = self._frames.stat().st_size
        end = time.monotonic() + 0.3
        while self._frames.stat().st_size == drawn and time.monotonic() < end:
            time.sleep(0.005)

    def plug_in(self):
        drivers = next(self._program.parents[1].glob("lib/**/lcdproc/text.so")).parent
        settings = self._folder / "LCDd.conf"
        settings.write_text(
            f"[server]\nDriverPath={drivers}/\nDriver=text\nBind=127.0.0.1\nPort={self.port}\n"
            "ServerScreen=blank\nHeartbeat=off\nFrameInterval=20000\n[text]\nSize=8x1\n"
        )
        with self._frames.open("ab") as frames:
            command = ["stdbuf", "-o0", self._program, "-f", "-c", settings]
            self._server = subprocess.Popen(command, stdout=frames, stderr=subprocess.DEVNULL)
        for _ in range(200):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.025)
        raise AssertionError("LCDd did not start")

    def unplug(self):
        self._server.kill()
        self._server.wait()

    def drawn(self):
        return re.findall(r"^\|(.{8})\|$", self._frames.read_text("latin-1"), re.MULTILINE)

    def seen(self):
        """Lay each frame over those before it where they agree, as an eye would."""
        seen = " " * 8
        for frame in self.drawn():
            shift = next(n for n in range(9) if seen.endswith(frame[: 8 - n]))
            seen += frame[8 - shift :]
        return seen

    def finish(self):
        super().finish()
        self.unplug()
