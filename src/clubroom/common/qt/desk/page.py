"""The page of one task."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.preview import preview
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.layout import GAP, TIGHT, Item, column, row, tab_in_reading_order
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.paper.printing import Document
from clubroom.common.qt.widgets import Button, Card, ElidedLabel, Label, WarningLabel

Result = TypeVar("Result")


class TaskPage(QWidget):
    """One task. A subclass gives its contents, and says how to `load` and `present` them."""

    changed = Signal()
    # Whether turning to it must not wait for the database.
    never_waits = False

    def __init__(self, theme: Theme, title: str) -> None:
        super().__init__()
        self._theme = theme
        self._title = title
        self._summary = ElidedLabel(ink="muted")
        self._news = ElidedLabel(role="strong", ink="good")
        self._notice = WarningLabel()
        self._search: QWidget | None = None
        self._is_loaded = self._is_troubled = False

    @property
    def is_unsaved(self) -> bool:
        """Whether leaving would lose changes that look as if they were made."""
        return False

    def load(self, progress: Progress) -> Any:
        """Runs off the interface thread."""
        raise NotImplementedError

    def present(self, loaded: Any) -> None:
        raise NotImplementedError

    def begin(self) -> None:
        """Put the focus where work starts."""
        self.focus_search()

    def focus_search(self) -> None:
        if self._search:
            self._search.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def refresh(self) -> None:
        try:
            self.take(run_in_background(self, "Reading…", self.load))
        except ClubroomError as error:
            self.take(error)

    def take(self, loaded: object) -> None:
        """What `load` gave or raised. A page that has never been loaded can't be used."""
        if isinstance(loaded, ClubroomError):
            self._notice.warn(str(loaded))
            self._is_troubled = True
        else:
            if self._is_troubled:
                self._notice.warn(None)
            self.present(loaded)
            self._is_loaded, self._is_troubled = True, False
        self.setEnabled(self._is_loaded)

    def set_contents(self, contents: Item, *buttons: QWidget) -> None:
        title = column(Label(self._title, "title"), self._summary, spacing=0)
        heading = row((title, 1), *buttons, spacing=TIGHT)
        self.setLayout(column(heading, self._notice, contents, self._news, spacing=TIGHT + 2))
        tab_in_reading_order(self)

    def list_card(
        self, records: RecordList[Any], *buttons: Item, beside: Sequence[Item] = ()
    ) -> Card:
        """A list under its search field and over its buttons."""
        self._search = self._search or records.search
        top = row((records.search, 1), *beside, spacing=TIGHT)
        parts: list[Item] = [
            top,
            (records, 1),
            *[row(*buttons, None, spacing=TIGHT)] * bool(buttons),
        ]
        card = Card(column(*parts, spacing=TIGHT + 2), GAP)
        records.search.show()
        return card

    def button(self, text: str, action: Callable[[], object], role: str = "") -> Button:
        return Button(text, partial(self.act, action), role)

    def button_for(
        self, records: RecordList[Any], text: str, action: Callable[[Any], object]
    ) -> Button:
        """It acts on the selected item, and is off while there is none."""
        button = self.button(text, lambda: action(records.selected))
        records.selection_changed.connect(lambda: button.setEnabled(records.selected is not None))
        return button

    def editing_buttons(
        self,
        records: RecordList[Any],
        edit: Callable[[Any], object],
        remove: Callable[[Any], object],
    ) -> tuple[Button, Button]:
        """Enter or a double click edits, and Delete removes."""
        buttons = (
            self.button_for(records, "Edit…", edit),
            self.button_for(records, "Remove", remove),
        )
        records.activated.connect(buttons[0].click)
        records.removal_requested.connect(buttons[1].click)
        return buttons

    def act(self, action: Callable[[], object]) -> None:
        """Shows why, if the action is refused."""
        self.clear_news()
        try:
            action()
        except ClubroomError as error:
            self.refresh()
            self._notice.warn(str(error))

    def run(self, use_case: Callable[[], Result]) -> Result:
        return run_in_background(self, "Working…", lambda _: use_case())

    def announce(self, news: str, warnings: Sequence[str] = ()) -> None:
        """Something has been done, and may have changed what the page shows."""
        self._notice.warn(" ".join(warnings))
        self.changed.emit()
        self.refresh()
        self.show_news(news)

    def show_news(self, news: str) -> None:
        self._news.setText(f"✓  {news}")

    def print_document(self, document: Document) -> None:
        if news := preview(self, self._theme, document):
            self.announce(news)

    def remove_if_agreed(self, what: object, remove: Callable[[], None], loss: str = "") -> None:
        if confirm(self, "Remove", f"Remove {what}? {loss}".strip(), "Remove", "Keep"):
            self.run(remove)
            self.announce(f"Removed {what}.")

    def clear_news(self) -> None:
        self._notice.warn(None)
        self._news.clear()

    def summarise(self, text: str) -> None:
        self._summary.setText(text)
