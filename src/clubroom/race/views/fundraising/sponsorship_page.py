"""The window's Sponsorship page."""

from functools import partial
from typing import NamedTuple

from clubroom.common.domain.columns import Column, pick_columns
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money
from clubroom.common.domain.progress import Progress
from clubroom.common.parsing.forms import FormData, form_data_of
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import CheckBoxInput, FormInput, LineInput
from clubroom.common.qt.desk.more_menu import MoreMenu
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import GAP, SNUG, column, row, tab_in_reading_order
from clubroom.common.qt.widgets import Card, ElidedLabel, WarningLabel
from clubroom.race.controller.fundraising.importing import SponsorImport
from clubroom.race.forms.fundraising import pledge_fields, read_pledge_terms
from clubroom.race.model.fundraising.sponsorship import Pledge, SponsorshipForm
from clubroom.race.model.race import Race
from clubroom.race.model.results.placings import Placing
from clubroom.race.views.entries.columns import RUNNER_COLUMNS
from clubroom.race.views.entries.runner_list import runner_list
from clubroom.race.views.fundraising.columns import BRIEF_PLEDGE_COLUMNS
from clubroom.race.views.fundraising.money_dialogs import PaymentsPanel
from clubroom.race.views.fundraising.reports import FundraisingReports
from clubroom.race.views.fundraising.wording import (
    distance_note,
    gift_aid_warnings,
    miles_note,
    runner_in_event,
    sponsorship_totals,
)
from clubroom.race.views.window.page import PageContext, RacePage


class _Amateurs(NamedTuple):
    """What the page loads: the amateurs, and the sponsored ones' totals by their identities."""

    race: Race
    placings: list[Placing]
    totals: dict[object, Money]


