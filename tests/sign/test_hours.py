"""Messages for certain weekdays and hours, opening hours, and days that were not shown.

Day 0 is a Monday, so days 5 and 6 are a weekend.
"""

from datetime import datetime

import pytest

from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.errors import ClubroomError, FormError
from clubroom.sign import forms
from clubroom.sign.model.calendar import DayKind
from clubroom.sign.views import columns, wording
from tests.sign.helpers import FakeBoard, day, nothing_changes, unplugged

IDLE = "Advertise here. Ask inside."


@pytest.fixture(autouse=True)
def client(keeper):
    keeper.add_client("A", 20)


def lines(keeper):
    """List the client's statement after their top-up: each line's day, kind and showings."""
    return [
        ((line.day - day(0)).days, line.kind, line.showings) for line in keeper.statement("A")[1:]
    ]


def warnings(keeper, quote):
    return " ".join(wording.booking_warnings(quote, keeper.clock.today()))


def slots(keeper, offset):
    return [
        (*wording.slot_times(slot), [message.text for message in slot.messages])
        for slot in keeper.shop.bookings.week().slots
        if slot.day == day(offset)
    ]


def test_only_its_weekdays_cost_a_day_and_its_units(keeper):
    """S7"""
    quote = keeper.book("A", "Brunch", 3, cost=2, on="sat,sun")
    assert (quote.message.start, quote.days, quote.total) == (day(0), [day(5), day(6), day(12)], 6)
    keeper.clock.go_to(11)
    assert [open_day.day for open_day in keeper.shop.days.open_days()] == [day(5), day(6)]
    keeper.shop.days.close_through(day(11))
    assert (keeper.credit("A"), keeper.days_left()) == (16, {"Brunch": 1})
    keeper.close(12)
    assert lines(keeper) == [(5, "charge", 0), (6, "charge", 0), (12, "charge", 0)]
    keeper.shop.days.reverse()
    assert (keeper.credit("A"), keeper.days_left()) == (16, {"Brunch": 1})
    assert [keeper.shown_on(offset) for offset in (12, 14)] == [["Brunch"], [IDLE]]


def test_credit_runs_out_by_the_weekdays_of_all_the_clients_messages(keeper):
    keeper.book("A", "Daily", 30)
    assert keeper.book("A", "Saturdays", 4, cost=5, on="sat").runs_out == day(12)


def test_a_running_board_follows_the_time_of_day(keeper):
    """S6"""
    keeper.book("A", "Lunch", 1, hours="12-2pm")
    keeper.clock.go_to(0, "11:00")
    board = keeper.run_board(FakeBoard(keeper.clock, seconds=3600), cycles=4)
    assert board.texts == [IDLE, "Lunch", "Lunch", IDLE]


def test_the_same_text_is_refused_even_for_other_hours(keeper):
    """S4"""
    keeper.book("A", "Lunch", 1, on="mon")
    with pytest.raises(FormError, match="has that text already"):
        keeper.book("A", "Lunch", 1, on="tue")


def test_editing_extending_and_booking_again_keep_the_weekdays_and_hours(keeper):
    bookings = keeper.shop.bookings
    message = keeper.book("A", "Lunch", 1, on="weekdays", hours="12-2pm").message
    message = bookings.extend(message, 1).message
    terms = forms.read_message_terms(forms.message_form_data(message) | {"hours": ""})
    assert str(message.schedule) == "Mon-Fri 12:00-14:00"
    assert forms.read_message_terms(forms.rebooking_form_data(message)).schedule == message.schedule
    assert str(bookings.correct(message, terms).message.schedule) == "Mon-Fri"


@pytest.mark.parametrize("today", [0, 3])
def test_a_weekend_message_that_is_given_every_day_starts_at_once(keeper, today):
    message = keeper.book("A", "Brunch", 2, on="sat,sun").message
    keeper.clock.go_to(today)
    terms = forms.read_message_terms(forms.message_form_data(message) | {"on": ""})
    assert keeper.shop.bookings.correct(message, terms).days == [day(today), day(today + 1)]


def test_a_night_is_one_day_and_outlasts_the_closing_at_midnight(keeper):
    keeper.book("A", "Late bar", 1, on="fri", hours="10pm-2am")
    moments = [(4, "01:00"), (4, "23:00"), (5, "01:00"), (5, "02:00"), (5, "23:00")]
    seen = [keeper.shown_on(*moment, auto_close=True) for moment in moments]
    assert seen == [[IDLE], ["Late bar"], ["Late bar"], [IDLE], [IDLE]]
    assert lines(keeper) == [(4, "charge", 2)]


