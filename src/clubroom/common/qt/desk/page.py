"""The base class of the page for one task in a desk tool."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.preview import preview
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.layout import GAP, SNUG, TIGHT, Item, column, row, tab_in_reading_order
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.paper.document import Document
from clubroom.common.qt.widgets import Button, Card, ElidedLabel, Label, WarningLabel

Result = TypeVar("Result")


class TaskPage(QWidget):
    """The page for one task in a desk tool's sidebar, such as Runners or Clients.

    From the top it has a title with a summary, any warning (`_notice`), its contents, and a line
    of news about what was last done. A subclass calls `set_contents`, and says how to `load` its
    data and how to `present` it. The window does both again whenever the data changes.
    """

    # The page is about to load its data, so whatever was loaded for it before is out of date.
    about_to_load = Signal()
    # Whether turning to this page must not wait for the database, as at the finish line.
    never_waits = False

    def __init__(self, theme: Theme, title: str) -> None:
        super().__init__()
        self._theme = theme
        self._title = title
        self._summary = ElidedLabel(ink="muted")
        self._news = ElidedLabel(role="strong", ink="good")
        self._notice = WarningLabel()
        self._search: QWidget | None = None
        self._has_ever_loaded = False
        self._last_load_failed = False

    # What a subclass supplies

    def load(self, progress: Progress) -> Any:
        """Read and return the page's data. This runs off the interface thread: touch no widget."""
        raise NotImplementedError

    def present(self, loaded: Any) -> None:
        """Show what `load` returned."""
        raise NotImplementedError

    @property
    def is_unsaved(self) -> bool:
        """Whether leaving would lose changes that look as if they were made."""
        return False

    def begin(self) -> None:
        """Put the focus where work starts, which is by default the search field."""
        self.focus_search()

    def focus_search(self) -> None:
        """Put the focus in the search field of the page's first list, if it has one."""
        if self._search:
            self._search.setFocus(Qt.FocusReason.ShortcutFocusReason)

    # Loading

    def refresh(self) -> None:
        """Load the page's data again and show it, or show why it can't be loaded."""
        self.about_to_load.emit()
        try:
            self.take(run_in_background(self, "Reading…", self.load))
        except ClubroomError as error:
            self.take(error)

    def take(self, loaded: object) -> None:
        """Show what `load` returned, or the `ClubroomError` that it raised.

        A page is disabled until it has been loaded once.
        """
        if isinstance(loaded, ClubroomError):
            self._notice.warn(str(loaded))
            self._last_load_failed = True
        else:
            if self._last_load_failed:
                self._notice.warn(None)
            self.present(loaded)
            self._has_ever_loaded = True
            self._last_load_failed = False
        self.setEnabled(self._has_ever_loaded)

    # Building the page

    def set_contents(self, contents: Item, *buttons: QWidget) -> None:
        """Lay the page out around its contents, with these buttons to the right of its title."""
        self._title_lines = column(Label(self._title, "title"), (self._summary, 1), spacing=0)
        heading = row((self._title_lines, 1), *buttons, spacing=TIGHT)
        self.setLayout(column(heading, self._notice, contents, self._news, spacing=SNUG))
        tab_in_reading_order(self)
        self._theme.changed.connect(self._fit_to_room)
        self._fit_to_room()

    def _fit_to_room(self) -> None:
        """In a short window, narrow the margins, and put the summary beside the title."""
        for card in self.findChildren(Card):
            card.set_compact(self._theme.is_compact)
        if self._theme.is_compact:
            self._title_lines.setDirection(QBoxLayout.Direction.LeftToRight)
            self._title_lines.setSpacing(GAP)
        else:
            self._title_lines.setDirection(QBoxLayout.Direction.TopToBottom)
            self._title_lines.setSpacing(0)
        self._show_or_hide_news()

    def _show_or_hide_news(self) -> None:
        self._news.setVisible(bool(self._news.text()) or not self._theme.is_compact)

    def list_card(
        self,
        records: RecordList[Any],
        *buttons: Item,
        beside: Sequence[Item] = (),
        above: Sequence[Item] = (),
    ) -> Card:
        """Make a card that has a list under its search field, and over these buttons.

        What is `beside` goes to the right of the search field, and what is `above` over it.
        """
        if self._search is None:
            self._search = records.search
        search_row = row((records.search, 1), *beside, spacing=TIGHT)
        contents = column(*above, search_row, (records, 1), spacing=SNUG)
        if buttons:
            contents.addLayout(row(*buttons, None, spacing=TIGHT))
        card = Card(contents, margin=GAP)
        records.search.show()
        return card

    def button(self, text: str, action: Callable[[], object], role: str = "") -> Button:
        """Make a button that runs an action through `act`, so that a refusal is shown."""
        return Button(text, partial(self.act, action), role)

    def button_for(
        self, records: RecordList[Any], text: str, action: Callable[[Any], object]
    ) -> Button:
        """Make a button that acts on a list's selected item, and is off while there is none."""
        button = self.button(text, lambda: action(records.selected))
        records.selection_changed.connect(lambda: button.setEnabled(records.selected is not None))
        return button

    def editing_buttons(
        self,
        records: RecordList[Any],
        edit: Callable[[Any], object],
        remove: Callable[[Any], object],
    ) -> tuple[Button, Button]:
        """Make a list's Edit and Remove buttons, in that order.

        In the list, Enter or a double click presses the first, and Delete or Backspace the second.
        """
        edit_button = self.button_for(records, "Edit…", edit)
        remove_button = self.button_for(records, "Remove", remove)
        records.activated.connect(edit_button.click)
        records.removal_requested.connect(remove_button.click)
        return edit_button, remove_button

    # Doing what the user asks

    def act(self, action: Callable[[], object]) -> None:
        """Run an action that the user asked for. If it is refused, reload the page and say why."""
        self.clear_news()
        try:
            action()
        except ClubroomError as error:
            self.refresh()
            self._notice.warn(str(error))

    def run(self, use_case: Callable[[], Result]) -> Result:
        """Run a use case off the interface thread, and return or raise as it does."""
        return run_in_background(self, "Working…", lambda _: use_case())

    def print_document(self, document: Document) -> None:
        """Preview a document, and announce where it went if the user prints or saves it."""
        if news := preview(self, self._theme, document):
            self.announce(news)

    def remove_if_agreed(self, what: object, remove: Callable[[], None], loss: str = "") -> None:
        """Ask whether to remove `what`, and if so call `remove`. `loss` says what goes with it."""
        question = f"Remove {what}? {loss}".strip()
        if confirm(self, "Remove", question, yes="Remove", no="Keep"):
            self.run(remove)
            self.announce(f"Removed {what}.")

    # Telling the user

    def announce(self, news: str, warnings: Sequence[str] = ()) -> None:
        """Say that something has been done, and reload the page, whose data it may have changed."""
        self._notice.warn(" ".join(warnings))
        self.refresh()
        self.show_news(news)

    def show_news(self, news: str) -> None:
        """Say at the foot of the page that something has been done, without reloading."""
        self._news.setText(f"✓  {news}")
        self._show_or_hide_news()

    def clear_news(self) -> None:
        """Take down both the news and any warning."""
        self._notice.warn(None)
        self._news.clear()
        self._show_or_hide_news()

    def summarise(self, text: str) -> None:
        """Set the line under the title, such as a count of what is listed."""
        self._summary.setText(text)
