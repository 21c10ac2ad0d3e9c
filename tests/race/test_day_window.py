"""Race day in the race desk's window, used with real clicks and keys."""

import re
import threading
import time
from unittest import mock

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from clubroom.common.domain.errors import StorageError
from clubroom.race.cli.wiring import desk_at
from clubroom.race.forms.timing import read_wave
from clubroom.race.storage.store import SqlRaceStore
from clubroom.race.storage.timing.journal import JournalFile
from tests.race.helpers import enter, finish, names, order, sponsor, wearer_of
from tests.support.postgres import PASSWORD

LOST_FOCUS_ALARM = "KEYS ARE NOT REACHING\nTHE FINISH LINE. Click here."


def pairs(user):
    """List each row of the arrivals as whether it has a time, and its number."""
    return [(bool(tapped), number) for _, tapped, number, *_ in user.rows("Arrivals")]


def send_key(user, key, stamp=0, is_repeat=False, kind=QEvent.Type.KeyPress):
    """Send a key event that bears the system's time stamp, in milliseconds."""
    event = QKeyEvent(kind, key, Qt.KeyboardModifier(0), "", is_repeat)
    event.setTimestamp(stamp)
    QApplication.sendEvent(user.focus, event)


def send_space(user, stamp=0, is_repeat=False):
    """Send a press of the Space bar."""
    send_key(user, Qt.Key.Key_Space, stamp, is_repeat)


def test_space_takes_a_time_and_a_number_brings_its_name(timekeeper, desk, qtbot):
    """R2"""
    timekeeper.enter(" 40 6")
    assert "406  Órla Finch" in timekeeper.text
    timekeeper.press("Return")
    timekeeper.type("99")
    timekeeper.press("Tab")
    assert [row[2:] for row in timekeeper.rows("Arrivals")] == [
        ["406", "Órla Finch", ""],
        ["99", "", "Unknown number"],
    ]
    qtbot.waitUntil(lambda: order(desk) == ["406", "99"])


def test_with_large_text_the_names_can_still_be_read(timekeeper):
    timekeeper.enter(" 406")
    timekeeper.press(*["Ctrl++"] * 5)
    timekeeper.window.resize(1366, 700)
    timekeeper.settle()
    assert timekeeper.find("Arrivals").columnWidth(3) > 180


def test_numbers_typed_far_behind_the_times_stay_in_view(timekeeper):
    table = timekeeper.find("Arrivals")

    def is_in_view(row):
        return 0 <= table.rowViewportPosition(row) < table.viewport().height()

    timekeeper.type(" " * 40)
    timekeeper.enter("406")
    assert is_in_view(0)
    timekeeper.press("Up")
    assert table.chosen == 0
    timekeeper.press("Esc", "Space")
    assert is_in_view(40)


def test_a_held_space_records_once(timekeeper):
    for is_repeat in (False, True, True):
        send_space(timekeeper, is_repeat=is_repeat)
    assert pairs(timekeeper) == [(True, "")]


def test_repeats_that_qt_takes_for_fresh_presses_do_nothing(timekeeper):
    def hold(key, since):
        send_key(timekeeper, key, since)
        for stamp in (since + 600, since + 640):
            send_key(timekeeper, key, stamp, kind=QEvent.Type.KeyRelease)
            send_key(timekeeper, key, stamp)

    for since in (1000, 3000, 5000):
        hold(Qt.Key.Key_Space, since)
    hold(Qt.Key.Key_F7, 7000)
    assert len(pairs(timekeeper)) == 2


def test_a_scanned_number_takes_the_time_at_which_it_came(timekeeper, location):
    timekeeper.press("Ctrl+T")
    timekeeper.focus.setText("10")
    send_key(timekeeper, Qt.Key.Key_Return, stamp=70_000)
    time.sleep(0.5)
    timekeeper.focus.setText("200")
    send_key(timekeeper, Qt.Key.Key_Return, stamp=70_010)
    first, second = (tap.moment for tap in desk_at(location).day.line_session.line.pairing().taps)
    assert second - first == pytest.approx(10, abs=100)


def test_a_tap_that_had_to_wait_is_stamped_when_the_key_went_down(timekeeper, location, qtbot):
    send_space(timekeeper, stamp=70_000)
    time.sleep(0.5)
    send_space(timekeeper, stamp=70_010)
    line = desk_at(location).day.line_session.line
    first, second = (tap.moment for tap in line.pairing().taps)
    assert second - first == pytest.approx(10, abs=100)


