"""The `guess scores` command."""

import json

import pytest

from tests.support.system import assert_refused, clubroom


@pytest.fixture
def records(tmp_path):
    path = tmp_path / "my records.txt"
    path.write_text("Ben 1 2\n[bold]Ada[/] 3 0\nnonsense\n=1+1 0 0\n")
    return path


def test_scores_are_listed_best_first_with_warnings_apart(records):
    """G16"""
    result = clubroom("guess", "scores", "--file", records, "--format", "json")
    assert json.loads(result.stdout) == [
        {"name": "[bold]Ada[/]", "wins": 3, "losses": 0},
        {"name": "Ben", "wins": 1, "losses": 2},
        {"name": "=1+1", "wins": 0, "losses": 0},
    ]
    assert result.returncode == 0
    assert "line 3" in result.stderr


def test_names_stay_text_in_a_table_and_in_a_spreadsheet(records):
    assert "[bold]Ada[/]" in clubroom("guess", "scores", "--file", records).stdout
    lines = clubroom("guess", "scores", "--file", records, "--format", "csv").stdout.splitlines()
    assert (lines[0], lines[-1]) == ("name,wins,losses", "'=1+1,0,0")


def test_no_records_yet_is_an_empty_list(home):
    assert json.loads(clubroom("guess", "scores", "--format", "json").stdout) == []
    assert not home.exists()


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    assert_refused(clubroom("guess", "scores", "--file", tmp_path / "gone.txt"), "gone.txt")
    assert_refused(clubroom("guess", "scores", "--file", tmp_path), "Can't read")