class SponsorshipPage(RacePage):
    """The window's page that lists what each amateur has raised, beside the selected one's form.

    It shows the form's count, sponsors and amounts (R4), adds to it (R5) and prints its list (R6).
    """

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._sponsorship = self._desk.sponsorship
        self._sponsorship_form: SponsorshipForm | None = None
        self._totals_by_runner: dict[object, Money] = {}

        columns = pick_columns(RUNNER_COLUMNS, "number name")
        columns.append(
            Column("raised", "Raised", self._raised_by, is_number=True, order=self._pence_raised_by)
        )
        self._amateurs = runner_list(context, "Amateurs", columns)
        self._amateurs.search.setPlaceholderText("Search the amateurs")
        self._amateurs.selection_changed.connect(self._show_selected_amateur)

        self._heading = ElidedLabel(role="heading")
        self._totals = ElidedLabel(role="strong")
        self._distance = ElidedLabel(ink="muted")
        self._miles_warning = WarningLabel()
        self._new_pledge = _pledge_form("sponsor:2 amount per_mile gift_aid", "address:3 postcode")
        self._new_pledge.submitted.connect(partial(self.act, self._add_pledge))
        self._new_pledge.edited.connect(self._show_or_hide_address)
        self._add_button = self.button("Add", self._add_pledge, "primary")
        self._amateurs.activated.connect(self._new_pledge.focus)
        self._pledges = RecordList(self._theme, "Sponsors", BRIEF_PLEDGE_COLUMNS)
        sponsors = column(
            column(self._heading, self._totals, self._distance, spacing=0),
            self._miles_warning,
            self._new_pledge,
            (self._pledges, 1),
            spacing=SNUG,
        )
        self._sponsors_card = Card(sponsors, GAP)

        contents = row((self.list_card(self._amateurs), 4), (self._sponsors_card, 8))
        self.set_contents(
            (contents, 1),
            self.import_button(SponsorImport()),
            self.button_for(self._pledges, "Payments…", self._show_payments),
            self.button_for(self._amateurs, "Collection list…", self._print_collection_list),
            self._build_more_menu(),
        )

    def _build_more_menu(self) -> MoreMenu:
        more = MoreMenu(self.act)
        edit = more.add_for(self._pledges, "Edit the pledge…", self._edit_pledge)
        remove = more.add_for(self._pledges, "Remove the pledge", self._remove_pledge)
        self._pledges.activated.connect(edit.trigger)
        self._pledges.removal_requested.connect(remove.trigger)
        more.add_separator()
        more.add("Blank form…", self._print_blank_form)
        return more

    def _fit_to_room(self) -> None:
        """In a short window, keep the form to one line, so that the sponsors stay in view."""
        super()._fit_to_room()
        is_compact = self._theme.is_compact
        self._distance.setVisible(not is_compact)
        self._new_pledge.add_to_row_of("sponsor" if is_compact else "address", self._add_button)
        self._show_or_hide_address()
        tab_in_reading_order(self)

    def _show_or_hide_address(self) -> None:
        typed = self._new_pledge.typed
        is_wanted = any(typed[name] for name in ("gift_aid", "address", "postcode"))
        self._new_pledge.show_row_of("address", is_wanted or not self._theme.is_compact)

    def load(self, progress: Progress) -> _Amateurs:
        roster = self._desk.roster.refresh(progress)
        placings = [placing for placing in roster.field if placing.runner.is_amateur]
        totals = self._sponsorship.totals_of(placing.runner for placing in placings)
        return _Amateurs(roster.race, placings, totals)

    def present(self, loaded: _Amateurs) -> None:
        self._race = loaded.race
        self._totals_by_runner = loaded.totals
        self._amateurs.show_items(
            loaded.placings, "Only amateurs have sponsors. Enter one under Runners."
        )

    def _raised_by(self, placing: Placing) -> Money | None:
        return self._totals_by_runner.get(placing.runner.identity)

    def _pence_raised_by(self, placing: Placing) -> int | None:
        """Give the sort key of the sums. Whole numbers sort several times faster than `Money`."""
        raised = self._raised_by(placing)
        return None if raised is None else raised.pence

    def _show_selected_amateur(self) -> None:
        self.summarise(self._amateurs.tally("amateur"))
        form = self._load_sponsorship_form()
        self._sponsorship_form = form
        self._sponsors_card.setEnabled(bool(form))
        if form:
            charity = form.charity or "no charity yet"
            self._heading.setText(f"{runner_in_event(form.runner, self._race)}, for {charity}")
            self._distance.setText(distance_note([form.runner.event]))
            self._totals.setText(sponsorship_totals(form))
            self._miles_warning.warn(miles_note(form))
            self._pledges.show_items(form.pledges, "No sponsors yet. Add the first above.")
        else:
            self._heading.setText("Sponsorship form")
            self._totals.setText("")
            self._distance.setText("")
            self._miles_warning.warn(None)
            self._pledges.show_items((), "Pick an amateur on the left.")

    def _load_sponsorship_form(self) -> SponsorshipForm | None:
        """Read the selected amateur's form. Give None if there is none, or it can't be read."""
        selected = self._amateurs.selected
        if not selected:
            return None
        try:
            return self.run(partial(self._sponsorship.form_of, selected.runner))
        except ClubroomError as error:
            self._notice.warn(str(error))
            return None

    def _add_pledge(self) -> None:
        assert self._sponsorship_form  # The card is disabled while there is none.
        runner = self._sponsorship_form.runner

        def add(typed: FormData) -> Pledge:
            return self._sponsorship.add_sponsor(runner, read_pledge_terms(typed))

        pledge = self._new_pledge.attempt(add)
        if not pledge:
            return
        self._new_pledge.fill({})
        self._show_or_hide_address()
        self._new_pledge.focus()
        terms = pledge.details
        warnings = []
        if terms.gift_aid and not (terms.address and terms.postcode):
            warnings.append("Gift Aid needs their home address and postcode.")
        self.announce(f"Added {pledge.due} from {terms.sponsor}.", warnings)
        self._pledges.select(pledge)

    def _edit_pledge(self, pledge: Pledge) -> None:
        form = _pledge_form("sponsor", "amount per_mile", "address", "postcode gift_aid")
        form.fill(form_data_of(pledge.details, pledge_fields()))

        def save(typed: FormData) -> Pledge:
            return self._sponsorship.correct(pledge, read_pledge_terms(typed))

        if saved := ask_form(self, "Pledge", form, save):
            self.announce(f"Saved the pledge by {saved.details.sponsor}.", gift_aid_warnings(saved))

    def _remove_pledge(self, pledge: Pledge) -> None:
        pledge.refuse_if_claimed()  # There is no use in asking first.
        loss = f"The record of {pledge.paid} paid will be lost." if pledge.paid else ""
        what = f"the pledge by {pledge.details.sponsor}"
        self.remove_if_agreed(what, partial(self._sponsorship.remove, pledge), loss)

    def _show_payments(self, pledge: Pledge) -> None:
        PaymentsPanel(self._theme, self._desk, pledge).show_in_dialog(self)
        self.refresh()

    def _print_collection_list(self, _amateur: Placing) -> None:
        if form := self._sponsorship_form:
            self.print_report(
                lambda letterhead: FundraisingReports(letterhead).collection_list(form)
            )

    def _print_blank_form(self) -> None:
        form = self._sponsorship_form
        self.print_report(lambda letterhead: FundraisingReports(letterhead).blank_form(form))


def _pledge_form(*rows: str) -> Form:
    inputs: dict[str, FormInput] = {
        "amount": LineInput("£"),
        "per_mile": CheckBoxInput(),
        "gift_aid": CheckBoxInput(),
    }
    return Form(pledge_fields(), rows, inputs)
