"""A running board's copy of today's messages and of the settings."""

from bisect import bisect_right
from datetime import date

from clubroom.sign.controller.ports import ShopStore
from clubroom.sign.model.message import Message
from clubroom.sign.model.settings import Settings


class PlaylistCache:
    """A copy of today's messages, in the order of their booking, and of the shop's settings.

    It reads them again only after the books or the date have changed.
    """

    def __init__(self, store: ShopStore) -> None:
        self._store = store
        self._revision: int | None = None
        self._day = date.min
        self._messages: list[Message] = []
        self._settings = Settings()

    @property
    def day(self) -> date:
        """The day that the messages are for."""
        return self._day

    @property
    def settings(self) -> Settings:
        return self._settings

    def refresh(self, today: date) -> bool:
        """Bring the copy up to date, and return whether anything had changed."""
        if today != self._day:
            # Another day's messages are dropped first, in case the books can't be read.
            self._day = today
            self._revision = None
            self._messages = []
        with self._store.reading() as work:
            if work.revision == self._revision:
                return False
            self._messages = work.messages.message_set().playlist(today)
            self._settings = work.planning.settings()
            self._revision = work.revision
        return True

    def after(self, message: Message | None) -> Message | None:
        """Find the message whose turn follows this one's, even if this one has gone meanwhile.

        After None comes the first message, and after the last comes None.
        """
        serial = message.serial if message else 0
        position = bisect_right(self._messages, serial, key=lambda queued: queued.serial)
        return self._messages[position] if position < len(self._messages) else None
