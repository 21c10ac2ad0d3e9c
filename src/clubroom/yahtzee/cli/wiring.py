"""The one place where Yahtzee is wired together. SQLAlchemy, NumPy and Qt load on first use."""

from datetime import date
from functools import cache, partial
from random import SystemRandom
from typing import TYPE_CHECKING

from clubroom.common.domain.catalogue import YAHTZEE
from clubroom.common.files.folders import cache_folder, data_folder
from clubroom.common.files.player_names import PlayerNamesFile
from clubroom.yahtzee.controller.game import GameController
from clubroom.yahtzee.controller.lobby import Lobby
from clubroom.yahtzee.controller.ports import LEVELS, Adviser, Computers, GameLists, GameStore
from clubroom.yahtzee.controller.reviews import Reviews
from clubroom.yahtzee.controller.settings import RememberedSettings, Settings
from clubroom.yahtzee.controller.stored_games import StoredGames
from clubroom.yahtzee.model.players import Computer, Strategy
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.storage.settings import settings_file

if TYPE_CHECKING:
    from clubroom.common.db.database import Database


def new_lobby() -> Lobby:
    """Make the controller that starts and resumes games."""
    computers = new_computers()
    defaults = Settings.default(opponent=computers.by_level["easy"])
    file = settings_file(data_folder() / "yahtzee" / "settings.json", computers.by_level, defaults)
    settings = RememberedSettings(file, defaults)
    names = PlayerNamesFile(data_folder())
    return Lobby(cache(partial(open_store, computers)), settings, computers, SystemRandom(), names)


def new_stored_games() -> StoredGames:
    """Make the controller that lists and deletes stored games."""
    return StoredGames(cache(_open_lists))


def new_reviews() -> Reviews:
    """Make the controller that reviews finished games."""
    return Reviews(cache(partial(open_store, new_computers())), new_stored_games(), new_adviser)


def new_computers() -> Computers:
    """Make a computer for each level. Each makes its strategy for a rule set once, when needed."""
    adviser_for = cache(new_adviser)
    by_level = {}
    for level, summary in LEVELS.items():
        if level == "expert":
            by_level[level] = Computer(level, summary, adviser_for, needs_solving=True)
        else:
            by_level[level] = Computer(level, summary, cache(partial(new_strategy, level)))
    return Computers(by_level, adviser_for)


def new_strategy(level: str, rules: RuleSet) -> Strategy:
    """Load and make the strategy of the level with this name."""
    if level == "expert":
        return new_adviser(rules)
    if level == "easy":
        from clubroom.yahtzee.computers.easy import Easy

        return Easy()
    from clubroom.yahtzee.computers.medium import Medium

    return Medium(rules)


def new_adviser(rules: RuleSet) -> Adviser:
    """Load and make the expert, which says on standard error if it has to solve unprepared."""
    from clubroom.yahtzee.computers.expert import Expert
    from clubroom.yahtzee.views.terminal.advice import show_solving

    return Expert(rules, cache_folder() / "yahtzee", show_solving)


def open_store(computers: Computers) -> GameStore:
    """Open the store of games, whose computer players will be these."""
    from clubroom.yahtzee.storage.games import SqlGameStore

    return SqlGameStore(_open_database(), computers.by_level, date.today)


def _open_lists() -> GameLists:
    from clubroom.yahtzee.storage.lists import SqlGameLists

    return SqlGameLists(_open_database())


def _open_database() -> "Database":
    from clubroom.common.db.database import Database
    from clubroom.yahtzee.storage.schema import SCHEMA

    return Database(data_folder() / "yahtzee" / "games.db", SCHEMA)


def open_console(
    lobby: Lobby,
    controller: GameController | None,
    rules: RuleSet | None = None,
    seed: int | None = None,
    real_dice: bool = False,
) -> None:
    """Play a game in the console, or with none offer the menu. The options are for new games."""
    from clubroom.yahtzee.views.terminal.console import Console

    console = Console(lobby, new_stored_games(), new_reviews(), real_dice)
    if controller:
        console.play(controller)
    else:
        console.offer_menu(rules, seed)


def open_window(
    lobby: Lobby,
    controller: GameController | None,
    rules: RuleSet | None = None,
    seed: int | None = None,
    auto_roll: bool = False,
    real_dice: bool = False,
) -> None:
    """Open the window on a game, or with none on the form for a new one, until it is closed."""
    from clubroom.common.qt.look.theme import Theme
    from clubroom.common.qt.startup import run_window
    from clubroom.yahtzee.views.window.main import YahtzeeWindow

    def build(theme: Theme) -> YahtzeeWindow:
        window = YahtzeeWindow(theme, lobby, new_stored_games(), new_reviews())
        if controller:
            window.show_game(controller, auto_roll)
        else:
            window.show_setup(rules, seed, real_dice)
        return window

    run_window(YAHTZEE, data_folder(), build)
