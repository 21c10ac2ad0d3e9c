"""The shared spacing, and functions that build a layout in one nested expression.

`column(title, (table, 1), row(None, save_button))` is a title, a table that takes the spare
height, and a button pushed to the right.
"""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

# Spacing, in pixels.
TIGHT = 6  # Between controls that belong together.
SNUG = 8  # Between the rows of a form or a page.
GAP = 12  # Between groups.
MARGIN = 18  # Around a page.

# What a row or a column can hold. None is empty space that stretches. A pair gives a widget or a
# layout its share of the spare room.
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def row(*items: Item, spacing: int = GAP) -> QBoxLayout:
    """Lay items out from left to right."""
    return _filled(QHBoxLayout(), items, spacing)


def column(*items: Item, spacing: int = GAP) -> QBoxLayout:
    """Lay items out from top to bottom."""
    return _filled(QVBoxLayout(), items, spacing)


def group(contents: QLayout) -> QWidget:
    """Wrap a layout in a widget, so that it can be shown and hidden as one."""
    widget = QWidget()
    widget.setLayout(contents)
    return widget


def scrolling(contents: QWidget) -> QScrollArea:
    """Wrap a widget in a frameless area that scrolls when the widget does not fit."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    area.setWidget(contents)
    contents.setAutoFillBackground(False)  # So that a card shows through.
    return area


def with_footer(*items: Item, footer: Item, spacing: int = GAP) -> QBoxLayout:
    """Make a column whose footer stays in view when large text makes the rest scroll."""
    return column((scrolling(group(column(*items, spacing=spacing))), 1), footer)


def scroll_to(widget: QWidget) -> None:
    """Scroll a widget into view, with room for a caption above it."""
    ancestor = widget.parentWidget()
    while ancestor:
        if isinstance(ancestor, QScrollArea):
            ancestor.ensureWidgetVisible(widget, 0, widget.height())
        ancestor = ancestor.parentWidget()


def main_window_of(widget: QWidget) -> QWidget:
    """Return a widget's outermost ancestor. Unlike `window()`, this looks past any dialogs."""
    parent = widget.parentWidget()
    return main_window_of(parent) if parent else widget


def clear(layout: QLayout) -> None:
    """Throw away a layout's widgets."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def tab_in_reading_order(page: QWidget) -> None:
    """Make Tab visit a page's controls in the order in which they are laid out.

    Qt would put controls that were added later last, wherever they are.
    """
    for first, second in pairwise(_controls(page)):
        QWidget.setTabOrder(first, second)


def _controls(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    """Yield everything within a widget or a layout that can take the focus, in reading order."""
    if isinstance(part, QLayout):
        for position in range(part.count()):
            item = part.itemAt(position)
            if item:
                yield from _controls(item.widget() or item.layout())
    elif part:
        if part.focusPolicy() != Qt.FocusPolicy.NoFocus:
            yield part
        if isinstance(part, QScrollArea):
            yield from _controls(part.widget())
        else:
            yield from _controls(part.layout())


def _filled(layout: QBoxLayout, items: tuple[Item, ...], spacing: int) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for item in items:
        part, share = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, share)
        else:
            layout.addWidget(part, share)
    return layout
