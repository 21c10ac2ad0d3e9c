"""The use case of running the board, which may go on for months with nobody watching."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date
from enum import Enum
from itertools import count

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.domain.text import counted
from clubroom.sign.controller.days import DayClosings
from clubroom.sign.controller.playlist_cache import PlaylistCache
from clubroom.sign.controller.ports import (
    Board,
    BoardError,
    Clock,
    Darkenable,
    ShopStore,
    StoppedError,
    StyledBoard,
)
from clubroom.sign.model.books.statement import Showings
from clubroom.sign.model.calendar import DayKind
from clubroom.sign.model.display.look import PLAIN, Look
from clubroom.sign.model.selling.message import Message
from clubroom.sign.model.selling.settlement import Settlement
from clubroom.sign.model.settings import OutOfHours

# Gives a line of news to whoever is running the board.
Notify = Callable[[str], None]

_SECONDS_BETWEEN_TRIES = 1
_SECONDS_BETWEEN_LOOKS_OUT_OF_HOURS = 0.5
_RETRIES_AT_FIRST = 8


class _Activity(Enum):
    """A part of running the board that can fail for a while. Its value announces its recovery."""

    READING = "The books can be read again."
    CLOSING = "Days are being closed again."
    SHOWING = "The board is working."
    COUNTING = "Showings are being counted again."


# The lines of news which say that a failure has ended.
RECOVERY_NOTICES = frozenset(activity.value for activity in _Activity)


class _FailureNotices:
    """The failures that are going on at present. Each is announced once, and so is its end.

    Activities that fail with the same notice, as when a server is away, share one failure.
    When one ends, any others are announced again, so that the latest line is never falsely calm.
    """

    def __init__(self, notify: Notify) -> None:
        self._notify = notify
        self._notices: dict[_Activity, str] = {}

    def is_failing(self, activity: _Activity) -> bool:
        return activity in self._notices

    def failed(self, activity: _Activity, notice: str) -> None:
        is_news = notice not in self._notices.values()
        self._notices[activity] = notice
        if is_news:
            self._notify(notice)

    def succeeded(self, activity: _Activity) -> None:
        if activity not in self._notices:
            return
        its_notice = self._notices.pop(activity)
        remaining = dict.fromkeys(self._notices.values())
        if its_notice not in remaining:
            self._notify(activity.value)
            for notice in remaining:
                self._notify(notice)


class BoardRunner:
    """The loop that gives each message that is due an equal turn on a board (S6).

    It counts each whole showing. If it is given `days`, it also closes those that are past. When
    the board or the books fail, it gives notice through `notify` and keeps trying.
    """

    def __init__(
        self,
        store: ShopStore,
        playlist: PlaylistCache,
        board: Board,
        clock: Clock,
        notify: Notify,
        days: DayClosings | None = None,
    ) -> None:
        self._store = store
        self._playlist = playlist
        self._board = board
        self._clock = clock
        self._notify = notify
        self._failures = _FailureNotices(notify)
        self._days = days if board.is_real else None
        # How often each message was shown on each day, until that is in the books.
        self._unsaved_showings: Counter[tuple[Message, date]] = Counter()
        self._retries_left: int | None = None  # None is without limit.
        self._has_an_end = False
        self._is_resting = False  # Whether the board needs nothing more until the shop opens.

    def run(self, cycles: int | None = None) -> None:
        """Show the messages until told to stop, or until each has had `cycles` turns.

        With `cycles`, a board that is not there at first is an error.
        """
        self._has_an_end = bool(cycles)
        self._retries_left = _RETRIES_AT_FIRST if cycles else None
        with closing(self._board), suppress(StoppedError):
            try:
                self._playlist.refresh(self._clock.now)  # At first, a failure is an error.
                self._close_past_days()
                cycle_numbers = range(cycles) if cycles else count()
                for _ in cycle_numbers:
                    self._run_cycle()
            finally:
                self._save_showings()

    def _run_cycle(self) -> None:
        """Show each message once, or else fill in for them. A failed turn is repeated."""
        last_shown: Message | None = None
        while True:
            message = self._next_message(last_shown)
            if message:
                if self._show(message.text, message.look):
                    self._count_showing(message)
                    last_shown = message
                continue
            if last_shown:
                return
            if self._fill_in():
                return

    def _fill_in(self) -> bool:
        """Show the idle text, or be dark for a moment, and return whether the board obeyed."""
        settings = self._playlist.settings
        if not self._playlist.is_out_of_hours:
            return self._show(settings.idle_text)
        # A board that nobody sees may take no time, so only a set number of cycles can hurry it.
        is_a_quick_test = self._has_an_end and not self._board.is_real
        if settings.out_of_hours is OutOfHours.DARK:
            if not self._attempt(self._darken):
                return False
        elif self._board.is_real or is_a_quick_test:
            return self._show(settings.idle_text)
        elif not self._is_resting and not self._show(settings.idle_text):
            return False
        self._is_resting = True
        if not is_a_quick_test:
            self._clock.wait(_SECONDS_BETWEEN_LOOKS_OUT_OF_HOURS)
        return True

    def _darken(self) -> None:
        if isinstance(self._board, Darkenable):
            self._board.darken()
        elif not self._is_resting:
            self._board.close()
        if self._has_an_end and not self._is_resting:
            self._notify("The shop is not open, so the board is dark.")

    def _next_message(self, last_shown: Message | None) -> Message | None:
        """Look at the books afresh, so that no message outlives its booking or its day."""
        self._save_showings()
        self._clock.wait(0)  # This raises if it is time to stop.
        self._refresh()
        # Until an earlier day's showings are in the books, there's no telling what is paid for.
        if any(day != self._playlist.day_of(message) for message, day in self._unsaved_showings):
            return None
        return self._playlist.after(last_shown)

    def _refresh(self) -> None:
        try:
            now = self._clock.now
            was_over = self._playlist.is_yesterday_over
            has_changed = self._playlist.refresh(now)
            has_night_ended = self._playlist.is_yesterday_over and not was_over
            if has_changed or has_night_ended or self._failures.is_failing(_Activity.CLOSING):
                self._close_past_days()
                self._playlist.refresh(now)
        except StorageError as error:
            self._failures.failed(_Activity.READING, str(error))
        else:
            self._failures.succeeded(_Activity.READING)

    def _close_past_days(self) -> None:
        # A day whose showings are not in the books yet would be taken for a lost one.
        if not self._days or self._unsaved_showings:
            return
        try:
            settlements = self._days.catch_up()
        except ClubroomError as error:
            self._failures.failed(_Activity.CLOSING, str(error))
            return
        for settlement in settlements:
            self._announce(settlement)
        if settlements and (warning := self._store.backups.copy_warning()):
            self._notify(warning)
        self._failures.succeeded(_Activity.CLOSING)

    def _announce(self, settlement: Settlement) -> None:
        day = date_in_words(settlement.closing.day)
        match settlement.closing.kind:
            case DayKind.TRADED:
                self._notify(f"Closed {day}.")
            case DayKind.SHUT:
                self._notify(f"Marked {day} shut.")
            case DayKind.BOARD_OFF:
                self._notify(f"The board did not run on {day}, so nothing was charged.")
        if settlement.unshown:
            charged = counted(len(settlement.unshown), "message was", "messages were")
            self._notify(f"{charged} charged for {day} without having been shown.")

    def _show(self, text: str, look: Look = PLAIN) -> bool:
        """Show a text, and return whether it went right across the board."""
        self._is_resting = False
        board = self._board
        if look != PLAIN and isinstance(board, StyledBoard):
            return self._attempt(lambda: board.show_styled(text, look))
        return self._attempt(lambda: board.show(text))

    def _attempt(self, use_the_board: Callable[[], None]) -> bool:
        """Use the board and return True, or if it fails, give notice and wait a while."""
        try:
            use_the_board()
        except BoardError as error:
            if self._retries_left == 0:
                raise
            if self._retries_left is not None:
                self._retries_left -= 1
            self._failures.failed(_Activity.SHOWING, f"{error} Trying again until it works.")
            self._clock.wait(_SECONDS_BETWEEN_TRIES)
            return False
        self._retries_left = None
        self._failures.succeeded(_Activity.SHOWING)
        return True

    def _count_showing(self, message: Message) -> None:
        if self._board.is_real:
            self._unsaved_showings[message, self._playlist.day_of(message)] += 1

    def _save_showings(self) -> None:
        if not self._unsaved_showings:
            return
        showings = [
            Showings(message, day, times)
            for (message, day), times in self._unsaved_showings.items()
        ]
        try:
            self._store.count_showings(showings)
        except StorageError as error:
            self._failures.failed(_Activity.COUNTING, str(error))
        else:
            self._unsaved_showings.clear()
            self._failures.succeeded(_Activity.COUNTING)
