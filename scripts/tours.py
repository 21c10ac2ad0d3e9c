"""The tours that `screenshots` photographs: one for each application, through all its screens.

A tour is a generator that is given the theme and an empty data folder. It plays the window with
real clicks and keys, and yields a `Screen` wherever there is a picture to take. The players in the
tours are invented.
"""

import os
import socket
import time
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from random import Random
from typing import NamedTuple
from unittest import mock

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from clubroom.common import network
from clubroom.common.domain.catalogue import GUESS, LAUNCHER, RACE, SIGN, TICTACTOE, YAHTZEE
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import ignore_progress
from clubroom.common.files.player_names import PlayerNamesFile
from clubroom.guess.model.modes import Standard
from clubroom.guess.views.window.main import GuessWindow
from clubroom.launcher.unfinished import UnfinishedGame
from clubroom.launcher.window import LauncherWindow
from clubroom.race.cli.wiring import Wiring, desk_at, sheet_at, start_session
from clubroom.race.controller.phones.entry_approval import keep_waiting
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.controller.timing.start_control import StartControl
from clubroom.race.forms.checkpoints import read_checkpoint
from clubroom.race.forms.extra_columns import read_whole_entry
from clubroom.race.forms.time_of_day import read_start_time
from clubroom.race.forms.timing import read_wave
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.phones.access import Job, Phone, PhoneRegister
from clubroom.race.model.race import Race
from clubroom.race.model.timing.outcome import Outcome
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.model.timing.waves import Start
from clubroom.race.storage.store import SqlRaceStores
from clubroom.race.storage.timing.computer import ThisComputer
from clubroom.race.views.window.main import TASKS, RaceWindow
from clubroom.sign.cli.wiring import Wiring as SignWiring
from clubroom.sign.model.requests import TopUpRequest
from clubroom.sign.views.window.main import TASKS as SIGN_TASKS
from clubroom.sign.views.window.main import SignWindow
from clubroom.tictactoe import cli as tictactoe_cli
from clubroom.tictactoe.controller.setup import Choices, ContestKind
from clubroom.tictactoe.model.variants import VANISHING
from clubroom.tictactoe.views.window.main import TicTacToeWindow
from clubroom.yahtzee.cli.wiring import new_lobby, new_reviews, new_stored_games, open_store
from clubroom.yahtzee.controller.lobby import Lobby
from clubroom.yahtzee.controller.settings import Pace
from clubroom.yahtzee.model.players import Entrant
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.variants import MAXI_YATZY, RULE_SETS, YATZY
from clubroom.yahtzee.views.window.main import YahtzeeWindow
from tests.guess.fakes import Rigged, on_files
from tests.launcher.fakes import FakeDesktop, no_game
from tests.support.user import User

SETTLING_MILLISECONDS = 50
CLIENT_BOOK = """Account,Company,Contact,Address,Tel,Balance
Hobb1,Hobb's Bakery,Edda Quill,4 Mill Lane,07700 900201,12 units
Sedge2,,Bram Sedge,9 Weir Street,7700900202,30
Pena3,Café Peña,,,,-3
Tansy4,Tansy & Sons,Ivo Tansy,1 The Green,01632 960204,£25.00
Total,,,,,39
"""
LATE_ENTRIES = """\
Bib,Full name,Gender,DOB,Entry Details - Club,Order status,Shirt
701,Edda Quill,K,03/04/1990,Aldby AC,Paid,S
702,Bram Sedge,male,05/06/1980,Unatt.,Refunded,L
703,Ivo Tansy,male,31/31/1980,Aldby AC,Paid,M
LATE ENTRIES
704,Wyn Ash,female,01/02/1969,Eastfold Striders,Paid,M
705,Una Teasel,K,11/12/1996,,Paid,XS
"""


class Screen(NamedTuple):
    """One stop on a tour, with the name for its picture.

    `subject` is the user of the window to photograph, or else a picture that is already taken.
    """

    name: str
    subject: User | QPixmap


