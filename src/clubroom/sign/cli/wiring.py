"""The one place where the shop sign is wired together. SQLAlchemy and Qt load on first use."""

import os
import signal
import sys
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from clubroom.common.cli.console import warn
from clubroom.common.cli.processes import clubroom_command, windowed_command
from clubroom.common.db.location import Location, ServerAddress, location_digest, read_location
from clubroom.common.domain.catalogue import SIGN
from clubroom.common.domain.errors import ClubroomError, DamagedError
from clubroom.common.files.folders import cache_folder, data_folder
from clubroom.common.qt.display import has_display, require_qt
from clubroom.common.speed_tricks import collect_garbage_as_usual

if TYPE_CHECKING:
    from clubroom.sign.boards.clock import SystemClock
    from clubroom.sign.controller.board_runner import BoardRunner
    from clubroom.sign.controller.board_setup import BoardSetup
    from clubroom.sign.controller.playlist_cache import PlaylistCache
    from clubroom.sign.controller.ports import Board, Clock, ShopStore
    from clubroom.sign.controller.shop import Shop
    from clubroom.sign.model.display.logo import Logo
    from clubroom.sign.model.settings import Settings, SettingsChanges
    from clubroom.sign.views.window.main import OpenShop


class Wiring:
    """The maker of the shop's store, use cases, board and window, each when it is first needed.

    `database` is the file or URL that was given with --db, or None for the usual file.
    """

    def __init__(self, database: str | None) -> None:
        self._database = database

    @cached_property
    def location(self) -> Location:
        if self._database:
            return read_location(self._database)
        return data_folder() / "sign" / "shop.db"

    @cached_property
    def store(self) -> "ShopStore":
        from clubroom.sign.storage.store import SqlShopStore

        return SqlShopStore(self.location)

    @cached_property
    def shop(self) -> "Shop":
        from clubroom.sign.controller.shop import Shop

        return Shop(self.store, datetime.now)

    @cached_property
    def board_setup(self) -> "BoardSetup":
        from clubroom.sign.boards.computer import ThisComputer
        from clubroom.sign.boards.login import login_file
        from clubroom.sign.boards.running import is_any_running
        from clubroom.sign.controller.board_setup import BoardSetup

        # Each shop's books have their own file, so trying the sample leaves the real one alone.
        name = f"clubroom-sign-{location_digest(self.location)}"
        command = windowed_command(*self._board_arguments, "--show-errors")
        login = login_file(name, command, sys.platform, Path.home(), os.environ)
        is_running = partial(is_any_running, self.board_locks)
        return BoardSetup(self.store, ThisComputer(), login, is_running)

    @property
    def board_locks(self) -> Path:
        """The folder in which each running board of these books holds a lock."""
        return cache_folder() / "sign" / f"boards-{location_digest(self.location)}"

    @property
    def board_command(self) -> list[str]:
        """The command line that runs the board of these books."""
        return clubroom_command(*self._board_arguments)

    @property
    def _board_arguments(self) -> list[str]:
        return [SIGN.name, "--db", str(self.location), "run"]

    def board_runner(
        self, overrides: "SettingsChanges", stop_file: Path | None, *, auto_close: bool
    ) -> "BoardRunner":
        """Make the runner of the board that the settings name, with `overrides` in place of some.

        Ctrl-C, the system's request to end, or the making of `stop_file` stops it cleanly.
        """
        from clubroom.sign.boards.clock import SystemClock
        from clubroom.sign.controller.board_runner import BoardRunner
        from clubroom.sign.controller.playlist_cache import PlaylistCache

        clock = SystemClock(stop_file)
        playlist = PlaylistCache(self.store)
        playlist.refresh(clock.now)
        board = _board_following(playlist, overrides, clock)
        if auto_close and not board.is_real:
            warn("Nobody sees this board, so it closes no days.")
        collect_garbage_as_usual()
        _stop_on_signals(clock)
        days = self.shop.days if auto_close else None
        return BoardRunner(self.store, playlist, board, clock, notify=warn, days=days)

    def try_board(self, overrides: "SettingsChanges", stop_file: Path | None) -> None:
        """Show a test text on the board that `board_runner` would use."""
        from clubroom.sign.boards.clock import SystemClock
        from clubroom.sign.controller.board_trial import try_out
        from clubroom.sign.controller.playlist_cache import PlaylistCache

        clock = SystemClock(stop_file)
        playlist = PlaylistCache(self.store)
        playlist.refresh(clock.now)
        _stop_on_signals(clock)
        try_out(_board_following(playlist, overrides, clock), notify=warn)

    def fill_with_sample(self) -> None:
        from clubroom.sign.controller.sample import fill_with_sample

        fill_with_sample(self.store, date.today())

    def open_shop(self, is_sample: bool) -> "OpenShop":
        """Open the shop's own books for the window, or the sample, which is made on first use."""
        from clubroom.sign.views.window.main import OpenShop

        books = Wiring(str(data_folder() / "sign" / "sample.db")) if is_sample else self
        try:
            is_empty = books.shop.revision == 0  # Reading it also refuses books that can't be used.
        except DamagedError as damage:
            return OpenShop(books.shop, (), books.board_setup, damage)
        if is_sample and is_empty:
            books.fill_with_sample()
        if isinstance(books.location, ServerAddress) and books.location.password:
            os.environ["PGPASSWORD"] = books.location.password  # Anyone can read a command line.
        return OpenShop(books.shop, books.board_command, books.board_setup)

    def open_window(self) -> None:
        from clubroom.common.qt.startup import run_window
        from clubroom.sign.views.window.main import SignWindow

        run_window(SIGN, data_folder(), lambda theme: SignWindow(theme, self.open_shop))


