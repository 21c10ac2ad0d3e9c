"""The amateurs, and the selected one's sponsorship form."""

from functools import partial

from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.parsing.forms import form_data_of
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import CheckBoxInput, FormInput, LineInput
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import GAP, TIGHT, column, row
from clubroom.common.qt.widgets import Card, ElidedLabel, WarningLabel
from clubroom.race.controller.fundraising.importing import SponsorImport
from clubroom.race.forms.fundraising import pledge_fields
from clubroom.race.model.fundraising.sponsorship import Pledge, SponsorshipForm
from clubroom.race.model.results.placings import Placing
from clubroom.race.views.entries.columns import RUNNER_COLUMNS
from clubroom.race.views.entries.runner_list import runner_list
from clubroom.race.views.fundraising.columns import BRIEF_PLEDGE_COLUMNS
from clubroom.race.views.fundraising.money_dialogs import Payments
from clubroom.race.views.fundraising.reports import FundraisingReports
from clubroom.race.views.fundraising.wording import miles_note, sponsorship_totals
from clubroom.race.views.window.page import PageContext, RacePage


class SponsorshipPage(RacePage):
    """Shows a form's count, sponsors and amounts (R4), adds to it (R5) and prints its list (R6)."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._sponsorship = self._desk.sponsorship
        self._shown: SponsorshipForm | None = None
        self._amateurs = runner_list(
            context, "Amateurs", pick_columns(RUNNER_COLUMNS, "number name")
        )
        self._amateurs.search.setPlaceholderText("Search the amateurs")
        self._amateurs.selection_changed.connect(self._show_form)
        self._pledges = RecordList(self._theme, "Sponsors", BRIEF_PLEDGE_COLUMNS)
        self._whose, self._totals = ElidedLabel(role="heading"), ElidedLabel(role="strong")
        self._miles = WarningLabel()
        self._form = _pledge_form("sponsor:2 amount per_mile gift_aid", "address:3 postcode")
        self._form.submitted.connect(partial(self.act, self._add))
        self._form.add_to_last_row(self.button("Add", self._add, "primary"))
        self._amateurs.activated.connect(self._form.focus)
        buttons = row(
            self.button_for(self._pledges, "Payments…", self._show_payments),
            *self.editing_buttons(self._pledges, self._edit, self._remove),
            None,
            self.button("Collection list…", self._print_list),
            spacing=TIGHT,
        )
        heading = column(self._whose, self._totals, spacing=0)
        parts = (heading, self._miles, self._form, (self._pledges, 1), buttons)
        self._card = Card(column(*parts, spacing=TIGHT + 2), GAP)
        self.set_contents(
            (row((self.list_card(self._amateurs), 3), (self._card, 8)), 1),
            self.import_button(SponsorImport()),
            self.button("Blank form…", self._print_blank),
        )

    def load(self, progress: Progress) -> list[Placing]:
        return [
            each for each in self._desk.roster.refresh(progress).field if each.runner.is_amateur
        ]

    def present(self, loaded: list[Placing]) -> None:
        self._amateurs.show_items(loaded, "Only amateurs have sponsors. Enter one under Runners.")

    def _show_form(self) -> None:
        self.summarise(self._amateurs.tally("amateur"))
        self._shown = form = self._read_form()
        self._card.setEnabled(bool(form))
        self._whose.setText(
            f"{form.runner.name}, {form.runner.label}, for {form.charity or 'no charity yet'}"
            if form
            else "Sponsorship form"
        )
        self._totals.setText(sponsorship_totals(form) if form else "")
        self._miles.warn(miles_note(form) if form else None)
        advice = "No sponsors yet. Add the first above." if form else "Pick an amateur on the left."
        self._pledges.show_items(form.pledges if form else (), advice)

    def _read_form(self) -> SponsorshipForm | None:
        try:
            if selected := self._amateurs.selected:
                return self.run(partial(self._sponsorship.form_of, selected.runner))
        except ClubroomError as error:
            self._notice.warn(str(error))
        return None

    def _add(self) -> None:
        assert self._shown
        if pledge := self._form.attempt(partial(self._sponsorship.add_sponsor, self._shown.runner)):
            self._form.fill({})
            self._form.focus()
            terms, warning = pledge.details, "Gift Aid needs their home address and postcode."
            is_lacking = terms.gift_aid and not (terms.address and terms.postcode)
            self.announce(f"Added {pledge.due} from {terms.sponsor}.", [warning] * is_lacking)
            self._pledges.select(pledge)

    def _edit(self, pledge: Pledge) -> None:
        form = _pledge_form("sponsor", "amount per_mile", "address", "postcode gift_aid")
        form.fill(form_data_of(pledge.details, pledge_fields()))
        if saved := ask_form(self, "Pledge", form, partial(self._sponsorship.correct, pledge)):
            self.announce(f"Saved the pledge by {saved.details.sponsor}.")

    def _remove(self, pledge: Pledge) -> None:
        loss = f"The record of {pledge.paid} paid will be lost." if pledge.paid else ""
        what = f"the pledge by {pledge.details.sponsor}"
        self.remove_if_agreed(what, partial(self._sponsorship.remove, pledge), loss)

    def _show_payments(self, pledge: Pledge) -> None:
        Payments(self._theme, self._sponsorship, pledge).show_in_dialog(self)
        self.refresh()

    def _print_list(self) -> None:
        if form := self._shown:
            self.print_report(
                lambda letterhead: FundraisingReports(letterhead).collection_list(form)
            )

    def _print_blank(self) -> None:
        self.print_report(lambda letterhead: FundraisingReports(letterhead).blank_form(self._shown))


def _pledge_form(*rows: str) -> Form:
    inputs: dict[str, FormInput] = {
        "amount": LineInput("£"),
        "per_mile": CheckBoxInput(),
        "gift_aid": CheckBoxInput(),
    }
    return Form(pledge_fields(), rows, inputs)
