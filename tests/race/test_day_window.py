"""Race day in the window, with real clicks and keys."""

import threading
import time

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from clubroom.common.domain.catalogue import RACE
from clubroom.race.cli.wiring import Wiring, desk_at, sheet_at
from clubroom.race.storage.store import SqlRaceStore
from clubroom.race.views.window.main import RaceWindow
from tests.race.helpers import ENTRIES, enter, finish, names, order, sponsor
from tests.support.postgres import PASSWORD

ALARM = "KEYS ARE NOT REACHING THE FINISH LINE. Click here."


@pytest.fixture
def at(theme_for, open_window, bring_in, location):
    bring_in("runners", ENTRIES)

    def turn_to(task, place=location):
        user = open_window(RaceWindow(theme_for(RACE), Wiring(None).opener, sheet_at, place))
        user.window.resize(1280, 700)
        QApplication.processEvents()
        if task:
            user.choose(task)
        return user

    return turn_to


@pytest.fixture
def timer(at):
    """At the finish line, with the clock running."""
    user = at("Finish line")
    user.press("F12")
    time.sleep(0.002)
    return user


def pairs(user):
    return [(bool(time), number) for _, time, number, *_ in user.rows("Arrivals")]


def key(user, which, stamp=0, is_repeat=False, kind=QEvent.Type.KeyPress):
    event = QKeyEvent(kind, which, Qt.KeyboardModifier(0), "", is_repeat)
    event.setTimestamp(stamp)
    QApplication.sendEvent(user.focus, event)


def space(user, stamp=0, is_repeat=False):
    key(user, Qt.Key.Key_Space, stamp, is_repeat)


def test_space_takes_a_time_and_a_number_brings_its_name(timer, desk, qtbot):
    """R2"""
    timer.enter(" 40 6")
    assert "406  Órla Finch" in timer.text
    timer.press("Return")
    timer.type("99")
    timer.press("Tab")
    assert [row[2:] for row in timer.rows("Arrivals")] == [
        ["406", "Órla Finch", ""],
        ["99", "", "Unknown number"],
    ]
    qtbot.waitUntil(lambda: order(desk) == ["406"])


def test_with_large_text_the_names_can_still_be_read(timer):
    timer.enter(" 406")
    timer.press(*["Ctrl++"] * 5)
    timer.window.resize(1366, 700)
    timer.settle()
    assert timer.find("Arrivals").columnWidth(3) > 180


def test_a_held_space_records_once(timer):
    for is_repeat in (False, True, True):
        space(timer, is_repeat=is_repeat)
    assert pairs(timer) == [(True, "")]


def test_repeats_that_qt_takes_for_fresh_presses_do_nothing(timer):
    def hold(which, since):
        key(timer, which, since)
        for stamp in (since + 600, since + 640):
            key(timer, which, stamp, kind=QEvent.Type.KeyRelease)
            key(timer, which, stamp)

    for since in (1000, 3000, 5000):
        hold(Qt.Key.Key_Space, since)
    hold(Qt.Key.Key_F7, 7000)
    assert len(pairs(timer)) == 2


def test_a_scanned_number_takes_the_time_at_which_it_came(timer, location):
    timer.press("Ctrl+T")
    for number, stamp in (("10", 70_000), ("200", 70_010)):
        timer.focus.setText(number)
        key(timer, Qt.Key.Key_Return, stamp)
        time.sleep(0.5 * (number == "10"))
    first, second = (each.moment for each in desk_at(location).day.finish.line.pairing().taps)
    assert second - first == pytest.approx(10, abs=100)


def test_a_tap_that_had_to_wait_is_stamped_when_the_key_went_down(timer, location, qtbot):
    space(timer, stamp=70_000)
    time.sleep(0.5)
    space(timer, stamp=70_010)
    line = desk_at(location).day.finish.line
    first, second = (each.moment for each in line.pairing().taps)
    assert second - first == pytest.approx(10, abs=100)


def test_a_tap_is_shown_while_the_database_hangs(timer, desk, monkeypatch, qtbot):
    reading, freed = SqlRaceStore.reading, threading.Event()
    monkeypatch.setattr(SqlRaceStore, "reading", lambda store: freed.wait(20) and reading(store))
    timer.enter(" 10")
    qtbot.wait(400)
    timer.enter(" 200")
    assert (pairs(timer), QApplication.activeModalWidget()) == ([(True, "10"), (True, "200")], None)
    freed.set()
    qtbot.waitUntil(lambda: order(desk) == ["10", "200"])