def test_a_tap_is_shown_while_the_database_hangs(timekeeper, desk, monkeypatch, qtbot):
    reading = SqlRaceStore.reading
    freed = threading.Event()

    def read_once_freed(store):
        assert freed.wait(20)
        return reading(store)

    monkeypatch.setattr(SqlRaceStore, "reading", read_once_freed)
    timekeeper.enter(" 10")
    qtbot.wait(400)
    timekeeper.enter(" 200")
    assert pairs(timekeeper) == [(True, "10"), (True, "200")]
    assert QApplication.activeModalWidget() is None
    freed.set()
    qtbot.waitUntil(lambda: order(desk) == ["10", "200"])


def test_lost_focus_is_announced_and_no_message_blocks_a_tap(timekeeper, qtbot):
    def tap_through(dialog):
        qtbot.waitUntil(lambda: timekeeper.has_button(LOST_FOCUS_ALARM))
        dialog.press("Space")
        return dialog.window.isVisible()

    assert not timekeeper.has_button(LOST_FOCUS_ALARM)
    assert timekeeper.use_dialog(lambda: timekeeper.choose("How to use it"), tap_through)
    timekeeper.find("Tasks").setFocus()
    qtbot.waitUntil(lambda: timekeeper.has_button(LOST_FOCUS_ALARM))
    timekeeper.click(LOST_FOCUS_ALARM)
    assert pairs(timekeeper) == [(True, "")]
    assert not timekeeper.has_button(LOST_FOCUS_ALARM)


@pytest.mark.parametrize(
    "mending_keys",
    [["F2", "F3", "F4", "F6", "F7", "F8", "F9"], [f"Ctrl+Shift+{letter}" for letter in "CIDPXSJ"]],
    ids=["function keys", "without Fn"],
)
def test_the_drift_is_mended_by_keys_alone(timekeeper, mending_keys):
    """R2"""
    change, insert, delete, insert_time, delete_time, swap, go_to_flag = mending_keys

    def numbers():
        return " ".join(number or "-" for _, number in pairs(timekeeper))

    for keys in ("  10", " 10", "406"):
        timekeeper.enter(keys)
    timekeeper.press(go_to_flag, delete)
    assert numbers() == "10 406 -"
    timekeeper.type("200")
    timekeeper.press(insert)
    assert numbers() == "10 200 406"
    timekeeper.press(swap, "Esc", delete_time, change)
    assert pairs(timekeeper) == [(True, "200"), (True, "10"), (False, "?")]
    timekeeper.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Y")
    timekeeper.type("soon")
    timekeeper.press(insert_time)
    assert "is not a time" in timekeeper.text
    assert timekeeper.focus.text() == "soon"
    timekeeper.press("Esc", insert_time, "Ctrl+L")
    assert [row[2] for row in timekeeper.rows("Log")][-2] == "Redid: Deleted the time in row 3"
    timekeeper.press("Up", "Ctrl+Z", "Ctrl+L")
    assert pairs(timekeeper) == [(True, "200"), (True, "10"), (False, "406")]


def test_the_control_codes_around_a_scan_mend_nothing(timekeeper):
    timekeeper.enter(" 10")
    timekeeper.press("Ctrl+B")
    timekeeper.enter(" 200")
    timekeeper.press("Ctrl+C", "Ctrl+D", "Ctrl+I", "Ctrl+J", "Ctrl+M", "Ctrl+]", "Backspace")
    assert pairs(timekeeper) == [(True, "10"), (True, "200")]


def test_redo_and_moving_by_ten_rows_have_a_macs_keys(timekeeper):
    timekeeper.type(" " * 12)
    timekeeper.press("Ctrl+Z", "Ctrl+Shift+Z", "Up", "Ctrl+Up")
    assert len(pairs(timekeeper)) == 12
    chosen = timekeeper.find("Arrivals").chosen
    timekeeper.press("Ctrl+Down")
    assert timekeeper.find("Arrivals").chosen == chosen + 10


def test_a_scan_can_take_the_time_too(timekeeper):
    timekeeper.press("Ctrl+T")
    timekeeper.enter(" 10")
    timekeeper.enter("200")
    assert pairs(timekeeper) == [(True, "10"), (True, "200")]


