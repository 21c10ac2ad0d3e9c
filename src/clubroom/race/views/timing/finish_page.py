"""The finish line."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShortcut, QShowEvent

from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted
from clubroom.common.qt.desk.inputs import CheckBoxInput
from clubroom.common.qt.layout import TIGHT, column, group, row
from clubroom.common.qt.widgets import Button, Label, WarningLabel
from clubroom.race.controller.timing.logbook import Logbook
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.model.timing.marks import MAIN_START
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.views.timing.pairing_panel import PairingPanel
from clubroom.race.views.timing.space_bar import SpaceBar
from clubroom.race.views.timing.wording import clock_face, line_warnings
from clubroom.race.views.window.page import PageContext, RacePage

_TICKS_BETWEEN_COUNTS = 10


class FinishPage(RacePage):
    """Space takes a time and Enter a number (R2). Nothing here waits for the database."""

    never_waits = True

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._session = context.session
        self._finish = self._session.finish
        self._recorder = FinishRecorder(self._finish)
        self._ticks = self._flagged = 0
        self._with_time = CheckBoxInput("A number takes the time too (Ctrl+T)")
        self._with_time.setToolTip(
            "For one person with a scanner. A time that is waiting is used first."
        )
        tapping = Button("Take a time (Space)", self._tap, "primary")
        beside = group(column(tapping, self._with_time, spacing=0))
        self._panel = PairingPanel(self._theme, self._finish, TimeSource.TAPPED, beside)
        self._panel.recorded.connect(self._session.hurry)
        self._panel.number_entered.connect(self._time_the_number)
        self._alarm = Button(
            "KEYS ARE NOT REACHING THE FINISH LINE. Click here.", self.begin, "alarm"
        )
        self._trouble = WarningLabel()
        self._clock = Label(role="giant", ink="accent")
        self._clock.setAccessibleName("Race clock")
        self._starting = Button("Start the clock (F12)", self._start, "primary")
        for each in (self._with_time, tapping, self._alarm, self._starting):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        QShortcut("F12", self, self._start, autoRepeat=False)
        QShortcut("Ctrl+T", self, self._with_time.toggle, autoRepeat=False)
        self._space = SpaceBar(self)
        self._space.pressed.connect(self._tap)
        contents = column(self._alarm, self._trouble, (self._panel, 1), spacing=TIGHT)
        self.set_contents((contents, 1), group(row(self._starting, self._clock)))
        self._session.ticked.connect(self._tick)

    def load(self, progress: Progress) -> None:
        """The session does that."""

    def take(self, loaded: object) -> None:
        """Likewise."""

    def refresh(self) -> None:
        self._tick()

    def begin(self) -> None:
        self.activateWindow()
        self._panel.setFocus()
        self._tick()

    def focus_search(self) -> None:
        self.begin()
        self._panel.find_number()

    def showEvent(self, _: QShowEvent) -> None:
        self._space.set_listening(True)

    def hideEvent(self, _: QHideEvent) -> None:
        self._space.set_listening(False)

    def focusNextPrevChild(self, _: bool) -> bool:
        """Some scanners end with Tab, and a cold finger may find it."""
        self._panel.enter_number()
        return True

    def _tap(self, delay: int = 0) -> None:
        self._panel.attempt(lambda: self._recorder.tap(delay))
        self._summarise()

    def _time_the_number(self) -> None:
        pairing = self._recorder.pairing
        if self._with_time.isChecked() and len(pairing.bibs) > len(pairing.taps):
            self._tap(self._space.latest_delay)
        self._summarise()

    def _start(self) -> None:
        self._panel.attempt(lambda: Logbook(self._finish).start(MAIN_START))
        self._tick()

    def _tick(self) -> None:
        self._space.note_awake()
        if not self.isVisible():
            return
        finish, self._ticks = self._finish, self._ticks + 1
        self._clock.setText(clock_face(finish.starts, finish.clock.now()))
        self._starting.setVisible(MAIN_START not in finish.line.guns)
        self._alarm.setVisible(not self._panel.field.hasFocus())
        self._trouble.warn(" ".join(line_warnings(finish)))
        self._panel.update_view()
        if self._ticks % _TICKS_BETWEEN_COUNTS == 1:  # It takes a look at every number.
            self._flagged = len(self._recorder.flagged_rows())
        self._summarise()

    def _summarise(self) -> None:
        flagged = f" · {counted(self._flagged, 'row')} flagged" * bool(self._flagged)
        self.summarise(f"{self._panel.tally}{flagged} · ↑ ↓ choose a row to mend, Esc lets go")
