"""The board that is a page in any number of browsers."""

import secrets
import time
from collections.abc import Callable

from clubroom.common.web_server import WebServer
from clubroom.sign.boards.browser.site import MOST_REPORT_BYTES, sign_site
from clubroom.sign.boards.browser.turns import Turn, TurnTracker
from clubroom.sign.boards.failures import cause_of
from clubroom.sign.controller.ports import BoardError, Clock, Computer, UnwatchedError
from clubroom.sign.model.display.logo import Logo
from clubroom.sign.model.display.look import PLAIN, Look
from clubroom.sign.model.settings import Settings

_CHARACTERS_ACROSS = 14
_SECONDS_BETWEEN_LOOKS = 0.05
# A turn may take twice its time, for a page that is loaded near its end, and then this long.
_SECONDS_OF_GRACE = 10


class BrowserBoard:
    """A board that serves the sign as a page, at the address in the settings (S6).

    A text has been shown once a page has reported its end, however many pages there are.
    """

    is_real = True

    def __init__(
        self,
        clock: Clock,
        settings: Callable[[], Settings],
        logo: Callable[[], Logo | None],
        computer: Computer,
    ) -> None:
        self._clock = clock
        self._settings = settings
        self._address = settings().board
        self._computer = computer
        self._turns = TurnTracker(time.monotonic)
        self._logo = logo
        self._is_dark = False
        self._site = sign_site(self._turns, self._logo_now, self._time_now)
        self._server: WebServer | None = None

    def show(self, text: str) -> None:
        self.show_styled(text, PLAIN)

    def show_styled(self, text: str, look: Look) -> None:
        self._is_dark = False
        self._listen()
        turn = self._turn_for(text, look)
        self._turns.offer(turn)
        try:
            self._wait_until_finished(turn)
        finally:
            self._turns.withdraw()

    def darken(self) -> None:
        """Go on serving the page, so that a TV that is switched on early can load it."""
        self._is_dark = True
        self._listen()

    def close(self) -> None:
        """Stop serving, upon which every page goes dark."""
        if self._server:
            self._server.close()
        self._server = None

    def _logo_now(self) -> Logo | None:
        return None if self._is_dark else self._logo()

    def _time_now(self) -> str:
        """Write this computer's time, if it is to be shown. A TV's own clock is often wrong."""
        if self._is_dark or not self._settings().show_time:
            return ""
        return f"{self._clock.now:%H:%M}"

    def _listen(self) -> None:
        if self._server:
            return
        address = self._address
        try:
            self._server = WebServer(self._site, address.place, address.port, MOST_REPORT_BYTES)
        except (OSError, TypeError) as error:  # The second is for a name that can't be encoded.
            raise BoardError(
                f"Can't listen on {address}: {cause_of(error)}.",
                "Check that no other board is running, or choose another host or port.",
            ) from error

    def _turn_for(self, text: str, look: Look) -> Turn:
        settings = self._settings()
        rendered = self._address.kind.alphabet.render(text)
        look = self._address.kind.abilities.possible(look, rendered)
        return Turn(
            id=secrets.token_hex(8),
            text=rendered,
            colour=look.colour or settings.colour,
            stands_still=look.stands_still,
            seconds=(len(rendered) + _CHARACTERS_ACROSS) / settings.speed,
        )

    def _wait_until_finished(self, turn: Turn) -> None:
        while not self._turns.is_finished:
            if not self._turns.is_watched:
                urls = self._address.page_urls(self._computer.network_addresses())
                raise UnwatchedError(
                    "No browser is showing the sign.",
                    f"Open {' or '.join(urls)} in one, and keep it in view.",
                )
            if self._turns.seconds_on_offer > 2 * turn.seconds + _SECONDS_OF_GRACE:
                raise BoardError(
                    "No browser reached the end of the text.", "Load the page there again."
                )
            self._clock.wait(_SECONDS_BETWEEN_LOOKS)
