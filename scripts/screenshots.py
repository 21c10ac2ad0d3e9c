"""Remakes the screenshots by playing each window. The players in them are invented.

.venv/bin/python -m scripts.screenshots          the manual's, into docs/images
.venv/bin/python -m scripts.screenshots FOLDER   every screen: light, dark, smallest and zoomed

Any names of applications after the folder keep it to those.
"""

import os
import sys
import tempfile
from contextlib import suppress
from datetime import date
from pathlib import Path
from random import Random

from PySide6.QtGui import QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from clubroom.common.domain.catalogue import GUESS, LAUNCHER, RACE, SIGN, TICTACTOE, YAHTZEE
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.files.preferences import Appearance, preferences_file
from clubroom.common.qt.look.theme import Theme
from clubroom.guess.controller import GuessController
from clubroom.guess.storage import RecordsFile
from clubroom.guess.views.window.main import GuessWindow
from clubroom.launcher.window import LauncherWindow
from clubroom.race.cli.wiring import Wiring, sheet_at
from clubroom.race.controller.timing.logbook import Logbook
from clubroom.race.model.race import AgeBands, Race
from clubroom.race.views.window.main import TASKS, RaceWindow
from clubroom.sign.cli.wiring import Wiring as SignWiring
from clubroom.sign.views.window.main import TASKS as SIGN_TASKS
from clubroom.sign.views.window.main import SignWindow
from clubroom.tictactoe import cli as tictactoe_cli
from clubroom.tictactoe.controller.setup import Choices
from clubroom.tictactoe.views.window.main import TicTacToeWindow
from clubroom.yahtzee.cli.wiring import (
    new_lobby,
    new_reviews,
    new_stored_games,
    open_store,
)
from clubroom.yahtzee.controller.lobby import Lobby
from clubroom.yahtzee.controller.settings import Pace
from clubroom.yahtzee.model.players import Entrant
from clubroom.yahtzee.model.variants import MAXI_YATZY, RULE_SETS, YATZY
from clubroom.yahtzee.views.window.main import YahtzeeWindow
from tests.guess.fakes import Rigged
from tests.support.user import User

