"""A pledge's payments, and what has been handed over to a charity."""

from collections.abc import Sequence
from functools import partial
from typing import Generic

from PySide6.QtWidgets import QDialog, QWidget

from clubroom.common.domain.columns import Column, Item
from clubroom.common.domain.money import Money
from clubroom.common.domain.progress import Progress
from clubroom.common.parsing.forms import FormData, FormField, form_data_of
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import CheckBoxInput, FormInput, LineInput
from clubroom.common.qt.desk.page import TaskPage
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import fit_and_run
from clubroom.common.qt.layout import TIGHT, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button
from clubroom.race.controller.fundraising.charity_accounts import CharityAccounts
from clubroom.race.controller.fundraising.sponsorship import Sponsorship
from clubroom.race.forms.fundraising import HANDOVER_FIELDS, PAYMENT_FIELDS
from clubroom.race.model.fundraising.charity import Charity, Handover
from clubroom.race.model.fundraising.sponsorship import Payment, Pledge
from clubroom.race.views.fundraising.columns import HANDOVER_COLUMNS, PAYMENT_COLUMNS

# The sums, a line about them, and the amount to suggest for the next.
Loaded = tuple[Sequence[Item], str, Money]


class _Sums(TaskPage, Generic[Item]):
    """A short list of dated sums, under a form for the next one."""

    def __init__(
        self, theme: Theme, title: str, fields: Sequence[FormField], shown: Sequence[Column[Item]]
    ) -> None:
        super().__init__(theme, title)
        self._fields = fields
        self._list = RecordList(theme, title, shown, identify=id)
        self._list.setMinimumHeight(9 * theme.em)
        self._form = self._new_form()
        self._form.submitted.connect(partial(self.act, self._add))
        self._form.add_to_last_row(self.button("Record", self._add, "primary"))
        buttons = row(
            *self.editing_buttons(self._list, self._edit, self._remove), None, spacing=TIGHT
        )
        self.set_contents((column(self._form, (self._list, 1), buttons), 1))

    def save(self, typed: FormData, in_place_of: Item | None = None) -> object:
        raise NotImplementedError

    def discard(self, item: Item) -> None:
        raise NotImplementedError

    def present(self, loaded: Loaded[Item]) -> None:
        items, summary, suggested = loaded
        self._list.show_items(items, "Nothing has been recorded yet.")
        self.summarise(summary)
        self._form.fill({"amount": str(suggested.pounds)} if suggested > Money() else {})

    def show_in_dialog(self, parent: QWidget) -> None:
        dialog = QDialog(parent.window())
        self.setParent(dialog)
        self.refresh()
        close = row(None, Button("Close", dialog.accept))
        fit_and_run(dialog, self._title, self, close, 36, self._form.focus)

    def _new_form(self) -> Form:
        inputs: dict[str, FormInput] = {
            "amount": LineInput("£"),
            "date": LineInput("Today"),
            "is_direct": CheckBoxInput(),
        }
        names = [each.name for each in self._fields]
        return Form(self._fields, [" ".join(names[:2]), names[2]], inputs)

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


class Payments(_Sums[Payment]):
    def __init__(self, theme: Theme, sponsorship: Sponsorship, pledge: Pledge) -> None:
        super().__init__(theme, "Payments", PAYMENT_FIELDS, PAYMENT_COLUMNS)
        self._sponsorship = sponsorship
        self._pledge = pledge

    def load(self, progress: Progress) -> Loaded[Payment]:
        pledge = self._pledge
        rest = (
            f"{pledge.paid - pledge.due} extra"
            if pledge.paid > pledge.due
            else f"{pledge.owed} owed"
        )
        summary = f"{pledge.details.sponsor}: {pledge.due} due, {pledge.paid} paid, {rest}"
        return pledge.payments, summary, pledge.owed

    def save(self, typed: FormData, in_place_of: Payment | None = None) -> Pledge:
        self._pledge = self._sponsorship.pay(self._pledge, typed, in_place_of)
        return self._pledge

    def discard(self, item: Payment) -> None:
        self._pledge = self._sponsorship.remove_payment(self._pledge, item)


class Handovers(_Sums[Handover]):
    def __init__(self, theme: Theme, charity_accounts: CharityAccounts, charity: Charity) -> None:
        super().__init__(theme, "Handovers", HANDOVER_FIELDS, HANDOVER_COLUMNS)
        self._treasury = charity_accounts
        self._charity = charity

    def load(self, progress: Progress) -> Loaded[Handover]:
        account = self._treasury.account_of(self._charity)
        return account.handovers, f"The club holds {account.held} for {account.name}", account.held

    def save(self, typed: FormData, in_place_of: Handover | None = None) -> Handover:
        return self._treasury.hand_over(self._charity, typed, in_place_of)

    def discard(self, item: Handover) -> None:
        self._treasury.remove_handover(item)
