"""The Game menu, whose actions the pages show as buttons too."""

from typing import NamedTuple

from PySide6.QtGui import QAction


class Actions(NamedTuple):
    new: QAction
    rematch: QAction
    undo: QAction
    rules: QAction
    past_games: QAction
    print_sheet: QAction
    auto_roll: QAction
