"""A year of invented trade, with power cuts, wrong clocks and restores, and the audit of it.

The shopkeeper keeps notes apart from the books, against which those are audited.
"""

import sqlite3
from collections import Counter
from contextlib import closing, contextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from random import Random

from sqlalchemy import Engine, event

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.sign.model.calendar import DayKind
from tests.sign.helpers import Shopkeeper

NEW_YEAR = date(2027, 1, 1)
CLIENT_IDS = ("Andreas4", "Andreas10", "Bo", "Cy")
SCHEDULES = (
    ("", ""),
    ("", ""),
    ("sat,sun", ""),
    ("mon-fri", "12:00-14:00"),
    ("fri", "22:00-02:00"),
)
WRONG_BY_DAYS = (-400, -1, 1, 30)


class PowerCut(BaseException):
    """The end of the program, which nothing in it may catch."""


@dataclass
class Notes:
    """What the shopkeeper saw confirmed. A restore takes these back too."""

    # The date and the pence of each receipt, by its number.
    receipts: dict = field(default_factory=dict)
    units_given: Counter = field(default_factory=Counter)
    # The days that each text was booked for. No text is used twice.
    days_booked: dict = field(default_factory=dict)


@contextmanager
def power_cut_after(statements):
    """Stop the block dead once it has sent so many statements to the database."""
    left = iter(range(statements))

    def count(_connection, _cursor, statement, *_):
        # A pragma follows each commit, and a cut there would store what was never confirmed.
        if not statement.startswith("PRAGMA") and next(left, None) is None:
            raise PowerCut

    event.listen(Engine, "before_cursor_execute", count)
    try:
        with suppress(PowerCut):
            yield
    finally:
        event.remove(Engine, "before_cursor_execute", count)


@contextmanager
def may_be_refused():
    """Let the rules refuse what chance has come up with. A failure to store is never excused."""
    try:
        yield
    except StorageError:
        raise
    except ClubroomError:
        pass


