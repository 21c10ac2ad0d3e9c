"""A desk tool's page never goes back to older data."""

from PySide6.QtWidgets import QDialog, QWidget

from clubroom.common.domain.catalogue import RACE
from clubroom.common.qt.desk.page import TaskPage
from clubroom.common.qt.desk.tasks import TaskSwitcher


class CounterPage(TaskPage):
    """A page whose data is one number, and which notes each that it loads and shows."""

    def __init__(self, theme):
        super().__init__(theme, "Counter")
        self.stored, self.loaded, self.shown = 0, [], []
        self.set_contents(QWidget())

    def load(self, progress):
        stored = self.stored
        self.loaded.append(stored)
        return stored

    def present(self, loaded):
        self.shown.append(loaded)


def test_what_was_loaded_under_a_dialog_is_dropped_when_the_page_refreshes(theme_for, qtbot):
    theme = theme_for(RACE)
    page = CounterPage(theme)
    tasks = TaskSwitcher(theme, {"Counter": lambda: page}, lambda: ("", "", page.stored))
    qtbot.addWidget(tasks)
    tasks.show()
    tasks.turn_to(0)

    dialog = QDialog(tasks, modal=True)
    dialog.show()
    page.stored = 1
    qtbot.waitUntil(lambda: 1 in page.loaded)
    page.stored = 2
    dialog.close()
    page.refresh()

    page.stored = 3
    qtbot.waitUntil(lambda: 3 in page.shown)
    assert page.shown == [0, 2, 3]
