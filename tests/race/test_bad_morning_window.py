"""The race desk's window when the operator slips, or a desk or the server does (R2, R10)."""

import threading

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from clubroom.common.domain.catalogue import RACE
from clubroom.common.qt.keys import label_with_key
from clubroom.race.cli.wiring import Wiring, sheet_at, start_session
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.forms.timing import read_wave
from clubroom.race.storage.store import SqlRaceStore
from clubroom.race.storage.timing.computer import ThisComputer
from clubroom.race.views.timing.away_bar import AwayBar
from clubroom.race.views.window.main import RaceWindow
from tests.race.day import Station
from tests.race.helpers import order
from tests.race.test_day_window import pairs


class SecondComputer(ThisComputer):
    """Another computer, with the same clocks as this one."""

    name = "second"


def test_each_running_start_is_named_and_so_is_the_one_that_the_key_fires(open_task, desk, qtbot):
    desk.wave_setup.add_wave(read_wave({"name": "Elite Women", "first": "10", "last": "10"}))
    user = open_task("Start")
    user.pick("Waves", "Elite Women")
    user.click("Start now")
    user.choose("Finish line")
    qtbot.waitUntil(lambda: "Elite Women\n0:00:0" in user.text)
    assert user.has_button(label_with_key("Fire the main start", "F12", "Ctrl+Shift+G"))
    user.press("Ctrl+Shift+G")
    qtbot.waitUntil(lambda: "Main start\n0:00:0" in user.text)
    assert "Elite Women 0:00:0" in user.text


def test_space_on_another_page_takes_a_time_unless_it_is_being_typed(timekeeper):
    timekeeper.choose("Runners")
    timekeeper.type("Pat Lee")
    assert timekeeper.focus.text() == "Pat Lee"
    timekeeper.choose("Course")
    timekeeper.enter(" 10")
    assert pairs(timekeeper) == [(True, "10")]

    timekeeper.choose("Prizes")
    timekeeper.click("Stop timing here")
    timekeeper.press("Space")
    timekeeper.choose("Finish line")
    assert pairs(timekeeper) == [(True, "10")]


def test_space_takes_a_time_after_a_start_from_the_start_page(open_task, qtbot):
    user = open_task("Start")
    user.click("Start now")
    qtbot.waitUntil(lambda: user.has_button("Stop timing here"))
    user.press("Space")
    assert len(pairs(user)) == 1


def test_a_refused_correction_is_not_joined_to_the_next_number(timekeeper):
    timekeeper.type("1:2x")
    timekeeper.press("F6", "Space")
    timekeeper.type("10")
    timekeeper.press("Return")
    assert pairs(timekeeper) == [(True, "10")]


def test_the_first_of_several_starts_does_not_move_the_others(open_task, desk, qtbot):
    desk.wave_setup.add_wave(read_wave({"name": "Elite", "first": "10", "last": "10"}))
    user = open_task("Start")
    heading = user.button("Start list…")
    bar = user.window.findChild(AwayBar)
    qtbot.waitUntil(lambda: bar.sizePolicy().retainSizeWhenHidden())
    user.settle()
    place = heading.mapTo(user.window, QPoint())
    user.click("Start now")
    qtbot.waitUntil(lambda: user.has_button("Stop timing here"))
    user.settle()
    assert heading.mapTo(user.window, QPoint()) == place


def test_space_takes_no_time_at_a_desk_that_is_not_the_timekeepers(timekeeper, location, qtbot):
    second = Station(location, SecondComputer())
    second.recorder.tap()
    second.line_session.catch_up()
    qtbot.waitUntil(lambda: len(pairs(timekeeper)) == 1)
    timekeeper.choose("Runners")
    timekeeper.press("Space")
    assert not timekeeper.has_button("Stop timing here")
    timekeeper.choose("Finish line")
    assert len(pairs(timekeeper)) == 1


def test_a_desk_that_only_opened_at_the_finish_line_is_warned_but_takes_no_time(
    open_task, location
):
    second = Station(location, SecondComputer())
    second.start()
    second.line_session.catch_up()
    user = open_task("Runners")
    user.press("Space")
    user.click("CLOCK RUNNING. Space takes NO time on this page. Go to the finish line")
    assert pairs(user) == []


def test_after_a_crash_in_mid_race_the_window_opens_on_the_finish_line(
    timekeeper, theme_for, open_window, qtbot
):
    def start_again():
        user = open_window(
            RaceWindow(theme_for(RACE), Wiring(None).opener, sheet_at, start_session)
        )
        QApplication.processEvents()
        return user

    timekeeper.press("Ctrl+T")
    timekeeper.enter(" 10")
    qtbot.waitUntil(lambda: Wiring(None).opener.interrupted_race() is not None)
    again = start_again()  # The first never gets to close.
    qtbot.waitUntil(lambda: again.has("Arrivals"))
    again.activate()
    again.enter("200")
    assert pairs(again) == [(True, "10"), (True, "200")]
    qtbot.wait(200)
    again.choose("Close the race")
    assert start_again().has_button("New race…")


