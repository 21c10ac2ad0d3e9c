"""The dialogs for a pledge's payments, and for the money handed over to a charity."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, NamedTuple

from clubroom.common.domain.columns import Column, Item
from clubroom.common.domain.money import Money
from clubroom.common.domain.progress import Progress
from clubroom.common.parsing.forms import FormData, FormField, form_data_of
from clubroom.common.qt.desk.date_input import DateInput
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import CheckBoxInput, FormInput, LineInput
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import TIGHT, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.forms.fundraising import (
    HANDOVER_FIELDS,
    PAYMENT_FIELDS,
    read_handover,
    read_payment,
)
from clubroom.race.model.fundraising.charity import Charity, Handover
from clubroom.race.model.fundraising.sponsorship import Payment, Pledge
from clubroom.race.views.fundraising.columns import HANDOVER_COLUMNS, PAYMENT_COLUMNS
from clubroom.race.views.window.dialog_page import DialogPage


class _SumsData(NamedTuple, Generic[Item]):
    """The payments or handovers to list, their summary, and the amount to suggest next."""

    sums: Sequence[Item]
    summary: str
    suggested_amount: Money


class _SumsPanel(DialogPage, Generic[Item]):
    """A dialog's short list of dated sums of money, under a form for the next one.

    A subclass says how to `load`, `save` and `discard` its own kind of sum.
    """

    width_in_ems = 36

    def __init__(
        self,
        theme: Theme,
        title: str,
        fields: Sequence[FormField],
        form_rows: Sequence[str],
        columns: Sequence[Column[Item]],
    ) -> None:
        super().__init__(theme, title)
        self._fields = fields
        self._form_rows = form_rows
        self._list = RecordList(theme, title, columns, identify=id)
        self._list.setMinimumHeight(9 * theme.em)
        self._form = self._new_form()
        self._form.submitted.connect(partial(self.act, self._add))
        self._form.add_to_last_row(self.button("Record", self._add, "primary"))
        edit, remove = self.editing_buttons(self._list, self._edit, self._remove)
        contents = column(self._form, (self._list, 1), row(edit, remove, None, spacing=TIGHT))
        self.set_contents((contents, 1))

    def save(self, typed: FormData, in_place_of: Item | None = None) -> object:
        """Record a new sum, or correct the one that is given, and return what was saved."""
        raise NotImplementedError

    def discard(self, item: Item) -> None:
        """Remove a sum that was recorded."""
        raise NotImplementedError

    def present(self, loaded: _SumsData[Item]) -> None:
        self._list.show_items(loaded.sums, "Nothing has been recorded yet.")
        self.summarise(loaded.summary)
        if loaded.suggested_amount > Money():
            self._form.fill({"amount": str(loaded.suggested_amount.pounds)})
        else:
            self._form.fill({})

    def begin(self) -> None:
        self._form.focus()

    def _new_form(self) -> Form:
        inputs: dict[str, FormInput] = {
            "amount": LineInput("£"),
            "date": DateInput("Today"),
            "is_direct": CheckBoxInput(),
        }
        return Form(self._fields, self._form_rows, inputs)

    def _add(self) -> None:
        if self._form.attempt(self.save):
            self.announce("Recorded.")

    def _edit(self, item: Item) -> None:
        form = self._new_form()
        form.fill(form_data_of(item, self._fields))
        if ask_form(self, "Correct this sum", form, partial(self.save, in_place_of=item)):
            self.announce("Saved.")

    def _remove(self, item: Item) -> None:
        self.remove_if_agreed("this sum", partial(self.discard, item))


class PaymentsPanel(_SumsPanel[Payment]):
    """The contents of the dialog in which a sponsor's payments towards one pledge are recorded."""

    def __init__(self, theme: Theme, desk: RaceDesk, pledge: Pledge) -> None:
        form_rows = ["amount date", "is_direct"]
        super().__init__(theme, "Payments", PAYMENT_FIELDS, form_rows, PAYMENT_COLUMNS)
        self._sponsorship = desk.sponsorship
        self._today = desk.today
        self._pledge = pledge

    def load(self, progress: Progress) -> _SumsData[Payment]:
        pledge = self._pledge
        if pledge.paid > pledge.due:
            balance = f"{pledge.paid - pledge.due} extra"
        else:
            balance = f"{pledge.owed} owed"
        summary = f"{pledge.details.sponsor}: {pledge.due} due, {pledge.paid} paid, {balance}"
        return _SumsData(pledge.payments, summary, suggested_amount=pledge.owed)

    def save(self, typed: FormData, in_place_of: Payment | None = None) -> Pledge:
        payment = read_payment(typed, self._today())
        self._pledge = self._sponsorship.pay(self._pledge, payment, in_place_of)
        return self._pledge

    def discard(self, item: Payment) -> None:
        self._pledge = self._sponsorship.remove_payment(self._pledge, item)


class HandoversPanel(_SumsPanel[Handover]):
    """The contents of the dialog in which the money handed over to one charity is recorded."""

    def __init__(self, theme: Theme, desk: RaceDesk, charity: Charity) -> None:
        form_rows = ["amount date", "note"]
        super().__init__(theme, "Handovers", HANDOVER_FIELDS, form_rows, HANDOVER_COLUMNS)
        self._charity_accounts = desk.charity_accounts
        self._today = desk.today
        self._charity = charity

    def load(self, progress: Progress) -> _SumsData[Handover]:
        account = self._charity_accounts.account_of(self._charity)
        summary = f"The club holds {account.held} for {account.name}"
        return _SumsData(account.handovers, summary, suggested_amount=account.held)

    def save(self, typed: FormData, in_place_of: Handover | None = None) -> Handover:
        handover = read_handover(typed, self._charity, self._today())
        return self._charity_accounts.hand_over(handover, in_place_of)

    def discard(self, item: Handover) -> None:
        self._charity_accounts.remove_handover(item)
