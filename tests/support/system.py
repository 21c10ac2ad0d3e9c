"""What this machine has, and running Clubroom on it as a user would."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from clubroom.common.qt.display import NoWindowError, require_qt
from tests.support.forking import CAN_FORK, ForkedCommand

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
CLUBROOM = [sys.executable, "-m", "clubroom"]
IS_WINDOWS = sys.platform == "win32"
# The exit status of a process that ran `os.kill(os.getpid(), 9)`.
KILLED = 9 if IS_WINDOWS else -9
# For an awkward file's name. Windows allows no question mark in one.
QUERY_MARK = "" if IS_WINDOWS else "?"
# A command that is to have one of these in its environment needs a fresh Python.
_READ_AS_PYTHON_STARTS = ("PYTHON", "LC_", "LANG", "TMPDIR")


def _qt_problem():
    try:
        require_qt()
    except NoWindowError as error:
        return " ".join(str(error).split())
    return None


QT_PROBLEM = _qt_problem()

needs_qt = pytest.mark.skipif(bool(QT_PROBLEM), reason=QT_PROBLEM or "")


def not_on_windows(reason):
    return pytest.mark.skipif(IS_WINDOWS, reason=reason)


def only_on_linux(reason):
    return pytest.mark.skipif(sys.platform != "linux", reason=reason)


NO_PSEUDO_TERMINALS = "Windows has no Unix pseudo-terminals"
needs_pseudo_terminal = not_on_windows(NO_PSEUDO_TERMINALS)
needs_signals = not_on_windows("Windows can't send SIGINT or SIGTERM to a process")


def folder_in_memory():
    """A folder in which no commit waits for a disk, if there is a large one that runs programs."""
    folder = Path("/dev/shm")
    if sys.platform != "linux" or not folder.is_dir() or os.statvfs(folder).f_flag & os.ST_NOEXEC:
        return None
    return folder if shutil.disk_usage(folder).free > 6 * 10**9 else None


def needs_program(name):
    return pytest.mark.skipif(not shutil.which(name), reason=f"needs the program {name}")


def environment(**changes):
    """This process's, with no display."""
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LC_ALL", "NO_COLOR")
    kept = {name: value for name, value in os.environ.items() if name not in displays}
    kept["SSH_CONNECTION"] = "127.0.0.1 1 127.0.0.1 22"  # Windows and macOS go by this.
    return kept | {"LANG": "C.UTF-8", "PYTHONIOENCODING": "utf-8"} | changes


def start_clubroom(*arguments, **changes):
    """Start a command, with its three streams as pipes of text, and these in its environment."""
    arguments = list(map(str, arguments))
    if CAN_FORK and not any(name.startswith(_READ_AS_PYTHON_STARTS) for name in changes):
        return ForkedCommand(arguments, environment(**changes))
    return start_program([*CLUBROOM, *arguments], **changes)


def start_program(command, **changes):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, **pipes, encoding="utf-8", env=environment(**changes))


def outcome(process, stdin=""):
    """Give a started command the last of its input, and wait for its end."""
    try:
        said = process.communicate(stdin, timeout=60)
    finally:
        process.kill()
    return subprocess.CompletedProcess(process.args, process.returncode, *said)


def clubroom(*arguments, stdin="", **changes):
    return outcome(start_clubroom(*arguments, **changes), stdin)


def assert_refused(result, *phrases):
    assert (result.returncode, result.stdout) == (1, "")
    assert "Traceback" not in result.stderr
    assert "unexpected problem" not in result.stderr
    for phrase in phrases:
        assert phrase in result.stderr
