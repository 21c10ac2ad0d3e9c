"""The one place where Yahtzee is wired together. SQLAlchemy, NumPy and Qt load on first use."""

from collections.abc import Callable
from datetime import date
from functools import cache, partial
from random import SystemRandom
from typing import TYPE_CHECKING

from clubroom.common.domain.catalogue import YAHTZEE
from clubroom.common.files.folders import cache_folder, data_folder
from clubroom.common.files.player_names import PlayerNamesFile
from clubroom.yahtzee.controller.lobby import Lobby
from clubroom.yahtzee.controller.ports import LEVELS, Computers, Forecaster, GameLists, GameStore
from clubroom.yahtzee.controller.settings import RememberedSettings, Settings
from clubroom.yahtzee.controller.stored_games import StoredGames
from clubroom.yahtzee.model.players import Computer, Strategy
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.storage.settings import settings_file

if TYPE_CHECKING:
    from clubroom.common.db.database import Database
    from clubroom.yahtzee.computers.expert import Expert
    from clubroom.yahtzee.controller.game import GameController
    from clubroom.yahtzee.controller.reviews import Reviews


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


def new_reviews() -> "Reviews":
    """Make the controller that reviews finished games."""
    from clubroom.yahtzee.controller.reviews import Reviews

    computers = new_computers()
    return Reviews(cache(partial(open_store, computers)), new_stored_games(), computers)


def new_computers() -> Computers:
    """Make a computer for each level. Each makes its strategy for a rule set once, when needed."""
    expert_for = cache(_new_expert)
    champion_for = cache(partial(_new_champion, expert_for))
    computers = [
        Computer("easy", LEVELS["easy"], cache(_new_easy)),
        Computer("medium", LEVELS["medium"], cache(_new_medium)),
        Computer("expert", LEVELS["expert"], expert_for, needs_solving=True),
        Computer("champion", LEVELS["champion"], champion_for, plays_to_win=True),
    ]
    return Computers({each.level: each for each in computers}, expert_for, champion_for)


def _new_easy(_: RuleSet) -> Strategy:
    from clubroom.yahtzee.computers.easy import Easy

    return Easy()


def _new_medium(rules: RuleSet) -> Strategy:
    from clubroom.yahtzee.computers.medium import Medium

    return Medium(rules)


def _new_expert(rules: RuleSet) -> "Expert":
    """Load and make the expert, which says on standard error if it has to solve unprepared."""
    from clubroom.yahtzee.computers.expert import Expert
    from clubroom.yahtzee.views.terminal.solving_notice import SolvingNotice

    return Expert(rules, cache_folder() / "yahtzee", SolvingNotice.of_best_play())


def _new_champion(expert_for: Callable[[RuleSet], "Expert"], rules: RuleSet) -> Forecaster:
    """Load and make the champion, which likewise says if it has to solve unprepared."""
    from clubroom.yahtzee.computers.champion import Champion
    from clubroom.yahtzee.views.terminal.solving_notice import SolvingNotice

    return Champion(expert_for(rules), cache_folder() / "yahtzee", SolvingNotice.of_chances())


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

    return Database(data_folder() / "yahtzee" / "games.db", SCHEMA, can_be_restored=False)


def open_console(
    lobby: Lobby,
    controller: "GameController | None",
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
    controller: "GameController | None",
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
        window = YahtzeeWindow(theme, lobby, new_stored_games(), new_reviews)
        if controller:
            window.show_game(controller, auto_roll)
        else:
            window.show_setup(rules, seed, real_dice)
        return window

    run_window(YAHTZEE, data_folder(), build)