class TradingYear:
    """One seeded year in a shop whose books are at `path`. `happened` counts its mishaps."""

    def __init__(self, path, seed):
        self.path = path
        self.random = Random(seed)
        self.keeper = Shopkeeper(path)
        self.notes = Notes()
        self.happened = Counter()
        self.numbers_handed_out = []
        self.backup = None
        self.texts_used = 0

    def run(self, days=365):
        self.set_clock(NEW_YEAR, "08:00")
        for client_id in CLIENT_IDS:
            self.keeper.add_client(client_id, 0)
        for offset in range(days):
            today = NEW_YEAR + timedelta(offset)
            if today.day == 1:
                self.start_a_month()
            self.spend_a_day(today)
        self.audit()

    def set_clock(self, day, at):
        self.keeper.clock.now = datetime.combine(day, time.fromisoformat(at))

    def start_a_month(self):
        self.audit()
        self.keeper.change_settings(
            price=self.random.choice(["0.99", "1.00", "2.35"]),
            charge_for=self.random.choice(["booked", "shown"]),
            vat_number=self.random.choice(["", "GB123456782"]),
            address="1 High Street",
        )

    def spend_a_day(self, today):
        chance = self.random.random()
        self.set_clock(today, "08:00")
        if chance < 0.04:
            self.happened["a day without power"] += 1
        elif chance < 0.12:
            self.happened["a power cut at work"] += 1
            with power_cut_after(self.random.randrange(150)):
                self.trade(today)
            self.keeper = Shopkeeper(self.path)
        elif chance < 0.15:
            self.happened["a wrong clock"] += 1
            self.trade(today + timedelta(self.random.choice(WRONG_BY_DAYS)))
        elif chance < 0.18 and self.backup:
            self.restore(today)
        else:
            self.put_the_days_right(today)
            self.trade(today)
            if chance > 0.85:
                self.backup = (self.keeper.shop.backups.make().location, deepcopy(self.notes))

    def trade(self, day):
        self.set_clock(day, "08:00")
        for act, chance in [(self.sell, 0.4), (self.book, 0.5), (self.refund, 0.1)]:
            if self.random.random() < chance:
                with may_be_refused():
                    act(self.random.choice(CLIENT_IDS))
        self.set_clock(day, self.random.choice(["09:00", "13:00", "23:00"]))
        self.keeper.run_board(auto_close=True)

    def put_the_days_right(self, today):
        """Do as the window asks when days are left open, and now and then reverse a closing."""
        days = self.keeper.shop.days
        if any("No day will be closed" in notice for notice in self.keeper.notices):
            days.forget_future_showings()
            days.close_through(
                today - timedelta(1), self.random.choice([DayKind.TRADED, DayKind.SHUT])
            )
        elif self.random.random() < 0.08:
            with may_be_refused():
                days.reverse()
                self.happened["a reversal"] += 1
        self.keeper.notices.clear()

    def sell(self, client_id):
        self.note(self.keeper.top_up(client_id, self.random.randint(1, 12)))

    def book(self, client_id):
        self.texts_used += 1
        text, days = f"Offer {self.texts_used}", self.random.randint(1, 6)
        on, hours = self.random.choice(SCHEDULES)
        self.keeper.book(client_id, text, days, self.random.randint(0, 3), on, hours)
        self.notes.days_booked[text] = days

    def refund(self, client_id):
        """Buy back one unit for a few pence."""
        self.note(self.keeper.correct(client_id, -1, pence_back=self.random.randint(1, 90)))

    def note(self, entry):
        self.notes.receipts[entry.receipt.number] = (entry.day, entry.money.pence)
        self.notes.units_given[entry.client.id] += entry.units
        self.numbers_handed_out.append(entry.receipt.number)

    def restore(self, today):
        if self.random.random() < 0.5:
            self.happened["damaged books"] += 1
            self.path.write_bytes(self.path.read_bytes()[:5000])
            self.keeper = Shopkeeper(self.path)
            self.set_clock(today, "08:00")
        location, notes = self.backup
        self.keeper.shop.backups.restore(location)
        self.notes = deepcopy(notes)
        self.happened["a restore"] += 1

    def audit(self):
        self.audit_credit()
        self.audit_accounts()
        assert len(set(self.numbers_handed_out)) == len(self.numbers_handed_out)

    def audit_credit(self):
        """Every credit is its ledger's sum, and is what was given less the days that were used."""
        bookings = self.keeper.shop.bookings
        spent = Counter()
        messages = bookings.message_set().current + bookings.history()
        assert {message.text for message in messages} == self.notes.days_booked.keys()
        for message in messages:
            assert message.days_left >= 0
            assert message.days_used + message.days_left == self.notes.days_booked[message.text]
            spent[message.client.id] += message.days_used * message.cost
        with closing(sqlite3.connect(self.path)) as books:
            query = "SELECT client_id, sum(units) FROM ledger JOIN clients ON client = clients.id"
            ledger_sums = dict(books.execute(f"{query} GROUP BY client_id"))
        for client_id in CLIENT_IDS:
            expected = self.notes.units_given[client_id] - spent[client_id]
            assert self.keeper.credit(client_id) == ledger_sums.get(client_id, 0) == expected

    def audit_accounts(self):
        """The months hold every receipt once, add up to the takings, and lead on to each other."""
        accounts = self.keeper.shop.accounts
        takings = accounts.months()[::-1]
        months = [accounts.of_month(each.month) for each in takings]
        lines = [line for month in months for line in month.lines]
        listed = {line.number: (line.day, line.money.pence) for line in lines if line.entry}
        assert listed == self.notes.receipts
        assert sorted(line.number for line in lines) == list(range(1, len(lines) + 1))
        assert set(self.numbers_handed_out) <= {line.number for line in lines}
        assert [month.takings for month in months] == [each.money for each in takings]
        for month in months:
            assert month.opening.net + sum(month.movements.values()) == month.closing.net
        for earlier, later in pairwise(months):
            assert earlier.closing.net == later.opening.net
