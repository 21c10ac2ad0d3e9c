"""Closing days, backing up beforehand, and reversing a closing (S7)."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.sign.controller.days import EarlierDayError
from clubroom.sign.model.calendar import DayKind, Holiday
from clubroom.sign.model.requests import MessageTerms
from tests.sign.helpers import Shopkeeper, day, nothing_changes


@pytest.fixture
def location(either_database):
    return either_database


def test_everything_is_charged_before_anything_is_removed(keeper):
    keeper.add_client("A", 2)
    keeper.add_client("B", 9)
    for text in ("one", "two", "three"):
        keeper.book("A", text, 5)
    keeper.book("A", "later", 5, start=9)
    keeper.book("B", "last", 1)
    keeper.book("B", "stays", 2)
    keeper.book("B", "not yet", 2, start=1)
    keeper.book("B", "fête", 5, cost=0, last_date=0)
    keeper.close(0)
    assert keeper.credit("A") == -1
    assert keeper.credit("B") == 7
    assert keeper.days_left() == {"stays": 1, "not yet": 2}
    assert keeper.removal_causes() == dict.fromkeys(
        ("one", "two", "three", "later"), "no credit left"
    ) | {
        "last": "no days left",
        "fête": "last date passed",
    }


def test_the_shops_own_adverts_are_free_and_end_only_with_their_days(keeper):
    """S9"""
    keeper.book(None, "Stamps", 2, cost=5)
    assert keeper.close(0).units == 0
    assert keeper.days_left() == {"Stamps": 1}
    keeper.close(1)
    assert keeper.removal_causes() == {"Stamps": "no days left"}


def test_a_date_is_closed_once_in_order_and_never_ahead(keeper):
    keeper.add_client("A", 9)
    keeper.book("A", "Hi", 5, start=-2)
    with nothing_changes(keeper):
        with pytest.raises(EarlierDayError, match="27 February 2027 is still open"):
            keeper.close(0)
        with pytest.raises(ClubroomError, match="has not come yet"):
            keeper.shop.days.close(day(1))
    keeper.close(-2)
    keeper.close(-1, kind=DayKind.SHUT)
    keeper.close(0)
    assert [keeper.close(offset) for offset in (0, -1, -30)] == [None] * 3
    assert keeper.credit("A") == 7
    assert keeper.days_left() == {"Hi": 3}


def test_copies_that_close_at_once_charge_once(keeper, location):
    keeper.add_client("A", 9)
    keeper.book("A", "Hi", 5)
    with ThreadPoolExecutor(6) as copies:
        results = list(copies.map(lambda _: Shopkeeper(location).close(0), range(6)))
    assert sum(map(bool, results)) == 1
    assert keeper.credit("A") == 8


def test_what_was_agreed_is_what_is_charged(keeper):
    keeper.add_client("A", 9)
    keeper.book("A", "Hi", 5)
    agreed = keeper.shop.days.preview(day(0))
    keeper.book("A", "Slipped in", 5)
    with pytest.raises(ClubroomError, match="changed meanwhile"):
        keeper.close(0, agreed=agreed)


def test_closing_makes_a_backup_first_or_does_not_happen(books):
    keeper = Shopkeeper(books)
    keeper.add_client("A", 90)
    keeper.book("A", "Hi", 50)
    backups = books.with_name("shop.db.backups")
    backups.write_text("in the way")
    with nothing_changes(keeper), pytest.raises(StorageError, match="backup"):
        keeper.close(0)
    backups.unlink()
    for offset in range(32):
        keeper.close(offset)
    assert len(list(backups.iterdir())) == 30
    assert Shopkeeper(backups / f"before-{day(31)}.db").credit("A") == keeper.credit("A") + 1


def test_a_shop_on_a_server_is_backed_up_to_a_file(postgres, home):
    keeper = Shopkeeper(postgres.new_database())
    keeper.add_client("A", 9)
    keeper.book("A", "Hi", 5)
    keeper.close(0)
    (backup,) = home.glob("sign/*.backups/*.db")
    assert Shopkeeper(backup).credit("A") == 9
    assert keeper.credit("A") == 8


def test_a_reversal_puts_everything_back_and_only_adds_to_the_ledger(keeper):
    keeper.add_client("A", 3)
    keeper.book("A", "Hi", 5)
    keeper.book("A", "Bye", 2)
    keeper.book(None, "Stamps", 2)
    keeper.book("A", "Later", 1, start=7)
    keeper.close(0)
    before = keeper.days_left()
    keeper.close(1)
    assert keeper.days_left() == {}
    assert keeper.shop.days.reverse().day == day(1)
    assert keeper.credit("A") == 1
    assert keeper.days_left() == before
    keeper.close(1)
    assert [line.entry.units for line in keeper.statement("A")] == [
        3,
        -1,
        -1,
        -1,
        -1,
        1,
        1,
        -1,
        -1,
    ]
    keeper.book(None, "STAMPS", 1)
    with pytest.raises(ClubroomError, match="booked again since"):
        keeper.shop.days.reverse()


def test_a_closing_is_not_reversed_once_a_later_day_is_closed(keeper):
    keeper.book(None, "Stamps", 5)
    keeper.close(0)
    seen = keeper.shop.overview().calendar.latest_closing
    keeper.close(1)
    with pytest.raises(ClubroomError, match="Another day has been closed meanwhile"):
        keeper.shop.days.reverse(seen)


def test_planned_shut_days_show_and_charge_nothing(keeper):
    keeper.add_client("A", 9)
    keeper.book("A", "Hi", 5)
    keeper.change_settings(shut_on="Tuesday", idle_text="Shut")
    keeper.shop.planning.save_holiday(Holiday(day(2), day(3)))
    keeper.close(0)
    assert [keeper.shown_on(offset) for offset in (1, 3, 4)] == [["Shut"], ["Shut"], ["Hi"]]
    keeper.close(4)
    assert keeper.credit("A") == 7
    assert keeper.days_left() == {"Hi": 3}


def test_a_holiday_entered_afterwards_waives_nothing_silently(keeper):
    keeper.add_client("A", 9)
    keeper.book("A", "Hi", 5)
    keeper.shown_on(0)
    keeper.shop.planning.save_holiday(Holiday(day(0), day(1)))
    keeper.clock.go_to(2)
    assert [(open_day.day, open_day.showings) for open_day in keeper.shop.days.open_days()] == [
        (day(0), 1),
        (day(2), 0),
    ]
    keeper.shop.days.close_through(day(1), DayKind.SHUT)
    assert [(line.kind, line.showings) for line in keeper.statement("A")][1:] == [("shown free", 1)]


def test_a_message_that_was_shown_is_charged_though_withdrawn(keeper):
    keeper.add_client("A", 9)
    shown = keeper.book("A", "Shown", 5).message
    keeper.run_board(cycles=3)
    unshown = keeper.book("A", "Unshown", 5).message
    keeper.shop.bookings.withdraw(shown)
    keeper.shop.bookings.withdraw(unshown)
    keeper.close(0)
    keeper.close(1)
    assert [(line.note, line.showings, line.credit) for line in keeper.statement("A")][1:] == [
        ("Shown", 3, 8)
    ]


def test_a_shown_day_is_charged_as_the_message_then_stood(keeper):
    keeper.add_client("A", 50)
    message = keeper.book("A", "Old", 5).message
    keeper.shown_on(0)
    keeper.shop.bookings.correct(message, MessageTerms("New", days=5, cost=10))
    keeper.close(0)
    keeper.close(1)
    assert [(line.note, line.credit) for line in keeper.statement("A")][1:] == [
        ("Old", 49),
        ("New", 39),
    ]


def test_late_closing_never_charges_more_days_than_were_booked(keeper):
    keeper.add_client("A", 9)
    keeper.book("A", "Hi", 3)
    keeper.shown_on(2)
    keeper.shown_on(3)
    keeper.shop.days.close_through(day(3))
    assert [line.day for line in keeper.statement("A")][1:] == [day(0), day(2), day(3)]
