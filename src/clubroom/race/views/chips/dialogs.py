"""The forms of the Chips page: a reader's file, an offset, a swap and an unknown chip's runner."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QSizePolicy, QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import listed
from clubroom.common.parsing.forms import FormData, read_form
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.form import Form, ask_form, ask_until
from clubroom.common.qt.desk.inputs import FormInput, LineInput
from clubroom.common.qt.file_dialogs import ask_which_file
from clubroom.common.qt.widgets import Button
from clubroom.race.controller.chips.allocation import ChipAllocation
from clubroom.race.controller.chips.reader_inputs import ReaderInputs
from clubroom.race.forms.chips import (
    OFFSET_FIELD,
    READER_FILE_FIELDS,
    SWAP_FIELDS,
    WEARER_FIELD,
    offset_as_typed,
)
from clubroom.race.model.chips.inputs import ReaderInput, likely_point, offset_in_words
from clubroom.race.model.entries.numbers import RaceNumber

Result = TypeVar("Result")

_OFFSET_ADVICE = "The offset is added to every read. For a reader that is 3 seconds fast, give -3."
_SWAP_ADVICE = "The old chip's reads count until the swap. All of the new chip's count."
_FILE_DIALOG_WIDTH_EMS = 36


def ask_for_reader_file(parent: QWidget) -> Path | None:
    """Ask for an existing file of a reader's. Return None if the user cancels."""
    return ask_which_file(parent, "A reader's file", {"Readers' files": "txt csv log tsv dat"})


class ReaderFileForm(Form):
    """A form for a reader's file, its point and its offset (R2).

    It suggests the point and the offset that a file of that name has among the `known` inputs.
    """

    def __init__(self, points: Sequence[str], known: Sequence[ReaderInput]) -> None:
        file, offset = LineInput(), LineInput("Optional")
        point = ChoiceInput({"Choose…": "", **{each: each for each in points}})
        point.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        inputs: dict[str, FormInput] = {"file": file, "point": point, "offset": offset}
        super().__init__(READER_FILE_FIELDS, ["file", "point offset"], inputs)
        self._file, self._point, self._offset = file, point, offset
        self._points = points
        self._known = known
        self.add_to_row_of("file", Button("Browse…", self._browse))
        file.textChanged.connect(lambda _: self._suggest_point())
        point.currentIndexChanged.connect(lambda _: self._suggest_offset())
        self._is_point_chosen = False
        point.activated.connect(lambda _: self._note_point_chosen())

    def choose_file(self, path: Path) -> None:
        """Fill in the file, so that typing starts at its point."""
        self._file.setText(str(path))
        self.start_at("point")

    def ask(
        self,
        parent: QWidget,
        title: str,
        button: str,
        advice: str,
        use_case: Callable[[str, str, int | None, Progress], Result],
    ) -> Result | None:
        """Show the form until `use_case` accepts its file, point and any offset."""

        def attempt() -> Result | None:
            try:
                values = read_form(READER_FILE_FIELDS, self.typed)
                file, point, offset = values["file"], values["point"], values.get("offset")
                return run_in_background(
                    self, "Reading…", lambda progress: use_case(file, point, offset, progress)
                )
            except ClubroomError as error:
                self.flag(error)
                return None

        advice = f"{advice} {_OFFSET_ADVICE}"
        return ask_until(parent, title, self, attempt, button, advice, _FILE_DIALOG_WIDTH_EMS)

    def _browse(self) -> None:
        if path := ask_for_reader_file(self):
            self.choose_file(path)
            self.focus()

    def _note_point_chosen(self) -> None:
        self._is_point_chosen = True

    def _suggest_point(self) -> None:
        if not self._is_point_chosen:
            self._point.fill(likely_point(self._file_name, self._points, self._known) or "")
        self._suggest_offset()

    def _suggest_offset(self) -> None:
        if self._offset.isModified():  # It was typed.
            return
        place = self._file_name, self._point.typed()
        offsets = [each.offset for each in self._known if (each.file_name, each.point) == place]
        self._offset.fill(offset_as_typed(offsets[-1]) if offsets else "")

    @property
    def _file_name(self) -> str:
        return Path(self._file.typed()).name


def ask_for_offset(parent: QWidget, inputs: ReaderInputs, seen: ReaderInput) -> str | None:
    """Let the user change an input's offset, and return the news if they did."""
    form = Form([OFFSET_FIELD], ["offset"])
    form.fill({"offset": offset_as_typed(seen.offset)})

    def save(typed: FormData) -> str:
        changed = inputs.set_offset(seen, read_form([OFFSET_FIELD], typed, offset=0)["offset"])
        return f"The reads of {changed} have an offset of {offset_in_words(changed.offset)}."

    return ask_form(parent, f"The offset of {seen}", form, save, advice=_OFFSET_ADVICE)


def ask_to_swap(
    parent: QWidget, allocation: ChipAllocation, number: RaceNumber | None
) -> str | None:
    """Let the user give a runner a new chip in place of theirs, and return the news if they did."""
    inputs = {"chip": LineInput("Type or scan it"), "at": LineInput("Now")}
    form = Form(SWAP_FIELDS, ["number:2 chip:3 at:2"], inputs)
    if number is not None:
        form.fill({"number": str(number)})
        form.start_at("chip")

    def swap(typed: FormData) -> str:
        values = read_form(SWAP_FIELDS, typed)
        old = allocation.swap(values["number"], values["chip"], values.get("at"))
        in_place_of = f", in place of {listed([each.chip for each in old])}" if old else ""
        return f"Number {values['number']} has chip {values['chip']}{in_place_of}."

    return ask_form(parent, "Swap a chip", form, swap, "Swap", _SWAP_ADVICE)


def ask_whose_chip(parent: QWidget, allocation: ChipAllocation, chip: str) -> str | None:
    """Let the user give a chip to a runner, and return the news if they did."""

    def give(typed: FormData) -> str:
        number = read_form([WEARER_FIELD], typed)["number"]
        allocation.give(number, chip)
        return f"Number {number} has chip {chip}."

    advice = "All of its reads will count for that runner, who keeps any other chip."
    form = Form([WEARER_FIELD], ["number"])
    return ask_form(parent, f"Whose is chip {chip}?", form, give, "Give it", advice)
