"""Work that may be long, done off the interface thread with progress and Cancel."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from time import monotonic
from typing import Any, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QProgressBar, QWidget

from clubroom.common.domain.cancellation import Cancellation
from clubroom.common.domain.progress import Progress
from clubroom.common.qt.layout import MARGIN, column, row
from clubroom.common.qt.widgets import Button, Label

Result = TypeVar("Result")

# Until the dialog shows, the window does not answer. People notice a fifth of a second.
_SECONDS_BEFORE_DIALOG = 0.08
_MILLISECONDS_BETWEEN_UPDATES = 30
_BAR_WIDTH_IN_EMS = 22
# What a scanner or a quick typist sends during a dialog as brief as this was not meant for it.
_SECONDS_OF_TYPING_AHEAD = 1


def run_in_background(parent: QWidget, doing: str, work: Callable[[Progress], Result]) -> Result:
    """Run `work` on another thread, and return or raise as it does. It must touch no widget.

    Unless it is quick, a dialog shows the words `doing`, a progress bar and Cancel. Cancel raises
    CancelledError in the work when it next reports progress, waits for a database or is about to
    commit, provided that it has committed nothing so far.
    """
    job = _Job()
    with ThreadPoolExecutor(1) as thread:
        outcome = thread.submit(job.run, work)
        if not wait([outcome], _SECONDS_BEFORE_DIALOG).done:
            modal_before = QApplication.activeModalWidget()
            shown_at = monotonic()
            dialog = _ProgressDialog(parent, doing, job, outcome)
            dialog.exec()
            if dialog.keys_typed and monotonic() - shown_at < _SECONDS_OF_TYPING_AHEAD:
                window = parent.window()
                QTimer.singleShot(
                    0, window, partial(_pass_on, dialog.keys_typed, window, modal_before)
                )
            dialog.deleteLater()
    return outcome.result()


def _pass_on(keys: list[QKeyEvent], window: QWidget, modal_before: QWidget | None) -> None:
    """Deliver keys that a brief dialog caught, unless they would answer some other dialog."""
    for position, key in enumerate(keys):
        modal = QApplication.activeModalWidget()
        if isinstance(modal, _ProgressDialog):
            modal.keys_typed[:0] = keys[position:]
            return
        if modal is modal_before and (target := window.focusWidget()):
            QApplication.sendEvent(target, key)


class _Job:
    """What the working thread and the dialog share: the fraction done, and the cancellation."""

    def __init__(self) -> None:
        self.fraction_done = 0.0
        self.cancellation = Cancellation()

    def run(self, work: Callable[[Progress], Result]) -> Result:
        """Do the work, on the calling thread."""
        with self.cancellation.made_current():
            return work(self._report_progress)

    def _report_progress(self, fraction_done: float) -> None:
        self.cancellation.raise_if_cancelled()
        self.fraction_done = fraction_done


class _ProgressDialog(QDialog):
    """The dialog that shows a job's progress and offers Cancel. It closes when the job ends."""

    def __init__(self, parent: QWidget, doing: str, job: _Job, outcome: Future[Any]) -> None:
        super().__init__(parent.window())
        self.keys_typed: list[QKeyEvent] = []
        self._job = job
        self._outcome = outcome
        self._label = Label(doing, "strong")
        # With no maximum, the bar just shows that something is going on.
        self._bar = QProgressBar(textVisible=False, maximum=0)
        self._bar.setMinimumWidth(_BAR_WIDTH_IN_EMS * self.fontMetrics().height())
        self._bar.setAccessibleName(doing)
        self.setWindowTitle(parent.window().windowTitle())
        cancel = Button("Cancel", self.reject)
        cancel.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # A scanner's Enter must not cancel.
        self.setLayout(column(self._label, self._bar, row(None, cancel)))
        self.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        timer = QTimer(self, interval=_MILLISECONDS_BETWEEN_UPDATES)
        timer.timeout.connect(self._follow_job)
        timer.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.reject()
        elif event.text():
            self.keys_typed.append(
                QKeyEvent(event.type(), event.key(), event.modifiers(), event.text())
            )

    def reject(self) -> None:
        """Ask the work to stop, and stay open until it really has."""
        self._job.cancellation.request()
        self._label.setText("Cancelling…")

    def _follow_job(self) -> None:
        if self._outcome.done():
            self.accept()
        elif self._job.fraction_done:
            self._bar.setMaximum(100)
            self._bar.setValue(round(100 * self._job.fraction_done))
