"""Closing days (S7), and keeping the books (S10)."""

import shutil
import sqlite3
from collections import Counter as Tally
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.sign.controller.days import EarlierDayError
from clubroom.sign.storage.tables import TABLES
from tests.sign.helpers import Counter, day, nothing_changes
from tests.support.databases import differences
from tests.support.system import SAMPLES


@pytest.fixture
def location(either_database):
    return either_database


def causes(counter):
    return {each.text: each.ending.cause for each in counter.shop.bookings.history()}


def test_everything_is_charged_before_anything_is_removed(counter):
    counter.client("A", 2), counter.client("B", 9)
    for text in ("one", "two", "three"):
        counter.book("A", text, 5)
    (
        counter.book("A", "later", 5, start=9),
        counter.book("B", "last", 1),
        counter.book("B", "stays", 2),
    )
    counter.book("B", "not yet", 2, start=1), counter.book("B", "fête", 5, cost=0, last_date=0)
    counter.close(0)
    assert (counter.credit("A"), counter.credit("B")) == (-1, 7)
    assert counter.days_left() == {"stays": 1, "not yet": 2}
    assert causes(counter) == dict.fromkeys(("one", "two", "three", "later"), "no credit left") | {
        "last": "no days left",
        "fête": "last date passed",
    }


def test_the_shops_own_adverts_are_free_and_end_only_with_their_days(counter):
    """S9"""
    counter.book(None, "Stamps", 2, cost=5)
    assert (counter.close(0).units, counter.days_left()) == (0, {"Stamps": 1})
    counter.close(1)
    assert causes(counter) == {"Stamps": "no days left"}


def test_a_date_is_closed_once_in_order_and_never_ahead(counter):
    counter.client("A", 9), counter.book("A", "Hi", 5, start=-2)
    with nothing_changes(counter):
        with pytest.raises(EarlierDayError, match="27 February 2027 is still open"):
            counter.close(0)
        with pytest.raises(ClubroomError, match="has not come yet"):
            counter.shop.days.close(day(1))
    counter.close(-2), counter.close(-1, is_shut=True), counter.close(0)
    assert [counter.close(each) for each in (0, -1, -30)] == [None] * 3
    assert (counter.credit("A"), counter.days_left()) == (7, {"Hi": 3})


def test_copies_that_close_at_once_charge_once(counter, location):
    counter.client("A", 9), counter.book("A", "Hi", 5)
    with ThreadPoolExecutor(6) as copies:
        results = list(copies.map(lambda _: Counter(location).close(0), range(6)))
    assert (sum(map(bool, results)), counter.credit("A")) == (1, 8)


def test_what_was_agreed_is_what_is_charged(counter):
    counter.client("A", 9), counter.book("A", "Hi", 5)
    agreed = counter.shop.days.preview(day(0))
    counter.book("A", "Slipped in", 5)
    with pytest.raises(ClubroomError, match="changed meanwhile"):
        counter.close(0, agreed=agreed)


def test_closing_makes_a_backup_first_or_does_not_happen(books):
    counter = Counter(books)
    counter.client("A", 90), counter.book("A", "Hi", 50)
    (backups := books.with_name("shop.db.backups")).write_text("in the way")
    with nothing_changes(counter), pytest.raises(StorageError, match="backup"):
        counter.close(0)
    backups.unlink()
    for offset in range(32):
        counter.close(offset)
    assert len(list(backups.iterdir())) == 30
    assert Counter(backups / f"before-{day(31)}.db").credit("A") == counter.credit("A") + 1


def test_a_shop_on_a_server_is_backed_up_to_a_file(postgres, home):
    counter = Counter(postgres.new_database())
    counter.client("A", 9), counter.book("A", "Hi", 5), counter.close(0)
    (backup,) = home.glob("sign/*.backups/*.db")
    assert (Counter(backup).credit("A"), counter.credit("A")) == (9, 8)


