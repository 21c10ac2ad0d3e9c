"""Running the board (S6), with a clock that the tests turn."""

from collections import defaultdict
from datetime import date, datetime, timedelta
from random import Random

import pytest

from clubroom.common.domain.errors import StorageError
from clubroom.sign.controller.ports import BoardError
from tests.sign.helpers import FakeBoard, day, quick_keeper, unplugged

IDLE = "Advertise here. Ask inside."


def showings(keeper, client_id="A"):
    """List each shown text on a client's statement, with how often it was shown."""
    return [(line.note, line.showings) for line in keeper.statement(client_id) if line.showings]


def test_every_message_gets_an_equal_turn_and_each_is_counted(keeper):
    keeper.add_client("A", 9)
    keeper.book("A", "one", 1)
    keeper.book(None, "own", 1)
    keeper.book("A", "two", 1)
    keeper.book("A", "tomorrow", 1, start=1)
    board = keeper.run_board(cycles=2)
    assert board.texts == ["one", "own", "two"] * 2
    assert board.is_closed is True
    assert showings(keeper) == [("one", 2), ("two", 2)]


def test_a_board_that_is_not_real_counts_and_closes_nothing(keeper):
    """S8"""
    keeper.add_client("A", 9)
    keeper.book("A", "one", 5, start=-1)
    board = FakeBoard(keeper.clock)
    board.is_real = False
    keeper.run_board(board, auto_close=True)
    assert showings(keeper) == []
    assert keeper.shop.planning.calendar().latest_closing is None


def test_changes_are_picked_up_between_turns(keeper):
    keeper.add_client("A", 9)
    keeper.book("A", "one", 5)
    second = keeper.book("A", "two", 5).message

    def at_the_counter(_):
        if not board.seen:
            keeper.shop.bookings.withdraw(second)
            keeper.book("A", "three", 5)

    board = FakeBoard(keeper.clock, during=at_the_counter)
    assert keeper.run_board(board, cycles=2).texts == ["one", "three"] * 2


def test_unclosed_days_count_against_days_and_credit(keeper):
    keeper.add_client("A", 9)
    keeper.add_client("B", 5)
    keeper.book("A", "two days", 2)
    keeper.book("B", "short of credit", 9, cost=2)
    keeper.book("A", "fête", 9, last_date=0)
    assert [keeper.shown_on(offset) for offset in (0, 1, 3, 4)] == [
        ["two days", "short of credit", "fête"],
        ["two days", "short of credit"],
        ["short of credit"],
        [IDLE],
    ]


def test_after_closing_the_rest_of_the_day_shows_what_remains(keeper):
    keeper.add_client("A", 9)
    keeper.book("A", "ends", 1)
    keeper.book("A", "stays", 2)
    keeper.close(0)
    keeper.book("A", "new", 2)
    assert [keeper.shown_on(offset) for offset in (0, -1, 1)] == [
        ["stays"],
        [IDLE],
        ["stays", "new"],
    ]


def test_an_unplugged_board_is_waited_for_and_nothing_counts_meanwhile(keeper):
    keeper.add_client("A", 9)
    keeper.book("A", "one", 1)
    keeper.book("A", "two", 1)
    failures = [unplugged()] * 20

    def fail_on_the_second(text):
        if text == "two" and failures:
            raise failures.pop()

    assert keeper.run_board(FakeBoard(keeper.clock, during=fail_on_the_second)).texts == [
        "one",
        "two",
    ]
    assert showings(keeper) == [("one", 1), ("two", 1)]
    assert [notice.split(".")[0] for notice in keeper.notices] == [
        "It is unplugged",
        "The board is working",
    ]


def test_a_limited_run_gives_up_on_a_board_that_never_answers(keeper):
    def fail(_):
        raise unplugged()

    with pytest.raises(BoardError):
        keeper.run_board(FakeBoard(keeper.clock, during=fail))


def test_showings_are_kept_while_the_books_cannot_be_written(keeper, monkeypatch):
    keeper.add_client("A", 9)
    keeper.book("A", "one", 1)
    count = keeper.store.count_showings
    failures = [StorageError("Disk full.", "")] * 2

    def count_unless_full(showings):
        if failures:
            raise failures.pop()
        count(showings)

    monkeypatch.setattr(keeper.store, "count_showings", count_unless_full)
    keeper.run_board(cycles=3)
    assert showings(keeper) == [("one", 3)]
    assert len(keeper.notices) == 2


def test_a_failure_that_goes_on_is_announced_again_when_another_ends(keeper, monkeypatch):
    def refuse(_):
        raise StorageError("Disk full.", "Free some.")

    def fail_once_on_the_second(text):
        if text == "two" and failures:
            raise failures.pop()

    keeper.add_client("A", 9)
    keeper.book("A", "one", 1)
    keeper.book("A", "two", 1)
    failures = [unplugged()]
    monkeypatch.setattr(keeper.store, "count_showings", refuse)
    keeper.run_board(FakeBoard(keeper.clock, during=fail_once_on_the_second))
    assert keeper.notices[-2:] == ["The board is working.", "Disk full. Free some."]


