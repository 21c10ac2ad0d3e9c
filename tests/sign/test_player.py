"""Running the board (S6), with a clock that the tests turn."""

from collections import defaultdict
from datetime import date, datetime, timedelta
from random import Random

import pytest

from clubroom.common.domain.errors import StorageError
from clubroom.sign.controller.ports import BoardError
from tests.sign.helpers import FakeBoard, day, unplugged

IDLE = "Advertise here. Ask inside."


def showings(counter, client_id="A"):
    return [(each.note, each.showings) for each in counter.statement(client_id) if each.showings]


def test_every_message_gets_an_equal_turn_and_each_is_counted(counter):
    counter.client("A", 9), counter.book("A", "one", 1), counter.book(None, "own", 1)
    counter.book("A", "two", 1), counter.book("A", "tomorrow", 1, start=1)
    board = counter.run(cycles=2)
    assert (board.texts, board.is_closed) == (["one", "own", "two"] * 2, True)
    assert showings(counter) == [("one", 2), ("two", 2)]


def test_a_board_that_is_not_real_counts_and_closes_nothing(counter):
    """S8"""
    counter.client("A", 9), counter.book("A", "one", 5, start=-1)
    board = FakeBoard(counter.clock)
    board.is_real = False
    counter.run(board, auto_close=True)
    assert (showings(counter), counter.shop.planning.calendar().latest) == ([], None)


def test_changes_are_picked_up_between_turns(counter):
    counter.client("A", 9), counter.book("A", "one", 5)
    second = counter.book("A", "two", 5).message

    def at_the_counter(_):
        if not board.seen:
            counter.shop.bookings.withdraw(second)
            counter.book("A", "three", 5)

    board = FakeBoard(counter.clock, during=at_the_counter)
    assert counter.run(board, cycles=2).texts == ["one", "three"] * 2


def test_unclosed_days_count_against_days_and_credit(counter):
    counter.client("A", 9), counter.client("B", 5)
    counter.book("A", "two days", 2), counter.book("B", "short of credit", 9, cost=2)
    counter.book("A", "fête", 9, last_date=0)
    assert [counter.shown_on(each) for each in (0, 1, 3, 4)] == [
        ["two days", "short of credit", "fête"],
        ["two days", "short of credit"],
        ["short of credit"],
        [IDLE],
    ]


def test_after_closing_the_rest_of_the_day_shows_what_remains(counter):
    counter.client("A", 9), counter.book("A", "ends", 1), counter.book("A", "stays", 2)
    counter.close(0), counter.book("A", "new", 2)
    assert [counter.shown_on(each) for each in (0, -1, 1)] == [["stays"], [IDLE], ["stays", "new"]]


def test_an_unplugged_board_is_waited_for_and_nothing_counts_meanwhile(counter):
    counter.client("A", 9), counter.book("A", "one", 1), counter.book("A", "two", 1)
    failures = [unplugged()] * 20

    def fail_on_the_second(text):
        if text == "two" and failures:
            raise failures.pop()

    assert counter.run(FakeBoard(counter.clock, during=fail_on_the_second)).texts == ["one", "two"]
    assert showings(counter) == [("one", 1), ("two", 1)]
    assert [each.split(".")[0] for each in counter.notices] == [
        "It is unplugged",
        "The board is back",
    ]


def test_a_limited_run_gives_up_on_a_board_that_never_answers(counter):
    def fail(_):
        raise unplugged()

    with pytest.raises(BoardError):
        counter.run(FakeBoard(counter.clock, during=fail))


def test_showings_are_kept_while_the_books_cannot_be_written(counter, monkeypatch):
    counter.client("A", 9), counter.book("A", "one", 1)
    count, failures = counter.store.count_showings, [StorageError("Disk full.", "")] * 2

    def count_unless_full(showings):
        if failures:
            raise failures.pop()
        count(showings)

    monkeypatch.setattr(counter.store, "count_showings", count_unless_full)
    counter.run(cycles=3)
    assert (showings(counter), len(counter.notices)) == ([("one", 3)], 2)


