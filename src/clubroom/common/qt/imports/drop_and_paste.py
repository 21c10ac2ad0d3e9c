"""Importing a file that is dropped on the window, or cells that are pasted into it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, QTimer
from PySide6.QtGui import QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from clubroom.common.qt.dialogs import tell


class DropAndPaste(QObject):
    """An event filter that hands a dropped file, or pasted cells, to a function that imports.

    It watches `area` and all that is in it. `import_from` is given the file's path, or the cells'
    text.
    """

    def __init__(self, area: QWidget, import_from: Callable[[Path | str], None]) -> None:
        super().__init__(area)
        self._area = area
        self._import = import_from
        area.setAcceptDrops(True)
        area.installEventFilter(self)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def import_copied_cells(self) -> None:
        """Import whatever text has been copied."""
        if text := QApplication.clipboard().text().strip("\r\n"):
            self._import(text)
        else:
            advice = "Copy some cells in a spreadsheet first, with their headings."
            tell(self._area, "Nothing to paste", advice)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QDropEvent) and (path := _file_in(event.mimeData())):
            event.acceptProposedAction()
            if event.type() == QEvent.Type.Drop:
                # The program that the file came from waits until this event is over.
                QTimer.singleShot(0, self, partial(self._import, path))
            return True
        if event.type() == QEvent.Type.KeyPress and _pastes_cells(watched, event):
            self.import_copied_cells()
            return True
        return False

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        """Watch the widget that has the focus, since a text box would take a paste for itself."""
        if old and old is not self._area:
            old.removeEventFilter(self)
        if new and self._area.isAncestorOf(new):
            new.installEventFilter(self)


def _file_in(dragged: QMimeData) -> Path | None:
    """Give the file that is being dragged, unless there are several or none."""
    urls = dragged.urls()
    return Path(urls[0].toLocalFile()) if len(urls) == 1 and urls[0].isLocalFile() else None


def _pastes_cells(target: QObject, event: QEvent) -> bool:
    """Whether a key would paste several cells of a spreadsheet where they don't belong."""
    is_paste = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Paste)
    if not is_paste or isinstance(target, QPlainTextEdit):
        return False
    text = QApplication.clipboard().text().strip()
    return "\t" in text or "\n" in text