def test_a_message_booked_after_its_hours_starts_today_with_a_warning(keeper):
    keeper.clock.go_to(0, "13:59")
    assert "over for today" not in warnings(keeper, keeper.book("A", "In time", 1, hours="12-14"))
    keeper.clock.go_to(0, "14:00")
    too_late = keeper.book("A", "Too late", 1, hours="12-14")
    assert too_late.message.start == day(0)
    assert "hours are over for today" in warnings(keeper, too_late)


def test_hours_that_were_charged_ahead_are_shown_though_the_closing_removed_it(keeper):
    keeper.book("A", "Quiz", 1, hours="7-9pm")
    keeper.clock.go_to(0, "17:30")
    settlement = keeper.close(0)
    assert settlement.unshown == []
    assert "1 message has hours still to come" in wording.closing_report(settlement)
    assert keeper.days_left() == {}
    assert [booked.message.text for booked in keeper.shop.overview().running] == ["Quiz"]
    assert [keeper.shown_on(offset, "20:00") for offset in (0, 1)] == [["Quiz"], [IDLE]]
    assert lines(keeper) == [(0, "charge", 1)]


@pytest.mark.parametrize(
    ("terms", "field", "cause"),
    [
        ({"on": "sun"}, "on", "not open on Sun"),
        ({"on": "mon"}, "on", "not open on Mon"),
        ({"hours": "7-9pm"}, "hours", "not open at 19:00-21:00"),
        ({"on": "sat", "hours": "2-4pm"}, "hours", "not open at Sat 14:00-16:00"),
        ({"on": "sat", "last_date": 4}, "last_date", "until 6 March 2027, after its last date"),
    ],
)
def test_a_booking_that_could_never_be_shown_is_refused(keeper, terms, field, cause):
    keeper.change_settings(shut_on="Mon", opening_hours="Mon-Fri 9-18; Sat 9-13")
    with nothing_changes(keeper), pytest.raises(FormError) as refusal:
        keeper.book("A", "Never", 2, **terms)
    assert cause in refusal.value.problems[field]


def test_what_the_opening_hours_cut_off_is_warned_of_and_not_charged(keeper):
    keeper.change_settings(opening_hours="Mon-Fri 9-18; Sat 9-13")
    quote = keeper.book("A", "Tea", 2, on="fri,sat", hours="4-7pm")
    assert quote.days == [day(4), day(11)]
    assert "not open for it on Sat" in warnings(keeper, quote)
    assert "outside the opening hours" in warnings(keeper, quote)
    keeper.clock.go_to(6)
    keeper.shop.days.close_through(day(6))
    assert lines(keeper) == [(4, "charge", 0)]


def test_a_message_that_new_shut_days_leave_no_time_waits_and_is_warned_of(keeper):
    keeper.book("A", "Sundays", 2, on="sun")
    keeper.change_settings(shut_on="Sun")
    (warning,) = wording.never_shown_warnings(keeper.shop.bookings.current())
    assert "“Sundays”" in warning
    with pytest.raises(ClubroomError, match="never be open"):
        keeper.change_settings(opening_hours="Sun 9-17")


def test_the_week_is_cut_where_messages_change_and_ends_with_their_credit(keeper):
    """S5, S6"""
    keeper.change_settings(opening_hours="9-18", shut_on="Sun", speed="5")
    keeper.book("A", "0123456789", 9, cost=4)
    quote = keeper.book(None, "Lunch", 9, hours="12:30-14:00")
    assert slots(keeper, 4) == [
        ("09:00", "12:30", ["0123456789"]),
        ("12:30", "14:00", ["0123456789", "Lunch"]),
        ("14:00", "18:00", ["0123456789"]),
    ]
    assert [texts for *_, texts in slots(keeper, 5)] == [[], ["Lunch"], []]
    assert slots(keeper, 6) == []
    # A turn is the text and the board's 15 characters, at 5 a second.
    assert [slot.round_seconds for slot in keeper.shop.bookings.week().slots[:2]] == [5, 9]
    assert "about every 4 s to 9 s" in wording.quote_summary(quote)


def test_the_week_agrees_with_what_the_board_then_shows(keeper):
    """S6"""
    keeper.change_settings(opening_hours="8-20; Fri 8am-1am", shut_on="Wed")
    keeper.book("A", "Short of credit", 9, cost=3)
    keeper.book(None, "Night", 2, on="thu,fri", hours="7pm-3am")
    keeper.book(None, "Lunch", 3, hours="12-14", start=1)
    for slot in keeper.shop.bookings.week().slots:
        keeper.clock.now = slot.span.start
        planned = [message.text for message in slot.messages]
        assert keeper.run_board(auto_close=True).texts == (planned or [IDLE]), slot.span


