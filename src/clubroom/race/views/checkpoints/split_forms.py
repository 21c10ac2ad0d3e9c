"""The two forms in which splits are typed: one sighting after another, or all of one runner's."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.parsing.forms import FormData, read_form
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import FormInput, LineInput
from clubroom.common.qt.desk.page import TaskPage
from clubroom.race.controller.checkpoints.split_keeping import SplitKeeping
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.forms.checkpoints import SIGHTING_FIELDS, read_sighting, split_field
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.race import Race

_SPLITS_TO_A_ROW = 3
_ADVICE = "Give the time from the start to each checkpoint. A blank takes a split away."
_DIALOG_WIDTH_EMS = 32


class SightingForm(Form):
    """A one-line form for the splits that a marshal calls in (R2). Its checkpoint stays chosen."""

    def __init__(self, page: TaskPage, desk: RaceDesk) -> None:
        checkpoint = ChoiceInput({})
        checkpoint.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        inputs: dict[str, FormInput] = {"checkpoint": checkpoint, "split": LineInput("H:MM:SS")}
        super().__init__(SIGHTING_FIELDS, ["checkpoint:3 number:2 split:2"], inputs)
        self._checkpoint = checkpoint
        self._page = page
        self._desk = desk
        self.start_at("number")
        button = page.button("Record", self._record)
        self.add_to_last_row(button)
        self.submitted.connect(button.click)

    def offer_checkpoints(self, race: Race) -> None:
        self._checkpoint.offer({name: name for name in race.checkpoint_names})

    def _record(self) -> None:
        def record(typed: FormData) -> str:
            runner = self._desk.registration.find(read_form(SIGHTING_FIELDS, typed)["number"])
            checkpoint, time = read_sighting(typed, runner)
            self._desk.split_keeping.record(runner, {checkpoint: time})
            before = runner.split_at(checkpoint)
            in_place_of = f", in place of {before.time}" if before else ""
            return f"Recorded {time} at {checkpoint} for {runner}{in_place_of}."

        if news := self.attempt(record):
            self.fill({"checkpoint": self._checkpoint.typed()})
            self.focus()
            self._page.announce(news)


def ask_for_splits(parent: QWidget, keeping: SplitKeeping, runner: Runner) -> Runner | None:
    """Let the user change any of a runner's splits, and return the runner if they were saved."""
    fields = {checkpoint: split_field(checkpoint) for checkpoint in runner.event.checkpoints}
    if not fields:
        raise ClubroomError(f"{runner.event} has no checkpoints.", "Add them under Settings.")
    names = [field.name for field in fields.values()]
    starts = range(0, len(names), _SPLITS_TO_A_ROW)
    rows = [" ".join(names[first : first + _SPLITS_TO_A_ROW]) for first in starts]
    form = Form(list(fields.values()), rows, {name: LineInput("H:MM:SS") for name in names})
    shown = {fields[split.checkpoint].name: split.time.unrounded for split in runner.splits}
    form.fill(shown)

    def save(typed: FormData) -> Runner:
        times = read_form(list(fields.values()), typed)
        # Only what was edited, so that a split which has come in meanwhile is left alone.
        edited = {
            checkpoint: times.get(field.name)
            for checkpoint, field in fields.items()
            if typed[field.name] != shown.get(field.name, "")
        }
        return keeping.record(runner, edited)

    return ask_form(parent, str(runner), form, save, "Save", _ADVICE, _DIALOG_WIDTH_EMS)
