"""The field that offers the names of earlier players."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from clubroom.common.qt.layout import column, group
from clubroom.common.qt.name_field import NameField
from clubroom.common.qt.widgets import TextField
from tests.support.user import User


@pytest.fixture
def user(qtbot):
    field = NameField("Name")
    field.offer(["Anna", "Ben & Jo", "Annette"])
    window = group(column(field, TextField("Next")))
    qtbot.addWidget(window)
    window.show()
    field.setFocus()
    return User(window)


@pytest.mark.parametrize(("key", "name"), [("Right", "Anna"), ("Tab", "Anna"), ("Return", "ann")])
def test_a_suggestion_covers_nothing_and_is_taken_only_when_asked_for(user, key, name):
    user.type("ann")
    assert not QApplication.activePopupWidget()
    user.press(key)
    assert user.find("Name").text() == name


def test_a_known_name_is_not_completed_to_a_longer_one(user):
    user.find("Name").offer(["Anna", "Ann"])
    user.type("Ann")
    user.press("Tab")
    assert user.find("Name").text() == "Ann"


def test_down_and_up_step_through_the_names_and_typing_replaces_one(user):
    user.press("Down", "Down")
    assert user.find("Name").text() == "Ben & Jo"
    user.press("Up", "Up")
    assert user.find("Name").text() == "Annette"
    user.type("Cy")
    assert user.find("Name").text() == "Cy"


def test_the_arrow_opens_a_menu_of_the_names(user):
    field = user.find("Name")
    user.click(field, QPoint(field.width() - 8, field.height() // 2))
    menu = QApplication.activePopupWidget()
    for key in ("Down", "Down", "Return"):
        QTest.keySequence(menu, key)
    assert field.text() == "Ben & Jo"
