"""What every board must do (S6, S8). A test class inherits this, and gives a `rig`."""

from contextlib import nullcontext

import pytest

from clubroom.common.domain.text import is_control
from clubroom.sign.controller.ports import BoardError, StoppedError

CONTROL_CHARACTERS = 'a\x1b[2Jb\nbye\r"\\\x04\x00\x7fz'


class BoardContract:
    """The tests that every board must pass."""

    def test_each_text_is_shown_from_its_first_character_to_its_last(self, rig):
        rig.board.show("Café £2")
        rig.board.show("Next")
        assert rig.seen().split() == ["Café", "£2", "Next"]

    def test_no_text_can_command_it(self, rig):
        rig.board.show(CONTROL_CHARACTERS)
        seen = rig.seen()
        assert not any(map(is_control, seen))
        assert seen.split() == ["a", "[2Jb", "bye", '"\\', "z"]

    def test_a_character_that_it_lacks_is_spelled_another_way(self, rig):
        rig.board.show("€5 Ж")
        assert rig.seen().split() in (["€5", "Ж"], ["EUR5", "Zh"])

    def test_a_real_one_takes_its_time_and_can_be_stopped_midway(self, rig):
        rig.clock.stop_at = rig.clock.now
        with pytest.raises(StoppedError) if rig.board.is_real else nullcontext():
            rig.board.show("Never finished")
        rig.board.close()
        rig.board.close()


class UnpluggableContract(BoardContract):
    """The further test for a board that can lose its connection."""

    def test_unplugging_fails_the_showing_and_it_reconnects(self, rig):
        rig.board.show("Up")
        rig.unplug()
        for _ in range(2):
            with pytest.raises(BoardError):
                rig.board.show("Down")
        rig.plug_in()
        rig.board.show("Back")
        assert rig.seen().split()[-1] == "Back"
