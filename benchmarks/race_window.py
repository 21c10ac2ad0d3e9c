"""How the race desk's window answers with 60,000 runners.

    .venv/bin/python benchmarks/race_window.py

For each action: how long it takes, and the longest that the window went without handling events.
"""

import os
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from invented import invented_race
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from clubroom.common.domain.catalogue import RACE
from clubroom.common.files.preferences import preferences_file
from clubroom.common.qt.look.theme import Theme
from clubroom.common.speed_tricks import collect_garbage_seldom
from clubroom.race.cli.wiring import Wiring, sheet_at, start_session
from clubroom.race.views.window.main import RaceWindow

sys.path.append(str(Path(__file__).parents[1]))
from tests.support.user import User

RUNNERS = 60_000


def measure(name, action):
    ticks = [time.perf_counter()]
    timer = QTimer(interval=5)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    action()
    QApplication.processEvents()
    ticks.append(time.perf_counter())
    timer.stop()
    stall = max(after - before for before, after in pairwise(ticks))
    print(f"{name:28}{ticks[-1] - ticks[0]:5.2f} s, longest stall {stall:.2f} s")


def main(folder):
    collect_garbage_seldom()  # As Clubroom itself does.
    os.environ["CLUBROOM_HOME"] = str(folder)
    invented_race(folder, RUNNERS)
    opener = Wiring(None).opener
    opener.open(str(folder / f"{RUNNERS}.race"))
    qt = QApplication(["benchmark", "-platform", "offscreen"])
    window = RaceWindow(Theme(qt, RACE, preferences_file(folder)), opener, sheet_at, start_session)
    window.show()
    user = User(window)

    def edit():
        user.use_dialog(lambda: user.click("Edit…"), lambda dialog: dialog.enter("Ann Other"))

    measure("Open", lambda: user.click(user.find("Benchmark, 18 April 2027")))
    user.activate()
    user.press("Ctrl+F")
    measure("Search, the first key", lambda: user.type("a"))
    measure("Search, the next key", lambda: user.type("l"))
    user.press("Backspace", "Backspace")
    for heading in ("Name", "Time"):
        measure(f"Sort by {heading.lower()}", lambda heading=heading: user.sort("Runners", heading))
    measure("Edit one", edit)
    for task in ("Results", "Sponsorship", "Certificates", "Runners"):
        measure(f"Turn to {task}", lambda task=task: user.choose(task))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
