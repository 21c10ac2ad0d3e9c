"""The row of choices that are about the whole of an imported file, and no one column."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from clubroom.common.imports.subject import HEADINGS_PROMPT, ChoicePrompt
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.layout import TIGHT, row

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
    """The choosers of a file's sheet, its encoding, its headings, and whatever the import adds."""

    choice_made = Signal(str, str)  # The name of one of the `ImportChoices`, and its value.

    def __init__(self, prompts: Sequence[ChoicePrompt]) -> None:
        super().__init__()
        self._choosers: dict[str, ChoiceInput] = {}
        self._add("sheet", "Sheet", {})
        self._add("encoding", "Encoding", {"Encoding: automatic": "", **_ENCODINGS})
        for prompt in (HEADINGS_PROMPT, *prompts):
            if prompt.unanswered:
                answers = {words: value for value, words in prompt.answers.items()}
                self._add(prompt.choice, prompt.question, {prompt.unanswered: "", **answers})
        self.setLayout(row(*self._choosers.values(), None, spacing=TIGHT + 2))
        self._choosers["sheet"].hide()

    def offer_sheets(self, names: Sequence[str]) -> None:
        """Offer a workbook's sheets. A text file has none, and is offered encodings instead."""
        self._choosers["sheet"].offer({"Sheet: automatic": "", **{name: name for name in names}})
        self._choosers["sheet"].setVisible(len(names) > 1)
        self._choosers["encoding"].setVisible(not names)

    def _add(self, choice: str, caption: str, options: Mapping[str, str]) -> None:
        chooser = self._choosers[choice] = ChoiceInput(options, caption)
        chooser.currentIndexChanged.connect(
            lambda _: self.choice_made.emit(choice, chooser.typed())
        )
