"""How closing a day grows with the messages, and whether a running board's memory stays flat.

    .venv/bin/python benchmarks/sign_scale.py

Exits with 1 if ten times the messages take over ten times as long, or if memory grows by over 2%.
Needs Linux.
"""

import gc
import resource
import sys
import tempfile
import time
from datetime import date, datetime, timedelta
from pathlib import Path

from clubroom.sign.controller.board_runner import BoardRunner
from clubroom.sign.controller.days import DayClosings
from clubroom.sign.controller.playlist_cache import PlaylistCache
from clubroom.sign.model.books.ledger import EntryKind, LedgerEntry
from clubroom.sign.model.selling.client import Client
from clubroom.sign.model.selling.message import Message
from clubroom.sign.storage.store import SqlShopStore

FIRST_DAY = date(2027, 3, 1)
MESSAGES_TO_A_CLIENT = 10

# Closing a day
FEW_MESSAGES = 1000
MANY_MESSAGES = 10_000
ROUNDS = 5

# Running a board
DAYS = 100
MESSAGES = 10
CYCLES_A_DAY = 4
SHOWINGS_A_DAY = MESSAGES * CYCLES_A_DAY
SHOWINGS_IN_A_QUARTER = SHOWINGS_A_DAY * DAYS // 4
MOST_MEMORY_GROWTH = 1.02


def shop_with(message_count, path):
    """Make books with that many messages, whose clients' credit and days will not run out."""
    store = SqlShopStore(path)
    client_ids = [f"C{number}" for number in range(message_count // MESSAGES_TO_A_CLIENT)]
    with store.changing() as work:
        work.clients.save_all([Client(id_, "Invented", "Nowhere", "0") for id_ in client_ids])
        clients = work.clients.all()
        work.ledger.save_all(
            [LedgerEntry(client, FIRST_DAY, EntryKind.TOP_UP, 100_000) for client in clients]
        )
        messages = [
            Message(
                clients[number // MESSAGES_TO_A_CLIENT],
                text=f"Text {number}",
                days_left=999,
                cost=1,
                start=FIRST_DAY,
            )
            for number in range(message_count)
        ]
        work.messages.save_all(messages)
    return store


def seconds_to_close(message_count, path):
    days = DayClosings(
        shop_with(message_count, path), lambda: datetime.combine(FIRST_DAY, datetime.min.time())
    )
    started = time.process_time()
    assert days.close(FIRST_DAY).units == message_count
    return time.process_time() - started


def best_seconds_to_close(message_count, folder):
    return min(
        seconds_to_close(message_count, folder / f"{message_count}-{number}.db")
        for number in range(ROUNDS)
    )


def resident_megabytes():
    _size, resident_pages, *_ = Path("/proc/self/statm").read_text().split()
    return int(resident_pages) * resource.getpagesize() / 1e6


class InstantBoard:
    """A real board that takes no time, which is also a clock that moves on with its showings.

    It notes the memory in use at each quarter of the run.
    """

    is_real = True

    def __init__(self):
        self.showings = 0
        self.megabytes = []

    @property
    def now(self):
        day = FIRST_DAY + timedelta(days=self.showings // SHOWINGS_A_DAY)
        return datetime.combine(day, datetime.min.time())

    def show(self, _):
        self.showings += 1
        if self.showings % SHOWINGS_IN_A_QUARTER == 0:
            self.megabytes.append(resident_megabytes())

    def wait(self, _):
        pass

    def close(self):
        pass


def memory_stays_flat(folder):
    store = shop_with(MESSAGES, folder / "running.db")
    board = InstantBoard()
    runner = BoardRunner(
        store,
        PlaylistCache(store),
        board,
        clock=board,
        notify=lambda _: None,
        days=DayClosings(store, lambda: board.now),
    )
    runner.run(cycles=DAYS * CYCLES_A_DAY)
    print(
        f"At each quarter of {board.showings:,} showings over {DAYS} days, in MB:",
        *(f"{megabytes:.1f}" for megabytes in board.megabytes),
    )
    return board.megabytes[-1] <= MOST_MEMORY_GROWTH * board.megabytes[0]


def closing_grows_linearly(folder):
    gc.set_threshold(200_000)  # As Clubroom does, except while it runs a board.
    few = best_seconds_to_close(FEW_MESSAGES, folder)
    many = best_seconds_to_close(MANY_MESSAGES, folder)
    print(
        f"Closing {FEW_MESSAGES:,} messages: {few:.3f} s. "
        f"{MANY_MESSAGES:,} take {many / few:.1f} × that"
    )
    return many / few <= MANY_MESSAGES / FEW_MESSAGES


def main(folder):
    is_flat = memory_stays_flat(folder)
    is_linear = closing_grows_linearly(folder)
    return 0 if is_flat and is_linear else 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