class DarkenableBoard(FakeBoard):
    """A fake board that counts how often it is darkened, and is first unplugged for a while."""

    darkenings = 0

    def darken(self):
        self.darkenings += 1
        if self.darkenings < 3:
            raise unplugged()


@pytest.fixture
def before_opening(keeper):
    """A minute before the shop opens, with a board that will stop after one message."""
    keeper.change_settings(opening_hours="9-18", out_of_hours="dark")
    keeper.book("A", "Buns", 5)
    keeper.clock.go_to(0, "08:59")
    keeper.clock.stop_at = datetime(2027, 3, 1, 9, 0, 15)


@pytest.mark.usefixtures("before_opening")
class TestOutOfHours:
    """S6, S8"""

    def test_a_board_is_dark_at_a_gentle_pace_until_the_shop_opens(self, keeper):
        board = keeper.run_board(DarkenableBoard(keeper.clock), cycles=None)
        assert (board.texts, board.darkenings) == (["Buns"], 2 + 58 * 2)
        assert keeper.notices[-1] == "The board is working."

    def test_any_other_board_is_closed_once_and_used_again(self, keeper):
        board = FakeBoard(keeper.clock)
        closed_at = []
        board.close = lambda: closed_at.append(f"{keeper.clock.now:%H:%M}")
        assert keeper.run_board(board, cycles=None).texts == ["Buns"]
        assert closed_at == ["08:59", "09:00"]

    def test_a_set_number_of_cycles_ends_in_the_dark(self, keeper):
        assert keeper.run_board(cycles=3).texts == []
        assert keeper.notices == ["The shop is not open, so the board is dark."]

    def test_a_board_that_takes_no_time_gives_the_idle_text_once(self, keeper):
        keeper.change_settings(out_of_hours="idle")
        keeper.clock.stop_at = datetime(2027, 3, 1, 8, 59, 50)
        board = FakeBoard(keeper.clock, seconds=0)
        board.is_real = False
        assert keeper.run_board(board, cycles=None).texts == [IDLE]

    def test_a_shut_day_is_dark_throughout(self, keeper):
        keeper.change_settings(shut_on="Tue")
        keeper.clock.stop_at = datetime.max
        assert keeper.shown_on(1, "12:00") == []


def test_a_power_cut_is_recorded_as_one_and_not_as_a_shut_shop(keeper):
    """S7"""
    keeper.change_settings(shut_on="Thu")
    keeper.book("A", "Buns", 5)
    for offset in (0, 4):
        keeper.shown_on(offset, auto_close=True)
    assert [run[:3] for run in keeper.shop.planning.uncharged_days()] == [
        (day(1), day(2), DayKind.BOARD_OFF),
        (day(3), day(3), DayKind.SHUT),
    ]
    lost = [(1, "board did not run", 0), (2, "board did not run", 0)]
    assert lines(keeper) == [(0, "charge", 1), *lost, (4, "not yet charged", 1)]
    assert (keeper.credit("A"), keeper.days_left()) == (19, {"Buns": 4})


def test_a_day_with_nothing_due_is_neither_shut_nor_lost(keeper):
    keeper.book("A", "Mondays", 5, on="mon")
    for offset in range(3):
        keeper.shown_on(offset, auto_close=True)
    assert keeper.shop.planning.uncharged_days() == []


def test_the_shopkeeper_can_record_a_lost_day_and_reverse_that(keeper):
    keeper.book("A", "Buns", 5)
    keeper.close(0, kind=DayKind.BOARD_OFF)
    assert lines(keeper) == [(0, "board did not run", 0)]
    keeper.shop.days.reverse()
    assert (lines(keeper), keeper.shop.planning.uncharged_days()) == ([], [])
    keeper.run_board()
    with pytest.raises(ClubroomError, match="did run on 1 March"):
        keeper.close(0, kind=DayKind.BOARD_OFF)


