"""Garbage collection that happens only on the interface thread.

Python collects on whichever thread happens to pass its threshold. If that is a worker and the
garbage holds a widget, PySide destroys the widget's parts out of order, and the process crashes.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_MILLISECONDS_BETWEEN_LOOKS = 250


def collect_only_on_this_thread(owner: QObject) -> None:
    """Turn Python's own collecting off, and have Qt's event loop do it as it falls due."""
    gc.disable()
    timer = QTimer(owner, interval=_MILLISECONDS_BETWEEN_LOOKS)
    timer.timeout.connect(collect_if_due)
    timer.start()


def collect_if_due() -> None:
    """Collect the oldest generation that is past its threshold, as Python itself would."""
    limits = zip(gc.get_count(), gc.get_threshold(), strict=True)
    due = [generation for generation, (count, limit) in enumerate(limits) if count > limit > 0]
    if due:
        gc.collect(max(due))
