"""Work that may be long, done off the interface thread with progress and Cancel."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.qt.layout import MARGIN, column, row
from clubroom.common.qt.widgets import Button, Label

Result = TypeVar("Result")

_SECONDS_UNNOTICED = 0.25


class CancelledError(ClubroomError):
    def __init__(self) -> None:
        super().__init__("Cancelled.", "Nothing was changed.")


def run_in_background(parent: QWidget, doing: str, work: Callable[[Progress], Result]) -> Result:
    """Returns or raises as `work` does, which must touch no widget. Quick work shows no dialog."""
    watch = _Watch()
    with ThreadPoolExecutor(1) as thread:
        outcome = thread.submit(work, watch)
        if not wait([outcome], _SECONDS_UNNOTICED).done:
            dialog = _ProgressDialog(parent, doing, watch, outcome)
            dialog.exec()
            dialog.deleteLater()
    return outcome.result()


class _Watch:
    def __init__(self) -> None:
        self.done = 0.0
        self.is_cancelled = False

    def __call__(self, done: float) -> None:
        if self.is_cancelled:
            raise CancelledError
        self.done = done


class _ProgressDialog(QDialog):
    def __init__(self, parent: QWidget, doing: str, watch: _Watch, outcome: Future[Any]) -> None:
        super().__init__(parent.window())
        self._watch = watch
        self._outcome = outcome
        self._words = Label(doing, "strong")
        self._bar = QProgressBar(textVisible=False, maximum=0)
        self._bar.setMinimumWidth(22 * self.fontMetrics().height())
        self._bar.setAccessibleName(doing)
        self.setWindowTitle(parent.window().windowTitle())
        self.setLayout(column(self._words, self._bar, row(None, Button("Cancel", self.reject))))
        self.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        timer = QTimer(self, interval=30)
        timer.timeout.connect(self._look)
        timer.start()

    def reject(self) -> None:
        """Stays open until the work has really stopped."""
        self._watch.is_cancelled = True
        self._words.setText("Cancelling…")

    def _look(self) -> None:
        if self._outcome.done():
            self.accept()
        elif self._watch.done:
            self._bar.setMaximum(100)
            self._bar.setValue(round(100 * self._watch.done))
