"""Asking which file. Each kind of file is a name with its extensions, such as `PDF: pdf`."""

import re
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from clubroom.common.qt.layout import main_window_of

_FOLDER = "last_folder"


def ask_which_file(parent: QWidget, title: str, kinds: Mapping[str, str]) -> Path | None:
    dialog = QFileDialog(parent, title, _last_folder(parent))
    dialog.setNameFilters([*_filters(kinds), "All files (*)"])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _answer(dialog)


def ask_where_to_save(
    parent: QWidget, name: str, kinds: Mapping[str, str], may_replace: bool = True
) -> Path | None:
    dialog = QFileDialog(parent, "Save", _last_folder(parent))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not may_replace)
    suffixes = dict(zip(_filters(kinds), kinds.values(), strict=True))
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix(next(iter(kinds.values())))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
    stem = " ".join(re.sub(r'[<>:"/\\|?*.]', " ", name[:60]).split())
    dialog.selectFile(f"{stem}.{dialog.defaultSuffix()}")
    return _answer(dialog)


def _last_folder(parent: QWidget) -> str:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = Path(main_window_of(parent).property(_FOLDER) or documents)
    return str(folder if folder.is_dir() else Path.home())


def _filters(kinds: Mapping[str, str]) -> list[str]:
    return [
        f"{name} ({' '.join(f'*.{each}' for each in suffixes.split())})"
        for name, suffixes in kinds.items()
    ]


def _answer(dialog: QFileDialog) -> Path | None:
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    if chosen:
        main_window_of(dialog).setProperty(_FOLDER, str(chosen.parent))
    dialog.deleteLater()
    return chosen