def show(window):
    """Show a window, and return a user who is sitting at it."""
    window.show()
    QTest.qWaitForWindowActive(window)
    while getattr(window, "is_starting", False):
        QTest.qWait(10)
    return User(window)


def dialog_picture(user, open_dialog):
    """Open a dialog and return its picture, since it is gone by the time that this returns."""

    def take_picture(dialog):
        QTest.qWait(SETTLING_MILLISECONDS)
        return dialog.window.grab()

    return user.use_dialog(open_dialog, take_picture)


def slug(title):
    """Turn a title such as "Finish line" into part of a file's name."""
    return title.lower().replace(" ", "-")


def launcher_tour(theme, _home):
    """Show the launcher, and then with a game to resume and an application open."""
    yield Screen("launcher-first", show(LauncherWindow(theme, FakeDesktop(), no_game)))
    game = UnfinishedGame(YAHTZEE, (), "Ada 112, Ben 97, Easy 84")
    user = show(LauncherWindow(theme, FakeDesktop(opened=[GUESS]), lambda: game))
    user.press("Ctrl+1")
    yield Screen("launcher", user)


def guess_tour(theme, home):
    """Win a game whose secret is 62, lose a challenge, and then let the computer guess."""
    records = home / "records.txt"
    records.write_text("Mary Ann 12 3\nBen 7 4\nAda 6 1\nZoë 2 2\n", "utf-8")
    for name, games in (("Ben", [(50, 80, 62)]), ("Ada", [(50, 80, 65, 61, 63, 62)] * 2)):
        earlier = on_files(records, Rigged(62))
        earlier.sign_in(name)
        for guesses in games:
            earlier.start("", "", Standard())
            for guess in guesses:
                earlier.guess(str(guess))
    user = show(GuessWindow(theme, on_files(records, Rigged(62))))
    yield Screen("guess-welcome", user)
    user.enter("")
    yield Screen("guess-setup", user)
    user.enter("")
    yield Screen("guess-started", user)
    for guess in (20, 90, 40, 70):
        user.enter(guess)
    yield Screen("guess-playing", user)
    user.enter(62)
    yield Screen("guess-won", user)

    user.click("Change the game")
    user.click("1–1,000,000")
    user.click("Challenge")
    user.press("Return")
    for halvings in range(1, 10):
        user.enter(1_000_000 // 2**halvings)
    user.enter("ten")
    yield Screen("guess-challenge", user)
    for guess in range(11):
        user.enter(guess)
    yield Screen("guess-lost", user)

    user.click("Change the game")
    user.click("1–100")
    user.press("Ctrl+T")
    yield Screen("guess-think", user)
    user.press("Return", "Right", "Left")
    yield Screen("guess-search", user)
    user.press("Left", "Left", "Left", "Left")
    yield Screen("guess-contradiction", user)
    user.press("1", "Y")
    yield Screen("guess-found", user)


def tictactoe_tour(theme, _home):
    """Ask for a hint, take two moves back, and lose. Then try a series, and climb the ladder."""
    controller = tictactoe_cli.new_controller(Random(1))
    user = show(TicTacToeWindow(theme, controller, Choices("Ada", level="smart"), None))
    yield Screen("tictactoe-setup", user)
    user.press("Return")
    yield Screen("tictactoe-started", user)
    user.type("19h")
    yield Screen("tictactoe-hint", user)
    user.type("uu124")
    yield Screen("tictactoe-lost", user)

    series = Choices("Ada", level="smart", contest=ContestKind.BEST_OF_THREE)
    user = show(TicTacToeWindow(theme, controller, series, controller.start(series)))
    user.type("124")
    yield Screen("tictactoe-series", user)

    ladder = Choices("Ada", contest=ContestKind.LADDER, variant=VANISHING)
    match = controller.start(ladder)
    user = show(TicTacToeWindow(theme, controller, ladder, match))
    best_play = match.variant.levels["perfect"]
    random = Random(1)
    while not match.contest.is_at_top:
        if match.game.board.is_over:
            user.type("r")
        if match.contest.progress.rungs_passed == 4 and len(match.game.moves) == 8:
            yield Screen("tictactoe-vanishing", user)
        user.type(str(best_play.choose(match.game.board, random)))
    yield Screen("tictactoe-top", user)
    user.type("p")
    yield Screen("tictactoe-ladder-setup", user)


class StagedGame(NamedTuple):
    """A game of Yahtzee that is played out of sight for some rounds, to be shown as it then is."""

    screen_name: str
    rules: RuleSet
    entrants: list[Entrant]
    rounds: int


def yahtzee_tour(theme, home):
    """Show the first run, games at several stages, their results, and then the coach."""
    lobby = new_lobby()
    lobby.settings.set_pace(Pace.SLOW)
    window = YahtzeeWindow(theme, lobby, new_stored_games(), new_reviews)
    window.show_setup()
    user = show(window)
    QTest.qWait(200)
    yield Screen("yahtzee-first-run", user)
    user.press("Ctrl+G")
    yield Screen("yahtzee-no-results", user)

    ada, ben, mary_ann, zoe = map(Entrant, ("Ada", "Ben", "Mary Ann", "Zoë"))
    computers = lobby.computers
    computer = Entrant(way_of_playing=computers.by_level["medium"])
    everyone = [ada, ben, mary_ann, zoe, computer]
    staged_games = [
        StagedGame("yahtzee-over", YATZY, [mary_ann, zoe, computer], rounds=15),
        StagedGame("yahtzee-over-five", MAXI_YATZY, everyone, rounds=20),
        StagedGame("yahtzee-maxi", MAXI_YATZY, everyone, rounds=9),
        StagedGame("yahtzee-playing", RULE_SETS["yahtzee"], [ada, ben, computer], rounds=6),
    ]
    for seed, staged in enumerate(staged_games):
        store, names = partial(open_store, computers), PlayerNamesFile(home)
        lobby = Lobby(store, lobby.settings, computers, Random(seed), names)
        controller = play_staged_game(lobby, staged)
        controller.chances.prepare(ignore_progress)
        window.show_game(controller)
        if not controller.game.is_over:
            user.press("Space", "1", "2", "Space", "Down")
        yield Screen(staged.screen_name, user)

    user.press("Ctrl+N")
    QTest.qWait(200)
    yield Screen("yahtzee-setup", user)
    user.press("Ctrl+G")
    user.click("Results")
    yield Screen("yahtzee-results", user)
    user.click("Full sheets")
    yield Screen("yahtzee-full-sheets", user)
    user.click("High scores")
    user.click("Maxi Yatzy")
    yield Screen("yahtzee-high-scores", user)
    yield from yahtzee_coaching_tour(user, lobby)


def play_staged_game(lobby, staged):
    """Play a game's rounds with a computer choosing for the people, and return its controller."""
    controller = lobby.start(staged.rules, staged.entrants)
    adviser = lobby.computers.by_level["medium"]
    while controller.game.round <= staged.rounds:
        if controller.game.turn.dice_to_roll:
            controller.roll()
        elif controller.game.player.is_person:
            controller.play(adviser.choose(controller.game.turn))
        else:
            controller.play_computer()
    return controller


def yahtzee_coaching_tour(user, lobby):
    """Show a hint, real dice being typed in, the coach's settings, a cheer and a game's review."""
    controller = lobby.start(RULE_SETS["yahtzee"], [Entrant("Ada"), Entrant("Ben")], real_dice=True)
    controller.set_coach(2)
    user.window.show_game(controller)
    user.type("11666")
    user.press("H")
    yield Screen("yahtzee-hint", user)
    yield Screen("yahtzee-hints-compared", dialog_picture(user, lambda: user.click("Compare…")))
    user.type("1 23")
    yield Screen("yahtzee-real-dice", user)
    user.type("45")
    yield Screen("yahtzee-coach", dialog_picture(user, lambda: user.choose("Coach…")))
    user.window.show_game(lobby.start(RULE_SETS["yahtzee"], [Entrant("Ada")], real_dice=True))
    user.type("66666")
    yield Screen("yahtzee-cheer", user)
    user.press("Ctrl+G")
    user.click("Results")
    user.pick("Results", "1 · Yatzy")
    yield Screen("yahtzee-review", dialog_picture(user, lambda: user.click("Review")))

    def picture_of_page(page, review):
        review.click(page)
        QTest.qWait(SETTLING_MILLISECONDS)
        return review.window.grab()

    figures = user.use_dialog(lambda: user.click("Review"), partial(picture_of_page, "Figures"))
    yield Screen("yahtzee-review-figures", figures)
    chances = user.use_dialog(lambda: user.click("Review"), partial(picture_of_page, "Chances"))
    yield Screen("yahtzee-review-chances", chances)


def race_tour(theme, home):
    """Show the first run, every task of an empty race and of the sample, and then race day."""
    opener = Wiring(None).opener
    user = show(RaceWindow(theme, opener, sheet_at, start_session))
    yield Screen("race-first-run", user)

    opener.create(str(home / "Spring.race"), Race("Spring Marathon", date(2027, 4, 18)))
    for state in ("empty", "full"):
        user.window.hide()
        user = show(RaceWindow(theme, opener, sheet_at, start_session))
        yield Screen("race-opening", user)
        if state == "empty":
            user.click(user.find("Spring Marathon, 18 April 2027"))
        else:
            user.click("Try a sample race")
        for task in TASKS:
            user.choose(task)
            yield Screen(f"race-{slug(task)}-{state}", user)
    yield from import_tour(user)
    yield from race_day_tour(user, opener.open_sample())
    user.choose("Try a sample of three events")
    yield from events_tour(user, opener.open_sample_morning())
    yield from chips_tour(user, opener.open_sample_morning(), home)
    yield from phones_tour(user, opener.open_sample_morning())


def import_tour(user):
    """Show the preview of pasted entries that need some answers."""
    user.choose("Runners")
    QApplication.clipboard().setText(LATE_ENTRIES.replace(",", "\t"))
    paste = partial(user.choose, "Import copied cells…")
    yield Screen("race-import-full", dialog_picture(user, paste))
    user.choose("Rota")
    yield Screen("race-import-which", dialog_picture(user, paste))


def events_tour(user, desk):
    """Show every task of the sample of three events, once most of its runners have finished."""
    run_sample_morning(desk)
    let_threads_work(1500)  # For the window to notice the changes.
    for task in TASKS:
        user.choose(task)
        yield Screen(f"race-{slug(task)}-events", user)
    user.choose("Settings")
    yield Screen("race-event-events", dialog_picture(user, user.button("Edit…").click))
    yield from checkpoints_tour(user, desk)


def checkpoints_tour(user, desk):
    """Show the same morning with checkpoints, of which one finisher has missed one."""
    take_sample_splits(desk)
    let_threads_work(1500)  # For the window to notice the changes.
    yield Screen("race-checkpoint-splits", dialog_picture(user, user.button("Checkpoints…").click))
    user.choose("Course")
    yield Screen("race-course-splits", user)
    user.choose("Results")
    user.select("What to show", "Splits")
    yield Screen("race-results-splits", user)
    for name, button in (("runner", "Splits…"), ("referee", "2 flagged…")):
        yield Screen(f"race-{name}-splits", dialog_picture(user, user.button(button).click))
    user.use_dialog(user.button("Live…").click, lambda dialog: dialog.button("Show it").click())
    let_threads_work(1500)  # For the leaders to be read.
    board = user.find("Leaderboard")
    for _ in desk.settings.race().events:
        QTest.keyClick(board, Qt.Key.Key_Right)
    yield Screen("race-leaderboard-splits", board.grab())
    board.close()


def chips_tour(user, desk, home):
    """Show the same morning with chip readers, of which one has not begun its file."""
    write_sample_reads(desk, home)
    desk.reader_inputs.import_file(str(home / "start.txt"), "start", -1500)
    for name, point in (("finish", "finish"), ("bridge", "Bridge"), ("mill", "Old Mill")):
        desk.read_following.follow(str(home / f"{name}.txt"), point)
    let_threads_work(2000)  # For the files to be read.
    user.click("Hide")
    user.choose("Chips")
    for part in ("Following", "Unknown chips", "Damaged lines"):
        user.click(part)
        yield Screen(f"race-chips-{slug(part)}", user)
    user.click("Readers' files")
    yield Screen("race-chips-inputs", user)
    for name, button in (("follow", "Follow a file…"), ("swap", "Swap a chip…")):
        yield Screen(f"race-chips-{name}", dialog_picture(user, user.button(button).click))
    user.choose("Results")
    yield Screen("race-results-chips", user)
    yield Screen("race-chips-reads", dialog_picture(user, user.button("Reads…").click))


def phones_tour(user, desk):
    """Show the same morning with phones on. Their server listens only on this computer."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    with mock.patch.object(network, "addresses", return_value=["127.0.0.1"]):
        user.choose("Phones")
        user.find("Port").setText(str(port))
        user.click("Turn phones on")
        while "Starting…" in user.text:
            let_threads_work(100)
    yield Screen("race-phones-codes", user)
    yield Screen("race-phones-sheets", dialog_picture(user, user.button("Print the codes…").click))
    add_sample_phones(desk)
    let_threads_work(1500)  # For the page to notice them.
    for part in ("Phones in use", "Entries to approve"):
        user.click(part)
        yield Screen(f"race-{slug(part)}", user)
    correct = user.button("Correct and approve…").click
    yield Screen("race-phones-approval", dialog_picture(user, correct))
    user.choose("Start")
    let_threads_work(300)
    yield Screen("race-phones-bar", user)
    user.choose("Phones")
    user.answer("Turn off", user.button("Turn phones off").click)


def add_sample_phones(desk):
    """Have four phones arrive, of which one has lost its signal and one sends two entries."""
    now = desk.day.clock.now()
    for phone in (
        Phone("1", "Funnel", Job.FINISH, None, now),
        Phone("2", "Bridge marshal", Job.CHECKPOINT, "Bridge", now - 250_000, waiting=12),
        Phone("3", "Front door", Job.CHECK_IN, None, now),
        Phone("4", "Entry table", Job.ENTER, None, now),
    ):
        desk.phone_access.amend(partial(PhoneRegister.with_arrival, phone=phone))
    race = desk.settings.race()
    with SqlRaceStores().at(desk.location).changing() as work:
        for name, sex, born in (
            ("Wren Ashby", "F", "1991-05-04"),
            ("Kofi Marsh", "M", "1978-11-30"),
        ):
            typed = {"name": name, "sex": sex, "birth_date": born, "event": race.events[0].name}
            keep_waiting(work, read_whole_entry(typed, race.date, ()), desk.day.time_of_day())


def write_sample_reads(desk, folder):
    """Write three readers' files for the marathon, with a stray chip and a cut line."""
    session = desk.day.line_session
    gun = session.clock.time_of_day(min(each.moment for each in session.line.guns.values()))
    passings = {"start": [], "bridge": [(gun + timedelta(seconds=2700), 9120)], "finish": []}
    for runner in desk.roster.refresh().runners:
        if runner.event.is_same(desk.settings.race().first_event):
            digits = runner.number.digits
            reads = [("start", -200), ("start", 5 + digits % 40), ("bridge", 2600 + digits * 9)]
            if runner.outcome.time:
                finish = runner.outcome.time.milliseconds / 1000
                reads += [("finish", finish), ("finish", finish + 0.4)]
            for point, seconds in reads:
                passings[point].append((gun + timedelta(seconds=seconds), digits))
    for point, reads in passings.items():
        written = [f"{chip},{when.isoformat(' ', 'milliseconds')}" for when, chip in sorted(reads)]
        if point == "bridge":
            written.insert(9, "17,20")
        (folder / f"{point}.txt").write_text("\n".join(written) + "\n", "utf-8")


def take_sample_splits(desk):
    """Give the marathon and the half their checkpoints, and their runners even splits."""
    points = [
        (0, "Bridge", "10k"),
        (0, "Halfway", "half"),
        (0, "Old Mill", "32k"),
        (1, "Bridge", "10k"),
    ]
    for event, name, distance in points:
        checkpoint = read_checkpoint({"name": name, "distance": distance})
        desk.checkpoint_setup.add(desk.settings.race().events[event], checkpoint)
    for runner in desk.roster.refresh().runners:
        digits = runner.number.digits
        pace = 300 + digits * 13 % 150  # In milliseconds a metre.
        passed = runner.event.checkpoints[: 2 + digits // 4 % 2]
        if runner.outcome.time:
            pace = 0.97 * runner.outcome.time.milliseconds / float(runner.event.distance.metres)
            passed = runner.event.checkpoints[1:] if digits == 5 else runner.event.checkpoints
        times = {
            each: RaceTime(int(round(pace * float(each.distance.metres), -3))) for each in passed
        }
        if digits == 8:
            times[passed[2]] = RaceTime(times[passed[1]].milliseconds + 900_000)
        desk.split_keeping.record(runner, times)


def run_sample_morning(desk):
    """Start each event, and bring in all but its last few runners at a believable pace."""
    session = desk.day.line_session
    events = desk.settings.race().events
    for event, seconds_ago in zip(events, (17_000, 15_000, 9_000), strict=True):
        StartControl(session).start_at(Start(event=event), read_start_time(f"-{seconds_ago}"))
    session.catch_up()
    for runner in desk.roster.refresh().runners:
        if runner.number.digits % 100 < 17 or runner.number.digits % 4:
            seconds_a_kilometre = (
                215 + runner.number.digits * 37 % 140 + runner.number.digits % 2 * 25
            )
            time = RaceTime(int(runner.event.distance.metres) * seconds_a_kilometre)
            desk.timekeeping.record(runner.number, Outcome(time))


def race_day_tour(user, desk):
    """Show the start, the finish line and race day's dialogs, over three hours into the sample."""
    start_sample_race(desk)
    let_threads_work(1000)  # For the window to notice the changes.
    for task in ("Start", "Course"):
        user.choose(task)
        yield Screen(f"race-{slug(task)}-day", user)

    user.choose("Finish line")
    # Among them are an unknown number, an unknown finisher and a repeat, which are all flagged.
    for number in (468, 469, 12, 9999, 470, "?", 469, 471):
        user.press("Space")
        let_threads_work(300)
        user.enter(number)
    user.type(" 47 ")
    user.press("Up", "Up", "Up", "Up")
    let_threads_work(1200)  # For the flagged rows to be counted.
    yield Screen("race-finish-line-day", user)
    user.press("Ctrl+L")
    user.focus.clearFocus()
    let_threads_work(200)
    yield Screen("race-log-day", user)

    user.choose("Results")
    for name, button in (("conflicts", "1 conflict…"), ("watch", "Stopwatch…"), ("live", "Live…")):
        yield Screen(f"race-{name}-day", dialog_picture(user, user.button(button).click))
    user.use_dialog(user.button("Live…").click, lambda dialog: dialog.button("Show it").click())
    let_threads_work(1500)  # For the leaders to be read.
    yield Screen("race-leaderboard-day", user.find("Leaderboard").grab())
    user.find("Leaderboard").close()
    for name, item in (("restore", "Restore a backup…"), ("connect", "Connect to a server…")):
        yield Screen(f"race-{name}-day", dialog_picture(user, partial(user.choose, item)))
    yield from two_desks_tour(user, desk)


def two_desks_tour(user, desk):
    """Show what is said when a second desk takes times too, and overtakes a mend."""
    with mock.patch.dict(os.environ, CLUBROOM_HOME=f"{os.environ['CLUBROOM_HOME']}/second"):
        second = desk_at(desk.location, computer=SecondComputer()).day.line_session
    offline = FinishRecorder(desk.day.line_session)
    desk.day.line_session.catch_up()
    FinishRecorder(second).tap()
    FinishRecorder(second).change_number("472", 3)
    second.catch_up()
    offline.change_number("473", 3)
    let_threads_work(1500)  # For the window to send that from the journal.
    for task in ("Finish line", "Results", "Prizes", "Certificates"):
        user.choose(task)
        let_threads_work(1200)
        yield Screen(f"race-{slug(task)}-warned", user)
    for name, item in (("missing", "Missing changes…"), ("two-desks", "Times from two desks…")):
        yield Screen(f"race-{name}-day", dialog_picture(user, partial(user.choose, item)))


class SecondComputer(ThisComputer):
    """Another computer, with the same clocks as this one."""

    name = "funnel"


def let_threads_work(milliseconds):
    """Handle events for a while. Qt's own wait would hold up Python's other threads."""
    for _ in range(milliseconds // 10):
        QApplication.processEvents()
        time.sleep(0.01)


def start_sample_race(desk):
    """Check some runners in, and start the wheelchairs five minutes before everyone else."""
    for number in (*range(1, 30), *range(460, 475)):
        with suppress(ClubroomError):  # Not every number has a runner.
            desk.attendance.check_in(read_number(str(number)))
    desk.wave_setup.add_wave(read_wave({"name": "Chairs", "race_class": "wheelchair"}))
    start_control = StartControl(desk.day.line_session)
    start_control.start_at(Start("Chairs"), read_start_time("-13500"))  # That many seconds ago.
    start_control.start_at(Start(), read_start_time("-13200"))
    desk.day.line_session.catch_up()


def sign_tour(theme, home):
    """Show every task of an empty shop, and then of the sample."""
    user = show(SignWindow(theme, SignWiring(None).open_shop))
    yield from sign_tasks_tour(user, "empty")
    user.choose("Try a sample shop")
    user.click("Hide")
    yield from sign_tasks_tour(user, "full")
    user.click("Board")
    yield Screen("sign-settings-board", user)
    user.choose("Clients")
    user.choose("Find")
    QApplication.clipboard().setText(CLIENT_BOOK.replace(",", "\t"))
    yield Screen("sign-import-full", dialog_picture(user, partial(user.press, "Ctrl+V")))
    yield from sign_books_tour(theme, home)


def sign_books_tour(theme, home):
    """Show the accounts of a shop that charges VAT, its backups, and then its books damaged."""
    books = home / "invented.db"
    wiring = SignWiring(str(books))
    wiring.fill_with_sample()
    shop = wiring.shop
    shop.planning.change_settings({"vat_number": "GB 123 4567 89"})
    shop.clients.top_up(shop.clients.find("Pia"), TopUpRequest(40))
    user = show(SignWindow(theme, wiring.open_shop))
    QTest.qWait(100)
    user.choose("Accounts")
    yield Screen("sign-accounts-vat", user)
    for part in ("Summary", "Credit"):
        user.click(part)
        yield Screen(f"sign-accounts-{slug(part)}", user)
    for item in ("Restore a backup…", "Second folder for backups…"):
        yield Screen(f"sign-{slug(item[:-1])}", dialog_picture(user, partial(user.choose, item)))
    user.window.hide()
    books.write_bytes(b"")
    window = SignWindow(theme, SignWiring(str(books)).open_shop)
    user = User(window)
    yield Screen("sign-damaged-offer", dialog_picture(user, partial(show, window)))
    yield Screen("sign-damaged", user)


def sign_tasks_tour(user, state):
    """Show every task of the shop that is open. `state` ends each picture's name."""
    QTest.qWait(100)
    for task in SIGN_TASKS:
        user.choose(task)
        yield Screen(f"sign-{slug(task)}-{state}", user)


TOURS = {
    LAUNCHER: launcher_tour,
    GUESS: guess_tour,
    TICTACTOE: tictactoe_tour,
    YAHTZEE: yahtzee_tour,
    RACE: race_tour,
    SIGN: sign_tour,
}
