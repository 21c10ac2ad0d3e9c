"""The use cases for setting a board up: choosing it, its logo, and starting it at login."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.sign.controller.ports import Computer, LoginItem, LoginStart, ShopStore
from clubroom.sign.model.board import (
    EVERY_NETWORK,
    THIS_COMPUTER,
    USUAL_BROWSER_PORT,
    BoardAddress,
    read_board,
)
from clubroom.sign.model.display.logo import Logo


class BoardChoice(NamedTuple):
    """A board that this computer could drive, with plain words for it."""

    description: str
    address: BoardAddress


class BoardSetup:
    """The use cases that set a board up on this computer (S6)."""

    def __init__(
        self,
        store: ShopStore,
        computer: Computer,
        login: LoginItem,
        is_board_running: Callable[[], bool],
    ) -> None:
        self._is_board_running = is_board_running
        self._store = store
        self._computer = computer
        self._login = login

    def choices(self) -> list[BoardChoice]:
        """List the usual boards, with an Alpha sign for each serial port that is there now."""
        addresses = {
            "A monitor of this computer": "screen",
            "A browser on this computer only": f"browser://{THIS_COMPUTER}:{USUAL_BROWSER_PORT}",
            "A TV or tablet on the shop's network": f"browser://{EVERY_NETWORK}:{USUAL_BROWSER_PORT}",
        }
        for port, product in self._computer.serial_ports().items():
            named_port = f"{port} ({product})" if product else port
            addresses[f"An Alpha or BetaBrite sign on {named_port}"] = f"alpha://{port}"
        addresses["An LCDproc display on this computer"] = "lcdproc://localhost:13666"
        addresses["A terminal"] = "terminal"
        return [BoardChoice(words, read_board(text)) for words, text in addresses.items()]

    def page_urls(self, address: BoardAddress) -> list[str]:
        """List what to type into a browser to see the board that has this address."""
        return address.page_urls(self._computer.network_addresses())

    def is_board_running(self) -> bool:
        """Whether this computer is running a board for these books, however it was started."""
        return self._is_board_running()

    def logo(self) -> Logo | None:
        with self._store.reading() as work:
            return work.planning.logo()

    def change_logo(self, logo: Logo | None) -> None:
        """Keep this logo in place of any earlier one. None only removes that."""
        with self._store.changing() as work:
            earlier = work.planning.logo()
            if logo:
                work.planning.save(replace(earlier, png=logo.png) if earlier else logo)
            elif earlier:
                work.planning.remove(earlier)

    def login_start(self) -> LoginStart:
        return self._login.read()

    def change_login_start(self, start: LoginStart) -> None:
        """Choose what is started at login. A board that nobody would then see is refused."""
        if start is not LoginStart.OFF:
            with self._store.reading() as work:
                kind = work.planning.settings().board.kind
            if kind.needs_terminal:
                raise ClubroomError(
                    f"The {kind} board can't be seen if it starts at login.",
                    "Choose and save another board first.",
                )
        self._login.write(start)
