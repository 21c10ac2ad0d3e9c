"""The shared spacing, and layouts written as they read."""

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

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
