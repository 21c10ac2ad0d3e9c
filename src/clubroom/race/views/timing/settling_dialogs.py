"""The Race menu's dialogs for missing changes, and for times or numbers from two desks."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Self

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import GAP, TIGHT, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button, Paragraph, WarningLabel
from clubroom.race.controller.timing.double_timing import DoubleTiming
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.controller.timing.missing_changes import MissingChange, MissingChanges
from clubroom.race.controller.timing.number_order import NumberOrder
from clubroom.race.views.timing.columns import missing_change_columns
from clubroom.race.views.timing.wording import brought_in

_ABOUT_MISSING = (
    "This computer knows of these changes at the finish line, and the race does not have them. "
    "Bring them in if they belong to this race. Dismiss them if they were a rehearsal's or another "
    "year's, or have been put right by hand."
)
_ABOUT_TWO_DESKS = (
    "If both desks timed the same finishers, count one desk's times. The other's are kept as the "
    "stopwatch's, unless one has been imported. The log can undo this. Ask the other desk "
    "to stop taking times."
)


class MissingChangesPanel(QWidget):
    """The contents of the dialog that lists missing changes, to bring in or to dismiss (R10)."""

    def __init__(self, theme: Theme, session: FinishLineSession) -> None:
        super().__init__()
        self._clock = session.clock
        self._use_cases = MissingChanges(session)
        self._list = RecordList(
            theme,
            "Missing changes",
            missing_change_columns(session),
            identify=lambda missing: missing.change.id,
        )
        self._list.table.allow_multiple_selection()
        self._warning = WarningLabel()
        self._news = Paragraph(role="strong")
        self._list_buttons = [
            Button("Bring in", lambda: self._bring_in(self._list.selection)),
            Button("Dismiss", lambda: self._dismiss(self._list.selection)),
            Button("Bring in all", lambda: self._bring_in(self._shown)),
        ]
        self._dismiss_all = Button("Dismiss all", lambda: self._dismiss(self._shown))
        buttons = row(*self._list_buttons, self._dismiss_all, None, spacing=TIGHT)
        about = Paragraph(_ABOUT_MISSING, ink="muted")
        self.setLayout(column(about, self._warning, (self._list, 1), self._news, buttons))
        self._show_list()

    def _show_list(self) -> None:
        self._shown = self._use_cases.all()
        self._list.show_items(self._shown, "Nothing is missing.")
        doubt = self._clock.doubt
        self._warning.warn(doubt.cause if doubt else None)
        for button in self._list_buttons:
            button.setEnabled(bool(self._shown))
        self._dismiss_all.setEnabled(bool(self._shown or doubt))

    def _bring_in(self, wanted: Sequence[MissingChange]) -> None:
        self._news.setText(brought_in(self._use_cases.bring_in(wanted), len(wanted)))
        self._show_list()

    def _dismiss(self, seen: Sequence[MissingChange]) -> None:
        self._use_cases.dismiss(seen)
        self._news.setText("Dismissed.")
        self._show_list()


class TwoDesksPanel(QWidget):
    """The contents of a dialog that asks about two desks' lists, with a button for each answer."""

    def __init__(self, about: Paragraph, answers: Mapping[str, Callable[[], object]]) -> None:
        super().__init__()
        self._warning = WarningLabel()
        buttons = [self._button(text, use_case) for text, use_case in answers.items()]
        self.setLayout(column(about, *buttons, self._warning, None, spacing=GAP))

    @classmethod
    def about_times(cls, session: FinishLineSession) -> Self:
        """Ask whose times count, or refuse if none are mixed."""
        use_cases = DoubleTiming(session)
        answers: dict[str, Callable[[], object]] = {}
        for desk in use_cases.desks():
            name = desk.name.replace("&", "&&")  # One & would mark a shortcut.
            which = "this desk," if use_cases.is_this_desk(desk) else "the desk"
            text = f"Count only {which} {name} ({counted(len(desk.taps), 'time')})"
            answers[text] = partial(use_cases.keep_only, desk.name)
        answers["Count all: they timed different finishers"] = use_cases.keep_all
        return cls(Paragraph(_ABOUT_TWO_DESKS, ink="muted"), answers)

    @classmethod
    def about_numbers(cls, session: FinishLineSession) -> Self:
        """Ask whether late numbers stay where they are, or refuse if none are in doubt."""
        order = NumberOrder(session)
        answers = {"Yes: keep this order": order.keep, "No: move them down": order.move_down}
        return cls(Paragraph(f"{order.question()} The log can undo either answer."), answers)

    def _button(self, text: str, use_case: Callable[[], object]) -> Button:
        def choose() -> None:
            try:
                use_case()
            except ClubroomError as error:
                self._warning.warn(str(error))
            else:
                self.window().close()

        return Button(text, choose)
