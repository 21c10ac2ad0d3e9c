import os
import subprocess
from pathlib import Path

import pytest

from clubroom.common.domain.catalogue import APPLICATIONS
from clubroom.common.qt import display
from tests.support.system import (
    CLUBROOM,
    ROOT,
    assert_refused,
    clubroom,
    environment,
    needs_program,
    needs_qt,
    only_on_linux,
)


@pytest.mark.parametrize("arguments", [[], *([each.name] for each in APPLICATIONS)])
def test_help_imports_no_heavy_library(arguments):
    result = clubroom(*arguments, "--help", PYTHONPROFILEIMPORTTIME="1")
    assert (result.returncode, "click" in result.stderr) == (0, True)
    assert not [name for name in ("PySide6", "numpy", "sqlalchemy") if name in result.stderr]


def test_an_unknown_application_is_wrong_usage():
    assert clubroom("chess").returncode == 2


def test_with_no_display_and_no_terminal_the_launcher_lists_what_works():
    result = clubroom(QT_QPA_PLATFORM="wayland;xcb")
    assert result.returncode == 0
    assert "clubroom tictactoe move" in result.stdout


def test_where_qt_cannot_load_windows_are_refused_and_commands_still_work(tmp_path):
    (tmp_path / "PySide6.py").write_text("raise ImportError('libEGL.so.1: cannot open')")
    search_path = os.pathsep.join(map(str, [tmp_path, ROOT / "src"]))
    broken = {"PYTHONPATH": search_path, "QT_QPA_PLATFORM": "offscreen"}
    for arguments in ([], *([each.name] for each in APPLICATIONS)):
        assert_refused(clubroom(*arguments, **broken), "can't open a window", "still work")
    assert clubroom("tictactoe", "move", "--level", "smart", "." * 9, **broken).stdout == "5\n"


@only_on_linux("only Linux can lack the libraries that Qt needs")
def test_the_message_names_just_the_missing_packages(monkeypatch):
    def load(library):
        if library.startswith(("libEGL", "libxcb-cursor")):
            raise OSError

    monkeypatch.setattr("ctypes.CDLL", load)
    assert "sudo apt install libegl1 libxcb-cursor0\n" in str(display.NoWindowError("cryptic"))


@needs_qt
@only_on_linux("only X11 has displays by name")
def test_a_display_that_is_not_there_is_a_message_and_no_abort(tmp_path):
    result = clubroom("guess", DISPLAY=f"unix:{tmp_path}/none")
    assert_refused(result, "can't open a window")


def run_into(output):
    command = [*CLUBROOM, "guess", "scores", "--format", "json"]
    return subprocess.run(
        command, stdout=output, stderr=subprocess.PIPE, text=True, env=environment(), check=False
    )


def test_output_to_a_closed_pipe_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    assert run_into(writer).stderr == ""
    os.close(writer)


@only_on_linux("needs /dev/full")
def test_output_to_a_full_disk_is_explained():
    with Path("/dev/full").open("w") as full:
        assert "Can't write the result" in run_into(full).stderr


@needs_qt
@needs_program("xvfb-run")
@needs_program("xdotool")
def test_the_launcher_opens_a_game_that_is_played_on_a_real_display(home):
    script = """
        "$@" &
        press() { xdotool mousemove --window "$window" 5 5 windowfocus --sync "$window" key "$@"; }
        window=$(xdotool search --sync --onlyvisible --name '^Clubroom$')
        sleep 0.5; press Return
        launcher=$window
        window=$(xdotool search --sync --onlyvisible --name '^Guess the number$')
        sleep 0.5; press A d a Return Return $(yes 0 Return | head -n 49) ctrl+q
        until [ -s "$CLUBROOM_HOME/guess/records.txt" ]; do sleep 0.1; done
        window=$launcher; press ctrl+q
        wait $!
    """
    command = ["xvfb-run", "--auto-servernum", "timeout", "50", "sh", "-c", script, "sh", *CLUBROOM]
    assert subprocess.call(command, env=environment()) == 0
    assert (home / "guess" / "records.txt").read_text() == "Ada 0 1\n"
