"""Printing a list as CSV, for a person or for another program."""

import sys

import pytest

from clubroom.common.cli.listing import show_rows


@pytest.mark.parametrize("is_terminal", [True, False])
def test_csv_commands_no_terminal_and_is_exact_in_a_pipe(capsys, monkeypatch, is_terminal):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_terminal)
    show_rows(["file"], [{"file": "a\x1b[2Jb"}], "csv", empty="")
    printed = capsys.readouterr().out
    assert "[2Jb" in printed
    assert ("\x1b" in printed) is not is_terminal
