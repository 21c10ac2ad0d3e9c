"""What is on the board today."""

from bisect import bisect_right
from datetime import date

from clubroom.sign.controller.ports import ShopStore
from clubroom.sign.model.message import Message
from clubroom.sign.model.settings import Settings


class Programme:
    """Today's messages in the order of their booking. It reads them again only after a change."""

    def __init__(self, store: ShopStore) -> None:
        self._store = store
        self._revision: int | None = None
        self._day = date.min
        self._messages: list[Message] = []
        self._settings = Settings()

    @property
    def day(self) -> date:
        return self._day

    @property
    def settings(self) -> Settings:
        return self._settings

    def refresh(self, today: date) -> bool:
        """Returns whether anything has changed. Even unread, no day's messages outlast it."""
        if today != self._day:
            self._day, self._revision, self._messages = today, None, []
        with self._store.reading() as work:
            if work.revision == self._revision:
                return False
            self._messages, self._settings = work.message_set().playlist(today), work.settings()
            self._revision = work.revision
        return True

    def after(self, message: Message | None) -> Message | None:
        """The next in turn, even if this one has gone meanwhile."""
        index = bisect_right(self._messages, _turn(message), key=_turn)
        return self._messages[index] if index < len(self._messages) else None


def _turn(message: Message | None) -> int:
    return message.serial if message else 0
