"""Setting a board up: the list of boards, a test, the logo, and starting at login (S6, S8)."""

import plistlib

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.sign.boards.login import login_file
from clubroom.sign.controller.board_trial import TEST_TEXT, try_out
from clubroom.sign.controller.playlist_cache import PlaylistCache
from clubroom.sign.controller.ports import BoardError, LoginStart, UnwatchedError
from clubroom.sign.model.display.logo import Logo
from tests.sign.helpers import FakeBoard, FakeClock, unplugged
from tests.support.system import assert_refused, clubroom, only_on_linux

COMMAND = ["/opt/club room/clubroom", "sign", "--db", "/Zoë's $5 100%.db", "run"]


@pytest.fixture
def location(either_database):
    return either_database


def test_each_serial_port_that_is_there_is_a_choice(keeper):
    def signs():
        choices = keeper.board_setup.choices()
        return {
            str(each.address): each.description for each in choices if each.address.kind == "alpha"
        }

    assert signs() == {}
    keeper.computer.ports["COM3"] = "FT232R"
    assert signs() == {"alpha://COM3": "An Alpha or BetaBrite sign on COM3 (FT232R)"}


def test_a_running_board_follows_the_logo_in_the_books(keeper):
    """S10"""
    playlist = PlaylistCache(keeper.store)
    for png in (b"\x89\0first", b"second"):
        keeper.board_setup.change_logo(Logo(png))
        playlist.refresh(keeper.clock.now)
        assert playlist.logo.png == png
    keeper.close(0)  # Which backs it up.
    for _ in range(2):
        keeper.board_setup.change_logo(None)
    playlist.refresh(keeper.clock.now)
    assert playlist.logo is None


def test_a_logo_is_limited_in_size():
    with pytest.raises(ClubroomError, match="larger than 1 MB"):
        Logo(bytes(1_000_001))


def test_a_test_waits_for_a_browser_but_not_for_a_board_that_fails():
    def failing(*errors):
        left = list(errors)

        def during(_text):
            if left:
                raise left.pop()

        return FakeBoard(FakeClock(), during=during)

    notices = []
    board = failing(*[UnwatchedError("Nobody is there.", "Open it.")] * 3)
    try_out(board, notices.append)
    assert board.texts == [TEST_TEXT]
    assert len(notices) == 2
    board = failing(unplugged())
    with pytest.raises(BoardError):
        try_out(board, notices.append)
    assert board.is_closed


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_the_start_at_login_is_read_back_from_the_desktops_file(platform, tmp_path):
    login = login_file("sign", COMMAND, platform, tmp_path, {})
    assert login.read() is LoginStart.OFF
    for start in (LoginStart.BOARD_AND_CLOSING, LoginStart.BOARD):
        login.write(start)
        assert login.read() is start
    moved = login_file("sign", ["/elsewhere/clubroom", *COMMAND[1:]], platform, tmp_path, {})
    assert moved.read() is LoginStart.OFF
    login.write(LoginStart.OFF)
    assert not any(path.is_file() for path in tmp_path.rglob("*"))


@pytest.mark.parametrize("program", ["clubroom", "python"])
@pytest.mark.parametrize("start", [LoginStart.BOARD, LoginStart.BOARD_AND_CLOSING])
def test_a_start_at_login_that_names_the_console_program_is_still_on(program, start, tmp_path):
    def login(name):
        return login_file("sign", [str(tmp_path / name), *COMMAND[1:]], "win32", tmp_path, {})

    login(f"{program}.exe").write(start)
    assert login(f"{program}w.exe").read() is start


def test_each_desktop_gets_the_command_in_its_own_spelling(tmp_path):
    folders = {"XDG_CONFIG_HOME": str(tmp_path / "xdg"), "APPDATA": str(tmp_path / "roaming")}
    for platform in ("linux", "win32", "darwin"):
        login_file("sign", COMMAND, platform, tmp_path, folders).write(LoginStart.BOARD)
    words = '"/opt/club room/clubroom" "sign" "--db" "/Zoë\'s {}5 100%%.db" "run"'
    entry = (tmp_path / "xdg/autostart/sign.desktop").read_text("utf-8")
    assert "Exec=" + words.format(r"\\$") in entry.splitlines()
    batch = tmp_path / "roaming/Microsoft/Windows/Start Menu/Programs/Startup/sign.cmd"
    assert batch.read_text("utf-8").endswith(f'start "Shop sign" {words.format("$")}\n')
    agent = plistlib.loads((tmp_path / "Library/LaunchAgents/sign.plist").read_bytes())
    assert agent == {"Label": "sign", "ProgramArguments": COMMAND, "RunAtLoad": True}


@only_on_linux("only Linux desktops switch it off in the file itself")
def test_the_command_tells_when_the_desktop_has_switched_it_off(tmp_path):
    assert "closes past days" in clubroom("sign", "at-login", "on", "--auto-close").stdout
    (entry,) = (tmp_path / "config" / "autostart").iterdir()
    entry.write_bytes(entry.read_bytes() + b"Hidden=true\n")
    assert "does not start" in clubroom("sign", "at-login").stdout
    clubroom("sign", "set", "--board", "terminal")
    assert_refused(clubroom("sign", "at-login", "on"), "can't be seen")
    clubroom("sign", "at-login", "off")
    assert not entry.exists()
