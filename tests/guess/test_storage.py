import codecs
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.names import InvalidNameError, PlayerName
from clubroom.guess.model.leaderboard import Leaderboard, Record
from clubroom.guess.storage import RecordsFile
from tests.support.system import SAMPLES

TEXT = "Peña 3 1\nMary Ann 2 0\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "records.txt"


def ranking(path):
    records = Leaderboard(RecordsFile(path).load().records).ranking()
    return [(str(each.name), each.wins, each.losses) for each in records]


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
            TEXT.encode(each)
            for each in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
        ),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        "Peña 3 1\r\n".encode("utf-16") + b"Mary Ann 2 0\n",
        TEXT.replace(" ", "\t").encode(),
        TEXT.replace(" ", "\xa0").encode(),
        f"\n  \n{TEXT}\n\nEnd of File\n".encode(),
        f"{TEXT.strip()}\x1a".encode(),
        "Peña 1 1\nMary Ann 2 0\nPEN\u0303A 2 0".encode(),
        "Peña 1 1\nMary Ann 2 0\n".encode() + "Peña 2 0".encode("cp1252"),
    ],
)
def test_a_file_edited_by_hand_is_read(path, stored):
    path.write_bytes(stored)
    assert ranking(path) == [("Peña", 3, 1), ("Mary Ann", 2, 0)]
    assert not RecordsFile(path).load().warnings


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
    path.write_text("".join(f"Player {each} {each} 0\n" for each in range(20_000)))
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