IN_THE_MANUAL = {
    "launcher-light",
    "guess-playing-light",
    "guess-won-dark",
    "tictactoe-hint-light",
    "tictactoe-lost-dark",
    "yahtzee-playing-light",
    "yahtzee-maxi-dark",
    "yahtzee-review-light",
    "sign-today-full-light",
    "sign-clients-full-dark",
    "race-runners-full-light",
    "race-sponsorship-full-light",
    "race-finish-line-day-light",
    "race-rota-full-dark",
    "race-certificates-full-light",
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


def yahtzee(theme, _):
    lobby = new_lobby()
    lobby.settings.set_pace(Pace.SLOW)
    window = YahtzeeWindow(theme, lobby, new_stored_games(), new_reviews())
    window.show_setup()
    user = use(window)
    QTest.qWait(200)
    yield "yahtzee-first-run", user
    user.press("Ctrl+H")
    yield "yahtzee-no-results", user
    computers = lobby.computers
    medium = computers.by_level["medium"]
    family = [Entrant(name) for name in ("Ada", "Ben", "Mary Ann", "Zoë")]
    family.append(Entrant(way_of_playing=medium))
    for seed, (rules, entrants, rounds, screen) in enumerate(
        (
            (YATZY, family[2:], 15, "over"),
            (MAXI_YATZY, family, 20, "over-five"),
            (MAXI_YATZY, family, 9, "maxi"),
            (RULE_SETS["yahtzee"], family[:2] + family[4:], 6, "playing"),
        )
    ):
        lobby = Lobby(lambda: open_store(computers), lobby.settings, computers, Random(seed))
        game = lobby.start(rules, entrants)
        while game.game.round <= rounds:
            if game.game.turn.dice_to_roll:
                game.roll()
            elif game.game.player.is_person:
                game.play(medium.choose(game.game.turn))
            else:
                game.play_computer()
        window.show_game(game)
        if not game.game.is_over:
            user.press("Space", "1", "2", "Space", "Down")
        yield f"yahtzee-{screen}", user
    user.press("Ctrl+N")
    QTest.qWait(200)
    yield "yahtzee-setup", user
    user.press("Ctrl+H")
    for view in ("Results", "Full sheets", "High scores"):
        user.click(view)
        if view == "High scores":
            user.click("Maxi Yatzy")
        yield f"yahtzee-{view.lower().replace(' ', '-')}", user
    yield from yahtzee_coaching(user, lobby)


def yahtzee_coaching(user, lobby):
    game = lobby.start(RULE_SETS["yahtzee"], [Entrant("Ada"), Entrant("Ben")], real_dice=True)
    game.set_coach(2)
    user.window.show_game(game)
    user.type("11666")
    yield "yahtzee-hint", dialog_of(user, lambda: user.press("H"))
    user.type("1 23")
    yield "yahtzee-real-dice", user
    user.type("45")
    yield "yahtzee-coach", dialog_of(user, lambda: user.choose("Coach…"))
    user.press("Ctrl+H")
    user.click("Results")
    user.pick("Results", "1 · Yatzy")
    yield "yahtzee-review", dialog_of(user, lambda: user.click("Review"))


def dialog_of(user, opener):
    """A picture of the dialog, since it is gone by the time that this returns."""

    def picture(dialog):
        QTest.qWait(50)
        return dialog.window.grab()

    return user.use_dialog(opener, picture)


def race(theme, home):
    wiring = Wiring(None)
    user = use(RaceWindow(theme, wiring.opener, sheet_at))
    yield "race-first-run", user
    wiring.opener.create(
        str(home / "Spring.race"), Race("Spring Marathon", date(2027, 4, 18), AgeBands())
    )
    for state, opening in (("empty", "Spring Marathon, 18 April 2027"), ("full", None)):
        user.window.hide()
        user = use(RaceWindow(theme, wiring.opener, sheet_at))
        yield "race-opening", user
        user.click(user.find(opening) if opening else "Try a sample race")
        for task in TASKS:
            user.choose(task)
            yield f"race-{task.lower().replace(' ', '-')}-{state}", user
    yield from race_day(user, wiring.opener.open_sample())


def race_day(user, desk):
    for number in (*range(1, 30), *range(460, 475)):
        with suppress(ClubroomError):
            desk.marshalling.check_in(str(number))
    desk.marshalling.add_wave({"name": "Chairs", "race_class": "wheelchair"})
    logbook = Logbook(desk.day.finish)
    logbook.start("Chairs", "-13500"), logbook.start("", "-13200")
    desk.day.finish.catch_up()
    QTest.qWait(1000)
    for task in ("Start", "Course"):
        user.choose(task)
        yield f"race-{task.lower()}-day", user
    user.choose("Finish line")
    for number in (468, 469, 12, 9999, 470, "?", 469, 471):
        user.press("Space")
        QTest.qWait(300)
        user.enter(number)
    user.type(" 47 ")
    user.press("Up", "Up", "Up", "Up")
    QTest.qWait(1200)
    yield "race-finish-line-day", user
    user.press("Ctrl+L")
    user.focus.clearFocus()
    QTest.qWait(200)
    yield "race-log-day", user
    user.choose("Results")
    for name, button in (("conflicts", "1 conflict…"), ("watch", "Stopwatch…"), ("live", "Live…")):
        yield f"race-{name}-day", dialog_of(user, user.button(button).click)
    user.use_dialog(user.button("Live…").click, lambda it: it.button("Show it").click())
    QTest.qWait(1500)
    yield "race-leaderboard-day", user.find("Leaderboard").grab()
    user.find("Leaderboard").close()
    for item in ("Restore a backup…", "Connect to a server…"):
        yield f"race-{item.split()[0].lower()}-day", dialog_of(user, lambda i=item: user.choose(i))


def sign(theme, _):
    user = use(SignWindow(theme, SignWiring(None).open_shop))
    for state in ("empty", "full"):
        QTest.qWait(100)
        for task in SIGN_TASKS:
            user.choose(task)
            yield f"sign-{task.lower()}-{state}", user
        if state == "empty":
            user.choose("Try a sample shop")
            user.click("Hide")


def main():
    everything = sys.argv[1:]
    folder = Path(everything[0] if everything else "docs/images")
    folder.mkdir(parents=True, exist_ok=True)
    qt = QApplication(["screenshots", "-platform", "offscreen"])
    for look, preferences in list(LOOKS.items())[: None if everything else 2]:
        tours = {
            LAUNCHER: launcher,
            GUESS: guess,
            TICTACTOE: tictactoe,
            YAHTZEE: yahtzee,
            RACE: race,
            SIGN: sign,
        }
        for application, tour in tours.items():
            if application.name not in (sys.argv[2:] or [application.name]):
                continue
            # A window may still be taking a last look at its database.
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
                os.environ["CLUBROOM_HOME"] = home
                theme = Theme(qt, application, preferences_file(Path(home)))
                theme.prefer(animation=False, **preferences)
                for screen, user in tour(theme, Path(home)):
                    if everything or f"{screen}-{look}" in IN_THE_MANUAL:
                        photograph(user, look, folder / f"{screen}-{look}.png")
                for window in qt.topLevelWidgets():
                    window.hide()


def photograph(subject, look, path):
    if isinstance(subject, QPixmap):
        subject.save(str(path))
        return
    window = subject.window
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