def test_lost_focus_is_announced_and_no_message_blocks_a_tap(timer, qtbot):
    def tap_through(dialog):
        qtbot.waitUntil(lambda: timer.has_button(ALARM))
        dialog.press("Space")
        return dialog.window.isVisible()

    assert not timer.has_button(ALARM)
    assert timer.use_dialog(lambda: timer.choose("How to use it"), tap_through)
    timer.find("Tasks").setFocus()
    qtbot.waitUntil(lambda: timer.has_button(ALARM))
    timer.click(ALARM)
    assert (pairs(timer), timer.has_button(ALARM)) == ([(True, "")], False)


def test_the_drift_is_mended_by_keys_alone(timer):
    """R2"""

    def numbers():
        return " ".join(number or "-" for _, number in pairs(timer))

    for keys in ("  10", " 10", "406"):
        timer.enter(keys)
    timer.press("F9", "F4")
    assert numbers() == "10 406 -"
    timer.type("200")
    timer.press("F3")
    assert numbers() == "10 200 406"
    timer.press("F8", "Esc", "F7", "F2")
    assert pairs(timer) == [(True, "200"), (True, "10"), (False, "?")]
    timer.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Y")
    timer.type("soon")
    timer.press("F6")
    assert ("is not a time" in timer.text, timer.focus.text()) == (True, "soon")
    timer.press("Esc", "F6", "Ctrl+L")
    assert [row[2] for row in timer.rows("Log")][-2] == "Redid: Deleted the time in row 3"
    timer.press("Up", "Ctrl+Z", "Ctrl+L")
    assert pairs(timer) == [(True, "200"), (True, "10"), (False, "406")]


def test_a_scan_can_take_the_time_too(timer):
    timer.press("Ctrl+T")
    timer.enter(" 10"), timer.enter("200")
    assert pairs(timer) == [(True, "10"), (True, "200")]


def test_check_in_waves_and_drop_outs(at, desk):
    """R1, R2"""
    user = at("Start")
    user.enter("10"), user.enter("406")
    assert "2 of 3 runners checked in" in user.text
    user.answer("Record it", lambda: user.click("The rest are DNS"))
    user.submit("Add a rule…", Name="Fun", From_number="400", To_number="499")
    user.pick("Waves", "Fun")
    user.click("Start now")
    assert "not a time of day" in user.submit("Set the time…", Time_of_day="noon")
    user.submit("Set the time…", Time_of_day="9:30:05")
    assert user.rows("Waves")[1] == ["Fun", "numbers 400 to 499", "1", "09:30:05.0"]
    user.choose("Course")
    user.enter("10")
    assert [row[0] for row in user.rows("On the course")] == ["406"]
    assert [str(each.outcome) for each in desk.roster.refresh().runners] == [
        "DNF",
        "DNS",
        "no time",
    ]


def test_another_desks_change_appears_by_itself(at, desk, qtbot):
    user = at("Runners")
    user.type("Half a na")
    enter(desk, "Pat Lee")
    qtbot.waitUntil(lambda: len(user.rows("Runners")) == 4)
    assert user.focus.text() == "Half a na"


def test_a_stopwatch_is_imported_and_a_conflict_settled(at, desk, tmp_path, qtbot):
    (tmp_path / "times.txt").write_text("3:00:00.5\n3:10:00.0\n")
    (tmp_path / "numbers.txt").write_text("406\n10\n")

    def bring_in(dialog):
        for kind in ("times", "numbers"):
            dialog.give_file(lambda k=kind: dialog.click(f"Import {k}…"), tmp_path / f"{kind}.txt")
        return [row[1:4] for row in dialog.rows("Arrivals")]

    finish(desk, 10, "2:59:00")
    user = at("Results")
    rows = user.use_dialog(lambda: user.click("Stopwatch…"), bring_in)
    assert rows == [["3:00:01", "406", "Órla Finch"], ["3:10:00", "10", "Inés Ruiz"]]
    qtbot.waitUntil(lambda: user.has_button("1 conflict…"))
    user.use_dialog(lambda: user.click("1 conflict…"), lambda it: it.click("Use stopwatch"))
    assert order(desk) == ["406", "10"]


