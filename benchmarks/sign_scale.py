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
from datetime import date, timedelta
from pathlib import Path

from clubroom.sign.controller.days import Days
from clubroom.sign.controller.player import Player
from clubroom.sign.controller.programme import Programme
from clubroom.sign.model.client import Client
from clubroom.sign.model.ledger import Entry, EntryKind
from clubroom.sign.model.message import Message
from clubroom.sign.storage.store import SqlShopStore

FEW, MANY = 1000, 10_000
ROUNDS = 5
FIRST_DAY = date(2027, 3, 1)
DAYS, MESSAGES, CYCLES_A_DAY = 100, 10, 4


def shop_with(count, path):
    """Ten messages to a client."""
    store = SqlShopStore(path)
    with store.changing() as work:
        work.save_all([Client(f"C{n}", "Invented", "Nowhere", "0") for n in range(count // 10)])
        clients = work.clients()
        work.save_all([Entry(each, FIRST_DAY, EntryKind.TOP_UP, 100_000) for each in clients])
        work.save_all(
            [Message(clients[n // 10], f"Text {n}", 999, 1, FIRST_DAY) for n in range(count)]
        )
    return store


def seconds_to_close(count, path):
    days, started = Days(shop_with(count, path), lambda: FIRST_DAY), time.process_time()
    assert days.close(FIRST_DAY).units == count
    return time.process_time() - started


class Rig:
    """A real board that takes no time, and a clock that moves on with its showings."""

    is_real = True

    def __init__(self):
        self.showings = 0
        self.megabytes = []

    def today(self):
        return FIRST_DAY + timedelta(self.showings // (MESSAGES * CYCLES_A_DAY))

    def show(self, _):
        self.showings += 1
        if self.showings % (MESSAGES * CYCLES_A_DAY * DAYS // 4) == 0:
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            self.megabytes.append(pages * resource.getpagesize() / 1e6)

    def wait(self, _):
        pass

    def close(self):
        pass


def main(folder):
    store, rig = shop_with(MESSAGES, folder / "running.db"), Rig()
    Player(store, Programme(store), rig, rig, len, Days(store, rig.today)).run(DAYS * CYCLES_A_DAY)
    print(
        f"At each quarter of {rig.showings:,} showings over {DAYS} days, in MB:",
        *(f"{each:.1f}" for each in rig.megabytes),
    )
    gc.set_threshold(200_000)  # As Clubroom does, except while it runs a board.
    few, many = (
        min(seconds_to_close(count, folder / f"{count}-{n}.db") for n in range(ROUNDS))
        for count in (FEW, MANY)
    )
    print(f"Closing {FEW:,} messages: {few:.3f} s. {MANY:,} take {many / few:.1f} × that")
    return int(many / few > MANY / FEW or rig.megabytes[-1] > 1.02 * rig.megabytes[0])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