def test_a_reversal_puts_everything_back_and_only_adds_to_the_ledger(counter):
    counter.client("A", 3), counter.book("A", "Hi", 5), counter.book("A", "Bye", 2)
    counter.book(None, "Stamps", 2), counter.book("A", "Later", 1, start=7)
    counter.close(0)
    before = counter.days_left()
    counter.close(1)
    assert counter.days_left() == {}
    assert counter.shop.days.reverse().day == day(1)
    assert (counter.credit("A"), counter.days_left()) == (1, before)
    counter.close(1)
    assert [each.entry.units for each in counter.statement("A")] == [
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
    counter.book(None, "STAMPS", 1)
    with pytest.raises(ClubroomError, match="booked again since"):
        counter.shop.days.reverse()


def test_planned_shut_days_show_and_charge_nothing(counter):
    counter.client("A", 9), counter.book("A", "Hi", 5)
    counter.shop.planning.change_settings({"shut_on": "Tuesday", "idle_text": "Shut"})
    counter.shop.planning.save_holiday({"first": str(day(2)), "last": str(day(3))})
    counter.close(0)
    assert [counter.shown_on(each) for each in (1, 3, 4)] == [["Shut"], ["Shut"], ["Hi"]]
    counter.close(4)
    assert (counter.credit("A"), counter.days_left()) == (7, {"Hi": 3})


def test_a_holiday_entered_afterwards_waives_nothing_silently(counter):
    counter.client("A", 9), counter.book("A", "Hi", 5), counter.shown_on(0)
    counter.shop.planning.save_holiday({"first": str(day(0)), "last": str(day(1))})
    counter.clock.go_to(2)
    assert [(each.day, each.showings) for each in counter.shop.days.open_days()] == [
        (day(0), 1),
        (day(2), 0),
    ]
    counter.shop.days.close_through(day(1), is_shut=True)
    assert [(each.kind, each.showings) for each in counter.statement("A")][1:] == [
        ("shown free", 1)
    ]


def test_a_message_that_was_shown_is_charged_though_withdrawn(counter):
    counter.client("A", 9)
    shown = counter.book("A", "Shown", 5).message
    counter.run(cycles=3)
    unshown = counter.book("A", "Unshown", 5).message
    counter.shop.bookings.withdraw(shown), counter.shop.bookings.withdraw(unshown)
    counter.close(0), counter.close(1)
    assert [(each.note, each.showings, each.credit) for each in counter.statement("A")][1:] == [
        ("Shown", 3, 8)
    ]


def test_a_shown_day_is_charged_as_the_message_then_stood(counter):
    counter.client("A", 50)
    message = counter.book("A", "Old", 5).message
    counter.shown_on(0)
    counter.shop.bookings.book({"text": "New", "days": "5", "cost": "10"}, message)
    counter.close(0), counter.close(1)
    assert [(each.note, each.credit) for each in counter.statement("A")][1:] == [
        ("Old", 49),
        ("New", 39),
    ]


def test_late_closing_never_charges_more_days_than_were_booked(counter):
    counter.client("A", 9), counter.book("A", "Hi", 3)
    counter.shown_on(2), counter.shown_on(3)
    counter.shop.days.close_through(day(3))
    assert [each.day for each in counter.statement("A")][1:] == [day(0), day(2), day(3)]


CLIENTS = st.sampled_from("ABC")
BOOKING = st.tuples(
    CLIENTS, st.sampled_from("pqrstu"), st.integers(1, 3), st.integers(0, 3), st.integers(-1, 2)
)
DAY_OF_TRADE = st.fixed_dictionaries(
    {
        "top_ups": st.lists(st.tuples(CLIENTS, st.integers(1, 5)), max_size=1),
        "bookings": st.lists(BOOKING, max_size=3, unique_by=lambda each: each[:2]),
        "board_runs": st.booleans(),
        "withdrawn": st.tuples(CLIENTS, st.sampled_from("pqrstu")),
        "evening": st.sampled_from(["close", "close", "shut", "nothing", "reverse", "close twice"]),
    }
)


def attempt(action, *arguments, **options):
    """The rules may well refuse what chance has come up with."""
    try:
        return action(*arguments, **options)
    except StorageError:
        raise
    except ClubroomError:
        return None


def trade(counter, days, arrange):
    shop, booked = counter.shop, {}
    for client_id in "ABC":
        counter.client(client_id, 4)
    for offset, events in enumerate(days):
        counter.clock.go_to(offset)
        for client_id, units in events["top_ups"]:
            shop.clients.top_up(shop.clients.find(client_id), {"units": str(units)})
        for *terms, start in arrange(events["bookings"]):
            if quote := attempt(counter.book, *terms, start=offset + start):
                booked[quote.message.serial] = quote.message.days_left
        if events["board_runs"]:
            counter.run()
        if message := attempt(shop.bookings.find, *events["withdrawn"]):
            shop.bookings.withdraw(message)
        if events["evening"] == "reverse":
            attempt(shop.days.reverse)
        elif events["evening"] != "nothing":
            shop.days.close_through(day(offset), is_shut=events["evening"] == "shut")
            assert events["evening"] != "close twice" or counter.close(offset) is None
    return booked


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(days=st.lists(DAY_OF_TRADE, min_size=3, max_size=6))
def test_the_books_balance_whatever_happens_and_in_whatever_order(tmp_path_factory, days):
    outcomes = []
    for arrange in (list, reversed):
        counter = Counter(tmp_path_factory.mktemp("trade") / "shop.db")
        booked, charges = trade(counter, days, arrange), Tally()
        for client_id in "ABC":
            entries = [each.entry for each in counter.statement(client_id) if each.entry]
            assert counter.credit(client_id) == sum(each.units for each in entries)
            for each in filter(lambda entry: entry.message, entries):
                charges[each.message.serial, each.day] += 1 if each.kind == "charge" else -1
        assert set(charges.values()) <= {0, 1}
        everything = counter.shop.bookings.message_set().current + counter.shop.bookings.history()
        for message in everything:
            used = sum(count for (serial, _), count in charges.items() if serial == message.serial)
            assert (message.days_used, message.days_left) == (used, booked[message.serial] - used)
            assert message.days_left >= 0
        state = Tally(
            (m.client.id, m.client.credit, m.text, m.days_left, m.ending) for m in everything
        )
        outcomes.append(state)
    assert outcomes[0] == outcomes[1]


def test_the_migrations_lead_to_todays_tables(counter, location):
    counter.client("A", 1)
    assert differences(location, TABLES) == []


def test_version_1_opens_whole(tmp_path):
    counter = Counter(tmp_path / shutil.copy(SAMPLES / "sign-1.db", tmp_path))
    calendar = counter.shop.planning.calendar()
    assert [each.credit for each in counter.shop.clients.all()] == [68, 15, 30, 5, -1]
    assert (len(counter.days_left()), len(causes(counter))) == (5, 2)
    assert (calendar.closed_through, calendar.weekly, len(calendar.holidays)) == (
        date(2026, 12, 23),
        {6},
        1,
    )
    assert counter.statement("Andreas4")[-1].showings == 534


def test_a_spoilt_value_is_named_as_damage(books):
    counter = Counter(books)
    counter.book(None, "Hi", 1)
    with closing(sqlite3.connect(books)) as database, database:
        database.execute("UPDATE messages SET start = 'soon'")
    with pytest.raises(StorageError, match=r"shop\.db is damaged"):
        counter.close(0)