def test_check_in_waves_and_drop_outs(open_task, desk):
    """R1, R2"""
    user = open_task("Start")
    user.enter("10")
    user.enter("406")
    assert "2 of 3 runners checked in" in user.text
    user.answer("Record it", lambda: user.click("The rest are DNS"))
    user.submit("Add a rule for a wave…", Name="Fun", From_number="400", To_number="499")
    user.pick("Waves", "Fun")
    user.click("Start now")
    assert "not a time of day" in user.submit("Set the time…", Time_of_day="noon")
    user.submit("Set the time…", Time_of_day="9:30:05")
    assert user.rows("Waves")[1] == ["Fun", "numbers 400 to 499", "1", "09:30:05.0"]
    user.choose("Course")
    user.enter("10")
    assert [row[0] for row in user.rows("On the course")] == ["406"]
    assert [str(runner.outcome) for runner in desk.roster.refresh().runners] == [
        "DNF",
        "DNS",
        "no time",
    ]


def test_another_desks_change_appears_by_itself(open_task, desk, qtbot):
    user = open_task("Runners")
    user.type("Half a na")
    enter(desk, "Pat Lee")
    qtbot.waitUntil(lambda: len(user.rows("Runners")) == 4)
    assert user.focus.text() == "Half a na"


def test_a_stopwatch_is_imported_and_a_conflict_settled(open_task, desk, tmp_path, qtbot):
    (tmp_path / "times.txt").write_text("3:00:00.5\n3:10:00.0\n")
    (tmp_path / "numbers.txt").write_text("406\n10\n")

    def import_both(dialog):
        dialog.give_file(lambda: dialog.click("Import times…"), tmp_path / "times.txt")
        dialog.give_file(lambda: dialog.click("Import numbers…"), tmp_path / "numbers.txt")
        return [row[1:4] for row in dialog.rows("Arrivals")]

    finish(desk, 10, "2:59:00")
    user = open_task("Results")
    rows = user.use_dialog(lambda: user.click("Stopwatch…"), import_both)
    assert rows == [["3:00:01", "406", "Órla Finch"], ["3:10:00", "10", "Inés Ruiz"]]
    qtbot.waitUntil(lambda: user.has_button("1 conflict…"))
    user.use_dialog(lambda: user.click("1 conflict…"), lambda dialog: dialog.click("Use stopwatch"))
    assert order(desk) == ["406", "10"]


def test_a_phones_laps_and_a_scanners_tokens_are_paired_with_notices(open_task, tmp_path):
    (tmp_path / "laps.txt").write_text(
        "My time is 3:05:00.00\n1. 3 00 00.00\n2. 0 40.00\n3. 1 00.00"
    )
    (tmp_path / "scans.csv").write_text("10,P0003,18/04/2027 13:05\n406,P0001,18/04/2027 13:06\n")

    def import_both(dialog):
        dialog.give_file(lambda: dialog.click("Import times…"), tmp_path / "laps.txt")
        dialog.give_file(lambda: dialog.click("Import numbers…"), tmp_path / "scans.csv")
        assert "read as laps, which add up to 3:01:40" in dialog.text
        assert "1 place is kept for someone unknown: 2." in dialog.text
        return [row[1:3] for row in dialog.rows("Arrivals")]

    user = open_task("Results")
    rows = user.use_dialog(lambda: user.click("Stopwatch…"), import_both)
    assert rows == [["3:00:00", "406"], ["3:00:40", "?"], ["3:01:40", "10"]]


def test_the_leaderboard_fills_the_screen_without_a_function_key(open_task):
    user = open_task("Results")
    user.use_dialog(lambda: user.click("Live…"), lambda dialog: dialog.click("Show it"))
    audience = user.at(user.find("Leaderboard"))
    audience.activate()
    QTest.keySequence(audience.window, "Ctrl+Shift+F")
    assert audience.window.isFullScreen()


