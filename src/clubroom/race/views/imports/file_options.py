"""The row of choices that are about the whole of an imported file, and no one column."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.desk.inputs import ChoiceInput
from clubroom.common.qt.layout import TIGHT, row
from clubroom.race.model.events.event import Event
from clubroom.race.views.imports.choice_prompts import CHOICE_PROMPTS
from clubroom.race.views.imports.wording import caption_of

_ENCODINGS = {
    "Unicode (UTF-8)": "utf-8",
    "Unicode (UTF-16)": "utf-16",
    "Western (Windows)": "cp1252",
    "Western (Mac)": "mac-roman",
    "Central European": "cp1250",
    "Cyrillic": "cp1251",
    "Greek": "cp1253",
    "Turkish": "cp1254",
    "Japanese": "cp932",
    "Chinese": "gb18030",
}


class FileOptions(QWidget):
    """The choosers of a file's sheet, its encoding, its headings, and its event or its sort."""

    choice_made = Signal(str, str)  # The name of one of the `ImportChoices`, and its value.

    def __init__(self, events: Sequence[Event], choices: Collection[str]) -> None:
        super().__init__()
        self._choosers: dict[str, ChoiceInput] = {}
        self._add("sheet", {})
        self._add("encoding", {"Encoding: automatic": "", **_ENCODINGS})
        self._add("headings", {"Headings: automatic": "", **_answers_to("headings")})
        if "gifts" in choices:
            self._add("gifts", {"Club or site: automatic": "", **_answers_to("gifts")})
        if events:
            names = {f"In {event}": event.name for event in events}
            self._add("event", {"Event: by number": "", **names})
        self.setLayout(row(*self._choosers.values(), None, spacing=TIGHT + 2))
        self._choosers["sheet"].hide()

    def offer_sheets(self, names: Sequence[str]) -> None:
        """Offer a workbook's sheets. A text file has none, and is offered encodings instead."""
        self._choosers["sheet"].offer({"Sheet: automatic": "", **{name: name for name in names}})
        self._choosers["sheet"].setVisible(len(names) > 1)
        self._choosers["encoding"].setVisible(not names)

    def _add(self, choice: str, options: Mapping[str, str]) -> None:
        chooser = self._choosers[choice] = ChoiceInput(options, caption_of(choice))
        chooser.currentIndexChanged.connect(
            lambda _: self.choice_made.emit(choice, chooser.typed())
        )


def _answers_to(choice: str) -> dict[str, str]:
    return {words: value for value, words in CHOICE_PROMPTS[choice].answers.items()}
