"""Who is still out there."""

from functools import partial

from clubroom.common.domain.progress import Progress
from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.desk.form import Form
from clubroom.common.qt.desk.inputs import ChoiceInput, LineInput
from clubroom.common.qt.layout import GAP, column
from clubroom.common.qt.widgets import Card
from clubroom.race.forms.timing import time_fields
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.placings import Placing
from clubroom.race.views.entries.runner_list import runner_list
from clubroom.race.views.timing.columns import ON_THE_COURSE_COLUMNS
from clubroom.race.views.timing.reports import TimingReports
from clubroom.race.views.window.page import PageContext, RacePage

Lists = dict[str, list[Placing]]


class CoursePage(RacePage):
    """Those with neither a time nor a reason (R2), with whom to ring, and a form for drop-outs."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._lists: Lists = {"out": [], "absent": []}
        self._list = runner_list(context, "On the course", ON_THE_COURSE_COLUMNS)
        self._which = ChoiceInput(
            {"On the course": "out", "Not checked in": "absent"}, "Which runners"
        )
        self._which.currentIndexChanged.connect(lambda _: self.present(self._lists))
        self._form = Form(
            time_fields(), ["number miles"], {"miles": LineInput("If they are known")}
        )
        self._form.submitted.connect(partial(self.act, self._record))
        self._form.add_to_last_row(self.button("Dropped out", self._record, "primary"))
        runners = self.list_card(self._list, beside=[self._which])
        contents = column(Card(column(self._form), GAP), (runners, 1))
        self.set_contents((contents, 1), self.button("Print…", self._print))

    def load(self, progress: Progress) -> Lists:
        marshalling = self._desk.marshalling
        return {"out": marshalling.on_the_course(), "absent": marshalling.absent()}

    def present(self, loaded: Lists) -> None:
        self._lists = loaded
        absent = f", {len(loaded['absent']):,} not checked in" * bool(loaded["absent"])
        self.summarise(f"{len(loaded['out']):,} on the course{absent}")
        self._list.show_items(loaded[self._which.typed()], "Everyone here is accounted for.")

    def begin(self) -> None:
        self._form.focus()

    def _record(self) -> None:
        def drop_out(typed: FormData) -> Runner:
            return self._desk.timekeeping.record({**typed, "time": "DNF"}, may_replace=False)

        if runner := self._form.attempt(drop_out):
            self._form.fill({})
            self._form.focus()
            news = f"{runner} has dropped out. That can be corrected under Results."
            self.announce(news, self.miles_wanted(runner))

    def _print(self) -> None:
        runners = self._lists["out"]
        self.print_report(lambda letterhead: TimingReports(letterhead).on_the_course(runners))
