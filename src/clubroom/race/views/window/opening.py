"""The slow part of opening a race in the window."""

from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import PasswordError, UnreachableError
from clubroom.common.domain.progress import Progress
from clubroom.common.qt.background import run_in_background

if TYPE_CHECKING:
    from clubroom.race.controller.desk import RaceDesk


def open_in_background(window: QWidget, open_desk: Callable[[], "RaceDesk"]) -> "RaceDesk":
    """Open a race and do its slow reading off the interface thread."""

    def open_and_read(progress: Progress) -> "RaceDesk":
        desk = open_desk()
        # The finish line works without the database.
        with suppress(UnreachableError, PasswordError):
            desk.roster.prepare_for_searching(progress)
        desk.day.line_session.apply_updates()
        import_module("clubroom.race.views.window.workspace")  # All the pages are slow to load.
        return desk

    return run_in_background(window, "Opening the race…", open_and_read)
