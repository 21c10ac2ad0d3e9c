"""The Windows download's two executables, and its place on the PATH (D8)."""

import sys
from pathlib import Path

import pytest

from clubroom import cli
from clubroom.common.cli import console
from clubroom.common.cli.processes import clubroom_command, windowed_command
from clubroom.common.windows_desktop import path_with, path_without

FOLDER = r"C:\Users\Zoë\Programs\Clubroom"


@pytest.mark.parametrize(
    "path", ["", r"C:\a", r"%HOME%\a;;C:\b;", rf"{FOLDER}\tools", "x;" * 5000], ids=len
)
def test_the_folder_joins_the_path_once_and_leaves_it_as_it_was(path):
    longer = path_with(path, FOLDER)
    assert longer.startswith(path)
    assert longer.split(";")[-1] == FOLDER
    assert path_with(longer, FOLDER) == longer
    assert path_without(longer, FOLDER) == path


def test_the_folder_is_known_in_another_spelling():
    assert path_without(f"a;{FOLDER.upper()}\\;b", FOLDER) == "a;b"


@pytest.mark.parametrize("running", ["clubroom.exe", "ClubroomW.exe"])
def test_either_executable_starts_windows_with_no_console_and_commands_with_one(
    running, tmp_path, monkeypatch
):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / running))
    assert Path(windowed_command("race")[0]).name.lower() == "clubroomw.exe"
    assert Path(clubroom_command("race")[0]).name.lower() == "clubroom.exe"


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [(["race", "--db", "bad.race", "show"], 1, "bad.race"), (["nonsense"], 2, "No such command")],
)
def test_with_no_console_an_error_is_shown_in_a_box(
    arguments, status, words, tmp_path, monkeypatch
):
    (tmp_path / "bad.race").write_text("This is no race.")
    boxes = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CLUBROOM_HOME", str(tmp_path))
    monkeypatch.setattr(console, "show_error_box", boxes.append)
    monkeypatch.setattr(sys, "executable", "clubroomw.exe")
    monkeypatch.setattr(sys, "argv", ["clubroomw", *arguments])
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    with pytest.raises(SystemExit) as ending:
        cli.main()
    sys.stdout.close()
    assert ending.value.code == status
    assert len(boxes) == 1
    assert words in boxes[0]
