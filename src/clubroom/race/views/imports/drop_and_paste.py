"""Importing a file that is dropped on the window, or cells that are pasted into it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, QTimer
from PySide6.QtGui import QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QWidget

from clubroom.common.qt.desk.tasks import TaskSwitcher
from clubroom.common.qt.dialogs import fit_and_run, tell
from clubroom.common.qt.layout import TIGHT, column, group, row
from clubroom.common.qt.widgets import Button, Paragraph
from clubroom.race.controller.imports.ports import SheetSource
from clubroom.race.views.window.page import RacePage

# What a file may hold, with the task whose page imports that.
_TASKS_THAT_IMPORT = {
    "Runners": "Runners",
    "Times": "Results",
    "Sponsors": "Sponsorship",
    "Volunteers": "Volunteers",
}
_QUESTION_WIDTH_EMS = 20


class DropAndPaste(QObject):
    """An event filter that hands a dropped file, or pasted cells, to the page in view.

    If that page imports nothing, the user is asked what they hold. `titles` are the tasks', in
    order, and `sheet_at` gives the reader for a file or for copied text.
    """

    def __init__(
        self,
        tasks: TaskSwitcher,
        titles: Sequence[str],
        sheet_at: Callable[[Path | str], SheetSource],
    ) -> None:
        super().__init__(tasks)
        self._tasks = tasks
        self._titles = titles
        self._sheet_at = sheet_at
        tasks.setAcceptDrops(True)
        tasks.installEventFilter(self)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def import_copied_cells(self) -> None:
        """Import whatever text has been copied."""
        if text := QApplication.clipboard().text().strip("\r\n"):
            self._import(text)
        else:
            advice = "Copy some cells in a spreadsheet first, with their headings."
            tell(self._tasks, "Nothing to paste", advice)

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
        if old and old is not self._tasks:
            old.removeEventFilter(self)
        if new and self._tasks.isAncestorOf(new):
            new.installEventFilter(self)

    def _import(self, path_or_text: Path | str) -> None:
        page = self._tasks.current
        if not (isinstance(page, RacePage) and page.import_type):
            task = self._ask_which_task()
            if not task:
                return
            self._tasks.turn_to(self._titles.index(task))
            page = self._tasks.current
        assert isinstance(page, RacePage)
        page.import_from(self._sheet_at(path_or_text))

    def _ask_which_task(self) -> str | None:
        dialog = QDialog(self._tasks.window())
        chosen = []

        def choose(task: str) -> None:
            chosen.append(task)
            dialog.accept()

        buttons = [Button(what, partial(choose, task)) for what, task in _TASKS_THAT_IMPORT.items()]
        contents = group(column(Paragraph("What is it a list of?"), *buttons, spacing=TIGHT))
        cancel = row(None, Button("Cancel", dialog.reject))
        fit_and_run(dialog, "Import", contents, cancel, _QUESTION_WIDTH_EMS, buttons[0].setFocus)
        return chosen[0] if chosen else None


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
