"""The window's Prizes page."""

from functools import partial

from clubroom.common.domain.progress import Progress
from clubroom.common.parsing.forms import FormData, form_data_of
from clubroom.common.qt.desk.form import Form
from clubroom.common.qt.desk.inputs import CheckBoxInput
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import GAP, column
from clubroom.common.qt.widgets import Card
from clubroom.race.forms.prizes import PRIZE_FIELDS, read_prize_rules
from clubroom.race.model.results.prizes import PrizeRules, Prizes
from clubroom.race.views.results.notice_bar import NoticeBar
from clubroom.race.views.results.prize_list import PRIZE_COLUMNS, prize_rows
from clubroom.race.views.results.prize_report import prize_report
from clubroom.race.views.window.page import PageContext, RacePage


class PrizesPage(RacePage):
    """The window's page that lists the prize winners, under a form for how many prizes there are.

    Prizes go to the best overall, by sex and by band, and the best teams and fundraisers (R2, R4).
    """

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._rules_last_filled: FormData = {}
        self._list = RecordList(
            self._theme, title, PRIZE_COLUMNS, identify=lambda row: (row.prize, row.place)
        )
        form_rows = ["overall by_sex by_band teams team_size fundraisers one_each"]
        self._form = Form(PRIZE_FIELDS, form_rows, {"one_each": CheckBoxInput()})
        self._form.submitted.connect(partial(self.act, self._save_rules))
        self._form.add_to_last_row(self.button("Apply", self._save_rules, "primary"))
        self._notices = NoticeBar()
        contents = column(
            self._notices, Card(column(self._form), GAP), (self.list_card(self._list), 1)
        )
        self.set_contents((contents, 1), self.button("Print…", self._print))

    def load(self, progress: Progress) -> Prizes:
        return self._desk.prizegiving.prizes()

    def present(self, loaded: Prizes) -> None:
        self._notices.show_notices(loaded.results.notices)
        rules = form_data_of(loaded.rules, PRIZE_FIELDS)
        # The page reloads as finishers arrive, and that must not wipe out what is being typed.
        if rules != self._rules_last_filled:
            self._rules_last_filled = rules
            self._form.fill(rules)
        self._list.show_items(prize_rows(loaded), "Winners appear here as they finish.")
        self.summarise(self._list.tally("prize"))

    def begin(self) -> None:
        self._form.focus()

    def _save_rules(self) -> None:
        prizegiving = self._desk.prizegiving

        def save(typed: FormData) -> PrizeRules:
            return prizegiving.set_rules(read_prize_rules(typed, prizegiving.rules()))

        if self._form.attempt(save):
            self._rules_last_filled = {}  # So that the form is refilled with what was stored.
            self.announce("Saved the rules.")

    def _print(self) -> None:
        prizes = self.run(self._desk.prizegiving.prizes)
        self.print_report(lambda letterhead: prize_report(letterhead, prizes))
