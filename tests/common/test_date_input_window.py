"""A form's field for a date, with its calendar."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView

from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import FormField
from clubroom.common.qt.desk.form import Form
from tests.support.user import User


@pytest.fixture
def user(qtbot):
    form = Form([FormField("day", "Day", read_date)], ["day"])
    qtbot.addWidget(form)
    form.show()
    user = User(form)
    user.activate()
    user.fill("Day", "18 april 2027")
    return user


def days_of_the_calendar():
    return QApplication.activePopupWidget().findChild(QTableView)


@pytest.mark.parametrize("opening_key", ["Alt+Down", "F4"])
def test_the_keys_pick_a_day_near_the_typed_one_without_submitting(user, qtbot, opening_key):
    with qtbot.assertNotEmitted(user.window.submitted), qtbot.waitSignal(user.window.edited):
        user.press(opening_key)
        user.press("Right", "Down", "Return")
    assert user.window.typed == {"day": "26/04/2027"}
    assert not QApplication.activePopupWidget()


def test_a_click_picks_a_day(user):
    user.click(user.find("Open the calendar"))
    days = days_of_the_calendar()
    second_monday = days.visualRect(days.model().index(2, 0))
    QTest.mouseClick(days.viewport(), Qt.MouseButton.LeftButton, pos=second_monday.center())
    assert user.window.typed == {"day": "05/04/2027"}


def test_escape_keeps_what_was_typed_even_if_it_is_no_date(user):
    user.fill("Day", "soon")
    user.press("F4")
    QTest.keyClick(days_of_the_calendar(), Qt.Key.Key_Escape)
    assert not QApplication.activePopupWidget()
    assert user.window.typed == {"day": "soon"}
