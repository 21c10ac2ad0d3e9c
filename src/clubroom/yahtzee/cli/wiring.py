"""The one place where Yahtzee is wired together. SQLAlchemy, NumPy and Qt load on first use."""

from datetime import date
from functools import cache
from random import SystemRandom
from typing import TYPE_CHECKING

from clubroom.common.domain.catalogue import YAHTZEE
from clubroom.common.files.folders import cache_folder, data_folder
from clubroom.yahtzee.controller.archive import Archive
from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.controller.lobby import Lobby
from clubroom.yahtzee.controller.ports import Adviser, Computer, GameLists, GameStore
from clubroom.yahtzee.controller.reviews import Reviews
from clubroom.yahtzee.controller.settings import Memory
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.storage.settings import settings_file

if TYPE_CHECKING:
    from clubroom.common.db.database import Database


def new_lobby() -> Lobby:
    memory = Memory(settings_file(data_folder() / "yahtzee" / "settings.json"))
    return Lobby(cache(open_store), memory, new_computer, SystemRandom())


def new_archive() -> Archive:
    return Archive(cache(_open_lists))


def new_computer(level: str, rules: RuleSet) -> Computer:
    if level == "expert":
        return new_adviser(rules)
    if level == "easy":
        from clubroom.yahtzee.computers.easy import Easy

        return Easy()
    from clubroom.yahtzee.computers.medium import Medium

    return Medium(rules)


def new_adviser(rules: RuleSet) -> Adviser:
    from clubroom.yahtzee.computers.expert import Expert
    from clubroom.yahtzee.views.terminal.advice import show_solving

    return Expert(rules, cache_folder() / "yahtzee", show_solving)


def new_reviews() -> Reviews:
    return Reviews(cache(open_store), new_archive(), new_adviser)


def open_store() -> GameStore:
    from clubroom.yahtzee.storage.games import SqlGameStore

    return SqlGameStore(_open_database(), date.today)


def _open_lists() -> GameLists:
    from clubroom.yahtzee.storage.lists import SqlGameLists

    return SqlGameLists(_open_database())


def _open_database() -> "Database":
    from clubroom.common.db.database import Database
    from clubroom.yahtzee.storage.schema import SCHEMA

    return Database(data_folder() / "yahtzee" / "games.db", SCHEMA)


def open_console(
    lobby: Lobby,
    game: GameController | None,
    rules: RuleSet | None = None,
    seed: int | None = None,
    real_dice: bool = False,
) -> None:
    from clubroom.yahtzee.views.terminal.console import Console

    console = Console(lobby, new_archive(), new_reviews(), real_dice)
    if game:
        console.play(game)
    else:
        console.offer_menu(rules, seed)


def open_window(
    lobby: Lobby,
    game: GameController | None,
    rules: RuleSet | None = None,
    seed: int | None = None,
    auto_roll: bool = False,
    real_dice: bool = False,
) -> None:
    from clubroom.common.qt.look.theme import Theme
    from clubroom.common.qt.startup import run_window
    from clubroom.yahtzee.views.window.main import YahtzeeWindow

    def build(theme: Theme) -> YahtzeeWindow:
        window = YahtzeeWindow(theme, lobby, new_archive(), new_reviews())
        if game:
            window.show_game(game, auto_roll)
        else:
            window.show_setup(rules, seed, real_dice)
        return window

    run_window(YAHTZEE, data_folder(), build)