def show_on_screen(error: ClubroomError) -> None:
    """Show why the board has stopped until someone has read it, if there is a screen."""
    if not has_display():
        return
    require_qt()
    from clubroom.sign.views.board_failure import tell_of_failure

    for stop_signal in (signal.SIGINT, signal.SIGTERM):  # The board's clock no longer listens.
        signal.signal(stop_signal, signal.SIG_DFL)
    tell_of_failure(error)


def _stop_on_signals(clock: "SystemClock") -> None:
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, clock.stop)


def _board_following(
    playlist: "PlaylistCache", overrides: "SettingsChanges", clock: "Clock"
) -> "Board":
    return board_for(lambda: replace(playlist.settings, **overrides), clock, lambda: playlist.logo)


def board_for(
    settings: Callable[[], "Settings"],
    clock: "Clock",
    logo: Callable[[], "Logo | None"] = lambda: None,
) -> "Board":
    """Make the board that the settings name. It asks for them afresh, so it follows changes."""
    from clubroom.sign.boards.alpha import AlphaBoard
    from clubroom.sign.boards.dummy import DummyBoard
    from clubroom.sign.boards.lcdproc import LcdprocBoard
    from clubroom.sign.boards.terminal import TerminalBoard
    from clubroom.sign.controller.ports import Pace
    from clubroom.sign.model.board import BoardKind

    address = settings().board
    pace = Pace(clock, speed=lambda: settings().speed)
    match address.kind:
        case BoardKind.DUMMY:
            return DummyBoard(sys.stdout)
        case BoardKind.TERMINAL:
            return TerminalBoard(sys.stdout, pace)
        case BoardKind.LCDPROC:
            return LcdprocBoard(address, pace)
        case BoardKind.ALPHA:
            return AlphaBoard(address, pace)
        case BoardKind.SCREEN:
            return _screen_board(settings, clock, logo)
        case BoardKind.BROWSER:
            from clubroom.sign.boards.browser.board import BrowserBoard  # Flask is slow to load.
            from clubroom.sign.boards.computer import ThisComputer

            return BrowserBoard(clock, settings, logo, ThisComputer())


def _screen_board(
    settings: Callable[[], "Settings"], clock: "Clock", logo: Callable[[], "Logo | None"]
) -> "Board":
    if not has_display():
        raise ClubroomError("There is no display here.", "Choose another board with --board.")
    require_qt()
    from clubroom.common.qt.look.typeface import load_typeface
    from clubroom.common.qt.startup import start_qt
    from clubroom.sign.boards.running import monitor_reserved
    from clubroom.sign.views.screen import ScreenBoard

    start_qt()
    load_typeface()
    # The boards of all books share these locks, but each X display has its own monitors.
    display = quote(os.environ.get("DISPLAY", ""), safe="")
    locks = cache_folder() / "sign" / f"monitors{display}"
    return ScreenBoard(clock, settings, logo, partial(monitor_reserved, locks))
