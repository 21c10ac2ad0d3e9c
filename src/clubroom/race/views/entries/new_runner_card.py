"""The quick entry form that stands beside the list of runners."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Signal

from clubroom.common.domain.text import listed
from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.desk.page import TaskPage
from clubroom.common.qt.layout import (
    GAP,
    TIGHT,
    clear,
    column,
    group,
    row,
    scrolling,
    tab_in_reading_order,
)
from clubroom.common.qt.widgets import Card, Label, WarningLabel
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.forms.extra_columns import read_whole_entry
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.model.entries.runner import Entry, Runner
from clubroom.race.views.entries.runner_form import RunnerForm

_MOST_LOOKALIKES_NAMED = 3
_SCROLL_BAR_WIDTH = 16  # In pixels.


class NewRunnerCard(Card):
    """The card in which a queue of runners is registered (R1), with a warning of duplicates.

    Its buttons act through `page`, so that the page shows their news.
    """

    registered = Signal(object)  # With the new `Runner`.

    def __init__(self, page: TaskPage, desk: RaceDesk) -> None:
        contents = column(spacing=TIGHT)
        super().__init__(contents, GAP)
        self._page = page
        self._desk = desk
        # What the form held when it drew a warning of a duplicate, while that warning stands.
        self._entry_warned_of: FormData | None = None
        self._shows_optional_rows = False

        self._duplicate_warning = WarningLabel()
        self._add_button = page.button("Add", self._add, "primary")
        self._details_button = page.button("", self._toggle_optional_rows, "quiet")
        self._form_place = column()
        self._build_form(kept=())

        contents.addWidget(Label("New runner", "heading"))
        contents.addWidget(scrolling(group(column(self._form_place, None))), 1)
        contents.addWidget(self._duplicate_warning)
        contents.addLayout(row(self._details_button, None, self._add_button, spacing=0))

    def minimumSizeHint(self) -> QSize:
        """Be as wide as the form needs, so that it never has to be scrolled sideways."""
        width = self._form.minimumSizeHint().width() + 2 * GAP + _SCROLL_BAR_WIDTH
        return super().minimumSizeHint().expandedTo(QSize(width, 0))

    def focus(self) -> None:
        self._form.focus()

    def catch_up(self, charities: Iterable[str], clubs: Iterable[str]) -> None:
        """Follow the race's events and kept columns, and suggest these names."""
        roster = self._desk.roster
        if list(roster.extra_columns) != list(self._form.kept):
            self._rebuild_form(roster.extra_columns)
        self._form.suggest(charities, clubs)
        self._form.offer_events(roster.race.events)

    def _rebuild_form(self, kept: Sequence[ExtraColumn]) -> None:
        typed = self._form.typed
        focused = self.window().focusWidget()
        had_focus = focused is not None and self._form.isAncestorOf(focused)
        self._build_form(kept)
        self._form.offer_events(self._desk.roster.race.events)
        self._form.fill(typed)
        tab_in_reading_order(self._page)
        if had_focus:
            self._form.focus()

    def _build_form(self, kept: Sequence[ExtraColumn]) -> None:
        clear(self._form_place)
        self._form = RunnerForm(is_narrow=True, kept=kept)
        self._form.submitted.connect(partial(self._page.act, self._add))
        self._form.edited.connect(self._clear_duplicate_warning)
        self._form_place.addWidget(self._form)
        self._show_or_hide_optional_rows()

    def _toggle_optional_rows(self) -> None:
        self._shows_optional_rows = not self._shows_optional_rows
        self._show_or_hide_optional_rows()
        if self._shows_optional_rows:
            self._form.focus("phone")

    def _show_or_hide_optional_rows(self) -> None:
        are_shown = self._shows_optional_rows
        for optional_row in self._form.optional_rows:
            optional_row.setVisible(are_shown)
        self._details_button.setText("Fewer details" if are_shown else "More details")

    def _add(self) -> None:
        """Register the runner in the form. A likely duplicate must be submitted twice unchanged."""
        is_confirmed = self._form.typed == self._entry_warned_of
        self._clear_duplicate_warning()
        if not is_confirmed:
            lookalikes = self._form.attempt(self._find_lookalikes)
            if lookalikes is None:  # The form was refused, and shows why.
                return
            if lookalikes:
                self._warn_of_duplicate(lookalikes)
                return
        if runner := self._form.attempt(self._register):
            self._form.fill({"event": self._form.typed["event"]})  # The next is likely the same.
            self._form.focus()
            self.registered.emit(runner)

    def _find_lookalikes(self, typed: FormData) -> list[Runner]:
        return self._desk.registration.lookalikes(self._read_entry(typed))

    def _register(self, typed: FormData) -> Runner:
        return self._desk.registration.register(self._read_entry(typed))

    def _read_entry(self, typed: FormData) -> Entry:
        return read_whole_entry(typed, self._desk.settings.race().date, self._form.kept)

    def _warn_of_duplicate(self, lookalikes: Sequence[Runner]) -> None:
        self._entry_warned_of = self._form.typed
        self._add_button.setText("Add anyway")
        who = listed(lookalikes[:_MOST_LOOKALIKES_NAMED], "or")
        self._duplicate_warning.warn(f"This may be {who}, who is entered already.")

    def _clear_duplicate_warning(self) -> None:
        self._entry_warned_of = None
        self._add_button.setText("Add")
        self._duplicate_warning.warn(None)
