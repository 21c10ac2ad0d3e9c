"""Clubroom in a pseudo-terminal, with pyte to read the screen."""

import contextlib
import os
import select
import signal
import subprocess
import sys
import time

import pyte
import pytest

from tests.support.system import CLUBROOM, IS_WINDOWS, NO_PSEUDO_TERMINALS, environment

if not IS_WINDOWS:
    import termios

UP, DOWN, RIGHT, LEFT, ENTER = "\x1bOA", "\x1bOB", "\x1bOC", "\x1bOD", "\r"
PATIENCE = 20
# Makes the terminal the program's own, so that Ctrl-C and resizing reach it.
_ADOPT = (
    "import fcntl, os, signal, sys, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0);"
    "signal.signal(signal.SIGINT, signal.SIG_DFL);"  # A background job inherits it ignored.
    "os.execv(sys.argv[1], sys.argv[1:])"
)


class Terminal:
    def __init__(self, *arguments, rows=24, columns=80, python=CLUBROOM, **changes):
        if IS_WINDOWS:
            pytest.skip(NO_PSEUDO_TERMINALS)
        self._master, self._slave = os.openpty()
        termios.tcsetwinsize(self._slave, (rows, columns))
        self._modes_before = termios.tcgetattr(self._slave)
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.process = subprocess.Popen(
            [sys.executable, "-c", _ADOPT, *python, *arguments],
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            # pyte lacks xterm's repeat and scroll commands, and the Linux console uses neither.
            env=environment(**{"TERM": "linux"} | changes),
            start_new_session=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        for descriptor in (self._master, self._slave):
            with contextlib.suppress(OSError):
                os.close(descriptor)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def words(self):
        return " ".join(self.text.split())

    def press(self, keys):
        os.write(self._master, keys.encode())

    def click(self, text):
        """Needs an xterm, and speaks whichever mouse protocol was asked for."""
        row = next(index for index, line in enumerate(self.screen.display) if text in line)
        x, y = self.screen.display[row].index(text) + 1, row + 1
        if b"?1006" in self.output:
            self.press(f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")
        else:
            place = chr(32 + x) + chr(32 + y)
            self.press(f"\x1b[M {place}\x1b[M#{place}")

    def resize(self, rows, columns):
        self.screen.resize(rows, columns)
        termios.tcsetwinsize(self._slave, (rows, columns))

    def hang_up(self):
        os.close(self._master)
        self._master = -1

    def expect(self, *phrases):
        self.wait_until(lambda: all(each in self.words for each in phrases), phrases)

    def exit_status(self):
        self.wait_until(lambda: self.process.poll() is not None, "the end")
        while self._read():
            pass
        return self.process.returncode

    def is_restored(self):
        return (
            termios.tcgetattr(self._slave) == self._modes_before and not self.screen.cursor.hidden
        )

    def wait_until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while self._read() or not condition():
            assert time.monotonic() < deadline, f"Waited for {what}:\n{self.text}"

    def _read(self):
        if not select.select([self._master], [], [], 0.02)[0]:
            return False
        data = os.read(self._master, 65536)
        self.output += data
        self._stream.feed(data)
        return bool(data)
