"""Everyone in these tests is invented."""

from contextlib import contextmanager
from datetime import date, datetime, timedelta

from clubroom.common.db.location import read_location
from clubroom.sign.controller.player import Player
from clubroom.sign.controller.ports import BoardError, StoppedError
from clubroom.sign.controller.programme import Programme
from clubroom.sign.controller.shop import Shop
from clubroom.sign.storage.store import SqlShopStore

MONDAY = date(2027, 3, 1)


def day(offset):
    return MONDAY + timedelta(offset)


class FakeClock:
    def __init__(self):
        self.now = datetime(2027, 3, 1, 9)
        self.stop_at = datetime.max

    def today(self):
        return self.now.date()

    def wait(self, seconds):
        self.now += timedelta(seconds=max(0, seconds))
        if self.now >= self.stop_at:
            raise StoppedError

    def go_to(self, offset):
        self.now = datetime.combine(day(offset), datetime.min.time()) + timedelta(hours=9)


class FakeBoard:
    """`during` is called in mid-showing, and may raise."""

    is_real = True

    def __init__(self, clock, seconds=10, during=lambda text: None):
        self.seen = []
        self.is_closed = False
        self._clock, self._seconds, self._during = clock, seconds, during

    def show(self, text):
        began = self._clock.today()
        self._during(text)
        self._clock.wait(self._seconds)
        self.seen.append((began, text))

    def close(self):
        self.is_closed = True

    @property
    def texts(self):
        return [text for _, text in self.seen]


def unplugged():
    return BoardError("It is unplugged.", "Plug it in.")


class Counter:
    """A shop, its clock, and short ways to do what a shopkeeper does."""

    def __init__(self, path, store=None):
        self.clock = FakeClock()
        self.store = store or SqlShopStore(read_location(str(path)))
        self.shop = Shop(self.store, self.clock.today)
        self.notices = []

    def client(self, client_id, credit):
        details = {"name": "Andreas", "address": "4 Mill Lane", "phone": "07700 900123"}
        return self.shop.clients.add({"id": client_id, "credit": str(credit)} | details)[0]

    def book(self, client_id, text, days, cost=1, **dates):
        typed = {"text": text, "days": str(days), "cost": str(cost)}
        typed |= {name: str(day(offset)) for name, offset in dates.items()}
        return self.shop.bookings.book(typed | ({"client": client_id} if client_id else {}))

    def close(self, offset, **how):
        if self.clock.today() < day(offset):
            self.clock.go_to(offset)
        return self.shop.days.close(day(offset), **how)

    def credit(self, client_id):
        return self.shop.clients.find(client_id).credit

    def days_left(self):
        return {each.text: each.days_left for each in self.shop.bookings.message_set().current}

    def statement(self, client_id):
        return self.shop.clients.statement(self.shop.clients.find(client_id)).lines

    def run(self, board=None, cycles=1, auto_close=False):
        board, days = board or FakeBoard(self.clock), self.shop.days if auto_close else None
        Player(self.store, Programme(self.store), board, self.clock, self.notices.append, days).run(
            cycles
        )
        return board

    def shown_on(self, offset, **how):
        self.clock.go_to(offset)
        return self.run(**how).texts


@contextmanager
def nothing_changes(counter):
    before = counter.shop.revision
    yield
    assert counter.shop.revision == before
