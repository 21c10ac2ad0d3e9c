"""How long the first page of past games takes to open with 10,000 stored, against 10.

    .venv/bin/python benchmarks/yahtzee_history.py

Exits with 1 if it takes more than twice as long. It also times the records that end a game.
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
from clubroom.yahtzee.cli.wiring import new_computers, new_lobby, new_stored_games, open_store
from clubroom.yahtzee.model.players import Entrant
from clubroom.yahtzee.model.variants import YATZY
from clubroom.yahtzee.views.window.past_games.results_view import ResultsView

ROUNDS = 21
GREATEST_RATIO = 2
FEW = 10
MANY = 10_000


def play_one_game():
    """Store a finished game of three computers, which becomes game 1."""
    lobby = new_lobby()
    computer = Entrant(way_of_playing=lobby.computers.by_level["easy"])
    controller = lobby.start(YATZY, [computer] * 3)
    while not controller.game.is_over:
        if controller.game.turn.dice_to_roll:
            controller.roll()
        else:
            controller.play_computer()


def copy_first_game(database, table, number_column, copies):
    """Copy game 1's rows in one table, each copy with the next number and recency."""
    values = []
    for (name,) in database.execute("SELECT name FROM pragma_table_info(?)", [table]):
        values.append(f"{name} + :offset" if name in (number_column, "recency") else name)
    copy = f"INSERT INTO {table} SELECT {', '.join(values)} FROM {table} WHERE {number_column} = 1"
    database.executemany(copy, ({"offset": offset} for offset in range(1, copies + 1)))


def store_games(count, home):
    """Fill a data folder with finished games, and return the controller that lists them."""
    os.environ["CLUBROOM_HOME"] = str(home)
    play_one_game()
    with closing(sqlite3.connect(home / "yahtzee" / "games.db")) as database, database:
        copy_first_game(database, "games", "number", copies=count - 1)
        copy_first_game(database, "players", "game", copies=count - 1)
    stored_games = new_stored_games()
    assert stored_games.game(count).is_finished  # This also opens the database, in this folder.
    return stored_games


def seconds_to_open(theme, stored_games, is_full):
    """Time the building and painting of a list's first page."""
    started = time.perf_counter()
    view = ResultsView(theme, stored_games, review=print, is_full=is_full)
    view.resize(1000, 600)
    view.refresh()
    view.grab()
    return time.perf_counter() - started


def seconds_for_records(stored_games, game):
    """Time the reading of a finished game's head-to-head record and personal bests."""
    started = time.perf_counter()
    assert stored_games.head_to_head(game).games == MANY
    stored_games.personal_bests(1, game)
    return time.perf_counter() - started


def main(folder):
    qt = QApplication(["benchmark", "-platform", "offscreen"])
    theme = Theme(qt, YAHTZEE, preferences_file(folder))
    few_games = store_games(FEW, folder / "few")
    many_games = store_games(MANY, folder / "many")
    ratios = []
    for name, is_full in (("compact", False), ("full", True)):
        with_few = []
        with_many = []
        for _ in range(ROUNDS):  # They take turns, so that a busy machine slows both alike.
            with_few.append(seconds_to_open(theme, few_games, is_full))
            with_many.append(seconds_to_open(theme, many_games, is_full))
        ratio = min(with_many) / min(with_few)
        ratios.append(ratio)
        print(
            f"{name:8}{min(with_few) * 1000:6.1f} ms with {FEW}, {ratio:.2f} × that with {MANY:,}"
        )
    game = open_store(new_computers()).load(1).game
    seconds = min(seconds_for_records(many_games, game) for _ in range(ROUNDS))
    print(f"records {seconds * 1000:6.1f} ms with {MANY:,}, all between the same three players")
    return 1 if max(ratios) > GREATEST_RATIO else 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
