"""The choice of the page that imports a file which was dropped, or cells which were pasted."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QWidget

from clubroom.common.qt.desk.tasks import TaskSwitcher
from clubroom.common.qt.dialogs import fit_and_run
from clubroom.common.qt.layout import TIGHT, column, group, row
from clubroom.common.qt.widgets import Button, Paragraph
from clubroom.race.views.window.page import RacePage

# What a file may hold, with the task whose page imports that.
_TASKS_THAT_IMPORT = {
    "Runners": "Runners",
    "Times": "Results",
    "Chips or their reads": "Chips",
    "Sponsors": "Sponsorship",
    "Volunteers": "Volunteers",
}
_QUESTION_WIDTH_EMS = 20


def import_dropped(tasks: TaskSwitcher, titles: Sequence[str], dropped: Path | str) -> None:
    """Hand a file to the page in view. If that page imports nothing, ask what the file holds.

    `titles` are the tasks', in order.
    """
    page = tasks.current
    if not (isinstance(page, RacePage) and page.takes_drops):
        contents = ask_what_it_holds(tasks, list(_TASKS_THAT_IMPORT))
        if not contents:
            return
        tasks.turn_to(titles.index(_TASKS_THAT_IMPORT[contents]))
        page = tasks.current
    assert isinstance(page, RacePage)
    page.take_dropped(dropped)


def ask_what_it_holds(parent: QWidget, answers: Sequence[str]) -> str | None:
    """Ask which of these a file is a list of. Return None if the user cancels."""
    dialog = QDialog(parent.window())
    chosen = []

    def choose(answer: str) -> None:
        chosen.append(answer)
        dialog.accept()

    buttons = [Button(answer, partial(choose, answer)) for answer in answers]
    contents = group(column(Paragraph("What is it a list of?"), *buttons, spacing=TIGHT))
    cancel = row(None, Button("Cancel", dialog.reject))
    fit_and_run(dialog, "Import", contents, cancel, _QUESTION_WIDTH_EMS, buttons[0].setFocus)
    return chosen[0] if chosen else None
