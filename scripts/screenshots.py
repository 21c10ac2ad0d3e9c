"""Remakes the screenshots by playing each window. The players in them are invented.

.venv/bin/python -m scripts.screenshots          the manual's, into docs/images
.venv/bin/python -m scripts.screenshots FOLDER   every screen: light, dark, smallest and zoomed
"""

import os
import sys
import tempfile
from pathlib import Path
from random import Random

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from clubroom.common.catalogue import GUESS, LAUNCHER, TICTACTOE
from clubroom.common.preferences import Appearance, preferences_file
from clubroom.common.qt.theme import Theme
from clubroom.guess.controller import GuessController
from clubroom.guess.storage import RecordsFile
from clubroom.guess.views.window.main import GuessWindow
from clubroom.launcher.window import LauncherWindow
from clubroom.tictactoe import cli as tictactoe_cli
from clubroom.tictactoe.controller.setup import Choices
from clubroom.tictactoe.views.window.main import TicTacToeWindow
from tests.guess.fakes import Rigged
from tests.support.user import User

IN_THE_MANUAL = {
    "launcher-light",
    "guess-playing-light",
    "guess-won-dark",
    "tictactoe-hint-light",
    "tictactoe-lost-dark",
}
LOOKS = {
    "light": {"appearance": Appearance.LIGHT},
    "dark": {"appearance": Appearance.DARK},
    "smallest": {"appearance": Appearance.LIGHT},
    "zoomed": {"appearance": Appearance.LIGHT, "zoom": 200},
}


def use(window):
    window.show()
    QTest.qWaitForWindowActive(window)
    return User(window)


def launcher(theme, _):
    yield "launcher", use(LauncherWindow(theme, print))


def guess(theme, home):
    (home / "records.txt").write_text("Mary Ann 12 3\nBen 7 4\nAda 6 1\nZoë 2 2\n", "utf-8")
    user = use(GuessWindow(theme, GuessController(RecordsFile(home / "records.txt"), Rigged(62))))
    for screen, entries in (
        ("welcome", []),
        ("setup", ["Ada"]),
        ("started", [""]),
        ("playing", [20, 90, 40, 70]),
        ("won", [65, 62]),
    ):
        for entry in entries:
            user.enter(entry)
        yield f"guess-{screen}", user
    user.click("Change the game")
    user.click("1–1,000,000")
    user.click("Challenge")
    user.press("Return")
    for entry in [*(1_000_000 >> shift for shift in range(1, 10)), "ten"]:
        user.enter(entry)
    yield "guess-challenge", user
    for entry in range(11):
        user.enter(entry)
    yield "guess-lost", user


def tictactoe(theme, _):
    setup = tictactoe_cli.new_controller(Random(1))
    user = use(TicTacToeWindow(theme, setup, Choices("Ada", level="smart"), None))
    yield "tictactoe-setup", user
    user.press("Return")
    yield "tictactoe-started", user
    user.type("19h")
    yield "tictactoe-hint", user
    user.type("uu124")
    yield "tictactoe-lost", user


def main():
    everything = sys.argv[1:]
    folder = Path(everything[0] if everything else "docs/images")
    folder.mkdir(parents=True, exist_ok=True)
    qt = QApplication(["screenshots", "-platform", "offscreen"])
    for look, preferences in LOOKS.items():
        for application, tour in ((LAUNCHER, launcher), (GUESS, guess), (TICTACTOE, tictactoe)):
            with tempfile.TemporaryDirectory() as home:
                os.environ["CLUBROOM_HOME"] = home
                theme = Theme(qt, application, preferences_file(Path(home)))
                theme.prefer(animation=False, **preferences)
                for screen, user in tour(theme, Path(home)):
                    if everything or f"{screen}-{look}" in IN_THE_MANUAL:
                        photograph(user.window, look, folder / f"{screen}-{look}.png")
                user.window.hide()


def photograph(window, look, path):
    if look == "smallest":
        window.resize(window.minimumSize())
    elif look == "zoomed":
        window.resize(1366, 720)
    else:
        window.resize(window.sizeHint())
    QTest.qWait(50)
    window.grab().save(str(path))


if __name__ == "__main__":
    main()
