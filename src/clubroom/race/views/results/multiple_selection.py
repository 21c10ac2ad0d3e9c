"""Letting several rows of a long table be selected at once."""

from PySide6.QtCore import QItemSelectionModel
from PySide6.QtWidgets import QTableView


def allow_multiple_selection(table: QTableView) -> None:
    """Let Ctrl, Shift and Ctrl+A select rows. Call it again after the table's columns change."""
    table.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
    # To paint itself, a header that shares the selection looks at every selected cell, which takes
    # over a second with 60,000 rows. These headers never show the selection.
    header = table.horizontalHeader()
    if header.selectionModel() is table.selectionModel():
        header.setSelectionModel(QItemSelectionModel(table.model(), header))
