"""How the race desk's window answers with 60,000 runners.

    .venv/bin/python benchmarks/race_window.py

For each action: how long it takes, and the longest that the window went without handling events.
The target is 0.2 s.
"""

import os
import sys
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path

from invented import invented_race
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from clubroom.common.domain.catalogue import RACE
from clubroom.common.files.preferences import preferences_file
from clubroom.common.qt.look.theme import Theme
from clubroom.common.speed_tricks import collect_garbage_seldom, switch_threads_often
from clubroom.race.cli.wiring import Wiring, sheet_at, start_session
from clubroom.race.views.window.main import TASKS, RaceWindow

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
    # As Clubroom itself does.
    collect_garbage_seldom()
    switch_threads_often()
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
    for task in (*TASKS[1:], TASKS[0]):
        measure(f"Turn to {task}", partial(user.choose, task))
        if task == "Results":
            measure("Sort by age grade", partial(user.sort, "Results", "Age grade"))
            measure("Show only the women", partial(user.select, "Sex", "Women"))
        if task in ("Results", "Sponsorship", "Certificates"):
            user.press("Ctrl+F")
            measure(f"Search {task}", partial(user.type, "a"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
