"""A message's own colour, and standing still (S3, S6)."""

import json

import pytest

from clubroom.sign import forms
from clubroom.sign.model.board import BoardKind
from clubroom.sign.model.display.look import PLAIN, Colour, Look
from clubroom.sign.views.wording import look_warnings
from tests.sign.helpers import FakeBoard
from tests.support.system import assert_refused, clubroom, needs_qt

RED_AND_STILL = Look(Colour.RED, stands_still=True)


@pytest.fixture
def location(either_database):
    return either_database


class FakeStyledBoard(FakeBoard):
    def show_styled(self, text, look):
        self.show(f"{text} in {look.colour}")


def book_in_red(keeper):
    form_data = {"text": "Buns", "days": "2", "colour": "red", "still": "yes"}
    return keeper.shop.bookings.book(forms.read_advert(form_data)).message


def test_a_look_outlasts_extending_and_booking_again_until_it_is_corrected(keeper):
    bookings = keeper.shop.bookings
    bookings.extend(book_in_red(keeper), 1)
    message = bookings.find(None, "Buns")
    assert message.look == RED_AND_STILL
    assert forms.read_advert(forms.rebooking_form_data(message)).terms.look == RED_AND_STILL
    plain = forms.message_form_data(message) | {"colour": "", "still": "no"}
    bookings.correct(message, forms.read_message_terms(plain))
    assert bookings.find(None, "Buns").look == PLAIN


def test_a_board_that_takes_no_look_still_shows_the_message(keeper):
    book_in_red(keeper)
    assert keeper.run_board().texts == ["Buns"]
    assert keeper.run_board(FakeStyledBoard(keeper.clock)).texts == ["Buns in red"]


@pytest.mark.parametrize(
    ("kind", "look", "length", "warning"),
    [
        (BoardKind.SCREEN, RED_AND_STILL, 28, ""),
        (BoardKind.BROWSER, RED_AND_STILL, 29, "only 28 characters can stand still"),
        (BoardKind.ALPHA, RED_AND_STILL, 13, ""),
        (BoardKind.ALPHA, Look(Colour.BLUE), 5, "only amber, red and green, so this will not be"),
        (BoardKind.LCDPROC, Look(Colour.RED), 5, "no colours"),
        (BoardKind.LCDPROC, Look(stands_still=True), 17, "unless the display is 17 characters"),
        (BoardKind.DUMMY, Look(stands_still=True), 1, "can't stand a text still"),
        (BoardKind.DUMMY, PLAIN, 1, ""),
    ],
)
def test_booking_says_what_the_board_can_not_do(kind, look, length, warning):
    said = " ".join(look_warnings(kind, look, "x" * length))
    assert warning in said
    assert bool(said) == bool(warning)


def test_the_commands_give_and_change_a_look():
    def look():
        (listed,) = json.loads(clubroom("sign", "message", "list", "--format", "json").stdout)
        return listed["colour"], listed["still"]

    clubroom("sign", "set", "--board", "alpha://COM3")
    assert_refused(clubroom("sign", "advert", "Buns", "--days=1", "--colour=puce"), "not a colour")
    booked = clubroom("sign", "advert", "Buns", "--days=1", "--colour=blue", "--still")
    assert "will not be blue" in booked.stderr
    clubroom("sign", "message", "edit", "", "Buns", "--days=2")
    assert look() == ("blue", True)
    clubroom("sign", "message", "edit", "", "Buns", "--colour=", "--no-still")
    assert look() == (None, False)


@needs_qt
@pytest.mark.parametrize("command", ["advert --days 1", "set --idle-text"])
def test_a_command_warns_of_a_character_that_the_screens_fonts_lack(command):
    said = clubroom("sign", *command.split(), "Café \U00016e40").stderr
    assert "The board lacks some characters" in said
    assert "“é”" not in said
