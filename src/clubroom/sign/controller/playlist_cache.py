"""A running board's copy of the current set and of the settings."""

from bisect import bisect_right
from datetime import date, datetime

from clubroom.sign.controller.ports import ShopStore
from clubroom.sign.model.calendar import Calendar
from clubroom.sign.model.display.logo import Logo
from clubroom.sign.model.schedule import DAY
from clubroom.sign.model.selling.message import Message
from clubroom.sign.model.selling.message_set import MessageSet
from clubroom.sign.model.settings import Settings


class PlaylistCache:
    """A copy of the current set and the shop's settings, which knows what is on at present.

    It reads them again only after the books or the date have changed. Hours start and end on the
    minute, so it chooses the messages afresh each minute.
    """

    def __init__(self, store: ShopStore) -> None:
        self._store = store
        self._revision: int | None = None
        self._minute = datetime.min
        self._message_set = MessageSet([], Calendar())
        self._messages: list[Message] = []
        self._is_yesterday_over = True
        self._settings = Settings()
        self._logo: Logo | None = None

    @property
    def day(self) -> date:
        """The date at the latest refresh."""
        return self._minute.date()

    @property
    def is_out_of_hours(self) -> bool:
        """Whether it is outside the opening hours, or a shut day."""
        return not self._message_set.calendar.is_trading_at(self._minute)

    @property
    def is_yesterday_over(self) -> bool:
        """Whether last night's hours have stopped holding up the closing of yesterday."""
        return self._is_yesterday_over

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def logo(self) -> Logo | None:
        return self._logo

    def refresh(self, now: datetime) -> bool:
        """Bring the copy up to date, and return whether the books or the date had changed."""
        minute = now.replace(second=0, microsecond=0)
        # The time is followed first, in case the books can't be read.
        if minute.date() != self.day:
            self._revision = None
            self._message_set = MessageSet([], self._message_set.calendar)
            self._messages = []
        elif minute != self._minute:
            self._choose_messages(minute)
        self._minute = minute
        with self._store.reading() as work:
            if work.revision == self._revision:
                return False
            self._message_set = work.messages.message_set()
            self._choose_messages(minute)
            self._settings = work.planning.settings()
            self._logo = work.planning.logo()
            self._revision = work.revision
        return True

    def _choose_messages(self, minute: datetime) -> None:
        self._messages = self._message_set.to_show_at(minute)
        self._is_yesterday_over = self._message_set.is_over(minute.date() - DAY, minute)

    def day_of(self, message: Message) -> date:
        """Find the day that a showing counts for, which after midnight may be the day before."""
        return message.schedule.day_at(self._minute) or self.day

    def after(self, message: Message | None) -> Message | None:
        """Find the message whose turn follows this one's, even if this one has gone meanwhile.

        After None comes the first message, and after the last comes None.
        """
        serial = message.serial if message else 0
        position = bisect_right(self._messages, serial, key=lambda queued: queued.serial)
        return self._messages[position] if position < len(self._messages) else None