class TestChargingOnlyForDaysShown:
    """S7"""

    @pytest.fixture(autouse=True)
    def setting(self, keeper):
        keeper.change_settings(charge_for="shown")

    def test_an_unshown_message_keeps_its_day_and_its_units(self, keeper):
        keeper.book("A", "Buns", 2)
        keeper.book("A", "Lunch", 2, cost=5, hours="12-14")
        keeper.shown_on(0)
        keeper.clock.go_to(0, "18:00")
        assert "1 message was not shown" in wording.closing_report(keeper.close(0))
        assert (keeper.credit("A"), keeper.days_left()) == (19, {"Buns": 1, "Lunch": 2})
        assert lines(keeper) == [(0, "charge", 1), (0, "not shown", 0)]
        keeper.shop.days.reverse()
        assert (keeper.credit("A"), keeper.days_left()) == (20, {"Buns": 2, "Lunch": 2})

    def test_lost_days_put_the_last_day_off_and_close_with_a_later_one(self, keeper):
        keeper.book("A", "Buns", 2)
        keeper.shown_on(2)
        assert keeper.shop.bookings.current()[0].last_day == day(3)
        assert [open_day.units for open_day in keeper.shop.days.open_days()] == [0, 0, 1]
        keeper.close(2)
        lost = [(0, "board did not run", 0), (1, "board did not run", 0)]
        assert lines(keeper) == [*lost, (2, "charge", 1)]

    def test_today_is_not_closed_before_an_evening_message_has_had_its_chance(self, keeper):
        keeper.book("A", "Quiz", 2, hours="7-9pm")
        keeper.clock.go_to(0, "17:30")
        with nothing_changes(keeper), pytest.raises(ClubroomError, match="has yet to be shown"):
            keeper.close(0)
        keeper.shown_on(0, "19:05")
        assert keeper.close(0).units == 1

    @pytest.mark.parametrize("at", ["08:00", "17:00"])
    def test_today_is_not_closed_while_a_plain_message_has_time_to_be_shown(self, keeper, at):
        keeper.change_settings(opening_hours="9-18")
        keeper.clock.go_to(0, at)
        keeper.book("A", "Buns", 2)
        with nothing_changes(keeper), pytest.raises(ClubroomError, match="has yet to be shown"):
            keeper.close(0)
        keeper.clock.go_to(0, "18:00")
        assert keeper.close(0).closing.kind is DayKind.BOARD_OFF

    def test_a_night_that_is_first_shown_after_midnight_is_charged(self, keeper):
        keeper.book("A", "Late bar", 2, hours="22:00-02:00")
        keeper.clock.go_to(1, "00:30")
        with nothing_changes(keeper), pytest.raises(ClubroomError, match="has yet to be shown"):
            keeper.close(0)
        keeper.run_board(FakeBoard(keeper.clock, seconds=3600), cycles=4, auto_close=True)
        assert lines(keeper) == [(0, "charge", 2)]

    def test_days_whose_showings_a_restore_has_lost_are_charged_as_booked(self, keeper):
        keeper.book("A", "Buns", 9)
        backup = keeper.shop.backups.make().location
        for offset in range(3):
            keeper.shown_on(offset, auto_close=True)
        keeper.shop.backups.restore(backup)
        activities = set(map(wording.board_activity, keeper.shop.days.open_days()))
        assert activities == {"Unknown since the restore"}
        with pytest.raises(ClubroomError, match="1 March 2027 is still open"):
            keeper.close(1)
        assert "is charged as booked" in wording.closing_report(keeper.close(0))
        keeper.close(1, kind=DayKind.BOARD_OFF)
        keeper.clock.go_to(4)
        keeper.shop.days.close_through(day(3))
        kinds = [kind for _, kind, _ in lines(keeper)]
        assert kinds == ["charge", "board did not run", "charge", "board did not run"]
        statement = keeper.shop.clients.statement(keeper.shop.clients.all()[0])
        assert "restored on 3 March 2027, so some showings" in wording.restore_note(statement)
        assert not wording.restore_note(statement, since=day(3))
        charges = [line for line in statement.lines if line.kind == "charge"]
        (exported,) = pick_columns(columns.STATEMENT, "showings")
        (in_window,) = pick_columns(columns.STATEMENT_IN_WINDOW, "showings")
        assert [exported.value(line) for line in charges] == [None, None]
        assert [in_window.text(line) for line in charges] == ["Unknown", "Unknown"]


def test_a_count_of_none_that_was_known_at_the_closing_outlasts_a_restore(keeper):
    keeper.book("A", "Buns", 9)
    keeper.close(0)
    for offset in (1, 2):
        backup = keeper.shop.backups.make().location
        keeper.shown_on(offset)
        keeper.shop.backups.restore(backup)
        keeper.close(offset)
    assert lines(keeper) == [(0, "charge", 0), (1, "charge", None), (2, "charge", None)]


@pytest.mark.parametrize(("credit", "is_short"), [(2, True), (3, False)])
def test_a_quote_says_if_its_last_day_needs_a_top_up(keeper, credit, is_short):
    keeper.add_client("B", credit)
    quote = keeper.book("B", "Buns", 3)
    assert ("3 March 2027, but only with a top-up" in wording.quote_summary(quote)) == is_short
