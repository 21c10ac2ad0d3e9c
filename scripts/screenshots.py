"""The script that remakes the screenshots, by playing each window through its tour in `tours`.

.venv/bin/python -m scripts.screenshots          the manual's, into docs/images
.venv/bin/python -m scripts.screenshots FOLDER   every screen: light, dark, smallest and zoomed

Any names of applications after the folder keep it to those.
"""

import os
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from clubroom.common.files.preferences import Appearance, preferences_file
from clubroom.common.qt.look.theme import Theme
from scripts.tours import SETTLING_MILLISECONDS, TOURS


class Look(NamedTuple):
    """A way for the windows to appear in their pictures. Its name ends each file's name."""

    name: str
    appearance: Appearance
    zoom_percent: int = 100


LIGHT = Look("light", Appearance.LIGHT)
DARK = Look("dark", Appearance.DARK)
SMALLEST = Look("smallest", Appearance.LIGHT)
ZOOMED = Look("zoomed", Appearance.LIGHT, zoom_percent=200)

LAPTOP_WINDOW_SIZE = (1366, 720)
MANUAL_FOLDER = Path("docs/images")
IN_THE_MANUAL = {
    "launcher-light",
    "guess-playing-light",
    "guess-won-dark",
    "guess-contradiction-light",
    "tictactoe-hint-light",
    "tictactoe-lost-dark",
    "tictactoe-vanishing-light",
    "yahtzee-playing-light",
    "yahtzee-maxi-dark",
    "yahtzee-review-light",
    "sign-today-full-light",
    "sign-week-full-light",
    "sign-settings-board-light",
    "sign-clients-full-dark",
    "sign-import-full-light",
    "sign-accounts-vat-light",
    "race-runners-full-light",
    "race-import-full-light",
    "race-sponsorship-full-light",
    "race-finish-line-day-light",
    "race-rota-full-dark",
    "race-settings-events-light",
    "race-course-splits-light",
    "race-results-splits-light",
    "race-chips-following-light",
    "race-phones-codes-light",
    "race-certificates-full-light",
}


def main():
    """Take the pictures that the command line asks for."""
    is_for_manual = len(sys.argv) == 1
    if is_for_manual:
        folder = MANUAL_FOLDER
        looks = [LIGHT, DARK]
    else:
        folder = Path(sys.argv[1])
        looks = [LIGHT, DARK, SMALLEST, ZOOMED]
    names = sys.argv[2:]
    applications = [application for application in TOURS if not names or application.name in names]

    folder.mkdir(parents=True, exist_ok=True)
    qt = QApplication(["screenshots", "-platform", "offscreen"])
    for look in looks:
        for application in applications:
            for screen in screens_of(qt, application, look):
                name = f"{screen.name}-{look.name}"
                if not is_for_manual or name in IN_THE_MANUAL:
                    picture_of(screen.subject, look).save(str(folder / f"{name}.png"))


def screens_of(qt, application, look):
    """Play an application's tour in an empty data folder, and yield each screen as it is shown."""
    # A window may still be taking a last look at its database when the folder is removed.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["CLUBROOM_HOME"] = home
        theme = Theme(qt, application, preferences_file(Path(home)))
        theme.prefer(animation=False, appearance=look.appearance, zoom=look.zoom_percent)
        tour = TOURS[application]
        yield from tour(theme, Path(home))
        for window in qt.topLevelWidgets():
            window.hide()


def picture_of(subject, look):
    """Return a screen's picture, taken with the window at the size that the look calls for."""
    if isinstance(subject, QPixmap):
        return subject
    window = subject.window
    if look is SMALLEST:
        window.resize(window.minimumSize())
    elif look is ZOOMED:
        window.resize(*LAPTOP_WINDOW_SIZE)
    else:
        window.resize(window.sizeHint())
    QTest.qWait(SETTLING_MILLISECONDS)
    return window.grab()


if __name__ == "__main__":
    main()
