"""Work that is done off the interface thread, and its progress dialog."""

import gc
import threading
from contextlib import ExitStack
from threading import Event

from PySide6.QtCore import QObject, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QProgressBar, QWidget

from clubroom.common.domain.catalogue import SIGN
from clubroom.common.domain.columns import Column
from clubroom.common.domain.errors import ClubroomError, FormError
from clubroom.common.parsing.forms import FormField
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.desk.sort_order import LONG_LIST
from clubroom.common.qt.garbage import collect_only_on_this_thread
from tests.common.notes import Notes
from tests.support.user import User


def click_cancel_on_the_progress_dialog():
    dialog = QApplication.activeModalWidget()
    if dialog.findChild(QProgressBar):
        User(dialog).click("Cancel")
    else:
        QTimer.singleShot(10, dialog, click_cancel_on_the_progress_dialog)


def test_cancel_stops_a_save_that_waits_for_a_busy_database(
    either_database, open_window, theme_for
):
    theme_for(SIGN)
    notes = Notes(either_database)
    user = open_window(QWidget())
    form = Form([FormField("words", "Words")], ["words"])

    def open_form():
        ask_form(user.window, "New note", form, lambda typed: notes.add(typed["words"]))

    def save_and_cancel(dialog):
        dialog.fill("Words", "Buns")
        with ExitStack() as other_desk:
            other_desk.enter_context(Notes(either_database).database.writing())
            # A save that ignored Cancel would then go through, and not hang the test.
            QTimer.singleShot(3000, form, other_desk.close)
            QTimer.singleShot(0, click_cancel_on_the_progress_dialog)
            dialog.click("Save")
        return dialog.text

    said = user.use_dialog(open_form, save_and_cancel)
    assert notes.read() == []
    assert "Cancelled. Nothing was changed." in said
    assert form.typed == {"words": "Buns"}


def test_what_a_scanner_sends_during_a_brief_dialog_is_not_lost(open_window, theme_for, qtbot):
    theme_for(SIGN)
    field = QLineEdit()
    user = open_window(field)
    field.setFocus()
    scans, has_scanned = [], Event()
    field.returnPressed.connect(lambda: scans.append(field.text()))

    def scan():
        dialog = QApplication.activeModalWidget()
        QTest.keyClicks(dialog, "406\r")
        has_scanned.set()

    QTimer.singleShot(0, scan)
    assert run_in_background(user.window, "Saving…", lambda _: has_scanned.wait(10))
    qtbot.waitUntil(lambda: scans == ["406"])


def test_typing_reaches_the_window_after_a_dialog_that_closed_at_once(open_window, theme_for):
    """On a busy computer a progress dialog may close before it hears that it is active."""
    theme_for(SIGN)
    field = QLineEdit()
    user = open_window(field)
    dialog = QDialog(field, modal=True)
    dialog.show()
    dialog.accept()
    user.settle()
    user.type("406")
    assert field.text() == "406"


def test_a_long_list_keeps_its_order_when_it_is_loaded_again(open_window, theme_for):
    columns = [Column("word", "Word", str)]
    records = RecordList(theme_for(SIGN), "Words", columns, identify=str)
    user = open_window(records)
    words = [f"word {number}" for number in range(LONG_LIST + 1)]
    records.show_items(sorted(words), "")  # Letter by letter, so that word 10 is before word 2.
    user.sort("Words", "Word")
    assert records.shown == words
    records.show_items(sorted(words[::2]), "")
    assert records.shown == words[::2]
    records.show_items([*sorted(words), "a"], "")
    assert records.shown == ["a", *words]


def test_a_long_list_keeps_ties_in_their_order_whichever_way_it_is_sorted(open_window, theme_for):
    def last_digit(number):
        return number % 10

    records = RecordList(theme_for(SIGN), "Numbers", [Column("end", "End", last_digit)], str)
    user = open_window(records)
    numbers = list(range(LONG_LIST + 1))
    records.show_items(numbers, "")
    user.sort("Numbers", "End")
    assert records.shown == sorted(numbers, key=last_digit)
    user.sort("Numbers", "End")
    assert records.shown == sorted(numbers, key=last_digit, reverse=True)


def test_garbage_that_a_worker_makes_is_collected_on_the_interface_thread(qtbot):
    collecting_threads = []

    class Cycle:
        def __init__(self):
            self.itself = self

        def __del__(self):
            collecting_threads.append(threading.current_thread())

    gc.enable()
    owner = QObject()  # In the application's place, so that the timer ends with this test.
    collect_only_on_this_thread(owner)
    count = 2 * gc.get_threshold()[0]
    worker = threading.Thread(target=lambda: [Cycle() and None for _ in range(count)])
    worker.start()
    worker.join()
    qtbot.waitUntil(lambda: len(collecting_threads) == count)
    assert set(collecting_threads) == {threading.main_thread()}


def test_what_slow_work_refuses_is_selected_for_retyping(open_window, theme_for):
    theme_for(SIGN)
    form = Form([FormField("number", "Number")], ["number"])
    user = open_window(form)
    dialog_has_shown = Event()

    def refuse(_typed):
        dialog_has_shown.wait()
        raise FormError({"number": ClubroomError("Nobody has that number.", "Check it.")})

    user.fill("Number", "77")
    QTimer.singleShot(0, dialog_has_shown.set)  # No timer fires until the dialog runs.
    form.attempt(refuse)
    user.type("406")
    assert form.typed == {"number": "406"}