def test_the_leaderboard_and_the_web_page_follow_the_finishers(at, desk, tmp_path, qtbot):
    page = tmp_path / "live.html"

    def go_live(dialog):
        dialog.give_file(lambda: dialog.click("Choose a file…"), page)
        dialog.click("Show it")

    user = at("Results")
    user.use_dialog(lambda: user.click("Live…"), go_live)
    user.choose("Prizes")
    finish(desk, 200, "2:10:00")
    qtbot.waitUntil(lambda: "Tom Vale" in user.find("Leaderboard").accessibleDescription())
    qtbot.waitUntil(
        lambda: (
            "Tom Vale" in page.read_text("utf-8")
            and user.has("Prizes")
            and len(user.rows("Prizes")) == 3
        )
    )
    user.choose("Results")
    asked = user.use_dialog(
        lambda: user.click("Live…"),
        lambda it: it.answer("Make them final", lambda: it.click("Make final")),
    )
    assert "2 runners are on the course." in asked
    qtbot.waitUntil(lambda: "Provisional" not in page.read_text("utf-8"))
    user.window.hide()
    at("Runners")
    finish(desk, enter(desk, "Pat Lee").number, "3:00:00")
    qtbot.waitUntil(lambda: "Pat Lee" in page.read_text("utf-8"))


def test_a_start_is_not_lost_to_one_enter(timer):
    timer.choose("Start")
    before = timer.rows("Waves")
    timer.submit("Set the time…")
    timer.answer("Keep it", lambda: timer.click("Take back"))
    assert timer.rows("Waves") == before
    timer.answer("Take it back", lambda: timer.click("Take back"))
    assert not timer.rows("Waves")[0][3]


def test_whoever_should_not_be_there_is_flagged(timer, desk, qtbot):
    finish(desk, 10, "DNS")
    timer.enter(" 10")
    qtbot.waitUntil(lambda: timer.rows("Arrivals")[0][4] == "Recorded as DNS")
    timer.choose("Start")
    timer.enter("200"), timer.enter("200")
    assert "was checked in already" in timer.text
    sponsor(desk, 406, "Ann", "1", per_mile="yes")
    timer.choose("Course")
    timer.enter("406")
    assert "until this drop-out's miles are recorded" in timer.text


def test_a_backup_is_made_by_itself_and_restored_with_the_later_taps(timer, desk, qtbot):
    """R10"""
    qtbot.waitUntil(lambda: bool(desk.day.backups()))
    timer.enter(" 10")
    desk.registration.remove(desk.registration.find("10"))
    timer.answer("Restore", lambda: timer.choose("Restore a backup…"))
    assert (len(names(desk)), order(desk)) == (3, ["10"])


def test_a_race_moves_to_a_server_and_outlasts_it(at, desk, postgres, qtbot, tmp_path):
    """R10"""
    url = postgres.new_database()

    def address(dialog):
        dialog.fill("Address", url.replace(f":{PASSWORD}", ""))
        dialog.press("Tab")
        dialog.enter(PASSWORD)

    desk.day.live_page.update(lambda _: str(tmp_path / "live.html"))
    user = at("Finish line")
    user.press("F12")
    user.use_dialog(lambda: user.choose("Move to a server…"), address)
    user.choose("Finish line")
    postgres.crash()
    try:
        user.enter(" 10")
        qtbot.waitUntil(lambda: "with 2 waiting to be sent" in user.text)
        user.answer("Leave", lambda: user.choose("Close the race"))
        assert PASSWORD not in user.text
        user = at(None, url)
        user.enter(" 200")
    finally:
        postgres.start()
    qtbot.waitUntil(lambda: order(desk_at(url)) == ["10", "200"], timeout=10_000)
    qtbot.waitUntil(lambda: "waiting" not in user.text and "Tom Vale" in user.text)
    qtbot.waitUntil(lambda: "Tom Vale" in (tmp_path / "live.html").read_text("utf-8"))
    user.choose("Close the race")
    user.use_dialog(
        lambda: user.click(user.visible_named("Spring Marathon, 18 April 2027")[0]), address
    )
    assert len(user.rows("Runners")) == 3


def test_with_the_server_gone_waves_start_and_the_password_is_asked_for_later(
    at, desk, postgres, qtbot
):
    """R2"""
    desk.marshalling.add_wave({"name": "Elite", "first": "200", "last": "200"})
    desk.day.copy_to(url := postgres.new_database())
    user = at("Finish line", url)
    postgres.crash()
    try:
        user.choose("Start")
        user.pick("Waves", "Elite")
        user.click("Start now")
        user.choose("Finish line")
        qtbot.waitUntil(lambda: "with 1 waiting to be sent" in user.text)
        user.answer("Leave", lambda: user.choose("Close the race"))
        user = at(None, url.replace(f":{PASSWORD}", ""))
        user.enter(" 200")
    finally:
        postgres.start()
    qtbot.waitUntil(lambda: "needs its password" in user.text, timeout=10_000)
    user.use_dialog(
        lambda: user.choose("Connect to a server…"), lambda it: it.enter(f"\t{PASSWORD}")
    )
    assert (order(desk_at(url)), user.has("Arrivals")) == (["200"], True)