def test_after_a_crash_timing_goes_on_before_the_servers_password_is_given(
    open_task, desk, postgres, qtbot
):
    url = postgres.new_database()
    desk.backups.copy_to(url)
    open_task("Finish line", url).press("F12")
    qtbot.waitUntil(lambda: Wiring(None).opener.interrupted_race() is not None)
    again = open_task(None, None)  # The first never gets to close.
    qtbot.waitUntil(lambda: "needs its password" in again.text)
    again.activate()
    again.enter(" 10")
    assert "10  Inés Ruiz" in again.text
    again.choose("Results")
    assert "lacks 2 changes from the finish line" in again.text


def test_a_scanner_that_ends_with_tab_checks_in(open_task, desk):
    """R1"""
    user = open_task("Start")
    user.type("10")
    user.press("Tab")
    user.type("406")
    user.press("Return", "Tab")
    user.type("200")
    user.press("Tab", "Return")
    assert "3 of 3 runners checked in" in user.text


def test_leaving_while_the_database_hangs_says_that_changes_are_unsent(timekeeper, monkeypatch):
    changing = SqlRaceStore.changing
    freed = threading.Event()

    def change_once_freed(store):
        assert freed.wait(20)
        return changing(store)

    monkeypatch.setattr(SqlRaceStore, "changing", change_once_freed)
    timekeeper.enter(" 10")
    said = timekeeper.answer("Stay", timekeeper.window.close)
    freed.set()
    assert "from the finish line could not be sent yet" in said


def test_two_desks_times_are_warned_of_wherever_results_are_shown(
    timekeeper, location, desk, qtbot
):
    timekeeper.enter(" 10")
    second = Station(location, SecondComputer())
    second.recorder.tap()
    second.line_session.catch_up()
    for task in ("Finish line", "Results", "Prizes", "Certificates"):
        timekeeper.choose(task)
        qtbot.waitUntil(lambda: "mixed together" in timekeeper.text)
    timekeeper.answer(
        "Count only the desk second (1 time)", lambda: timekeeper.choose("Times from two desks…")
    )
    assert "mixed together" not in timekeeper.text
    assert order(desk) == ["10"]


def test_late_numbers_are_warned_of_and_moved_down_with_one_answer(
    timekeeper, location, desk, qtbot
):
    second = Station(location, SecondComputer())
    second.recorder.add_number("11")
    timekeeper.enter(" 10")
    qtbot.waitUntil(lambda: order(desk) == ["10"])
    second.line_session.catch_up()
    for task in ("Finish line", "Results"):
        timekeeper.choose(task)
        qtbot.waitUntil(lambda: "rows 1 to 2 may have the wrong times" in timekeeper.text)
    timekeeper.answer("No: move them down", lambda: timekeeper.choose("Numbers from two desks…"))
    assert "already paired" not in timekeeper.text
    assert order(desk) == ["10"]


def test_an_overtaken_mend_is_listed_and_dismissed(timekeeper, location, qtbot, monkeypatch):
    def dismiss(dialog):
        rows = dialog.rows("Missing changes")
        dialog.click("Dismiss all")
        return rows

    timekeeper.enter(" 10")
    second = Station(location, SecondComputer())
    qtbot.waitUntil(lambda: second.times() != {})
    timekeeper.type("200")
    second.recorder.change_number("406", 0)
    second.line_session.catch_up()
    with monkeypatch.context() as patch:  # So that this desk has not heard of that.
        patch.setattr(FinishLineSession, "apply_updates", lambda _: None)
        timekeeper.press("F2")
    qtbot.waitUntil(lambda: "Not done: Changed number 10 in row 1 to 200" in timekeeper.text)
    ((*_, what, why),) = timekeeper.use_dialog(
        lambda: timekeeper.choose("Missing changes…"), dismiss
    )
    assert (what, why) == ("Changed number 10 in row 1 to 200", "Another desk got there first")
    qtbot.waitUntil(lambda: "Not done" not in timekeeper.text)


def test_an_unknown_finisher_is_listed_but_cannot_be_edited(timekeeper):
    timekeeper.enter(" ?")
    timekeeper.enter(" 10")
    timekeeper.choose("Results")
    assert [row[:3] for row in timekeeper.rows("Results")[:2]] == [
        ["1", "?", "Unknown finisher"],
        ["2", "10", "Inés Ruiz"],
    ]
    timekeeper.pick("Results", "Unknown finisher")
    timekeeper.click("Edit…")
    assert "Nobody is known for row 1 of the finish line" in timekeeper.text
