"""The two lists, one field, and the keys that mend them."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QKeyCombination, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.columns import Column
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted
from clubroom.common.qt.held_keys import HeldKeys
from clubroom.common.qt.layout import GAP, TIGHT, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Card, ElidedLabel, Paragraph, TextField
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.controller.timing.logbook import Logbook
from clubroom.race.controller.timing.recorder import Arrival, FinishRecorder
from clubroom.race.model.timing.finish_line import LogEntry
from clubroom.race.model.timing.marks import Change, bib_text
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.views.timing.columns import ARRIVAL_COLUMNS, log_columns
from clubroom.race.views.timing.key_pad import KeyPad
from clubroom.race.views.timing.live_table import LiveTable

_STEPS = {"Up": -1, "Down": 1, "PgUp": -10, "PgDown": 10}


class NumberField(TextField):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Undo and redo are for the lists."""
        is_for_lists = _name_of(event) in ("Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z")
        event.ignore() if is_for_lists else super().keyPressEvent(event)


class PairingPanel(QWidget):
    """Every mend is one key, on the chosen row or else the last. None opens a dialog (R2)."""

    recorded = Signal()
    number_entered = Signal()

    def __init__(
        self,
        theme: Theme,
        finish: FinishLineSession,
        source: TimeSource,
        above: QWidget | None = None,
    ) -> None:
        super().__init__()
        self._finish, self._source = finish, source
        self._recorder, self._logbook = FinishRecorder(finish, source), Logbook(finish)
        self._shown: object = None
        self._held = HeldKeys()
        self.field = NumberField("Number", role="giant")
        self.field.setPlaceholderText("Number")
        self._name, self._news = ElidedLabel(role="display"), Paragraph(role="strong")
        self._rows = LiveTable(
            theme, "Arrivals", ARRIVAL_COLUMNS, (4, 5, 5, 0, 9.8), self._recorder.arrival
        )
        self._log = LiveTable(
            theme, "Log", _brief_log(finish), (5.6, 5.5, 0, 5.6), lambda n: finish.line.log[n]
        )
        self._log.hide()
        self._keys = self._mends()
        controls = KeyPad(theme, self._keys, above)
        side = column(self.field, self._name, self._news, (controls, 1), spacing=TIGHT)
        self.setLayout(row((Card(side, GAP), 3), (Card(column(self._rows, self._log), GAP), 5)))
        self.setFocusProxy(self.field)
        self.update_view()

    @property
    def tally(self) -> str:
        pairing = self._recorder.pairing
        return f"{counted(len(pairing.taps), 'time')}, {counted(len(pairing.bibs), 'number')}"

    def attempt(self, use_case: Callable[[], Change]) -> bool:
        try:
            self._news.show_text(f"{use_case().words}.", "muted")
        except ClubroomError as error:
            self._news.show_text(f"⚠  {error}", "bad")
            return False
        self.recorded.emit()
        self.update_view()
        return True

    def update_view(self) -> None:
        finish, pairing = self._finish, self._recorder.pairing
        if (state := (finish.line.log[-1:], id(finish.entries), finish.waves)) != self._shown:
            self._shown = state
            self._rows.show_count(len(pairing))
            self._log.show_count(len(finish.line.log))
            latest = self._recorder.arrival(len(pairing.bibs) - 1) if pairing.bibs else None
            self._name.show_text(_latest_words(latest), "bad" if latest and latest.flag else "good")

    def enter_number(self) -> None:
        if self.field.text().strip():
            self._mend(lambda typed, _: self._recorder.add_number(typed))
            self.number_entered.emit()

    def find_number(self) -> None:
        if rows := self._recorder.pairing.rows_of(bib_text(self.field.text())):
            self.field.clear()
            self._go_back_among(rows)
        else:
            self._news.show_text("Type a number that has finished, and then Ctrl+F.", "muted")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, table = _name_of(event), self._log if self._log.isVisible() else self._rows
        if key in _STEPS:
            table.move_by(_STEPS[key])
        elif key == "Esc" and (self.field.text() or table.chosen is not None):
            self.field.clear()
            table.choose(None)
        elif key in ("Return", "Enter"):
            self.enter_number()
        elif key not in self._keys:
            event.ignore()
        elif self._held.is_fresh_press(event):
            self._keys[key][1]()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._held.is_fresh_press(event)

    def _mends(self) -> dict[str, tuple[str, Callable[[], object]]]:
        recorder, mend = self._recorder, self._mend
        return {
            "F3": ("Insert number", partial(mend, self._insert_number)),
            "F4": (
                "Delete number",
                lambda: self.attempt(lambda: recorder.remove_number(self._rows.chosen)),
            ),
            "F6": ("Insert time", partial(mend, recorder.insert_time)),
            "F7": (
                "Delete time",
                lambda: self.attempt(lambda: recorder.remove_time(self._rows.chosen)),
            ),
            "F2": ("Change number", partial(mend, recorder.change_number)),
            "F8": ("Swap", partial(mend, self._swap)),
            "Ctrl+Z": ("Undo", partial(self.attempt, self._undo)),
            "Ctrl+Y": ("Redo", partial(self.attempt, partial(self._logbook.redo, self._source))),
            "F9": ("Go to a flag", lambda: self._go_back_among(recorder.flagged_rows())),
            "Ctrl+L": ("Log", lambda: self._show_log(self._log.isHidden())),
        }

    def _mend(self, use_case: Callable[[str, int | None], Change]) -> bool:
        """With what has been typed, which stays if it is refused."""
        if is_done := self.attempt(lambda: use_case(self.field.text(), self._rows.chosen)):
            self.field.clear()
        return is_done

    def _insert_number(self, typed: str, row: int | None) -> Change:
        return self._recorder.add_number(
            typed, len(self._recorder.pairing.bibs) if row is None else row
        )

    def _swap(self, typed: str, row: int | None) -> Change:
        others = self._recorder.pairing.rows_of(bib_text(typed)) if typed.strip() else [None]
        if not others:
            raise ClubroomError("That number is not in the list.", "Check it.")
        return self._recorder.swap(row, others[0])

    def _undo(self) -> Change:
        if self._log.isVisible() and self._log.chosen is not None:
            return self._logbook.reverse(self._log.chosen + 1)
        return self._logbook.undo(self._source)

    def _go_back_among(self, rows: list[int]) -> None:
        """To the one above the chosen row, and round again from the last."""
        self._show_log(False)
        chosen = self._rows.chosen
        if rows:
            self._rows.choose(rows[-1 if chosen is None else bisect_left(rows, chosen) - 1])
        else:
            self._news.show_text("No number is flagged.", "good")

    def _show_log(self, is_wanted: bool) -> None:
        self._log.setVisible(is_wanted)
        self._rows.setVisible(not is_wanted)


def _latest_words(arrival: Arrival | None) -> str:
    if not (arrival and arrival.pair.bib):
        return ""
    name = arrival.entry.name if arrival.entry else None
    return "  ".join(filter(None, (arrival.pair.bib.text, arrival.flag or name)))


def _brief_log(finish: FinishLineSession) -> list[Column[LogEntry]]:
    _, when, *others = log_columns(finish)
    return [when._replace(value=lambda each: when.value(each).partition(" ")[2]), *others]


def _name_of(event: QKeyEvent) -> str:
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    return QKeySequence(QKeyCombination(modifiers, Qt.Key(event.key()))).toString()
