"""What the Chips page shows until there are any reads."""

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


class FirstSteps(Card):
    """The card that says how to time a race by chips, and ticks off each step that is done."""

    def __init__(self) -> None:
        steps = column(Label("To time this race by chips", "heading"), spacing=SNUG)
        titles = [Label(role="strong") for _ in _STEPS]
        for title, advice in zip(titles, _STEPS.values(), strict=True):
            steps.addLayout(column(title, Paragraph(advice, ink="muted"), spacing=0))
        super().__init__(column(None, row(None, (steps, 3), None), None))
        self._titles = titles
        self.tick_off(has_list=False, has_started=False, is_following=False)

    def tick_off(self, *, has_list: bool, has_started: bool, is_following: bool) -> None:
        steps = zip(self._titles, _STEPS, (has_list, has_started, is_following), strict=True)
        for position, (title, step, is_done) in enumerate(steps, start=1):
            if is_done:
                title.show_text(f"{position}.  {step}  ✓ Done", "good")
            else:
                title.show_text(f"{position}.  {step}", "")
