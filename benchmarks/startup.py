"""How long each window takes to appear, as a multiple of a bare PySide6 window's time.

    .venv/bin/python benchmarks/startup.py

Needs a display. Exits with 1 if a window takes more than 1.6 times as long.
"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

from clubroom.common.domain.catalogue import APPLICATIONS

ROUNDS = 61
TARGET = 1.6

# The process ends as soon as its window is exposed and painted, so its lifetime is the measure.
STOP_WHEN_SHOWN = """
import os
def stop_when_shown():
    from PySide6.QtWidgets import QApplication
    def wait(*_):
        while not any(window.isExposed() for window in QApplication.topLevelWindows()):
            QApplication.processEvents()
        QApplication.processEvents()
        os._exit(0)
    QApplication.exec = wait
"""
BARE = """
stop_when_shown()
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow
qt = QApplication([])
window = QMainWindow()
window.setCentralWidget(QLabel("Bare", alignment=Qt.AlignmentFlag.AlignCenter))
window.show()
qt.exec()
"""
# Quicker than any real program, which has to load the `Qt` constants to read a key or align text.
WITHOUT_CONSTANTS = """
stop_when_shown()
from PySide6.QtWidgets import QApplication, QLabel
qt = QApplication([])
window = QLabel("Bare")
window.show()
qt.exec()
"""
# Qt is loaded at the same point as in a real start.
CLUBROOM = """
from clubroom.common.qt import display
require_qt = display.require_qt
display.require_qt = lambda: (require_qt(), stop_when_shown())
from clubroom.__main__ import main
main()
"""


def seconds(script, *arguments):
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", STOP_WHEN_SHOWN + script, *arguments], check=True)
    return time.perf_counter() - started


def main():
    windows = {"launcher": [CLUBROOM]} | {each.name: [CLUBROOM, each.name] for each in APPLICATIONS}
    programs = {"bare": [BARE], "no constants": [WITHOUT_CONSTANTS]} | windows
    rounds = [{name: seconds(*each) for name, each in programs.items()} for _ in range(ROUNDS)]

    def ratio(name, baseline):
        """Taken within each round, so that a busy spell slows both alike."""
        return median(each[name] / each[baseline] for each in rounds)

    print(f"{'':14}seconds  × bare  × no constants")
    for name in programs:
        taken = median(each[name] for each in rounds)
        print(f"{name:14}{taken:7.2f}{ratio(name, 'bare'):8.2f}{ratio(name, 'no constants'):16.2f}")
    return int(any(ratio(name, "bare") > TARGET for name in windows))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CLUBROOM_HOME"] = home
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # As on a user's machine.
        sys.exit(main())
