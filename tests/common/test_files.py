"""Whole files and JSON files: what a failure, a kill or damage leaves behind."""

import errno
import json
import os
import stat
import subprocess
import sys

import pytest

from clubroom.common.domain.errors import StorageError
from clubroom.common.files import whole_files
from clubroom.common.files.json_file import JsonFile, JsonFormat
from clubroom.common.files.preferences import Appearance, Preferences, preferences_file
from clubroom.common.files.whole_files import export_file, read_file, update_file
from tests.support.system import KILLED, SAMPLES, not_on_windows


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "data.txt"
    path.write_bytes(b"old")
    return path


def test_a_full_disk_leaves_the_file_as_it_was(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("clubroom.common.files.whole_files.sync_to_disk", full)
    with pytest.raises(StorageError, match="Free some disk space"):
        update_file(path, lambda old: old + b" new")
    assert path.read_bytes() == b"old"
    assert not list(path.parent.glob("*new"))


def test_a_kill_in_mid_save_leaves_the_file_whole_and_unlocked(path):
    script = (
        "import os, pathlib, sys; from clubroom.common.files.whole_files import update_file;"
        "from clubroom.common.files import whole_files;"
        "whole_files.sync_to_disk = lambda _: os.kill(os.getpid(), 9);"
        "update_file(pathlib.Path(sys.argv[1]), lambda _: b'lost')"
    )
    assert subprocess.call([sys.executable, "-c", script, path]) == KILLED
    update_file(path, lambda old: old + b" new")
    assert path.read_bytes() == b"old new"


@not_on_windows("Windows has no Unix permissions, and links need a privilege")
def test_a_link_and_its_targets_permissions_survive(path):
    path.chmod(0o660)
    link = path.with_name("link.txt")
    link.symlink_to(path)
    update_file(link, lambda _: b"new")
    assert link.is_symlink()
    assert path.read_bytes() == b"new"
    assert stat.S_IMODE(path.stat().st_mode) == 0o660


@not_on_windows("Links need a privilege on Windows")
def test_an_export_follows_a_link_unless_it_leads_to_a_database(path):
    link = path.with_name("link.pdf")
    link.symlink_to(path)
    export_file(link, b"new")
    assert path.read_bytes() == b"new"
    race = (SAMPLES / "race-11.race").read_bytes()
    path.write_bytes(race)
    with pytest.raises(StorageError, match="link to the database"):
        export_file(link, b"new")
    assert path.read_bytes() == race


def test_a_folder_that_cannot_be_made_is_explained(path):
    with pytest.raises(StorageError, match="CLUBROOM_HOME"):
        update_file(path / "below a file", lambda _: b"")


def test_a_file_past_the_limit_is_refused(path):
    os.truncate(path, whole_files.LARGEST_FILE + 1)
    with pytest.raises(StorageError, match="larger than 100 MB"):
        read_file(path)


def test_preferences_version_1_opens_whole(tmp_path):
    (tmp_path / "preferences.json").write_bytes((SAMPLES / "preferences-1.json").read_bytes())
    assert preferences_file(tmp_path).read() == Preferences(Appearance.DARK, 125, animation=False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is damaged"),
        ("[]", "is damaged"),
        ("[" * 100_000, "is damaged"),
        ('{"format": "preferences", "version": 1}', "is damaged"),
        ('{"format": "preferences", "version": 2}', "newer Clubroom"),
        ('{"format": "tictactoe-scores", "version": 1}', "another kind of data"),
    ],
    ids=["empty", "list", "deep", "incomplete", "newer", "foreign"],
)
def test_a_damaged_newer_or_foreign_file_is_named_and_left_untouched(tmp_path, text, cause):
    path = tmp_path / "preferences.json"
    path.write_text(text)
    with pytest.raises(StorageError, match=f"preferences.json.*{cause}"):
        preferences_file(tmp_path).update(lambda _: Preferences())
    assert path.read_text() == text


@pytest.mark.parametrize("name", ["format", "version", "appearance", "zoom", "animation"])
@pytest.mark.parametrize("value", [None, [], {}, 1.5])
def test_a_member_of_the_wrong_type_is_damage(tmp_path, name, value):
    document = json.loads((SAMPLES / "preferences-1.json").read_bytes())
    (tmp_path / "preferences.json").write_text(json.dumps(document | {name: value}))
    with pytest.raises(StorageError, match="is damaged"):
        preferences_file(tmp_path).read()


@pytest.mark.parametrize("fault", [TypeError, AttributeError, KeyError])
def test_a_fault_in_a_decoder_is_not_called_damage(path, fault):
    def faulty_decode(_):
        raise fault

    path.write_text('{"format": "test", "version": 1}')
    with pytest.raises(fault):
        JsonFile(path, JsonFormat("test", 1, faulty_decode, dict)).read()
