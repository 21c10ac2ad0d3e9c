"""The boards that need no window, each held to the one contract (S8)."""

import os
import socket
from pathlib import Path

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.sign.boards.alpha import AlphaBoard
from clubroom.sign.boards.lcdproc import LcdprocBoard
from clubroom.sign.boards.terminal import TerminalBoard
from clubroom.sign.controller.ports import BoardError, Pace
from clubroom.sign.model.board import read_board
from clubroom.sign.model.display.look import Colour, Look
from tests.sign.contract import BoardContract, UnpluggableContract
from tests.sign.rigs import AlphaRig, DummyRig, LcdprocRig, TerminalRig
from tests.support.browser import wait_until
from tests.support.system import needs_program, needs_pseudo_terminal


@pytest.fixture
def rig(request, tmp_path):
    rig = request.cls.kind(tmp_path)
    yield rig
    rig.finish()


class TestDummy(BoardContract):
    kind = DummyRig


class TestTerminal(BoardContract):
    kind = TerminalRig

    @pytest.mark.parametrize(("no_colour", "red"), [("", "\x1b[31m{}\x1b[0m"), ("1", "{}")])
    def test_a_standing_text_takes_as_long_and_is_red_if_colour_is_wanted(
        self, rig, monkeypatch, no_colour, red
    ):
        for name, value in {"TERM": "xterm", "NO_COLOR": no_colour, "COLUMNS": "9"}.items():
            monkeypatch.setenv(name, value)
        # On Windows, rich asks the real console whether it knows escape codes.
        monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: False)
        TerminalBoard(rig.stream, rig.pace).show_styled("日本", Look(Colour.RED, stands_still=True))
        assert rig.stream.buffer.getvalue().decode() == (red.format("  日本  ") + "\r") * 10

    def test_the_null_device_is_no_real_board_though_windows_calls_it_a_terminal(self, rig):
        with Path(os.devnull).open("w", encoding="utf-8") as nowhere:
            assert not TerminalBoard(nowhere, rig.pace).is_real


@needs_program("LCDd")
class TestLcdproc(UnpluggableContract):
    kind = LcdprocRig

    def test_however_high_the_speed_each_frame_stays_until_lcdd_would_redraw(self, rig):
        board = LcdprocBoard(
            read_board(f"lcdproc://127.0.0.1:{rig.port}"), Pace(rig.clock, lambda: 100)
        )
        began = rig.clock.now
        board.show("Buns")
        board.close()
        assert (rig.clock.now - began).total_seconds() == (4 + 8) / 8

    def test_a_display_that_another_program_holds_fails_the_showing(self, rig, monkeypatch):
        monkeypatch.setattr("clubroom.sign.boards.lcdproc._SECONDS_TO_ANSWER", 1)
        with socket.create_connection(("127.0.0.1", rig.port)) as other, other.makefile() as said:
            other.sendall(b"hello\nscreen_add own\nscreen_set own -priority input\n")
            assert "listen own\n" in said
            with pytest.raises(BoardError, match=r"taken the display\. Stop the other board"):
                rig.board.show("Buns")

    def test_darkening_leaves_it_blank_until_the_next_text(self, rig):
        rig.board.show_styled("Buns", Look(stands_still=True))
        rig.board.darken()
        wait_until(lambda: rig.drawn()[-1] == " " * 8)
        rig.board.show("Back")
        assert rig.seen().split()[-1] == "Back"

    def test_a_text_stands_still_only_if_it_fits_the_display(self, rig):
        rig.board.show_styled("Buns", Look(stands_still=True))
        assert {frame for frame in rig.drawn() if "B" in frame} == {"  Buns  "}
        rig.board.show_styled("Too long to", Look(stands_still=True))
        assert rig.seen().endswith("Too long to" + " " * 8)


@needs_pseudo_terminal
class TestAlpha(UnpluggableContract):
    """The contract, and the packets that an Alpha sign needs."""

    kind = AlphaRig

    def test_packets_byte_for_byte(self, rig):
        rig.board.show("HELLO")
        assert rig.received() == bytes.fromhex("00000000 00015A30 30024141 1B206148 454C4C4F 04")
        rig.board.show("£é~")
        assert rig.received().endswith(b" a\x08\x3c\x08\x22-\x04")

    def test_the_characters_beyond_the_ibm_pcs_order(self, rig):
        rig.board.show("¿°¡ßõ")
        assert rig.received().endswith(bytes.fromhex("61 0848 0849 084A 0857 0861 04"))

    def test_it_holds_and_colours_a_text_as_far_as_it_can(self, rig):
        rig.board.show_styled("Buns", Look(Colour.GREEN, stands_still=True))
        assert rig.received().endswith(b"\x1b b\x1c2Buns\x04")
        rig.board.show_styled("Buns and cakes", Look(Colour.BLUE, stands_still=True))
        assert rig.received().endswith(b"\x1b aBuns and cakes\x04")

    def test_a_long_text_goes_in_pieces_that_fit_the_signs_file(self, rig):
        rig.board.show("é" * 500 + " word" * 100)
        packets = rig.received().split(b"\x04")
        assert max(map(len, packets)) <= 256
        assert b"".join(packets).count(b"\x08\x22") == 500
        assert b"".join(packets).count(b"word") == 100

    def test_a_second_board_waits_until_the_sign_is_free(self, rig):
        first = AlphaBoard(read_board(f"alpha://{rig.port}"), rig.pace)
        first.show("Buns")
        with pytest.raises(BoardError, match="Another board or program is using"):
            rig.board.show("Cakes")
        assert rig.seen() == "Buns"
        first.close()
        rig.board.show("Cakes")
        assert rig.seen().strip() == "Cakes"

    def test_a_missing_port_is_named_once(self, rig):
        board = AlphaBoard(read_board(f"alpha://{rig.port}-2"), rig.pace)
        with pytest.raises(BoardError) as refusal:
            board.show("Buns")
        assert str(refusal.value).count(str(rig.port)) == 1
        assert "No such file or directory" in str(refusal.value)

    def test_no_advert_is_left_on_the_sign(self, rig):
        rig.board.show("Paid for")
        rig.board.close()
        assert rig.received().endswith(b"\x1b a \x04")

    def test_darkening_blanks_it_once_even_if_it_has_shown_nothing_yet(self, rig):
        for _ in range(3):
            rig.board.darken()
        assert rig.received() == b"\0\0\0\0\0\x01Z00\x02AA\x1b a \x04"
        rig.board.show("Open")
        rig.board.darken()
        assert rig.seen() == "Open  "

    def test_unplugging_in_mid_message_fails_that_showing(self, rig, monkeypatch):
        monkeypatch.setattr(rig.clock, "wait", lambda _: rig.unplug())
        with pytest.raises(BoardError):
            rig.board.show("Cut short")
        rig.plug_in()


def test_a_boards_address_is_read_or_refused():
    address = read_board("lcdproc://[::1]:8")
    assert address.place == "::1"
    assert address.port == 8
    address = read_board("alpha://COM3?baud=4800&format=7e2")
    assert address.place == "COM3"
    assert address.baud == 4800
    assert address.framing == "7E2"
    for text in (
        "",
        "lcd",
        "lcdproc://",
        "lcdproc://host:99999",
        "alpha://",
        "alpha://COM3?baud=fast",
    ):
        with pytest.raises(ClubroomError, match="is not a board"):
            read_board(text)
