"""The shared spacing, and layouts written as they read."""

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

TIGHT = 6
GAP = 12
MARGIN = 18

# None is empty space that stretches. A pair gives an item its share of the spare room.
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def row(*items: Item, spacing: int = GAP) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, spacing)


def column(*items: Item, spacing: int = GAP) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, spacing)


def group(contents: QLayout) -> QWidget:
    """A layout as a widget, so that it can be shown and hidden as one."""
    widget = QWidget()
    widget.setLayout(contents)
    return widget


def scrolling(contents: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    area.setWidget(contents)
    contents.setAutoFillBackground(False)  # So that a card shows through.
    return area


def with_footer(*items: Item, footer: Item, spacing: int = GAP) -> QBoxLayout:
    """A column whose footer stays in view when large text makes the rest scroll."""
    return column((scrolling(group(column(*items, spacing=spacing))), 1), footer)


def scroll_to(widget: QWidget) -> None:
    """With room for a caption above it."""
    holder = widget.parentWidget()
    while holder:
        if isinstance(holder, QScrollArea):
            holder.ensureWidgetVisible(widget, 0, widget.height())
        holder = holder.parentWidget()


def main_window_of(widget: QWidget) -> QWidget:
    return main_window_of(outer) if (outer := widget.parentWidget()) else widget


def clear(layout: QLayout) -> None:
    """Throw away a layout's widgets."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def tab_in_reading_order(page: QWidget) -> None:
    """Qt would put controls that were added later last, wherever they are."""
    for first, second in pairwise(_controls(page)):
        QWidget.setTabOrder(first, second)


def _controls(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _controls(item.widget() or item.layout())
    elif part:
        if part.focusPolicy() != Qt.FocusPolicy.NoFocus:
            yield part
        yield from _controls(part.widget() if isinstance(part, QScrollArea) else part.layout())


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