def test_the_leaderboard_and_the_web_page_follow_the_finishers(open_task, desk, tmp_path, qtbot):
    page = tmp_path / "live.html"

    def go_live(dialog):
        dialog.give_file(lambda: dialog.click("Choose a file…"), page)
        dialog.click("Show it")

    user = open_task("Results")
    user.use_dialog(lambda: user.click("Live…"), go_live)
    user.choose("Prizes")
    finish(desk, 200, "2:10:00")
    qtbot.waitUntil(lambda: "Tom Vale" in user.find("Leaderboard").accessibleDescription())
    qtbot.waitUntil(
        lambda: (
            "Tom Vale" in page.read_text("utf-8")
            and user.has("Prizes")
            and len(user.rows("Prizes")) == 4
        )
    )
    user.choose("Results")
    asked = user.answer("Make them final", lambda: user.click("Make final"))
    assert "2 runners are on the course." in asked
    qtbot.waitUntil(lambda: "Provisional" not in page.read_text("utf-8"))
    user.window.hide()
    open_task("Runners")
    finish(desk, enter(desk, "Pat Lee").number, "3:00:00")
    qtbot.waitUntil(lambda: "Pat Lee" in page.read_text("utf-8"))


def test_a_start_is_not_lost_to_one_enter(timekeeper):
    timekeeper.choose("Start")
    before = timekeeper.rows("Waves")
    timekeeper.submit("Set the time…")
    timekeeper.answer("Keep it", lambda: timekeeper.click("Take back"))
    assert timekeeper.rows("Waves") == before
    timekeeper.answer("Take it back", lambda: timekeeper.click("Take back"))
    assert not timekeeper.rows("Waves")[0][3]


def test_the_finish_line_is_cleared_after_a_rehearsal_only_if_that_is_confirmed(timekeeper):
    timekeeper.enter(" 10")
    timekeeper.answer("Keep it", lambda: timekeeper.choose("Clear the finish line…"))
    assert pairs(timekeeper) == [(True, "10")]
    timekeeper.answer("Clear it", lambda: timekeeper.choose("Clear the finish line…"))
    timekeeper.press("F5")
    assert pairs(timekeeper) == []


def test_whoever_should_not_be_there_is_flagged(timekeeper, desk, qtbot):
    finish(desk, 10, "DNS")
    timekeeper.enter(" 10")
    qtbot.waitUntil(lambda: timekeeper.rows("Arrivals")[0][4] == "Recorded as DNS")
    timekeeper.choose("Start")
    timekeeper.enter("200")
    timekeeper.enter("200")
    assert "was checked in already" in timekeeper.text
    sponsor(desk, 406, "Ann", "1", per_mile="yes")
    timekeeper.choose("Course")
    timekeeper.enter("406")
    assert "until this drop-out's miles are recorded" in timekeeper.text


def test_a_backup_is_made_by_itself_and_restored_with_the_later_taps(timekeeper, desk, qtbot):
    """R10"""
    qtbot.waitUntil(lambda: bool(desk.backups.all()))
    timekeeper.enter(" 10")
    desk.registration.remove(wearer_of(desk, 10))
    _, told = timekeeper.use_dialogs(
        lambda: timekeeper.choose("Restore a backup…"),
        lambda backups: backups.press("Return"),
        lambda news: news.text,
    )
    assert "The race is back as it was at" in told
    assert len(names(desk)) == 3
    assert order(desk) == ["10"]


def test_a_failed_copy_is_told_once_and_leaves_no_warning_behind(timekeeper, tmp_path, monkeypatch):
    """R10"""
    (folder := tmp_path / "stick").write_text("A file is in the folder's place.")
    monkeypatch.setattr(
        "clubroom.race.views.window.backup_actions.ask_where_to_save",
        lambda *_, **__: folder / "copy.race",
    )
    assert str(folder) in timekeeper.answer("Close", lambda: timekeeper.choose("Copy to a file…"))
    assert str(folder) not in timekeeper.text


def test_a_double_click_restores_no_backup(open_task, desk):
    desk.backups.make()
    user = open_task(None)

    def double_click(dialog):
        table = dialog.find("Backups")
        dialog.double_click(table.viewport(), table.visualRect(table.currentIndex()).center())
        return dialog.window.isVisible()

    assert user.use_dialog(lambda: user.choose("Restore a backup…"), double_click)


