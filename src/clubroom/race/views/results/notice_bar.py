"""The strip that says what the results on a page are missing."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from clubroom.common.qt.dialogs import tell
from clubroom.common.qt.layout import TIGHT, row
from clubroom.common.qt.widgets import Button, WarningLabel
from clubroom.race.model.results.notices import Notice


class NoticeBar(QWidget):
    """A warning that gives each notice's cause, beside a button that shows the remedies (R2).

    It takes no room while there are no notices.
    """

    def __init__(self) -> None:
        super().__init__()
        self._notices: Sequence[Notice] = ()
        self._causes = WarningLabel()
        button = Button("What to do…", self._show_remedies)
        self.setLayout(row((self._causes, 1), button, spacing=TIGHT))
        self.hide()

    def show_notices(self, notices: Sequence[Notice]) -> None:
        self._notices = notices
        self._causes.warn(" ".join(notice.cause for notice in notices))
        self.setVisible(bool(notices))

    def _show_remedies(self) -> None:
        tell(self, "What to do", "\n\n".join(map(str, self._notices)))
