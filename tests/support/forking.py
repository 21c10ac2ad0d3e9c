"""A command in a process of its own, forked from one that has the slow modules loaded already.

That takes most from half a second to a tenth. Qt is not loaded.
"""

import multiprocessing
import os
import runpy
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir, suppress
from functools import cache
from multiprocessing import forkserver
from multiprocessing.connection import Connection
from pathlib import Path

CAN_FORK = sys.platform == "linux"


@cache
def _started_context():
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.support.preloaded", __name__])
    with chdir(Path(__file__).parents[2]):  # It finds those two in the current folder.
        forkserver.ensure_running()
    return context


class ForkedCommand:
    """A running command, used like a `subprocess.Popen` whose three streams are pipes of text.

    `first_step` is Python code for the new process to run before the command.
    """

    def __init__(self, arguments, environment, first_step=""):
        context = _started_context()
        (its_input, to_input), (from_output, its_output), (from_errors, its_errors) = (
            os.pipe() for _ in range(3)
        )
        self.args = arguments
        self.stdin = os.fdopen(to_input, "w", encoding="utf-8")
        self.stdout = os.fdopen(from_output, encoding="utf-8")
        self.stderr = os.fdopen(from_errors, encoding="utf-8")
        # Unlike a bare descriptor, a `Connection` can be handed to the new process.
        its_ends = [Connection(each) for each in (its_input, its_output, its_errors)]
        self._process = context.Process(
            target=_run, args=(arguments, environment, its_ends, first_step), daemon=True
        )
        self._process.start()
        for end in its_ends:
            end.close()

    @property
    def pid(self):
        return self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    def kill(self):
        self._process.kill()

    def wait(self, timeout):
        """Return its exit status, or kill it and raise if it has not ended in time."""
        self._process.join(timeout)
        if self.returncode is None:
            self.kill()
            raise TimeoutError(self.args)
        return self.returncode

    def communicate(self, text="", timeout=60):
        """Give it the last of its input, and return the rest of its output and its errors."""
        with self.stdout, self.stderr, ThreadPoolExecutor(3) as threads:
            threads.submit(self._end_input, text)
            said = [threads.submit(stream.read) for stream in (self.stdout, self.stderr)]
            self.wait(timeout)
            return [each.result() for each in said]

    def _end_input(self, text):
        with suppress(BrokenPipeError), self.stdin:
            self.stdin.write(text)


def _run(arguments, environment, ends, first_step):
    os.environ.clear()
    os.environ.update(environment)
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        os.dup2(ends[number].fileno(), number)
        ends[number].close()
        stream = os.fdopen(number, "w" if number else "r", encoding="utf-8", closefd=False)
        setattr(sys, name, stream)
    sys.stderr.reconfigure(line_buffering=True, errors="backslashreplace")  # As Python's own is.
    exec(first_step, {})
    sys.argv = ["clubroom", *arguments]
    runpy.run_module("clubroom", run_name="__main__")
