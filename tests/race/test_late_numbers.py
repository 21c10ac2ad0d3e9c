"""Numbers that two desks typed without seeing each other's never change rows unsaid (R2, R10)."""

from unittest.mock import Mock

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.timing.line_warnings import two_desk_notices
from clubroom.race.controller.timing.number_order import NumberOrder
from clubroom.race.model.phones.actions import AddNumber, TakeTime
from clubroom.race.model.timing.finish_line import FinishLine
from clubroom.race.model.timing.late_numbers import first_late_numbers
from clubroom.race.storage.timing.journal import JournalFile
from tests.race.day import FakeComputer, Station, wait
from tests.race.phones import Handset
from tests.support.system import SAMPLES, clubroom

CHANGED = "already paired have changed: rows 1 to 5 may have the wrong times"
TRUE_TIMES = {str(number): f"0:0{number}:00" for number in range(1, 6)}


@pytest.fixture
def laptop(at_the_line):
    at_the_line.start()
    at_the_line.line_session.catch_up()
    return at_the_line


@pytest.fixture
def other(laptop, location):
    return Station(location, FakeComputer("other"))


def type_numbers(station, numbers):
    for number in numbers:
        station.computer.wait(1000)
        station.recorder.add_number(number)


def phone_comes_back(laptop, typed_meanwhile):
    """Have a phone send three times, and take two more with their numbers while it is cut off."""
    server = laptop.desk_at(laptop.location).phone_service()
    phone = Handset(laptop.desk, server, "finish")
    held = []
    for number in range(1, 6):
        laptop.computer.wait(60_000)
        if number <= 3:
            phone.send(TakeTime(server.now()))
        else:
            held += [TakeTime(server.now()), AddNumber(str(number), server.now())]
    server.exchange()
    laptop.line_session.catch_up()
    type_numbers(laptop, typed_meanwhile)
    laptop.line_session.catch_up()
    for action in held:
        phone.send(action)
    server.exchange()
    laptop.line_session.catch_up()


def test_a_phones_late_numbers_are_warned_of_everywhere_until_one_answer_mends_them(laptop, other):
    phone_comes_back(laptop, "123")
    laptop.desk.settings.declare_results(are_final=True)
    laptop.reopen()
    assert laptop.numbers() == "4 5 1 2 3"
    assert CHANGED in laptop.warnings()
    assert CHANGED in other.desk.standings.current().published_notices[0]
    order = NumberOrder(laptop.line_session)
    assert "from Ann (4 and 5) are above those from one (1, 2 and 3)" in order.question()

    order.move_down()
    assert laptop.times() == TRUE_TIMES
    assert laptop.warnings() == laptop.notices() == ""
    assert "paired" not in other.notices()
    laptop.history.undo()
    assert CHANGED in laptop.warnings()


def test_the_command_asks_and_takes_the_answer(laptop, location):
    phone_comes_back(laptop, "123")
    command = ("race", "--db", location, "line", "late-numbers")
    assert "finish earlier too?" in clubroom(*command).stderr
    assert "Moved 2 numbers" in clubroom(*command, "move-down").stderr
    laptop.line_session.catch_up()
    assert laptop.numbers() == "1 2 3 4 5"


def test_the_order_can_be_kept(laptop):
    phone_comes_back(laptop, "123")
    NumberOrder(laptop.line_session).keep()
    assert (laptop.notices(), laptop.numbers()) == ("", "4 5 1 2 3")
    with pytest.raises(ClubroomError, match="Nothing needs doing"):
        NumberOrder(laptop.line_session).move_down()


def test_mending_by_hand_ends_the_warning_too(laptop):
    phone_comes_back(laptop, "123")
    for _ in range(2):
        laptop.recorder.remove_number(0)
    type_numbers(laptop, "45")
    assert (laptop.times(), laptop.notices()) == (TRUE_TIMES, "")


@pytest.mark.parametrize("is_backlog_sent_first", [True, False])
def test_it_is_the_same_between_two_computers_whichever_was_cut_off(
    laptop, other, is_backlog_sent_first
):
    for _ in range(3):
        wait(60_000, laptop, other)
        other.recorder.tap()
    wait(0, other, laptop)
    other.record_finishers(4, 5)
    laptop.computer.wait(120_000)
    type_numbers(laptop, "123")
    other.computer.wait(3000)
    wait(0, *((laptop, other) if is_backlog_sent_first else (other, laptop)))
    assert CHANGED in laptop.warnings()
    assert CHANGED in other.warnings()
    NumberOrder(other.line_session).move_down()
    assert other.times() == laptop.times() == TRUE_TIMES
    assert laptop.notices() == ""


def test_late_numbers_that_bring_their_own_times_change_no_pair_even_after_a_mend(laptop, other):
    other.record_finishers(1, 2)
    laptop.computer.wait(120_000)
    laptop.record_finishers(3, 4, 5)
    other.computer.wait(180_000)
    wait(0, laptop, other)
    assert (laptop.times(), laptop.notices()) == (TRUE_TIMES, "")
    laptop.recorder.remove_time(2)
    laptop.recorder.add_number("6", row=0)
    assert "paired" not in laptop.notices()


def test_a_phone_may_take_the_times_while_the_laptop_types_the_numbers(laptop):
    server = laptop.desk_at(laptop.location).phone_service()
    phone = Handset(laptop.desk, server, "finish")
    for number in "12345":
        laptop.computer.wait(60_000)
        phone.send(TakeTime(server.now()))
        laptop.recorder.add_number(number)
        if number in "25":
            server.exchange()
            laptop.line_session.catch_up()
    assert (laptop.times(), laptop.warnings(), laptop.notices()) == (TRUE_TIMES, "", "")


@pytest.mark.parametrize(
    ("answer", "numbers"), [("move_down", "1 2 3 4"), ("keep", "2 1 3 4")], ids=["moved", "kept"]
)
def test_an_answer_settles_only_the_rows_that_were_asked_about(laptop, other, answer, numbers):
    for first, second in ("12", "34"):
        for _ in range(2):
            wait(60_000, laptop, other)
            other.recorder.tap()
        wait(0, other, laptop)
        other.recorder.add_number(second)
        type_numbers(laptop, first)
        other.computer.wait(1000)
        wait(0, laptop, other, laptop)
    order = NumberOrder(laptop.line_session)
    assert "rows 1 to 2" in order.question()
    getattr(order, answer)()
    assert "rows 3 to 4" in order.question()
    order.move_down()
    assert (laptop.numbers(), laptop.notices()) == (numbers, "")


def test_two_desks_that_scan_at_once_cost_one_look_at_each_number(laptop, other):
    for turn in range(10):
        for station in (laptop, other):
            station.recorder.add_number(str(turn))
            station.recorder.time_last_number()
            laptop.computer.wait(1000)
            other.computer.wait(1000)
        wait(0, laptop, other, laptop)
    line = Mock(wraps=laptop.line_session.line)
    assert first_late_numbers(line) is None
    assert line.entry_that_typed.call_count == 20


def test_a_journal_with_both_kinds_of_answer_replays_with_nothing_left_to_ask():
    journal = JournalFile(SAMPLES / "race-journal-1-answers.journal")
    changes = journal.read()
    line = FinishLine(changes)
    assert [bib.text for bib in line.pairing().bibs] == list("12345")
    assert (journal.warnings, two_desk_notices(line)) == ([], [])
    unanswered = FinishLine(change for change in changes if not change.is_answer)
    assert len(two_desk_notices(unanswered)) == 2
