"""The bar that a timekeeper sees on every page but the finish line, while the clock runs."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QWidget,
)

from clubroom.common.qt.layout import TIGHT, row
from clubroom.common.qt.widgets import Button
from clubroom.race.controller.background.session import RaceSession
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.model.timing.marks import Change
from clubroom.race.views.timing.space_bar import SpaceBar

_USUAL_WORDS = "CLOCK RUNNING. Space takes a time, except in mid-text. Go back"
_WORDS_WITHOUT_SPACE = "CLOCK RUNNING. Space takes NO time on this page. Go to the finish line"


class AwayBar(QWidget):
    """A red bar that keeps Space taking times when the timekeeper has left the finish line (R2).

    Taking one turns back to the finish line, unless a dialog is open.

    The timekeeper's desk is the one that took the latest time or, until there is one, fired the
    first start. Space is still a space in mid-text, and ticks a box. Any other desk that has shown
    the finish line might be the timekeeper's until then, so it gets the bar but takes no times.
    """

    def __init__(self, session: RaceSession, go_back: Callable[[], None]) -> None:
        super().__init__()
        self._session = session
        self._go_back = go_back
        self._recorder = FinishRecorder(session.line_session)
        self._has_been_at_the_line = False
        self._is_switched_off = False
        self._latest_tap: Change | None = None
        self._alarm = Button(_USUAL_WORDS, go_back, "alert")
        self._alarm.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        stop_button = Button("Stop timing here", self._switch_off)
        for button in (self._alarm, stop_button):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row((self._alarm, 1), stop_button, spacing=TIGHT))
        self._space_bar = SpaceBar(self, self._should_leave_space_alone)
        self._space_bar.pressed.connect(self._tap)
        self.hide()

    def update_view(self, is_at_the_line: bool) -> None:
        """Show or hide the bar. Call this often, and whenever the page is turned."""
        self._space_bar.note_awake()
        if is_at_the_line:
            self._has_been_at_the_line = True
            self._is_switched_off = False
        if not QApplication.activeModalWidget():
            self._latest_tap = None
        is_wanted = not (is_at_the_line or self._is_switched_off) and self._session.is_in_mid_race
        may_be_timekeeper = self._has_been_at_the_line and not self._recorder.pairing.taps
        if is_wanted and self._is_timekeeper():
            self._alarm.setText(self._timekeepers_words())
            self.show()
        elif is_wanted and may_be_timekeeper:
            self._alarm.setText(_WORDS_WITHOUT_SPACE)
            self.show()
        else:
            self.hide()

    def keep_room(self, is_wanted: bool) -> None:
        """Say whether the bar takes up its room while hidden, so that showing it moves nothing."""
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(is_wanted)
        self.setSizePolicy(policy)

    def showEvent(self, _: QShowEvent) -> None:
        self._space_bar.set_listening(True)

    def hideEvent(self, _: QHideEvent) -> None:
        self._space_bar.set_listening(False)

    def _is_timekeeper(self) -> bool:
        line_session = self._session.line_session
        for tap in reversed(self._recorder.pairing.taps):
            if change := line_session.line.change_that_took(tap):
                return line_session.is_own(change)
        start = line_session.line.first_start
        return start is not None and line_session.is_own(start)

    def _should_leave_space_alone(self) -> bool:
        is_ticking = isinstance(QApplication.focusWidget(), QCheckBox)
        return is_ticking or _is_in_mid_text() or not self._is_timekeeper()

    def _timekeepers_words(self) -> str:
        if self._latest_tap:
            return f"TOOK A TIME. {self._latest_tap.words}. Close the dialog, and go back"
        return _USUAL_WORDS

    def _tap(self, delay: int) -> None:
        self._latest_tap = self._recorder.tap(delay)
        self._session.send_now()
        if QApplication.activeModalWidget():
            self._alarm.setText(self._timekeepers_words())
        else:  # The number comes next, and on this page it would mean something else.
            self._go_back()

    def _switch_off(self) -> None:
        self._is_switched_off = True
        self.hide()


def _is_in_mid_text() -> bool:
    """Whether the cursor comes after some text, where a space would be part of what is typed."""
    focused = QApplication.focusWidget()
    if isinstance(focused, QLineEdit):
        return focused.cursorPosition() > 0 and focused.selectedText() != focused.text()
    return isinstance(focused, QPlainTextEdit)
