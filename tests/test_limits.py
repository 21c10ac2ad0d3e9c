"""Input past a stated limit is refused, under a cap on memory and on processor time."""

import os
import shutil
import zipfile

import pytest

from tests.support.hardship import LITTLE_MEMORY, LITTLE_TIME, needs_limits, start
from tests.support.system import ROOT, SAMPLES, assert_refused, outcome

pytestmark = needs_limits


@pytest.fixture
def capped(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLES / "race-11.race", "spring.race")

    def run(command, *more, stdin=""):
        arguments = command.replace("race", "race --db spring.race").split()
        return outcome(start([LITTLE_MEMORY, LITTLE_TIME], *arguments, *more), stdin)

    return run


def ten_gigabytes(path):
    path.touch()
    os.truncate(path, 10**10)


def endless(path):
    path.symlink_to("/dev/zero")


def repeating(line, times):
    return lambda path: path.write_bytes(b"name\n" + line * times)


def workbook_with(member, contents):
    def write(path):
        with (
            zipfile.ZipFile(ROOT / "tests/race/entries.xlsx") as old,
            zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
        ):
            for name in old.namelist():
                new.writestr(name, contents() if name.endswith(member) else old.read(name))

    return write


_FAR_CORNER = (
    b'<worksheet><sheetData><row><c r="XFD999999"><v>1</v></c></row></sheetData></worksheet>'
)


@pytest.mark.parametrize(
    ("command", "write", "cause"),
    [
        ("guess scores --file", ten_gigabytes, "100 MB"),
        ("race import runners", endless, "100 MB"),
        ("race import runners", repeating(b"Ann\n", 1_000_001), "1,000,000 rows"),
        ("race import runners", repeating(b"Ann\r", 24_000_000), "1,000,000 rows"),
        ("race import runners", repeating(b",", 99_000_000), "too long"),
        ("race import runners", repeating(b"a", 99_000_000), "too long"),
        ("race import runners", workbook_with("Strings.xml", lambda: bytes(10**8)), "100 MB"),
        ("race import runners", workbook_with("sheet1.xml", lambda: _FAR_CORNER), "too large"),
        ("race line import --numbers", repeating(b"12\r", 30_000_000), "1,000,000 rows"),
    ],
    ids=["sparse", "endless", "rows", "mac", "cells", "cell", "packed", "corner", "numbers"],
)
def test_a_file_that_is_too_large(capped, tmp_path, command, write, cause):
    write(path := tmp_path / "large")
    result = capped(command, path)
    path.unlink()
    assert_refused(result, cause)


@pytest.mark.parametrize(
    ("command", "limit"),
    [
        ("race runner add --name", "200"),
        ("sign advert --days 1", "1,000"),
        ("yahtzee play --terminal --player", "200"),
    ],
)
def test_a_text_that_is_too_long(capped, command, limit):
    result = capped(command, "é" * 60_000)
    assert_refused(result, f"Keep to {limit} characters")
    assert len(result.stderr) < 200
