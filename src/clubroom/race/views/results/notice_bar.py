"""The strip that says what the results on a page are missing."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from clubroom.common.qt.dialogs import confirm, tell
from clubroom.common.qt.layout import TIGHT, row
from clubroom.common.qt.widgets import Button, WarningLabel
from clubroom.race.model.results.notices import Notice


class NoticeBar(QWidget):
    """A warning that gives each notice's cause, beside a button that shows the remedies (R2).

    It takes no room while there are no notices. If they are all doubts for the club alone, they
    can be dismissed for as long as the race is open.
    """

    def __init__(self) -> None:
        super().__init__()
        self._notices: Sequence[Notice] = ()
        self._dismissed: set[Notice] = set()
        self._causes = WarningLabel()
        button = Button("What to do…", self._show_remedies)
        self.setLayout(row((self._causes, 1), button, spacing=TIGHT))
        self.hide()

    def show_notices(self, notices: Sequence[Notice]) -> None:
        self._notices = [notice for notice in notices if notice not in self._dismissed]
        self._causes.warn(" ".join(notice.cause for notice in self._notices))
        self.setVisible(bool(self._notices))

    def _show_remedies(self) -> None:
        notices = self._notices
        remedies = "\n\n".join(map(str, notices))
        if not all(notice.is_settled_by_final_results for notice in notices):
            tell(self, "What to do", remedies)
        elif confirm(self, "What to do", remedies, "Dismiss", "Close"):
            self._dismissed.update(notices)
            self.show_notices(self._notices)