def test_a_full_disk_buys_no_free_days(counter, monkeypatch):
    def refuse(_):
        raise StorageError("Disk full.", "")

    counter.client("A", 1), counter.book("A", "one", 1)
    monkeypatch.setattr(counter.store, "count_showings", refuse)
    assert counter.run(FakeBoard(counter.clock, seconds=86_400), cycles=2).texts == ["one", IDLE]


def test_auto_close_charges_shown_days_and_marks_the_others_shut(counter):
    """S7"""
    counter.client("A", 9), counter.book("A", "Hi", 5)
    for offset in (0, 1, 4):
        counter.shown_on(offset, auto_close=True)
    assert counter.notices == [
        *("Closed 1 March 2027.", "Closed 2 March 2027."),
        *("Marked 3 March 2027 shut.", "Marked 4 March 2027 shut."),
    ]
    assert (counter.credit("A"), counter.days_left()) == (7, {"Hi": 3})


@pytest.mark.parametrize(("jump", "doubt"), [(-1, "gone back"), (9, "jumped"), (3000, "jumped")])
def test_auto_close_waits_for_the_shopkeeper_when_the_date_jumps(counter, jump, doubt):
    """S7"""
    counter.client("A", 99), counter.book("A", "Hi", 50)
    for offset in (0, 1, jump, jump + 1):  # Each is a fresh start, and none hides the jump.
        counter.shown_on(offset, auto_close=True)
    assert (counter.credit("A"), doubt in counter.notices[-1]) == (98, True)
    counter.clock.go_to(2)
    counter.shop.days.forget_the_future()
    counter.run(auto_close=True)
    assert counter.credit("A") == 97


def test_auto_close_leaves_a_reversed_day_to_the_shopkeeper(counter):
    counter.client("A", 9), counter.book("A", "Hi", 5)
    counter.shown_on(0), counter.shown_on(1, auto_close=True), counter.shop.days.reverse()
    counter.run(auto_close=True)
    assert (counter.credit("A"), "was reversed" in counter.notices[-1]) == (9, True)


def test_a_year_unattended_with_outages_and_both_clock_changes(counter):
    """S6, S7"""
    clock, chance = counter.clock, Random(1)
    booked = {"long": 300, "short": 10, "autumn": 20, "dear": 300}
    counter.client("A", 10_000), counter.client("B", 100)
    (
        counter.book("A", "long", 300),
        counter.book("A", "short", 10),
        counter.book("B", "dear", 300, cost=3),
    )
    counter.book("A", "autumn", 20, start=235)
    counter.shop.planning.change_settings({"shut_on": "Wednesday"})
    changes = [(datetime(2027, 3, 28, 1), 1), (datetime(2027, 10, 31, 2), -1)]
    unplugged_on = {day(each) for each in chance.sample(range(365), 15)}

    def weather(_):
        if changes and clock.now >= changes[0][0]:
            clock.now += timedelta(hours=changes.pop(0)[1])
        if clock.today() in unplugged_on:
            clock.wait(6 * 3600)
            raise unplugged()

    board = FakeBoard(clock, seconds=7 * 3600, during=weather)
    while clock.today() < date(2028, 3, 1):  # Each time round ends in a power cut.
        clock.stop_at = clock.now + timedelta(days=chance.uniform(20, 60))
        counter.run(board, cycles=None, auto_close=True)
        clock.now += timedelta(days=chance.uniform(0, 4))
    clock.stop_at = datetime.max
    counter.run(board, auto_close=True)

    seen, charged = defaultdict(list), defaultdict(list)
    for when, text in board.seen:
        seen[text].append(when)
    lines = [each for client in "AB" for each in counter.statement(client) if each.kind != "top-up"]
    for line in lines:
        charged[line.note].append(line.day)
        assert line.showings == seen[line.note].count(line.day)
    for text, days in booked.items():
        assert set(seen[text]) <= set(charged[text])
        assert len(set(charged[text])) == len(charged[text]) <= days
    days_with_adverts = {when for when, text in board.seen if text != IDLE}
    assert {each.day for each in lines} == days_with_adverts
    assert not days_with_adverts & unplugged_on
    assert all(each.weekday() != 2 for each in days_with_adverts)
    assert (len(charged["short"]), len(charged["autumn"]), counter.credit("B"), changes) == (
        10,
        20,
        -2,
        [],
    )
    assert not any("date has" in each for each in counter.notices)