def test_an_outage_that_stops_both_reading_and_counting_is_announced_once(keeper, monkeypatch):
    def refuse(*_):
        raise StorageError("The server is away.", "Check it.")

    def be_away_from_one_until_three(text):
        if text == "one":
            outage.setattr(keeper.store, "reading", refuse)
            outage.setattr(keeper.store, "count_showings", refuse)
        elif text == "three":
            outage.undo()

    keeper.add_client("A", 9)
    for text in ("one", "two", "three"):
        keeper.book("A", text, 1)
    with monkeypatch.context() as outage:
        keeper.run_board(FakeBoard(keeper.clock, during=be_away_from_one_until_three))
    assert keeper.notices == ["The server is away. Check it.", "The books can be read again."]
    assert showings(keeper) == [("one", 1), ("two", 1), ("three", 1)]


def test_a_full_disk_buys_no_free_days(keeper, monkeypatch):
    def refuse(_):
        raise StorageError("Disk full.", "")

    keeper.add_client("A", 1)
    keeper.book("A", "one", 1)
    monkeypatch.setattr(keeper.store, "count_showings", refuse)
    assert keeper.run_board(FakeBoard(keeper.clock, seconds=86_400), cycles=2).texts == [
        "one",
        IDLE,
    ]


def test_auto_close_charges_shown_days_and_records_the_others_as_lost(keeper):
    """S7"""
    keeper.add_client("A", 9)
    keeper.book("A", "Hi", 5)
    for offset in (0, 1, 4):
        keeper.shown_on(offset, auto_close=True)
    assert keeper.notices == [
        *("Closed 1 March 2027.", "Closed 2 March 2027."),
        "The board did not run on 3 March 2027, so nothing was charged.",
        "The board did not run on 4 March 2027, so nothing was charged.",
    ]
    assert keeper.credit("A") == 7
    assert keeper.days_left() == {"Hi": 3}


@pytest.mark.parametrize(("jump", "warning"), [(-1, "gone back"), (9, "jumped"), (3000, "jumped")])
def test_auto_close_waits_for_the_shopkeeper_when_the_date_jumps(keeper, jump, warning):
    """S7"""
    keeper.add_client("A", 99)
    keeper.book("A", "Hi", 50)
    for offset in (0, 1, jump, jump + 1):  # Each is a fresh start, and none hides the jump.
        keeper.shown_on(offset, auto_close=True)
    assert keeper.credit("A") == 98
    assert warning in keeper.notices[-1]
    keeper.clock.go_to(2)
    keeper.shop.days.forget_future_showings()
    keeper.run_board(auto_close=True)
    assert keeper.credit("A") == 97


def test_auto_close_leaves_a_reversed_day_to_the_shopkeeper(keeper):
    keeper.add_client("A", 9)
    keeper.book("A", "Hi", 5)
    keeper.shown_on(0)
    keeper.shown_on(1, auto_close=True)
    keeper.shop.days.reverse()
    keeper.run_board(auto_close=True)
    assert keeper.credit("A") == 9
    assert "was reversed" in keeper.notices[-1]


@pytest.fixture
def busy_keeper(books):
    with quick_keeper(books) as keeper:
        yield keeper


def test_a_year_unattended_with_outages_and_both_clock_changes(busy_keeper):
    """S6, S7"""
    keeper = busy_keeper
    clock = keeper.clock
    chance = Random(1)
    booked = {"long": 300, "short": 10, "autumn": 20, "dear": 300}
    keeper.add_client("A", 10_000)
    keeper.add_client("B", 100)
    keeper.book("A", "long", 300)
    keeper.book("A", "short", 10)
    keeper.book("B", "dear", 300, cost=3)
    keeper.book("A", "autumn", 20, start=235)
    keeper.change_settings(shut_on="Wednesday")
    clock_changes = {datetime(2027, 3, 28, 1): 1, datetime(2027, 10, 31, 2): -1}  # In hours.
    unplugged_on = {day(offset) for offset in chance.sample(range(365), 15)}

    def change_clocks_and_unplug(_):
        if clock_changes and clock.now >= min(clock_changes):
            clock.now += timedelta(hours=clock_changes.pop(min(clock_changes)))
        if clock.today() in unplugged_on:
            clock.wait(6 * 3600)
            raise unplugged()

    board = FakeBoard(clock, seconds=7 * 3600, during=change_clocks_and_unplug)
    while clock.today() < date(2028, 3, 1):  # Each time round ends in a power cut.
        clock.stop_at = clock.now + timedelta(days=chance.uniform(20, 60))
        keeper.run_board(board, cycles=None, auto_close=True)
        clock.now += timedelta(days=chance.uniform(0, 4))
    clock.stop_at = datetime.max
    keeper.run_board(board, auto_close=True)

    seen = defaultdict(list)
    charged = defaultdict(list)
    for when, text in board.seen:
        seen[text].append(when)
    lines = [line for client in "AB" for line in keeper.statement(client) if line.kind != "top-up"]
    lost_days = {line.day for line in lines if line.kind == "board did not run"}
    lines = [line for line in lines if line.day not in lost_days]
    for line in lines:
        charged[line.note].append(line.day)
        assert line.showings == seen[line.note].count(line.day)
    for text, days in booked.items():
        assert set(seen[text]) <= set(charged[text])
        assert len(set(charged[text])) == len(charged[text]) <= days
    days_with_adverts = {when for when, text in board.seen if text != IDLE}
    assert {line.day for line in lines} == days_with_adverts
    assert not days_with_adverts & unplugged_on
    assert lost_days & unplugged_on
    assert all(when.weekday() != 2 for when in days_with_adverts)
    assert len(charged["short"]) == 10
    assert len(charged["autumn"]) == 20
    assert keeper.credit("B") == -2
    assert clock_changes == {}
    assert not any("date has" in notice for notice in keeper.notices)
