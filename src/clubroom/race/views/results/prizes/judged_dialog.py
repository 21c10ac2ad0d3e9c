"""The Prizes page's dialog for the judged prizes."""

from functools import partial

from clubroom.common.domain.progress import Progress
from clubroom.common.parsing.forms import FormData, FormField
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import FormInput, LineInput
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import TIGHT, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.race.controller.results.judging import Judging
from clubroom.race.forms.prizes import JUDGED_PRIZE_FIELDS, read_judged_prize
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.race import Race
from clubroom.race.model.results.judged_prize import JudgedPrize
from clubroom.race.views.results.prizes.columns import JUDGED_PRIZE_COLUMNS, columns_to_show
from clubroom.race.views.results.prizes.long_choice import long_choice
from clubroom.race.views.window.dialog_page import DialogPage


class JudgedPrizesPanel(DialogPage):
    """The contents of the dialog in which judged prizes are added and awarded (R7)."""

    def __init__(self, theme: Theme, judging: Judging, race: Race) -> None:
        super().__init__(theme, "Judged prizes")
        self._judging = judging
        self._race = race
        self._list = RecordList(theme, "Judged prizes", columns_to_show(JUDGED_PRIZE_COLUMNS, race))
        self._list.setMinimumHeight(10 * theme.em)
        edit, remove = self.editing_buttons(self._list, self._add_or_edit, self._remove)
        edit.setText("Choose the winner…")
        self._add_button = self.button("Add…", partial(self._add_or_edit, None), "primary")
        contents = column((self._list, 1), row(edit, remove, None, spacing=TIGHT))
        self.set_contents((contents, 1), self._add_button)

    def load(self, progress: Progress) -> list[JudgedPrize]:
        return self._judging.prizes()

    def present(self, loaded: list[JudgedPrize]) -> None:
        self._list.show_items(loaded, "Add a prize that judges give, such as best fancy dress.")
        self.summarise(self._list.tally("prize"))

    def begin(self) -> None:
        first = self._list.table if self._list.shown else self._add_button
        first.setFocus()

    def _add_or_edit(self, seen: JudgedPrize | None) -> None:
        in_costume = self.run(self._judging.runners_in_costume)
        costumes = long_choice(
            {"Choose…" if in_costume else "Nobody is in costume": ""}
            | {self._label_of(runner): str(runner.number) for runner in in_costume}
        )
        number = LineInput("Not yet judged")
        inputs: dict[str, FormInput] = {"costume": costumes, "number": number}
        fields = [*JUDGED_PRIZE_FIELDS, FormField("costume", "Runners in costume")]
        # The first field takes the focus: a new prize needs its title, and an old one its winner.
        if not seen:
            rows = ["title", "costume", "number"]
        elif in_costume:
            rows = ["costume", "number title:2"]
        else:
            rows = ["number title:2", "costume"]
        form = Form(fields, rows, inputs)
        if seen:
            winner = str(seen.winner.number) if seen.winner else ""
            form.fill({"title": seen.title, "costume": winner, "number": winner})
        # The number is what is saved, and the list is one way to fill it in.
        costumes.activated.connect(lambda _index: number.fill(costumes.typed()))
        number.textEdited.connect(costumes.fill)

        def save(typed: FormData) -> JudgedPrize:
            return self._judging.save(*read_judged_prize(typed), seen=seen)

        advice = "Choose a runner in costume, or type any runner's number."
        if saved := ask_form(self, "Judged prize", form, save, "Save", advice, ems=34):
            self.announce(f"{saved} goes to {saved.winner}." if saved.winner else f"Saved {saved}.")
            self._list.select(saved)

    def _label_of(self, runner: Runner) -> str:
        event = f", {runner.event}" if self._race.has_several_events else ""
        return f"{runner.details.costume}: {runner}{event}"

    def _remove(self, prize: JudgedPrize) -> None:
        self.remove_if_agreed(prize, partial(self._judging.remove, prize))
