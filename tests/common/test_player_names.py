"""The list of names that the games share."""

import pytest

from clubroom.common.domain.names import PlayerName
from clubroom.common.files.player_names import MOST_NAMES, PlayerNamesFile
from tests.support.system import SAMPLES


def remember(folder, *names):
    PlayerNamesFile(folder).remember([PlayerName(name) for name in names])


def offered(folder):
    return [str(name) for name in PlayerNamesFile(folder).latest_first()]


def test_version_1_opens_whole(tmp_path):
    (tmp_path / "player-names.json").write_bytes((SAMPLES / "player-names-1.json").read_bytes())
    assert offered(tmp_path) == ["Zoë", "Mary Ann", "Ben"]


def test_the_latest_players_come_first_once_each_as_they_last_spelt_it(tmp_path):
    assert offered(tmp_path) == []
    remember(tmp_path, "ann", "Ben")
    remember(tmp_path, "Cy", "Ann")
    assert offered(tmp_path) == ["Cy", "Ann", "Ben"]


def test_the_oldest_of_too_many_is_dropped(tmp_path):
    names = [f"Player {number}" for number in range(MOST_NAMES)]
    remember(tmp_path, *names)
    remember(tmp_path, "Ann")
    assert offered(tmp_path) == ["Ann", *names[:-1]]


@pytest.mark.parametrize(
    "text",
    [
        "{",
        '{"format": "player-names", "version": 2, "names": ["Ben"]}',
        '{"format": "player-names", "version": 1, "names": [7]}',
        '{"format": "player-names", "version": 1, "names": ["\\u001b[2J"]}',
    ],
)
def test_a_damaged_or_newer_file_stops_nothing_and_is_left_untouched(tmp_path, text):
    (tmp_path / "player-names.json").write_text(text)
    remember(tmp_path, "Ann")
    assert offered(tmp_path) == []
    assert (tmp_path / "player-names.json").read_text() == text


def test_a_folder_that_cannot_be_made_stops_nothing(tmp_path):
    (tmp_path / "file").touch()
    remember(tmp_path / "file" / "home", "Ann")
    assert offered(tmp_path / "file" / "home") == []
