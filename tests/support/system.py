"""What this machine has, and running Clubroom on it as a user would."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from clubroom.common.qt.display import NoWindowError, require_qt
from tests.support.forking import CAN_FORK, forked

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
CLUBROOM = [sys.executable, "-m", "clubroom"]
IS_WINDOWS = sys.platform == "win32"
# For an awkward file's name. Windows allows no question mark in one.
QUERY_MARK = "" if IS_WINDOWS else "?"


def _qt_problem():
    try:
        require_qt()
    except NoWindowError as error:
        return " ".join(str(error).split())
    return None


QT_PROBLEM = _qt_problem()

needs_qt = pytest.mark.skipif(bool(QT_PROBLEM), reason=QT_PROBLEM or "")
needs_posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX system")


def needs_program(name):
    return pytest.mark.skipif(not shutil.which(name), reason=f"needs the program {name}")


def environment(**changes):
    """This process's, with no display."""
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LC_ALL", "NO_COLOR")
    kept = {name: value for name, value in os.environ.items() if name not in displays}
    return kept | {"LANG": "C.UTF-8", "PYTHONIOENCODING": "utf-8"} | changes


def clubroom(*arguments, stdin="", **changes):
    """Changes to the environment get a fresh Python, since it reads some as it starts."""
    if CAN_FORK and not changes:
        return forked(list(map(str, arguments)), stdin, environment(), timeout=60)
    return subprocess.run(
        [*CLUBROOM, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=environment(**changes),
        timeout=60,
        check=False,
    )


def assert_refused(result, *phrases):
    assert (result.returncode, result.stdout) == (1, "")
    assert "Traceback" not in result.stderr
    assert "unexpected problem" not in result.stderr
    for phrase in phrases:
        assert phrase in result.stderr
