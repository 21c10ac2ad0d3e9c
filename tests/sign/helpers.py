"""Fakes and short ways to trade, for the sign's tests. Everyone in those is invented."""

from contextlib import contextmanager
from datetime import date, datetime, timedelta
from typing import NamedTuple
from unittest import mock

from clubroom.common.db.location import read_location
from clubroom.common.domain.money import Money
from clubroom.sign import forms
from clubroom.sign.controller.board_runner import BoardRunner
from clubroom.sign.controller.board_setup import BoardSetup
from clubroom.sign.controller.playlist_cache import PlaylistCache
from clubroom.sign.controller.ports import BoardError, LoginStart, StoppedError
from clubroom.sign.controller.shop import Shop
from clubroom.sign.model.requests import CorrectionRequest, TopUpRequest
from clubroom.sign.storage.migrations import SCHEMA
from clubroom.sign.storage.store import SqlShopStore
from tests.support.quick_database import QuickDatabase

MONDAY = date(2027, 3, 1)
# Two texts that differ only beyond the 39 characters that a refund's note quotes.
MILL_LANE = "Fresh bread and cakes from the bakery on Mill Lane"
WEIR_STREET = "Fresh bread and cakes from the bakery on Weir Street"


def day(offset):
    """Return the date that many days after Monday 1 March 2027, which is day 0."""
    return MONDAY + timedelta(offset)


class FakeClock:
    """A clock on which waiting takes no real time. It stops the board once it reaches `stop_at`."""

    def __init__(self):
        self.now = datetime(2027, 3, 1, 9)
        self.stop_at = datetime.max

    def today(self):
        return self.now.date()

    def wait(self, seconds):
        self.now += timedelta(seconds=max(0, seconds))
        if self.now >= self.stop_at:
            raise StoppedError

    def go_to(self, offset, at="09:00"):
        """Move to a time on that day."""
        self.now = datetime.fromisoformat(f"{day(offset)} {at}")


class Shown(NamedTuple):
    """A text that a `FakeBoard` showed, and the day on which it began to."""

    day: date
    text: str


class FakeBoard:
    """A fake board that claims to be real, and records what it shows.

    `during` is called in mid-showing, and may raise.
    """

    is_real = True

    def __init__(self, clock, seconds=10, during=lambda text: None):
        self.seen = []
        self.is_closed = False
        self._clock = clock
        self._seconds = seconds
        self._during = during

    def show(self, text):
        began = self._clock.today()
        self._during(text)
        self._clock.wait(self._seconds)
        self.seen.append(Shown(began, text))

    def close(self):
        self.is_closed = True

    @property
    def texts(self):
        return [shown.text for shown in self.seen]


class FakeComputer:
    """A computer with the serial ports that a test plugs in, and an invented address."""

    def __init__(self):
        self.ports = {}

    def serial_ports(self):
        return self.ports

    def network_addresses(self):
        return ["192.0.2.7"]


class FakeLoginItem:
    """Start-up programs that no desktop reads."""

    def __init__(self):
        self.start = LoginStart.OFF

    def read(self):
        return self.start

    def write(self, start):
        self.start = start


def unplugged():
    return BoardError("It is unplugged.", "Plug it in.")


class Shopkeeper:
    """A shop, its clock, and short ways to do what a shopkeeper does."""

    def __init__(self, path, store=None):
        self.clock = FakeClock()
        self.store = store or SqlShopStore(read_location(str(path)))
        self.shop = Shop(self.store, lambda: self.clock.now)
        self.computer = FakeComputer()
        self.login = FakeLoginItem()
        self.is_board_running = False
        self.board_setup = BoardSetup(
            self.store, self.computer, self.login, lambda: self.is_board_running
        )
        self.notices = []

    def change_settings(self, **form_data):
        self.shop.planning.change_settings(forms.read_settings_changes(form_data))

    def add_client(self, client_id, credit):
        details = {"name": "Andreas", "address": "4 Mill Lane", "phone": "07700 900123"}
        request = forms.read_new_client({"id": client_id, "credit": str(credit)} | details)
        return self.shop.clients.add(request).client

    def top_up(self, client_id, units, pence=None):
        request = TopUpRequest(units, None if pence is None else Money(pence))
        return self.shop.clients.top_up(self.shop.clients.find(client_id), request)

    def correct(self, client_id, units, pence_back=0):
        request = CorrectionRequest(units, "Slip", Money(pence_back))
        return self.shop.clients.correct_credit(self.shop.clients.find(client_id), request)

    def book(self, client_id, text, days, cost=1, on="", hours="", **date_offsets):
        """Book through the form, for a client or else the shop. Dates are given as day numbers."""
        form_data = {"client": client_id, "text": text, "days": str(days), "cost": str(cost)}
        form_data |= {"on": on, "hours": hours}
        form_data |= {name: str(day(offset)) for name, offset in date_offsets.items()}
        read = forms.read_booking if client_id else forms.read_advert
        return self.shop.bookings.book(read(form_data))

    def close(self, offset, **options):
        """Close a day, first moving the clock on to it if it has not come."""
        if self.clock.today() < day(offset):
            self.clock.go_to(offset)
        return self.shop.days.close(day(offset), **options)

    def refund(self, client_id, text, units=0, money_back=Money()):
        """Refund the client's latest charge for this text."""
        charges = [
            line.entry
            for line in self.statement(client_id)
            if line.kind == "charge" and line.note == text
        ]
        request = CorrectionRequest(units, "Disputed", money_back)
        return self.shop.clients.refund(self.shop.clients.find(client_id), charges[-1], request)

    def credit(self, client_id):
        return self.shop.clients.find(client_id).credit

    def days_left(self):
        return {
            message.text: message.days_left for message in self.shop.bookings.message_set().current
        }

    def removal_causes(self):
        return {message.text: message.ending.cause for message in self.shop.bookings.history()}

    def statement(self, client_id):
        return self.shop.clients.statement(self.shop.clients.find(client_id)).lines

    def run_board(self, board=None, cycles=1, auto_close=False):
        board = board or FakeBoard(self.clock)
        days = self.shop.days if auto_close else None
        playlist = PlaylistCache(self.store)
        runner = BoardRunner(self.store, playlist, board, self.clock, self.notices.append, days)
        runner.run(cycles)
        return board

    def shown_on(self, offset, at="09:00", **options):
        """Run the board on that day, and return the texts that it showed."""
        self.clock.go_to(offset, at)
        return self.run_board(**options).texts


@contextmanager
def nothing_changes(keeper):
    """Check that the block writes nothing to the books."""
    before = keeper.shop.revision
    yield
    assert keeper.shop.revision == before


@contextmanager
def quick_keeper(path):
    """Give a keeper whose books stay open, for a test that makes thousands of transactions."""
    database = QuickDatabase(path, SCHEMA)
    with mock.patch("clubroom.sign.storage.store.Database", return_value=database):
        keeper = Shopkeeper(path)
    try:
        yield keeper
    finally:
        database.file.close()
