"""Clients and bookings, through the controller and a scratch database."""

from datetime import date

import pytest

from clubroom.common.db.table_writer import StaleDataError
from clubroom.common.domain.errors import FormError
from clubroom.common.domain.money import Money
from clubroom.sign.controller.bookings import message_as_typed
from clubroom.sign.model.board import BoardKind
from clubroom.sign.views import wording
from tests.sign.helpers import day, nothing_changes


@pytest.fixture
def location(either_database):
    return either_database


def test_a_client_is_found_by_id_whatever_its_case(counter):
    """S1, S2"""
    counter.client("Andreas4", 5)
    client = counter.shop.clients.find("ANDREAS4")
    assert (client.id, client.name, client.address, client.credit) == (
        "Andreas4",
        "Andreas",
        "4 Mill Lane",
        5,
    )
    with nothing_changes(counter), pytest.raises(FormError, match="Andreas4 is taken"):
        counter.client("andreas4", 1)
    with pytest.raises(FormError, match="no client “Andreas5”"):
        counter.shop.clients.find("Andreas5")


def test_top_ups_and_corrections_make_the_credit_and_the_takings(counter):
    """S1"""
    clients = counter.shop.clients
    counter.shop.planning.change_settings({"price": "0.50"})
    client = counter.client("A", 10)
    counter.clock.go_to(31)
    clients.top_up(client, {"units": "100", "paid": "45"})
    clients.adjust(client, {"units": "-90", "reason": "Typing slip", "refund": "40"})
    assert [(each.kind, each.credit) for each in counter.statement("A")] == [
        ("top-up", 10),
        ("top-up", 110),
        ("correction", 20),
    ]
    assert [(each.month, each.money) for each in clients.sales()[0]] == [
        (date(2027, 4, 1), Money(500)),
        (date(2027, 3, 1), Money(500)),
    ]
    for typed in ({"units": "0"}, {"units": "-5"}, {"units": "1.5"}):
        with pytest.raises(FormError):
            clients.top_up(client, typed)
    for units, refund in (("2", "1"), ("-2", "10.01")):
        with pytest.raises(FormError, match=r"up to the £10\.00"):
            clients.adjust(client, {"units": units, "reason": "Slip", "refund": refund})
    with pytest.raises(FormError, match="reason is missing"):
        clients.adjust(client, {"units": "5"})


def test_a_text_is_refused_twice_for_one_client_while_it_is_in_the_set(counter):
    """S3, S4, S5"""
    counter.client("A", 9), counter.client("B", 9)
    first = counter.book("A", "Café open", 1).message
    for text in ("CAFÉ  OPEN ", "Cafe\u0301\u00a0open", "\uff23afé open"):
        with pytest.raises(FormError, match="has that text already"):
            counter.book("a", text, 3)
    (
        counter.book("A", "Cafe open", 1),
        counter.book("B", "Café open", 1),
        counter.book(None, "Café open", 1),
    )
    counter.shop.bookings.withdraw(first)
    assert counter.book("A", "Café open", 2).message.days_left == 2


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
def test_bookings_that_break_a_rule_are_refused(counter, arguments, dates, cause):
    """S3"""
    counter.client("A", 9), counter.client("Broke", 0), counter.close(0)
    with nothing_changes(counter), pytest.raises(FormError, match=cause):
        counter.book(*arguments, **dates)


def test_a_quote_gives_the_cost_and_the_last_day_around_shut_days(counter):
    """S5"""
    counter.client("A", 100)
    counter.shop.planning.change_settings({"shut_on": "Wed"})
    counter.shop.planning.save_holiday({"first": str(day(1))})
    counter.close(0)
    quote = counter.book("A", "Hi", 7, cost=3)
    assert (quote.message.start, quote.last_day, quote.total, quote.runs_out) == (
        day(3),
        day(10),
        21,
        None,
    )
    quote = counter.book("A", "Fête", 7, cost=3, last_date=4)
    assert (quote.last_day, quote.total) == (day(4), 6)


def test_a_booking_warns_of_the_day_on_which_credit_runs_out(counter):
    counter.client("A", 6)
    assert counter.book("A", "Just enough", 3, cost=2).runs_out is None
    assert counter.book("A", "Free, but longer", 5, cost=0).runs_out == day(2)
    assert counter.book("A", "One more", 3).runs_out == day(1)
    assert [each.runs_out for each in counter.shop.overview().low_credit] == [day(1)]


def test_a_message_is_corrected_and_extended_but_not_on_stale_data(counter):
    bookings = counter.shop.bookings
    counter.client("A", 50)
    stale = counter.book("A", "Fresh braed", 3).message
    counter.close(0)
    with pytest.raises(StaleDataError):
        bookings.extend(stale, {"days": "1"})
    message = bookings.find("a", "fresh...")
    message = bookings.book(message_as_typed(message) | {"text": "Fresh bread"}, message).message
    bookings.extend(message, {"days": "4"})
    assert counter.days_left() == {"Fresh bread": 6}
    assert counter.statement("A")[-1].note == "Fresh braed"


def test_booking_warns_of_what_a_board_will_change():
    (warning,) = wording.alphabet_warnings(BoardKind.ALPHA.alphabet, "£2 or €3 café Ω")
    assert "“€” as “EUR” and “Ω” as “O”" in warning
    assert wording.alphabet_warnings(BoardKind.LCDPROC.alphabet, "£2 café") == []
