"""The commands in the README and the manual work as they are written."""

import re
import shlex
import shutil
import subprocess

import pytest

from tests.support.system import CLUBROOM, ROOT, environment, needs_qt, not_on_windows
from tests.support.terminal import Terminal

pytestmark = [needs_qt, not_on_windows("the examples are written for a Unix shell")]

# Those that go on until they are stopped, and what each shows once it has begun.
_ENDLESS = {"./run": "Tic-tac-toe", "./run guess": "first name", "./run tictactoe play": "Start"}


def examples_in(*pages):
    texts = "".join((ROOT / each).read_text("utf-8") for each in pages)
    return "".join(re.findall(r"^```sh\n(.*?)^```", texts, re.MULTILINE | re.DOTALL)).splitlines()


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    shutil.copy(ROOT / "tests/race/entries.xlsx", tmp_path)
    (tmp_path / "times.csv").write_text("number,time\n1,3:45:12\n")


def test_the_readme_at_a_terminal(home):
    """`tests/test_run.py` has `./run` itself."""
    for line in examples_in("README.md"):
        program, *arguments = shlex.split(line, comments=True)
        if program == "./check":
            continue
        is_board = "screen" in arguments
        with Terminal(*arguments, **{"QT_QPA_PLATFORM": "offscreen"} if is_board else {}) as shell:
            if is_board:
                shell.expect("Ctrl-C")
                shell.press("\x03")
            elif opening := _ENDLESS.get(" ".join([program, *arguments[:2]])):
                shell.expect(opening)
                shell.press("\x03")
            assert shell.exit_status() == 0, f"{line}\n{shell.text}"


@pytest.mark.parametrize("pages", ["race race-day", "sign", "yahtzee"])
def test_the_manual_as_a_script(pages):
    lines = examples_in(*(f"docs/{each}.md" for each in pages.split()))
    script = "\n".join([f'clubroom() {{ {shlex.join(CLUBROOM)} "$@"; }}', *lines])
    result = subprocess.run(
        ["sh", "-ec", script], capture_output=True, text=True, env=environment(), check=False
    )
    assert (bool(lines), result.returncode) == (True, 0), result.stderr
