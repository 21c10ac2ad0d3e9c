"""Dropping a file on a window."""

import PySide6
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication


def drop(user, path, onto=None):
    """Drag a file on to a widget, by default the sidebar, and let go."""
    target = (onto or user.find("Tasks")).parentWidget()
    while not target.acceptDrops():
        target = target.parentWidget()
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(str(path))])
    how = (Qt.DropAction.CopyAction, dragged, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0))
    # Qt 6.12 takes a fractional point, and deprecates the whole one that earlier versions need.
    point = QPointF(5, 5) if PySide6.__version_info__ >= (6, 12) else QPoint(5, 5)
    entering = QDragEnterEvent(point, *how)
    QApplication.sendEvent(target, entering)
    assert entering.isAccepted()
    QApplication.sendEvent(target, QDropEvent(QPointF(5, 5), *how))
    user.settle()
