"""What the Chips page shows until there are any reads."""

from PySide6.QtWidgets import QWidget

from clubroom.common.qt.layout import SNUG, column, row
from clubroom.common.qt.widgets import Card, Label, Paragraph

_STEPS = {
    "Import the chip list": "It has a number and a chip on each line. If each runner's chip is "
    "their number, skip this.",
    "Start the race": "Do that under Start. Chips are timed from the gun, which can also be set "
    "afterwards.",
    "Follow a file, or import reads": "Follow each file that a reader's software is writing, to "
    "see times as runners cross. Import a file that is complete, or drop it here.",
}


def first_steps() -> QWidget:
    """Make the card that says how to time a race by chips."""
    steps = column(Label("To time this race by chips", "heading"), spacing=SNUG)
    for position, (step, advice) in enumerate(_STEPS.items(), start=1):
        title = Label(f"{position}.  {step}", "strong")
        steps.addLayout(column(title, Paragraph(advice, ink="muted"), spacing=0))
    return Card(column(None, row(None, (steps, 3), None), None))
