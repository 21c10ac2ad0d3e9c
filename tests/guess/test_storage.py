"""The records file: its format, its encodings, and sharing it between copies."""

import codecs
import subprocess
import sys
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.names import InvalidNameError, PlayerName
from clubroom.guess.model.leaderboard import Leaderboard, Record
from clubroom.guess.storage.records import RecordsFile
from tests.support.system import SAMPLES

TEXT = "Peña 3 1\nMary Ann 2 0\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "records.txt"


def ranking(path):
    records = Leaderboard(RecordsFile(path).load().records).ranking()
    return [(str(record.name), record.wins, record.losses) for record in records]


def add_win(path, name):
    RecordsFile(path).add([Record(PlayerName(name), wins=1)])


def test_the_file_holds_one_line_per_player_and_nothing_else(path):
    """G18"""
    path.write_bytes(b"Ben 1 4\r\n\r\nben 0 1\r\nend of file\r\n")
    add_win(path, "Mary Ann")
    add_win(path, "BEN")
    assert path.read_bytes() == b"Ben 2 5\nMary Ann 1 0\n"


def test_the_sample_opens_whole():
    assert ranking(SAMPLES / "guess-records.txt") == [
        ("Zoë", 12, 3),
        ("Mary Ann", 7, 0),
        ("Agent 99", 0, 2),
    ]


@pytest.mark.parametrize(
    "stored",
    [
        *(
            TEXT.encode(encoding)
            for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
        ),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        "Peña 3 1\r\n".encode("utf-16") + b"Mary Ann 2 0\n",
        TEXT.replace(" ", "\t").encode(),
        TEXT.replace(" ", "\xa0").encode(),
        f"\n  \n{TEXT}\n\nEnd of File\n".encode(),
        f"{TEXT.strip()}\x1a".encode(),
        "Mary Ann 2 0\nPeña 3 1\x1a".encode("cp1252"),
        "Peña 1 1\nMary Ann 2 0\nPEN\u0303A 2 0".encode(),
        "Peña 1 1\nMary Ann 2 0\n".encode() + "Peña 2 0".encode("cp1252"),
    ],
)
def test_a_file_edited_by_hand_is_read(path, stored):
    path.write_bytes(stored)
    assert ranking(path) == [("Peña", 3, 1), ("Mary Ann", 2, 0)]
    assert not RecordsFile(path).load().warnings


@pytest.mark.parametrize(
    ("first", "added"),
    [
        *permutations(["utf-8", "utf-8-sig", "cp1252"], 2),
        *product(["utf-8", "cp1252"], ["utf-16", "utf-16-le"]),
        *product(["utf-16", "utf-16-le", "utf-16-be", "utf-32"], ["utf-8", "cp1252"]),
        ("utf-16", "utf-16"),
    ],
)
def test_lines_added_in_another_encoding_garble_nothing(path, first, added):
    path.write_bytes("Zoë 4 0\r\nPeña 3 1\r\n".encode(first) + "José 2 0\r\n".encode(added))
    assert not RecordsFile(path).load().warnings
    add_win(path, "Ada")
    assert path.read_bytes() == "Zoë 4 0\nPeña 3 1\nJosé 2 0\nAda 1 0\n".encode()


def test_two_shells_can_take_turns_at_adding_lines(path):
    encodings = {"Ada": "utf-16", "José": "cp1252", "Peña": "utf-16-le", "Zoë": "utf-8"}
    path.write_bytes(b"".join(f"{name} 1 0\r\n\n".encode(encodings[name]) for name in encodings))
    assert ranking(path) == [(name, 1, 0) for name in encodings]
    assert not RecordsFile(path).load().warnings


def test_a_damaged_addition_does_not_hide_the_records_before_it(path):
    path.write_bytes("Zoë 4 0\n".encode() + TEXT.encode("utf-16")[:-1])
    add_win(path, "Zoë")
    assert ranking(path) == [("Zoë", 5, 0)]
    assert RecordsFile(path).load().warnings


@pytest.mark.parametrize("first", ["utf-8", "utf-16", "utf-16-be"])
def test_names_in_any_script_survive_a_line_added_in_windows_1252(path, first):
    # In UTF-16, one of the bytes of 上 is that of a line break.
    names = ["上田", "Łukasz", "Владимир", "محمد"]
    text = "".join(f"{name} 1 0\n" for name in names)
    path.write_bytes(text.encode(first) + "Renée 1 0\n".encode("cp1252"))
    assert {name for name, _, _ in ranking(path)} == {*names, "Renée"}


@pytest.mark.parametrize("line", [b"A\x81b 1 0", b"\x01\x02\xff\x03", b"\0" * 41, b"B\0n 1 0"])
def test_a_line_that_is_not_text_is_reported_and_keeps_its_bytes(path, line):
    path.write_bytes("Zoë 4 0\n".encode() + line + "\nPeña 3 1\n".encode())
    (warning,) = RecordsFile(path).load().warnings
    assert "line 2" in warning
    assert warning.isprintable()
    add_win(path, "Zoë")
    assert path.read_bytes() == "Zoë 5 0\nPeña 3 1\n".encode() + line + b"\n"


@pytest.mark.parametrize(
    "line",
    ["Ben 3", "3 1", "Ben three 1", "Ben -1 2", "Ben 1.5 2", "\x1b[2J 1 1", "x" * 201 + " 1 1"],
)
def test_a_line_that_makes_no_sense_is_reported_and_survives(path, line):
    path.write_text(f"Ada 1 0\n\n{line}\n")
    (warning,) = RecordsFile(path).load().warnings
    assert "line 3" in warning
    assert "\x1b" not in warning
    add_win(path, "Ada")
    assert path.read_text() == f"Ada 2 0\n{line}\n"


@pytest.mark.parametrize("stored", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", TEXT.encode("utf-16")[:-1]])
def test_a_damaged_file_is_named_and_left_untouched(path, stored):
    path.write_bytes(stored)
    with pytest.raises(StorageError, match=r"records\.txt is damaged"):
        add_win(path, "Ada")
    assert path.read_bytes() == stored


def test_any_number_of_people_can_have_records(path):
    """G20"""
    path.write_text("".join(f"Player {number} {number} 0\n" for number in range(20_000)))
    add_win(path, "Ada")
    assert len(ranking(path)) == 20_001


@given(st.text(min_size=1, max_size=12))
def test_any_name_that_is_accepted_comes_back(tmp_path_factory, text):
    try:
        name = PlayerName(text)
    except InvalidNameError:
        return
    path = tmp_path_factory.mktemp("names") / "records.txt"
    add_win(path, text)
    assert ranking(path) == [(str(name), 1, 0)]


def test_copies_running_at_once_all_get_their_results_in(home):
    script = """if True:
        import sys
        from clubroom.guess.cli import new_controller
        from clubroom.guess.model.modes import Standard
        controller = new_controller()
        controller.sign_in(sys.argv[1])
        for _ in range(25):
            controller.start("1", "2", Standard())
            controller.guess("7")
    """
    names = ("Ada", "ada", "Ben", "Cy")
    copies = [subprocess.Popen([sys.executable, "-c", script, name]) for name in names]
    assert [copy.wait(60) for copy in copies] == [0] * 4
    losses = {name.lower(): lost for name, _, lost in ranking(home / "guess" / "records.txt")}
    assert losses == {"ada": 50, "ben": 25, "cy": 25}
