"""The clocks at the top of the Finish line page."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.text import shortened
from clubroom.common.qt.keys import label_with_key, spell_all
from clubroom.common.qt.layout import row
from clubroom.common.qt.widgets import Button, Label, Paragraph
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.model.timing.marks import MAIN_START
from clubroom.race.views.timing.wording import running_clocks

START_KEYS = ("F12", "Ctrl+Shift+G")
_LONGEST_TITLE = 24


class ClockPanel(QWidget):
    """A large named clock for the main start, or else the first, and the button that fires it (R2).

    `other_clocks` is a line that has every other running start, for the page to place.
    """

    def __init__(self, session: FinishLineSession, fire_main_start: Callable[[], None]) -> None:
        super().__init__()
        self._session = session
        self._start_button = Button(
            label_with_key("Fire the main start", *START_KEYS), fire_main_start, "primary"
        )
        self._start_button.setToolTip(spell_all(*START_KEYS))
        self._start_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._title = Label(role="strong", ink="muted")
        self._reading = Label(role="giant", ink="accent")
        self._reading.setAccessibleName("Race clock")
        self.other_clocks = Paragraph(role="strong", ink="accent")
        self.other_clocks.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setLayout(row(self._start_button, self._title, self._reading))

    def update_view(self) -> None:
        """Show each start's clock as it now reads."""
        clocks = running_clocks(self._session)
        self._start_button.setVisible(self._is_main_start_awaited())
        if clocks:
            self._title.setText(shortened(clocks[0].title, _LONGEST_TITLE))
            self._reading.setText(clocks[0].reading)
        self._title.setVisible(bool(clocks))
        self._reading.setVisible(bool(clocks))
        others = [f"{shortened(each.title, _LONGEST_TITLE)} {each.reading}" for each in clocks[1:]]
        self.other_clocks.setText("   ·   ".join(others))
        self.other_clocks.setVisible(bool(others))

    def _is_main_start_awaited(self) -> bool:
        """Whether it has not gone. Once an event has its own start, it would start all the rest."""
        session = self._session
        has_event_start = any(map(session.starts.has_start_in, session.events))
        return MAIN_START not in session.line.guns and not has_event_start
