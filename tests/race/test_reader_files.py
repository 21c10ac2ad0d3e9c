"""A reader's file gives each whole line once, however it is written, rotated or replaced."""

import codecs
from datetime import date
from random import Random

import pytest

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.race.model.chips.read_parser import ReadParser
from clubroom.race.storage.chips.follower import FileFollower
from clubroom.race.storage.chips.reader_file import read_reader_file

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
LINE = "406,12:30:45.750"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "finish.txt"


def append(path, data):
    with path.open("ab") as file:
        file.write(data)


@pytest.mark.parametrize("encoding", [*ENCODINGS, "cp1252"])
def test_a_power_cut_damages_only_its_own_line(path, encoding):
    lines = [f"{LINE},Peña", "\0" * 513 + LINE, LINE]
    path.write_bytes("\r\n".join(lines).encode(encoding))
    assert read_reader_file(path) == lines


@pytest.mark.parametrize("before", ["", "406,12:3", "\n"])
def test_a_power_cut_in_the_first_line_spoils_no_other(path, before):
    text = before + "\0" * 513 + f"{LINE}\n{LINE}"
    path.write_bytes(text.encode())
    assert read_reader_file(path) == text.split("\n")


@pytest.mark.parametrize("start", [b"\x00\x01\x02\x00\x03\n", bytes(8) + LINE.encode("utf-16")])
def test_what_does_not_begin_as_text_is_refused(path, start):
    path.write_bytes(start)
    with pytest.raises(ClubroomError, match="line of text"):
        read_reader_file(path)


def test_a_follower_loses_no_line_to_a_next_file_that_is_no_text(path):
    follower = FileFollower(path)
    append(path, f"{LINE}\nlast".encode())
    follower.poll()
    path.rename(path.with_name("old.txt"))
    path.write_bytes(b"\x00\x01\x02\x00\x03\n")
    for _ in range(2):
        with pytest.raises(ClubroomError, match="line of text"):
            follower.poll()
    path.write_bytes(f"{LINE}\n".encode())
    assert follower.poll() == [(["last"], False), ([LINE], True)]


def test_a_missing_file_and_a_workbook_are_refused(path):
    with pytest.raises(ClubroomError, match="no file"):
        read_reader_file(path)
    path.write_bytes(b"PK\x03\x04")
    with pytest.raises(ClubroomError, match="workbook"):
        read_reader_file(path)


def test_a_file_is_awaited_and_half_a_line_is_held_back(path):
    follower = FileFollower(path)
    assert follower.poll() == []
    append(path, b"one\ntw")
    assert follower.poll() == [(["one"], True)]
    assert follower.poll() == []
    append(path, b"o\n")
    assert follower.poll() == [(["two"], False)]
    assert FileFollower(path).poll() == [(["one", "two"], True)]


@pytest.mark.parametrize("text", ["new", "a longer line than before"])
@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_truncated_or_replaced_file_is_begun_again(path, text, is_deleted):
    follower = FileFollower(path)
    append(path, b"one\ntw")
    follower.poll()
    if is_deleted:
        path.unlink()
    path.write_bytes(f"{text}\n".encode())
    assert follower.poll() == [([text], True)]


def test_a_longer_copy_in_its_place_is_the_same_file(path):
    follower = FileFollower(path)
    append(path, b"one\n")
    follower.poll()
    append(path.with_name("draft"), b"one\ntwo\n")
    path.with_name("draft").replace(path)
    assert follower.poll() == [(["two"], False)]


def test_a_renamed_file_is_read_to_its_end_though_the_next_begins_alike(path):
    follower = FileFollower(path)
    append(path, b"Chip,Time\n")
    follower.poll()
    old = path.rename(path.with_name("old.txt"))
    append(old, b"one\n")
    assert follower.poll() == [(["one"], False)]
    append(old, b"two")
    append(path, b"Chip,Time\nthree\n")
    assert follower.poll() == [(["two"], False), (["Chip,Time", "three"], True)]


def test_what_cannot_be_read_is_named(path):
    path.mkdir()
    with pytest.raises(StorageError, match="can't be read"):
        FileFollower(path).poll()


@pytest.mark.parametrize("seed", range(40))
def test_random_cuts_and_rotations_lose_and_double_nothing(path, seed):
    random = Random(seed)
    follower = FileFollower(path)
    written, followed = [], []

    def poll():
        for lines, begins_file in follower.poll():
            if begins_file:
                followed.append([])
            followed[-1] += lines

    for rotation in range(4):
        if rotation:
            path.rename(path.with_name(f"finish.{rotation}.txt"))
        if random.random() < 0.5:
            poll()
        lines = [f"{random.randrange(999)},12:30:45.750,Peña" for _ in range(random.randint(1, 6))]
        written.append(lines)
        ending = random.choice(["\n", "\r\n", "\r"])
        data = codecs.encode(ending.join([*lines, ""]), random.choice(ENCODINGS))
        cuts = sorted(random.choices(range(len(data) + 1), k=random.randint(1, 30)))
        for start, end in zip([0, *cuts], cuts, strict=False):
            append(path, data[start:end])
            poll()
        append(path, data[cuts[-1] :])  # No poll sees this before the file is renamed.
    poll()
    assert followed == written


def test_too_many_lines_are_refused_whether_imported_or_followed(path):
    follower = FileFollower(path)
    append(path, b"x\n" * 2_000_000)
    assert len(follower.poll()[0].lines) == 2_000_000
    append(path, b"x\n")
    for read in (follower.poll, follower.poll, lambda: read_reader_file(path)):
        with pytest.raises(ClubroomError, match="more than 2,000,000 lines"):
            read()


def test_a_file_that_is_too_large_to_import_is_not_followed(path):
    with path.open("wb") as file:
        file.truncate(100_000_001)
    with pytest.raises(StorageError, match="larger than 100 MB"):
        FileFollower(path).poll()


def test_a_file_of_mostly_damaged_lines_is_given_up():
    parser = ReadParser(date(2027, 4, 18))
    assert len(parser.parse([LINE] * 50 + ["x"] * 10_000).damaged) == 10_000
    assert parser.refusal is None
    assert not parser.parse(["x", LINE]).reads
    assert not parser.parse([LINE]).reads
    assert "More than 10,000 lines are damaged" in str(parser.refusal)


def test_a_short_damaged_file_is_not_blamed_on_a_spreadsheet():
    parser = ReadParser(date(2027, 4, 18))
    parser.parse(["1,10:30:00", "=a|x,10:31:00", "<b>,10:33:00"])
    assert "delete its damaged lines" in str(parser.refusal)
