"""The progress dialog's Cancel button, over a form whose save waits for a busy database."""

from contextlib import ExitStack

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QProgressBar, QWidget

from clubroom.common.domain.catalogue import SIGN
from clubroom.common.parsing.forms import FormField
from clubroom.common.qt.desk.form import Form, ask_form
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
