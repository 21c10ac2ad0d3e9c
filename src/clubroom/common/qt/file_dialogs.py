"""Dialogs that ask which file to open, or where to save one.

`kinds` gives the name of each kind of file with its extensions: `{"Lists": "txt csv"}`. A dialog
starts in the folder that was last used from the same main window.
"""

import re
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from clubroom.common.qt.layout import main_window_of

# The name of the main window's Qt property in which that folder is kept.
_LAST_FOLDER = "last_folder"
_LONGEST_SUGGESTED_NAME = 60
_UNSAFE_IN_A_FILE_NAME = r'[<>:"/\\|?*.]'
_ARROWS = (
    ("backButton", Qt.ArrowType.LeftArrow),
    ("forwardButton", Qt.ArrowType.RightArrow),
    ("toParentButton", Qt.ArrowType.UpArrow),
)


def ask_which_file(parent: QWidget, title: str, kinds: Mapping[str, str]) -> Path | None:
    """Ask for an existing file. Return None if the user cancels."""
    dialog = QFileDialog(parent, title, _starting_folder(parent))
    dialog.setNameFilters([*_name_filters(kinds), "All files (*)"])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _run(dialog)


def ask_which_folder(parent: QWidget, title: str) -> Path | None:
    """Ask for an existing folder. Return None if the user cancels."""
    dialog = QFileDialog(parent, title, _starting_folder(parent))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return _run(dialog)


def ask_where_to_save(
    parent: QWidget,
    name: str,
    kinds: Mapping[str, str],
    may_replace: bool = True,
    folder: Path | None = None,
) -> Path | None:
    """Ask where to save a file, suggesting one called `name`. Return None if the user cancels.

    A caller that will refuse to replace a file turns `may_replace` off, so that the dialog does
    not offer to. `folder` is where to start, in place of the one last used.
    """
    dialog = QFileDialog(parent, "Save", str(folder or _starting_folder(parent)))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not may_replace)
    suffix_by_filter = dict(zip(_name_filters(kinds), kinds.values(), strict=True))
    dialog.setNameFilters(list(suffix_by_filter))
    dialog.setDefaultSuffix(next(iter(kinds.values())))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffix_by_filter[chosen]))
    dialog.selectFile(f"{_safe_stem(name)}.{dialog.defaultSuffix()}")
    return _run(dialog)


def _safe_stem(name: str) -> str:
    words = re.sub(_UNSAFE_IN_A_FILE_NAME, " ", name[:_LONGEST_SUGGESTED_NAME]).split()
    return " ".join(words)


def _starting_folder(parent: QWidget) -> str:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = Path(main_window_of(parent).property(_LAST_FOLDER) or documents)
    return str(folder if folder.is_dir() else Path.home())


def _name_filters(kinds: Mapping[str, str]) -> list[str]:
    """Spell each kind of file as Qt wants it: `Lists (*.txt *.csv)`."""
    filters = []
    for name, suffixes in kinds.items():
        patterns = " ".join(f"*.{suffix}" for suffix in suffixes.split())
        filters.append(f"{name} ({patterns})")
    return filters


def _draw_arrows_in_the_texts_colour(dialog: QFileDialog) -> None:
    """Replace the black icons of Qt's own dialog. A desktop's native one has no such buttons."""
    for name, arrow in _ARROWS:
        if button := dialog.findChild(QToolButton, name):
            button.setArrowType(arrow)


def _run(dialog: QFileDialog) -> Path | None:
    _draw_arrows_in_the_texts_colour(dialog)
    chosen = None
    if dialog.exec():
        chosen = Path(dialog.selectedFiles()[0])
        main_window_of(dialog).setProperty(_LAST_FOLDER, str(chosen.parent))
    dialog.deleteLater()
    return chosen
