"""The choice of the page that imports a file which was dropped, or cells which were pasted."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QDialog

from clubroom.common.imports.sheet import SheetSource
from clubroom.common.qt.desk.tasks import TaskSwitcher
from clubroom.common.qt.dialogs import fit_and_run
from clubroom.common.qt.layout import TIGHT, column, group, row
from clubroom.common.qt.widgets import Button, Paragraph
from clubroom.race.views.window.page import RacePage

# What a file may hold, with the task whose page imports that.
_TASKS_THAT_IMPORT = {
    "Runners": "Runners",
    "Times": "Results",
    "Sponsors": "Sponsorship",
    "Volunteers": "Volunteers",
}
_QUESTION_WIDTH_EMS = 20


def import_dropped(tasks: TaskSwitcher, titles: Sequence[str], source: SheetSource) -> None:
    """Hand a file to the page in view. If that page imports nothing, ask what the file holds.

    `titles` are the tasks', in order.
    """
    page = tasks.current
    if not (isinstance(page, RacePage) and page.import_type):
        task = _ask_which_task(tasks)
        if not task:
            return
        tasks.turn_to(titles.index(task))
        page = tasks.current
    assert isinstance(page, RacePage)
    page.import_from(source)


def _ask_which_task(tasks: TaskSwitcher) -> str | None:
    dialog = QDialog(tasks.window())
    chosen = []

    def choose(task: str) -> None:
        chosen.append(task)
        dialog.accept()

    buttons = [Button(what, partial(choose, task)) for what, task in _TASKS_THAT_IMPORT.items()]
    contents = group(column(Paragraph("What is it a list of?"), *buttons, spacing=TIGHT))
    cancel = row(None, Button("Cancel", dialog.reject))
    fit_and_run(dialog, "Import", contents, cancel, _QUESTION_WIDTH_EMS, buttons[0].setFocus)
    return chosen[0] if chosen else None
