"""How long the first page of past games takes to open with 10,000 stored, against 10.

    .venv/bin/python benchmarks/yahtzee_history.py

Exits with 1 if it takes more than twice as long.
"""

import os
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from PySide6.QtWidgets import QApplication

from clubroom.common.domain.catalogue import YAHTZEE
from clubroom.common.files.preferences import preferences_file
from clubroom.common.qt.look.theme import Theme
from clubroom.yahtzee.cli.wiring import new_lobby, new_stored_games
from clubroom.yahtzee.model.players import Entrant
from clubroom.yahtzee.model.variants import YATZY
from clubroom.yahtzee.views.window.past_games.results_view import ResultsView

ROUNDS = 21
TARGET = 2
FEW, MANY = 10, 10_000


def archive_of(games, home):
    """One game is played, and the rest are copies of it."""
    os.environ["CLUBROOM_HOME"] = str(home)
    lobby = new_lobby()
    computer = Entrant(way_of_playing=lobby.computers.by_level["easy"])
    controller = lobby.start(YATZY, [computer] * 3)
    while not controller.game.is_over:
        controller.roll() if controller.game.turn.dice_to_roll else controller.play_computer()
    with closing(sqlite3.connect(home / "yahtzee" / "games.db")) as database, database:
        for table, keys in (("games", ("number", "recency")), ("players", ("game",))):
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(f"{each} + :n" if each in keys else each for each in columns)
            copy = f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {keys[0]} = 1"
            database.executemany(copy, ({"n": n} for n in range(1, games)))
    stored_games = new_stored_games()
    assert stored_games.game(games).is_finished
    return stored_games


def seconds(theme, stored_games, is_full):
    started = time.perf_counter()
    view = ResultsView(theme, stored_games, print, is_full)
    view.resize(1000, 600)
    view.refresh()
    view.grab()
    return time.perf_counter() - started


def main(folder):
    qt = QApplication(["benchmark", "-platform", "offscreen"])
    theme = Theme(qt, YAHTZEE, preferences_file(folder))
    archives = [archive_of(games, folder / str(games)) for games in (FEW, MANY)]
    ratios = []
    for name, is_full in (("compact", False), ("full", True)):
        rounds = [[seconds(theme, each, is_full) for each in archives] for _ in range(ROUNDS)]
        few, many = map(min, zip(*rounds, strict=True))
        ratios.append(many / few)
        print(f"{name:8}{few * 1000:6.1f} ms with {FEW}, {many / few:.2f} × that with {MANY:,}")
    return int(max(ratios) > TARGET)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
