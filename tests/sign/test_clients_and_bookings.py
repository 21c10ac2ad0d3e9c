"""Clients and bookings, through the controller and a scratch database."""

from datetime import date

import pytest

from clubroom.common.db.table_writer import StaleDataError
from clubroom.common.domain.errors import FormError
from clubroom.common.domain.money import Money
from clubroom.sign import forms
from clubroom.sign.model.board import BoardKind
from clubroom.sign.model.calendar import Holiday
from clubroom.sign.views import wording
from tests.sign.helpers import day, nothing_changes


@pytest.fixture
def location(either_database):
    return either_database


def test_a_client_is_found_by_id_whatever_its_case(keeper):
    """S1, S2"""
    keeper.add_client("Andreas4", 5)
    client = keeper.shop.clients.find("ANDREAS4")
    assert client.id == "Andreas4"
    assert client.name == "Andreas"
    assert client.address == "4 Mill Lane"
    assert client.credit == 5
    with nothing_changes(keeper), pytest.raises(FormError, match="Andreas4 is taken"):
        keeper.add_client("andreas4", 1)
    with pytest.raises(FormError, match="no client “Andreas5”"):
        keeper.shop.clients.find("Andreas5")


def test_top_ups_and_corrections_make_the_credit_and_the_takings(keeper):
    """S1"""
    clients = keeper.shop.clients
    keeper.change_settings(price="0.50")
    client = keeper.add_client("A", 10)

    def correct_credit(**form_data):
        clients.correct_credit(client, forms.read_correction(form_data))

    keeper.clock.go_to(31)
    clients.top_up(client, forms.read_top_up({"units": "100", "paid": "45"}))
    correct_credit(units="-90", reason="Typing slip", refund="40")
    assert [(line.kind, line.credit) for line in keeper.statement("A")] == [
        ("top-up", 10),
        ("top-up", 110),
        ("correction", 20),
    ]
    assert [(takings.month, takings.money) for takings in clients.sales().months] == [
        (date(2027, 4, 1), Money(500)),
        (date(2027, 3, 1), Money(500)),
    ]
    for form_data in ({"units": "0"}, {"units": "-5"}, {"units": "1.5"}):
        with pytest.raises(FormError):
            clients.top_up(client, forms.read_top_up(form_data))
    for units, refund, refusal in (
        ("2", "1", "alone or for units taken off"),
        ("-2", "10.01", r"up to the £10\.00"),
    ):
        with pytest.raises(FormError, match=refusal):
            correct_credit(units=units, reason="Slip", refund=refund)
    with pytest.raises(FormError, match="“Reason” is missing"):
        correct_credit(units="5")


def test_a_text_is_refused_twice_for_one_client_while_it_is_in_the_set(keeper):
    """S3, S4, S5"""
    keeper.add_client("A", 9)
    keeper.add_client("B", 9)
    first = keeper.book("A", "Café open", 1).message
    for text in ("CAFÉ  OPEN ", "Cafe\u0301\u00a0open", "\uff23afé open"):
        with pytest.raises(FormError, match="has that text already"):
            keeper.book("a", text, 3)
    keeper.book("A", "Cafe open", 1)
    keeper.book("B", "Café open", 1)
    keeper.book(None, "Café open", 1)
    keeper.shop.bookings.withdraw(first)
    assert keeper.book("A", "Café open", 2).message.days_left == 2


@pytest.mark.parametrize(
    ("arguments", "dates", "cause"),
    [
        (("Broke", "Hi", 1), {}, "has no credit"),
        (("", "Hi", 0), {}, "whole number from 1"),
        (("A", "Hi", 1, -1), {}, "whole number from 0"),
        (("A", "x" * 1001, 1), {}, "too long"),
        (("A", "Hi\x1b[2J", 1), {}, "can't be shown"),
        (("A", "Hi", 1), {"start": 0}, "closed up to 1 March"),
        (("A", "Hi", 1), {"start": 5, "last_date": 4}, "before the start"),
    ],
)
def test_bookings_that_break_a_rule_are_refused(keeper, arguments, dates, cause):
    """S3"""
    keeper.add_client("A", 9)
    keeper.add_client("Broke", 0)
    keeper.close(0)
    with nothing_changes(keeper), pytest.raises(FormError, match=cause):
        keeper.book(*arguments, **dates)


def test_a_quote_gives_the_cost_and_the_last_day_around_shut_days(keeper):
    """S5"""
    keeper.add_client("A", 100)
    keeper.change_settings(shut_on="Wed")
    keeper.shop.planning.save_holiday(Holiday(day(1), day(1)))
    keeper.close(0)
    quote = keeper.book("A", "Hi", 7, cost=3)
    assert quote.message.start == day(3)
    assert quote.last_day == day(10)
    assert quote.total == 21
    assert quote.runs_out is None
    quote = keeper.book("A", "Fête", 7, cost=3, last_date=4)
    assert quote.last_day == day(4)
    assert quote.total == 6


def test_a_booking_warns_of_the_day_on_which_credit_runs_out(keeper):
    keeper.add_client("A", 6)
    assert keeper.book("A", "Just enough", 3, cost=2).runs_out is None
    assert keeper.book("A", "Free, but longer", 5, cost=0).runs_out == day(2)
    assert keeper.book("A", "One more", 3).runs_out == day(1)
    assert [low.runs_out for low in keeper.shop.overview().low_credit] == [day(1)]


def test_a_message_is_corrected_and_extended_but_not_on_stale_data(keeper):
    bookings = keeper.shop.bookings
    keeper.add_client("A", 50)
    stale = keeper.book("A", "Fresh braed", 3).message
    keeper.close(0)
    with pytest.raises(StaleDataError):
        bookings.extend(stale, more_days=1)
    message = bookings.find("a", "fresh...")
    terms = forms.read_message_terms(forms.message_form_data(message) | {"text": "Fresh bread"})
    message = bookings.correct(message, terms).message
    bookings.extend(message, more_days=4)
    assert keeper.days_left() == {"Fresh bread": 6}
    assert keeper.statement("A")[-1].note == "Fresh braed"


def test_booking_warns_of_what_a_board_will_change():
    (warning,) = wording.alphabet_warnings(BoardKind.ALPHA.alphabet, "£2 or €3 café Ω")
    assert "“€” as “EUR” and “Ω” as “O”" in warning
    assert wording.alphabet_warnings(BoardKind.LCDPROC.alphabet, "£2 café") == []
