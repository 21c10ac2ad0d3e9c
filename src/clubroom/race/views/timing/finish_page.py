"""The Finish line page."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted
from clubroom.common.qt.desk.inputs import CheckBoxInput
from clubroom.common.qt.keys import add_shortcut, label_with_key
from clubroom.common.qt.layout import TIGHT, column, group
from clubroom.common.qt.widgets import Button, WarningLabel
from clubroom.race.controller.timing.line_warnings import list_warnings
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.controller.timing.start_control import StartControl
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.views.timing.clock_panel import START_KEYS, ClockPanel
from clubroom.race.views.timing.pairing_panel import PairingPanel
from clubroom.race.views.timing.space_bar import SpaceBar
from clubroom.race.views.timing.wording import entries_to_approve, line_warnings
from clubroom.race.views.window.page import PageContext, RacePage

# Counting the flagged rows takes a look at every number, so it is not done on every tick.
_TICKS_BETWEEN_FLAG_COUNTS = 10
_NUMBER_TAKES_TIME_KEY = "Ctrl+T"


class FinishPage(RacePage):
    """The window's page on which finishers are timed: Space takes a time, and Enter a number (R2).

    Nothing here waits for the database. The page redraws itself from the finish line's session on
    each of the race session's ticks. Its buttons never take the focus, which must stay in the
    number field.
    """

    never_waits = True

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._session = context.session
        self._recorder = FinishRecorder(self._line_session)
        self._tick_count = 0
        self._flagged_count = 0
        self._list_warnings: list[str] = []

        tap_controls = self._build_tap_controls()
        self._panel = PairingPanel(self._theme, self._line_session, TimeSource.TAPPED, tap_controls)
        self._panel.recorded.connect(self._session.send_now)
        self._panel.number_entered.connect(self._time_the_number)
        self._lost_focus_alarm = Button(
            "KEYS ARE NOT REACHING\nTHE FINISH LINE. Click here.", self.begin, "alarm"
        )
        self._lost_focus_alarm.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._warning = WarningLabel()
        self._clocks = ClockPanel(self._line_session, self._start_clock)
        self._panel.add_above_tables(
            column(self._clocks.other_clocks, self._lost_focus_alarm, self._warning, spacing=TIGHT)
        )
        self.set_contents((self._panel, 1), self._clocks)

        add_shortcut(self, self._start_clock, *START_KEYS)
        add_shortcut(self, self._number_takes_time.toggle, _NUMBER_TAKES_TIME_KEY)
        self._space_bar = SpaceBar(self)
        self._space_bar.pressed.connect(self._tap)
        context.timer.ticked.connect(self._tick)

    def _build_tap_controls(self) -> QWidget:
        tap_button = Button("Take a time (Space)", self._tap, "primary")
        tap_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._number_takes_time = CheckBoxInput(
            label_with_key("A number takes the time too", _NUMBER_TAKES_TIME_KEY)
        )
        self._number_takes_time.setToolTip(
            "For one person with a scanner. A time taken in the last minute is used first."
        )
        self._number_takes_time.setChecked(self._recorder.scans_take_times)
        self._number_takes_time.toggled.connect(self._recorder.let_scans_take_times)
        self._number_takes_time.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return group(column(tap_button, self._number_takes_time, spacing=0))

    def load(self, progress: Progress) -> None:
        """Read nothing, since the session keeps the finish line up to date."""

    def take(self, loaded: object) -> None:
        """Ignore what was loaded, so that the page stays usable when the database is not."""

    def refresh(self) -> None:
        self.about_to_load.emit()
        self._tick()

    def begin(self) -> None:
        self.activateWindow()
        self._panel.setFocus()
        self._tick()

    def focus_search(self) -> None:
        """Go to the row of the number that has been typed, since this page has no search field."""
        self.begin()
        self._panel.find_number()

    def showEvent(self, _: QShowEvent) -> None:
        self._space_bar.set_listening(True)

    def hideEvent(self, _: QHideEvent) -> None:
        self._space_bar.set_listening(False)

    def focusNextPrevChild(self, _: bool) -> bool:
        """Treat Tab as Enter. Some scanners end with Tab, and a cold finger may find it."""
        self._panel.enter_number()
        return True

    def _tap(self, delay: int = 0) -> None:
        """Take a time for a key that went down `delay` milliseconds ago."""
        self._panel.attempt(lambda: self._recorder.tap(delay))
        self._show_summary()

    def _time_the_number(self) -> None:
        """Take a time for the number just entered, if that is wanted and none is waiting for it."""
        if self._number_takes_time.isChecked() and self._recorder.last_number_needs_time():
            self._panel.attempt(
                lambda: self._recorder.time_last_number(self._space_bar.latest_delay)
            )
        self._show_summary()

    def _start_clock(self) -> None:
        self._panel.attempt(StartControl(self._line_session).start_everyone_now)
        self._tick()

    def _tick(self) -> None:
        """Bring the clock, the warnings and the lists up to date."""
        self._space_bar.note_awake()
        if not self.isVisible():
            return
        self._clocks.update_view()
        self._lost_focus_alarm.setVisible(not self._panel.field.hasFocus())
        self._panel.update_view()
        if self._tick_count % _TICKS_BETWEEN_FLAG_COUNTS == 0:
            self._flagged_count = len(self._recorder.flagged_rows())
            self._list_warnings = list_warnings(self._line_session)
        self._warning.warn(" ".join(line_warnings(self._line_session) + self._list_warnings))
        self._tick_count += 1
        self._show_summary()

    def _show_summary(self) -> None:
        parts = [self._panel.tally]
        if self._flagged_count:
            parts.append(f"{counted(self._flagged_count, 'row')} flagged")
        if entry_count := self._session.waiting_entry_count:
            parts.append(entries_to_approve(entry_count))
        parts.append("↑ ↓ choose a row to mend, Esc lets go")
        self.summarise(" · ".join(parts))
