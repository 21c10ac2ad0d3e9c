"""Whether phones are on at this computer, which outlasts the window."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.timing.ports import ServerNote, StoredValue

# A race may run past midnight, but phones must not come on unasked when it is opened next week.
_LONGEST_LEFT_ON = timedelta(days=1)


class PhoneSwitch:
    """This computer's memory that phones are on, so that a restart brings them back (R10)."""

    def __init__(
        self, open_note: Callable[[], StoredValue[ServerNote]], today: Callable[[], date]
    ) -> None:
        self._open_note = open_note
        self._today = today

    def left_on(self) -> ServerNote | None:
        """Say where phones were being served, if they were left on today or yesterday."""
        serving = self.last_used()
        if serving and not serving.is_off and self._today() - serving.day <= _LONGEST_LEFT_ON:
            return serving
        return None

    def last_used(self) -> ServerNote | None:
        """Say where phones were last served, however long ago."""
        with suppress(ClubroomError):  # Turning them on afresh will say what is wrong.
            return self._open_note().read()
        return None

    def note_on(self, host: str, port: int, stop_file: str) -> None:
        """Remember where phones are served, and how to stop a server that outlives its window."""
        serving = ServerNote(host, port, self._today(), stop_file)
        self._open_note().update(lambda _: serving)

    def note_off(self) -> None:
        self._open_note().update(lambda serving: serving._replace(is_off=True) if serving else None)
