"""The Windows download's two executables, and its place on the PATH (D8)."""

import errno
import io
import os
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


def run_as_on_windows(command, output, monkeypatch):
    """Run `cli.main` with a function in place of the commands, and return the failures it told."""
    failures = []
    with monkeypatch.context() as patch:
        patch.delenv("PYTHONIOENCODING", raising=False)
        patch.setattr(cli, "clubroom", lambda **_: command())
        patch.setattr(cli, "report_failure", failures.append)
        patch.setattr(sys, "stdout", output)
        patch.setattr(sys, "stderr", io.StringIO())
        patch.setattr(sys, "platform", "win32")
        with pytest.raises(SystemExit):
            cli.main()
    return failures


def test_redirected_output_keeps_names_that_the_code_page_lacks(tmp_path, monkeypatch):
    with (tmp_path / "list.txt").open("w", encoding="cp1252") as output:
        run_as_on_windows(lambda: console.say("Ελένη, Zoë"), output, monkeypatch)
    assert (tmp_path / "list.txt").read_text("utf-8") == "Ελένη, Zoë\n"


@pytest.mark.parametrize(("filename", "failures"), [(None, 0), ("what?.race", 1)])
def test_an_invalid_argument_is_a_closed_pipe_unless_it_is_about_a_file(
    filename, failures, monkeypatch
):
    def fail():
        raise OSError(errno.EINVAL, "Invalid argument", filename)

    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w", encoding="utf-8") as output:
        assert len(run_as_on_windows(fail, output, monkeypatch)) == failures
