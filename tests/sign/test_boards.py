"""The boards that need no window, each held to the one contract (S8)."""

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.sign.controller.ports import BoardError
from clubroom.sign.model.board import read_board
from tests.sign.contract import BoardContract, UnpluggableContract
from tests.sign.rigs import AlphaRig, DummyRig, LcdprocRig, TerminalRig
from tests.support.system import needs_posix, needs_program


@pytest.fixture
def rig(request, tmp_path):
    rig = request.cls.kind(tmp_path)
    yield rig
    rig.finish()


class TestDummy(BoardContract):
    kind = DummyRig


class TestTerminal(BoardContract):
    kind = TerminalRig


@needs_program("LCDd")
class TestLcdproc(UnpluggableContract):
    kind = LcdprocRig


@needs_posix
class TestAlpha(UnpluggableContract):
    """The contract, and the packets that an Alpha sign needs."""

    kind = AlphaRig

    def test_packets_byte_for_byte(self, rig):
        rig.board.show("HELLO")
        assert rig.received() == bytes.fromhex("00000000 00015A30 30024141 1B206148 454C4C4F 04")
        rig.board.show("£é~")
        assert rig.received().endswith(b" a\x08\x3c\x08\x22-\x04")

    def test_a_long_text_goes_in_pieces_that_fit_the_signs_file(self, rig):
        rig.board.show("é" * 500 + " word" * 100)
        packets = rig.received().split(b"\x04")
        assert max(map(len, packets)) <= 256
        assert b"".join(packets).count(b"\x08\x22") == 500
        assert b"".join(packets).count(b"word") == 100

    def test_no_advert_is_left_on_the_sign(self, rig):
        rig.board.show("Paid for")
        rig.board.close()
        assert rig.received().endswith(b"\x1b a \x04")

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
