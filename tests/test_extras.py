"""The demonstration, the menu entry and completion, in real processes."""

import json
import re
import shlex
import subprocess

from tests.support.system import clubroom, environment, only_on_linux


def test_the_demo_gives_all_five_invented_data_and_leaves_ones_own_alone(home, tmp_path):
    """D8"""
    said = clubroom("demo", TMPDIR=str(tmp_path)).stdout
    scratch = re.search(r"CLUBROOM_HOME=(.*), and", said)[1]
    lists = (
        "guess scores",
        "tictactoe scores",
        "yahtzee history",
        "race results",
        "sign client list",
    )
    counts = [
        len(json.loads(clubroom(*each.split(), "--format", "json", CLUBROOM_HOME=scratch).stdout))
        for each in lists
    ]
    assert (counts, home.exists()) == ([3, 1, 3, 112, 5], False)


@only_on_linux("menu entries are files only on Linux")
def test_the_menu_entry_starts_clubroom_and_can_be_removed(tmp_path):
    shared = tmp_path / "share"
    clubroom("menu-entry", XDG_DATA_HOME=str(shared))
    command = re.search(
        "^Exec=(.*)", (shared / "applications" / "clubroom.desktop").read_text(), re.M
    )[1]
    assert subprocess.check_output(
        [*shlex.split(command), "--version"], env=environment()
    ).startswith(b"clubroom")
    assert [each.name for each in shared.rglob("*.svg")] == ["clubroom.svg"]
    clubroom("menu-entry", "--remove", XDG_DATA_HOME=str(shared))
    assert list(shared.rglob("clubroom.*")) == []


def test_the_shell_completes_commands():
    assert "_CLUBROOM_COMPLETE=zsh_complete" in clubroom("completion", "zsh").stdout
    asked = {
        "_CLUBROOM_COMPLETE": "bash_complete",
        "COMP_WORDS": "clubroom race cer",
        "COMP_CWORD": "2",
    }
    assert clubroom(**asked).stdout.split() == ["plain,certificates"]
