"""The books after some days of trade that are made up at random (S7)."""

from collections import Counter
from typing import NamedTuple

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.sign.model.calendar import DayKind
from clubroom.sign.model.requests import TopUpRequest
from clubroom.sign.storage.migrations import SCHEMA
from tests.sign.helpers import day, quick_keeper


class Booking(NamedTuple):
    """A message to book, which starts `delay` days after the day on which it is booked."""

    client_id: str
    text: str
    days: int
    cost: int
    delay: int


CLIENT_IDS = ("A", "B", "C")
CLIENTS = st.sampled_from(CLIENT_IDS)
TEXTS = st.sampled_from("pqrstu")
BOOKINGS = st.builds(
    Booking,
    CLIENTS,
    TEXTS,
    days=st.integers(1, 3),
    cost=st.integers(0, 3),
    delay=st.integers(-1, 2),
)
DAY_OF_TRADE = st.fixed_dictionaries(
    {
        "top_ups": st.lists(st.tuples(CLIENTS, st.integers(1, 5)), max_size=1),
        "bookings": st.lists(
            BOOKINGS, max_size=3, unique_by=lambda booking: (booking.client_id, booking.text)
        ),
        "board_runs": st.booleans(),
        "withdrawn": st.tuples(CLIENTS, TEXTS),
        "evening": st.sampled_from(["close", "close", "shut", "nothing", "reverse", "close twice"]),
    }
)


def attempt(action, *arguments, **options):
    """Return an action's result, or None if the rules refuse what chance has come up with."""
    try:
        return action(*arguments, **options)
    except StorageError:
        raise
    except ClubroomError:
        return None


def trade(keeper, days, arrange):
    """Play out the days, and return how many days each message was booked for, by its serial."""
    shop = keeper.shop
    days_booked = {}
    for client_id in CLIENT_IDS:
        keeper.add_client(client_id, 4)
    for offset, events in enumerate(days):
        keeper.clock.go_to(offset)
        for client_id, units in events["top_ups"]:
            shop.clients.top_up(shop.clients.find(client_id), TopUpRequest(units))
        for client_id, text, length, cost, delay in arrange(events["bookings"]):
            quote = attempt(keeper.book, client_id, text, length, cost, start=offset + delay)
            if quote:
                days_booked[quote.message.serial] = quote.message.days_left
        if events["board_runs"]:
            keeper.run_board()
        message = attempt(shop.bookings.find, *events["withdrawn"])
        if message:
            shop.bookings.withdraw(message)
        end_the_day(keeper, offset, events["evening"])
    return days_booked


def end_the_day(keeper, offset, evening):
    if evening == "reverse":
        attempt(keeper.shop.days.reverse)
    elif evening != "nothing":
        kind = DayKind.SHUT if evening == "shut" else DayKind.TRADED
        keeper.shop.days.close_through(day(offset), kind)
    if evening == "close twice":
        assert keeper.close(offset) is None


def checked_state(keeper, days_booked):
    """Check that credit, charges and days all agree, and return how every message stands."""
    charges = Counter()
    for client_id in CLIENT_IDS:
        entries = [line.entry for line in keeper.statement(client_id) if line.entry]
        assert keeper.credit(client_id) == sum(entry.units for entry in entries)
        for entry in entries:
            if entry.message:
                charges[entry.message.serial, entry.day] += 1 if entry.kind == "charge" else -1
    assert set(charges.values()) <= {0, 1}
    messages = keeper.shop.bookings.message_set().current + keeper.shop.bookings.history()
    for message in messages:
        used = sum(count for (serial, _), count in charges.items() if serial == message.serial)
        assert message.days_used == used
        assert message.days_left == days_booked[message.serial] - used
        assert message.days_left >= 0
    return Counter(
        (message.client.id, message.client.credit, message.text, message.days_left, message.ending)
        for message in messages
    )


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(days=st.lists(DAY_OF_TRADE, min_size=3, max_size=6))
def test_the_books_balance_whatever_happens_and_in_whatever_order(
    tmp_path_factory, give_tables, days
):
    def state_after_trading(arrange):
        give_tables(books := tmp_path_factory.mktemp("trade") / "shop.db", SCHEMA)
        with quick_keeper(books) as keeper:
            return checked_state(keeper, trade(keeper, days, arrange))

    assert state_after_trading(list) == state_after_trading(reversed)