def test_what_cannot_be_saved_is_printed_once_so_that_a_kill_loses_nothing(
    timekeeper, monkeypatch, qtbot
):
    """R10"""
    printed = []
    monkeypatch.setattr("clubroom.race.views.timing.unsaved_printer.warn", printed.append)
    with monkeypatch.context() as full_disk:
        for owner, name in ((JournalFile, "append"), (SqlRaceStore, "changing")):
            full_disk.setattr(owner, name, mock.Mock(side_effect=StorageError("Full.", "")))
        timekeeper.enter(" 10")
        qtbot.waitUntil(lambda: len(printed) >= 2)
    qtbot.waitUntil(lambda: printed[-1] == "Those have now been saved.")
    tap, number, _ = printed
    assert re.fullmatch(r"NOT SAVED: Time in row 1, at [\d:.]{12}, 0:00:\d\d after the start", tap)
    assert number.startswith("NOT SAVED: Number 10 in row 1, at ")


def test_an_error_leaves_the_bar_when_the_user_goes_on(open_task, tmp_path):
    (notes := tmp_path / "notes.race").write_text("Buy safety pins.")
    user = open_task(None)
    for go_on in (lambda: user.choose("Refresh"), lambda: user.find("Tasks").choose(1)):
        user.give_file(lambda: user.choose("Open…"), notes)
        user.choose("Zoom out")
        assert "notes.race" in user.text
        go_on()
        assert "notes.race" not in user.text


def test_sorting_keeps_the_row_that_the_user_chose(open_task):
    user = open_task("Runners")
    table = user.find("Runners")
    user.sort("Runners", "Name")
    assert table.currentIndex().row() == 0
    table.selectRow(1)
    chosen = user.rows("Runners")[1]
    user.sort("Runners", "Name")
    assert user.rows("Runners")[table.currentIndex().row()] == chosen


def test_a_race_moves_to_a_server_and_outlasts_it(open_task, desk, postgres, qtbot, tmp_path):
    """R10"""
    url = postgres.new_database()

    def give_address(dialog):
        dialog.fill("Address", url.replace(f":{PASSWORD}", ""))
        dialog.press("Tab")
        dialog.enter(PASSWORD)

    desk.day.live_page_file.update(lambda _: str(tmp_path / "live.html"))
    user = open_task("Finish line")
    user.press("F12")
    user.use_dialog(lambda: user.choose("Move to a server…"), give_address)
    user.choose("Finish line")
    postgres.crash()
    try:
        user.enter(" 10")
        qtbot.waitUntil(lambda: "with 2 waiting to be sent" in user.text)
        user.answer("Leave", lambda: user.choose("Close the race"))
        assert PASSWORD not in user.text
        user = open_task(None, url)
        user.enter(" 200")
    finally:
        postgres.start()
    qtbot.waitUntil(lambda: order(desk_at(url)) == ["10", "200"], timeout=10_000)
    qtbot.waitUntil(lambda: "waiting" not in user.text and "Tom Vale" in user.text)
    qtbot.waitUntil(lambda: "Tom Vale" in (tmp_path / "live.html").read_text("utf-8"))
    user.choose("Close the race")
    user.use_dialog(
        lambda: user.click(user.visible_named("Spring Marathon, 18 April 2027")[0]), give_address
    )
    assert len(user.rows("Arrivals")) == 2
    user.choose("Runners")
    assert len(user.rows("Runners")) == 3


def test_with_the_server_gone_waves_start_and_the_password_is_asked_for_later(
    open_task, desk, postgres, qtbot
):
    """R2"""
    desk.wave_setup.add_wave(read_wave({"name": "Elite", "first": "200", "last": "200"}))
    url = postgres.new_database()
    desk.backups.copy_to(url)
    user = open_task("Finish line", url)
    postgres.crash()
    try:
        user.choose("Start")
        user.pick("Waves", "Elite")
        user.click("Start now")
        user.choose("Finish line")
        qtbot.waitUntil(lambda: "with 1 waiting to be sent" in user.text)
        user.answer("Leave", lambda: user.choose("Close the race"))
        user = open_task(None, url.replace(f":{PASSWORD}", ""))
        user.enter(" 200")
    finally:
        postgres.start()
    qtbot.waitUntil(lambda: "needs its password" in user.text, timeout=10_000)
    user.use_dialog(
        lambda: user.choose("Connect to a server…"), lambda dialog: dialog.enter(f"\t{PASSWORD}")
    )
    assert order(desk_at(url)) == ["200"]
    assert user.has("Arrivals")
