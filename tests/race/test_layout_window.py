"""What the race desk keeps in its first view, and how much fits when everything is enlarged."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QTableView

from clubroom.common.qt.warning_bar import WarningBar

LIST_BY_TASK = {
    "Runners": "Runners",
    "Start": "Starters",
    "Finish line": "Arrivals",
    "Results": "Results",
    "Prizes": "Prizes",
    "Certificates": "Certificates",
    "Sponsorship": "Sponsors",
    "Charities": "Charities",
    "Volunteers": "Volunteers",
    "Rota": "Shifts",
    "Course": "On the course",
}
LOWER_LISTS_BY_TASK = {"Charities": ["Its runners"], "Rota": ["Crew", "Free"]}


def rows_in_view(table: QTableView):
    height = table.viewport().visibleRegion().boundingRect().height()
    return height // table.verticalHeader().defaultSectionSize()


def tasks_in_view(user):
    sidebar = user.find("Tasks")
    items = [sidebar.item(row) for row in range(sidebar.count())]
    return [item.text() for item in items if item.flags() and not item.isHidden()]


@pytest.mark.parametrize(
    ("zooms", "size"), [(5, (1366, 720)), (0, (667, 336))], ids=["zoomed", "scaled by the system"]
)
def test_each_page_shows_five_rows_at_200_percent_on_a_laptop(open_task, zooms, size):
    """The screen is 1366 by 768. Scaled, that is 683 by 384, less the frame of the window."""
    user = open_task("Runners")
    for _ in range(zooms):
        user.choose("Zoom in")
    user.choose("Try a sample race")
    user.window.setMinimumSize(0, 0)  # As it is on a screen this small.
    user.window.resize(*size)
    for task, name in LIST_BY_TASK.items():
        user.choose(task)
        user.settle()
        assert user.window.width() / user.window.font().pixelSize() < 46
        assert rows_in_view(user.find(name)) >= 5, task
        # Scaling doubles the margins too, and so leaves no room for a second list.
        for lower_name in LOWER_LISTS_BY_TASK.get(task, []) if zooms else []:
            assert user.sees(user.find(lower_name)), lower_name
            assert rows_in_view(user.find(lower_name)) >= 2, lower_name


def test_the_race_menu_keeps_the_server_and_the_repairs_in_submenus(open_task):
    user = open_task("Runners")
    items_by_menu = {
        menu.title().replace("&", ""): [each.text() for each in menu.actions() if each.text()]
        for menu in user.window.findChildren(QMenu)
    }
    assert [len(items_by_menu[title]) for title in ("Race", "Server", "Repairs")] == [15, 2, 4]


def test_the_rare_tasks_are_listed_once_they_are_asked_for(open_task):
    user = open_task("Runners")
    *usual, last = tasks_in_view(user)
    [heading] = user.find("Tasks").findItems("OTHER TASKS", Qt.MatchFlag.MatchExactly)
    assert heading.isHidden()
    user.click("Other tasks…")
    assert tasks_in_view(user) == [*usual, "Course", "Chips", "Phones", last]
    assert not heading.isHidden()
    assert not user.has_button("Other tasks…")


def test_the_rare_tasks_appear_when_the_race_starts(open_task, qtbot):
    user = open_task("Finish line")
    assert "Course" not in tasks_in_view(user)
    user.press("F12")
    qtbot.waitUntil(lambda: "Course" in tasks_in_view(user))


def test_the_keys_pass_the_sidebars_headings_and_reach_the_rare_tasks(open_task):
    user = open_task("Runners")
    user.find("Tasks").setFocus()
    user.press("Up", "Down", "Down")
    assert "Finish line" in user.text.splitlines()
    user.press("Ctrl+1", "Ctrl+PgUp", "Ctrl+PgUp")
    assert "Phones" in user.text.splitlines()
    assert "Phones" in tasks_in_view(user)


def test_the_more_menu_works_by_keyboard(open_task, qapp):
    user = open_task("Runners")
    user.tab_to("More actions")
    user.press("Return")
    menu = qapp.activePopupWidget()
    assert "Export…" in [action.text() for action in menu.actions()]
    menu.close()


def test_warnings_at_the_finish_line_leave_every_key_in_view(open_task):
    user = open_task("Finish line")
    user.window.resize(user.window.minimumSize())
    user.press("F12")
    user.enter(10)
    user.window.findChild(WarningBar).warn(["The backup could not be made."])
    user.focus.clearFocus()
    user.choose("Refresh")
    assert user.has_button("KEYS ARE NOT REACHING\nTHE FINISH LINE. Click here.")
    assert not user.has_to_scroll()


def test_home_reaches_the_first_task_and_an_initial_reveals_a_rare_one(open_task):
    user = open_task("Results")
    sidebar = user.find("Tasks")
    sidebar.setFocus()
    user.press("Home")
    assert sidebar.currentItem().text() == "Runners"
    sidebar.keyboardSearch("Ph")
    assert sidebar.currentItem().text() == "Phones"
    assert "Phones" in tasks_in_view(user)
