"""The panel in which finishers' numbers are typed, paired with their times, and mended."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QKeyCombination, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLayout, QWidget

from clubroom.common.domain.columns import Column, pick_columns
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted
from clubroom.common.qt.held_keys import held_key_guard
from clubroom.common.qt.keys import spell_keys_in
from clubroom.common.qt.layout import GAP, TIGHT, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Card, ElidedLabel, Paragraph, TextField
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.controller.timing.undo_history import UndoHistory
from clubroom.race.forms.timing import read_optional_time
from clubroom.race.model.timing.finish_line import LogEntry
from clubroom.race.model.timing.marks import Change, bib_text
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.wave_summary import WaveSummary
from clubroom.race.views.timing.columns import ARRIVAL_COLUMNS, ARRIVAL_EVENT_COLUMN, log_columns
from clubroom.race.views.timing.key_pad import KeyCommand, KeyPad
from clubroom.race.views.timing.live_table import STRETCH, LiveTable

_ROWS_MOVED_BY_KEY = {
    "Up": -1,
    "Down": 1,
    "PgUp": -10,
    "PgDown": 10,
    "Ctrl+Up": -10,
    "Ctrl+Down": 10,
}
_UNDO_KEYS = ("Ctrl+Z",)
_REDO_KEYS = ("Ctrl+Y", "Ctrl+Shift+Z")
# In ems: row, time, number, name and flag.
_ARRIVAL_WIDTHS = (4, 5, 5, STRETCH, 9.8)
# The same with the event before the flag, where there are several.
_ARRIVAL_WIDTHS_WITH_EVENT = (4, 5, 5, STRETCH, 8.6, 9.8)
# In ems: when, desk, what and state.
_LOG_WIDTHS = (5.6, 5.5, STRETCH, 5.6)


class NumberField(TextField):
    """The field for a finisher's number. It leaves undo, redo, Up and Down to the panel's lists.

    On a Mac, a plain field would keep Up and Down to move its own cursor.
    """

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if _key_name(event) in (*_UNDO_KEYS, *_REDO_KEYS, *_ROWS_MOVED_BY_KEY):
            event.ignore()
        else:
            super().keyPressEvent(event)


class _DataVersion(NamedTuple):
    """What the panel compares to learn whether its tables are out of date."""

    last_logged: LogEntry | None
    # The entries are replaced whenever they change, and are too many to compare.
    entries_id: int
    waves: Sequence[WaveSummary]


class PairingPanel(QWidget):
    """A field for finishers' numbers, beside a table that pairs the numbers with the times (R2).

    The finish line and the stopwatch dialog each have one, for their own `source` of times. Every
    mend is one key, which acts on the chosen row or else on the last. None opens a dialog, since
    runners keep arriving. `above` is a widget to put over the buttons.
    """

    # Any change was made to the lists.
    recorded = Signal()
    number_entered = Signal()

    def __init__(
        self,
        theme: Theme,
        line_session: FinishLineSession,
        source: TimeSource,
        above: QWidget | None = None,
    ) -> None:
        super().__init__()
        self._line_session = line_session
        self._source = source
        self._recorder = FinishRecorder(line_session, source)
        self._history = UndoHistory(line_session)
        self._shown_version: _DataVersion | None = None
        self._shows_events = False
        # Whether the latest change made here was to the numbers, which may be far behind the times.
        self._follows_numbers = False

        self.field = NumberField("Number", role="giant")
        self.field.setPlaceholderText("Number")
        self._latest_finisher = ElidedLabel(role="display")
        self._message = Paragraph(role="strong")
        self._arrivals = LiveTable(
            theme, "Arrivals", ARRIVAL_COLUMNS, _ARRIVAL_WIDTHS, self._recorder.arrival
        )
        self._log = LiveTable(
            theme,
            "Log",
            _brief_log_columns(line_session),
            _LOG_WIDTHS,
            lambda index: line_session.line.log[index],
        )
        self._log.hide()
        commands = self._commands()
        self._command_by_key = {key: command for command in commands for key in command.keys}
        key_pad = KeyPad(theme, commands, above)

        controls = column(
            self.field, self._latest_finisher, self._message, (key_pad, 1), spacing=TIGHT
        )
        self._tables = column((self._arrivals, 1), (self._log, 1), spacing=TIGHT)
        self.setLayout(row((Card(controls, GAP), 3), (Card(self._tables, GAP), 5)))
        self.setFocusProxy(self.field)
        self.update_view()

    @property
    def tally(self) -> str:
        """The length of each list in words, such as `12 times, 11 numbers`."""
        pairing = self._recorder.pairing
        return f"{counted(len(pairing.taps), 'time')}, {counted(len(pairing.bibs), 'number')}"

    def add_above_tables(self, warnings: QLayout) -> None:
        """Put warnings over the tables, where they neither move nor crowd the buttons."""
        self._tables.insertLayout(0, warnings)

    def attempt(self, use_case: Callable[[], Change]) -> bool:
        """Make a change, show what was done or why it was refused, and return whether it was."""
        time_count = len(self._recorder.pairing.taps)
        try:
            change = use_case()
        except ClubroomError as error:
            self._message.show_text(f"▲  {error}", ink="bad")
            return False
        self._follows_numbers = len(self._recorder.pairing.taps) == time_count
        self._message.show_text(f"{change.words}.", ink="muted")
        self.recorded.emit()
        self.update_view()
        return True

    def update_view(self) -> None:
        """Bring the tables up to date. This is cheap when nothing has changed."""
        log = self._line_session.line.log
        version = _DataVersion(
            last_logged=log[-1] if log else None,
            entries_id=id(self._line_session.entries),
            waves=self._line_session.waves,
        )
        if version == self._shown_version:
            return
        self._shown_version = version
        pairing = self._recorder.pairing
        followed = len(pairing.bibs) - 1 if self._follows_numbers and pairing.bibs else None
        self._arrivals.show_count(len(pairing), followed)
        self._show_events_if_several()
        self._log.show_count(len(log))
        self._show_latest_finisher()

    def enter_number(self) -> None:
        """Add the number in the field to the end of the list, if one has been typed."""
        if self.field.text().strip():
            self._attempt_with_typed(self._recorder.add_number)
            self.number_entered.emit()

    def find_number(self) -> None:
        """Choose the row that has the number in the field."""
        rows = self._recorder.pairing.rows_of(bib_text(self.field.text()))
        if rows:
            self.field.clear()
            self._choose_previous_among(rows)
        else:
            advice = spell_keys_in("Type a number that has finished, and then {Ctrl+F}.")
            self._message.show_text(advice, "muted")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = _key_name(event)
        table = self._log if self._log.isVisible() else self._arrivals
        if key in _ROWS_MOVED_BY_KEY:
            table.move_by(_ROWS_MOVED_BY_KEY[key])
        elif key == "Esc" and (self.field.text() or table.chosen is not None):
            self.field.clear()
            table.choose(None)
        elif key in ("Return", "Enter"):
            self.enter_number()
        elif key not in self._command_by_key:
            event.ignore()
        elif not held_key_guard(self).is_repeat(event):
            self._command_by_key[key].run()

    def _commands(self) -> list[KeyCommand]:
        """List the mends. Each function key has a twin, for laptops on which it needs Fn.

        The twins have Shift because a scanner types control codes as Ctrl with a letter.
        """
        return [
            KeyCommand(("F3", "Ctrl+Shift+I"), "Insert number", self._insert_number),
            KeyCommand(("F4", "Ctrl+Shift+D"), "Delete number", self._delete_number),
            KeyCommand(("F6", "Ctrl+Shift+P"), "Insert time", self._insert_time),
            KeyCommand(("F7", "Ctrl+Shift+X"), "Delete time", self._delete_time),
            KeyCommand(("F2", "Ctrl+Shift+C"), "Change number", self._change_number),
            KeyCommand(("F8", "Ctrl+Shift+S"), "Swap", self._swap),
            KeyCommand(_UNDO_KEYS, "Undo", self._undo),
            KeyCommand(_REDO_KEYS, "Redo", self._redo),
            KeyCommand(("F9", "Ctrl+Shift+J"), "Go to a flag", self._go_to_flag),
            KeyCommand(("Ctrl+L",), "Log", self._toggle_log),
        ]

    def _attempt_with_typed(self, use_case: Callable[[str], Change]) -> None:
        """Make a change from the text in the field, which is kept if the change is refused."""
        if self.attempt(lambda: use_case(self.field.text())):
            self.field.clear()
        else:
            self.field.selectAll()  # Or else the next finisher's number would be joined to it.

    def _insert_number(self) -> None:
        chosen = self._arrivals.chosen
        position = len(self._recorder.pairing.bibs) if chosen is None else chosen
        self._attempt_with_typed(lambda typed: self._recorder.add_number(typed, position))

    def _delete_number(self) -> None:
        self.attempt(lambda: self._recorder.remove_number(self._arrivals.chosen))

    def _insert_time(self) -> None:
        chosen = self._arrivals.chosen
        entry = self._recorder.entry_in(chosen)
        self._attempt_with_typed(
            lambda typed: self._recorder.insert_time(read_optional_time(typed, entry), chosen)
        )

    def _delete_time(self) -> None:
        self.attempt(lambda: self._recorder.remove_time(self._arrivals.chosen))

    def _change_number(self) -> None:
        chosen = self._arrivals.chosen
        self._attempt_with_typed(lambda typed: self._recorder.change_number(typed, chosen))

    def _swap(self) -> None:
        self._attempt_with_typed(self._swap_chosen_with)

    def _swap_chosen_with(self, typed: str) -> Change:
        """Swap the chosen number with the typed one, or if none is typed with the one above."""
        if not typed.strip():
            return self._recorder.swap(self._arrivals.chosen)
        rows = self._recorder.pairing.rows_of(bib_text(typed))
        if not rows:
            raise ClubroomError("That number is not in the list.", "Check it.")
        return self._recorder.swap(self._arrivals.chosen, rows[0])

    def _undo(self) -> None:
        """Undo the change that is chosen in the log, or else the latest one."""
        if self._log.isVisible() and self._log.chosen is not None:
            serial = self._log.chosen + 1  # The log numbers its changes from 1.
            self.attempt(lambda: self._history.reverse(serial))
        else:
            self.attempt(lambda: self._history.undo(self._source))

    def _redo(self) -> None:
        self.attempt(lambda: self._history.redo(self._source))

    def _go_to_flag(self) -> None:
        rows = self._recorder.flagged_rows()
        if rows:
            self._choose_previous_among(rows)
        else:
            self._show_log(is_wanted=False)
            self._message.show_text("No number is flagged.", ink="good")

    def _toggle_log(self) -> None:
        self._show_log(is_wanted=self._log.isHidden())

    def _show_log(self, *, is_wanted: bool) -> None:
        """Show either the log or the arrivals, which share one place."""
        self._log.setVisible(is_wanted)
        self._arrivals.setVisible(not is_wanted)

    def _choose_previous_among(self, rows: Sequence[int]) -> None:
        """Choose the nearest of these rows above the chosen one, or failing that the last."""
        self._show_log(is_wanted=False)
        chosen = self._arrivals.chosen
        count_above = 0 if chosen is None else bisect_left(rows, chosen)
        self._arrivals.choose(rows[count_above - 1] if count_above else rows[-1])

    def _show_events_if_several(self) -> None:
        has_several = len(self._line_session.events) > 1
        if has_several == self._shows_events:
            return
        self._shows_events = has_several
        if has_several:
            *others, flag = ARRIVAL_COLUMNS
            columns = [*others, ARRIVAL_EVENT_COLUMN, flag]
            self._arrivals.show_columns(columns, _ARRIVAL_WIDTHS_WITH_EVENT)
        else:
            self._arrivals.show_columns(ARRIVAL_COLUMNS, _ARRIVAL_WIDTHS)

    def _show_latest_finisher(self) -> None:
        """Show the last number in the list, with its runner's name or what is wrong with it."""
        numbers = self._recorder.pairing.bibs
        if not numbers:
            self._latest_finisher.show_text("", ink="good")
            return
        number = numbers[-1].text
        arrival = self._recorder.arrival(len(numbers) - 1)
        if arrival.flag:
            self._latest_finisher.show_text(f"{number}  {arrival.flag}", ink="bad")
        elif arrival.entry:
            self._latest_finisher.show_text(f"{number}  {arrival.entry.name}", ink="good")
        else:
            self._latest_finisher.show_text(number, ink="good")


def _brief_log_columns(line_session: FinishLineSession) -> list[Column[LogEntry]]:
    """Return the log's columns without the serial number, and with times but not dates."""
    when, *others = pick_columns(log_columns(line_session), "when desk what state")

    def time_of_day(logged: LogEntry) -> str:
        _date, time = when.text(logged).split(" ")
        return time

    return [when._replace(value=time_of_day), *others]


def _key_name(event: QKeyEvent) -> str:
    """Spell a key with its modifiers, such as `Ctrl+Z`. The number pad's keys are like the rest."""
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    return QKeySequence(QKeyCombination(modifiers, Qt.Key(event.key()))).toString()
