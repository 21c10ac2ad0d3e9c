"""The window's Phones page."""

from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted, listed
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.layout import SNUG, column
from clubroom.common.qt.options import OptionButtons
from clubroom.common.qt.widgets import WarningLabel
from clubroom.race.model.phones.access import AccessCode
from clubroom.race.model.phones.waiting_entry import WaitingEntry
from clubroom.race.views.phones.window.approval_panel import ApprovalPanel
from clubroom.race.views.phones.window.codes_panel import CodesPanel
from clubroom.race.views.phones.window.columns import PHONE_COLUMNS, PhoneRow
from clubroom.race.views.phones.window.first_steps import FirstSteps
from clubroom.race.views.phones.window.job_links import job_links
from clubroom.race.views.phones.window.phone_server import PhoneServer
from clubroom.race.views.phones.wording import new_address_warning
from clubroom.race.views.window.page import PageContext, RacePage

_MILLISECONDS_BETWEEN_LOOKS = 1000
_MOST_PHONES_NAMED = 3


class _Part(StrEnum):
    """The page's lists, of which one is in view."""

    CODES = "Codes"
    PHONES = "Phones in use"
    ENTRIES = "Entries to approve"


class _PhonesData(NamedTuple):
    """What the Phones page loads."""

    codes: Sequence[AccessCode] = ()
    phones: Sequence[PhoneRow] = ()
    entries: Sequence[WaitingEntry] = ()


class PhonesPage(RacePage):
    """The window's page on which phones are turned on, given their codes and watched (R1, R2)."""

    def __init__(self, context: PageContext, title: str, server: PhoneServer) -> None:
        super().__init__(context, title)
        self._server = server
        self._access = self._desk.phone_access
        self._data = _PhonesData()

        self._trouble = WarningLabel()
        self._chooser = OptionButtons("What to show", {part.value: part for part in _Part})
        self._first_steps = FirstSteps(self._desk.phone_switch.last_used())
        self._codes = CodesPanel(self, context)
        self._phones: RecordList[PhoneRow] = RecordList(
            self._theme, _Part.PHONES, PHONE_COLUMNS, attrgetter("phone.id")
        )
        self._revoke_button = self.button_for(self._phones, "Revoke…", self._revoke_phone)
        self._readmit_button = self.button_for(self._phones, "Readmit", self._readmit_phone)
        self._phones.selection_changed.connect(self._offer_revoke_or_readmit)
        self._phones.removal_requested.connect(self._revoke_button.click)
        self._phones_card = self.list_card(self._phones, self._revoke_button, self._readmit_button)
        self._approvals = ApprovalPanel(self, context)
        self._print_button = self.button("Print the codes…", self._codes.print_all)
        self._switch_button = self.button("", self._turn_on_or_off)

        parts = (self._first_steps, self._codes, self._phones_card, self._approvals)
        contents = column(
            self._trouble, self._chooser, *((each, 1) for each in parts), spacing=SNUG
        )
        self.set_contents((contents, 1), self._print_button, self._switch_button)
        self._show_state()

        self._chooser.changed.connect(self._show_state)
        self._first_steps.form.submitted.connect(self._switch_button.click)
        server.changed.connect(self._show_state)
        looking = QTimer(self, interval=_MILLISECONDS_BETWEEN_LOOKS)
        looking.timeout.connect(self._look_again)
        looking.start()

    def load(self, progress: Progress) -> _PhonesData:
        entries = self._desk.entry_approval.waiting()
        return _PhonesData(self._access.codes(), self._read_phones(), entries)

    def present(self, loaded: _PhonesData) -> None:
        self._data = loaded
        self._approvals.show_entries(loaded.entries)
        self._show_phones(loaded.phones)
        self._show_state()

    def begin(self) -> None:
        if self._data.entries:
            self._chooser.choose(_Part.ENTRIES)
        self._chooser.focus_chosen()

    def focus_search(self) -> None:
        for search in (self._phones.search, self._approvals.search):
            if search.isVisible():
                search.setFocus()

    def _read_phones(self) -> list[PhoneRow]:
        now = self._desk.day.clock.now()
        return [PhoneRow.at(now, phone) for phone in self._access.phones()]

    def _look_again(self) -> None:
        """Keep up with the phones, codes and network, which change nothing in the database."""
        if not (self.isVisible() and self.isEnabled()) or QApplication.activeModalWidget():
            return
        if self._first_steps.isVisible():
            self._first_steps.offer_addresses()
        with suppress(ClubroomError):  # Loading the page says what is wrong.
            phones = self._read_phones()
            if phones != self._data.phones:
                self._show_phones(phones)
            register = self._access.register()
            codes = [register.code_for(old.job, old.checkpoint) or old for old in self._data.codes]
            if codes != list(self._data.codes):  # Another program has revoked one.
                self._data = self._data._replace(codes=codes)
                self._show_state()

    def _show_phones(self, phones: Sequence[PhoneRow]) -> None:
        self._data = self._data._replace(phones=phones)
        self._phones.show_items(phones, "No phone has scanned a code yet.")
        self._show_summary()

    def _show_state(self) -> None:
        is_on = self._server.is_on
        part = self._chooser.value
        self._switch_button.setText("Turn phones off" if is_on else "Turn phones on")
        self._switch_button.set_role("" if is_on else "primary")
        self._print_button.setVisible(is_on)
        codes = self._data.codes  # There are none until the page has loaded.
        self._codes.show_links(job_links(codes, self._server.url) if is_on and codes else ())
        self._first_steps.offer_addresses()
        self._first_steps.setVisible(part is _Part.CODES and not is_on)
        self._codes.setVisible(part is _Part.CODES and is_on)
        self._phones_card.setVisible(part is _Part.PHONES)
        self._approvals.setVisible(part is _Part.ENTRIES)
        self._show_summary()

    def _new_address_warning(self) -> str:
        if not self._server.is_serving:
            return ""
        phones = [row.phone for row in self._data.phones]
        return new_address_warning(phones, [self._server.url], self._desk.day.clock.now())

    def _show_summary(self) -> None:
        self._trouble.warn(f"{self._server.trouble} {self._new_address_warning()}".strip())
        if self._server.is_serving:
            phone_count = sum(row.phone.is_admitted for row in self._data.phones)
            summary = f"On at {self._server.url}, with {counted(phone_count, 'phone')}"
        else:
            summary = "Starting…" if self._server.is_on else "Off"
        if entries := self._data.entries:
            summary += f" · {counted(len(entries), 'entry', 'entries')} to approve"
        self.summarise(summary)

    def _turn_on_or_off(self) -> None:
        if not self._server.is_on:
            self._chooser.choose(_Part.CODES)
            if address := self._first_steps.chosen_address():
                self._server.turn_on(*address)
            return
        question = "Turn phones off? Each keeps what it records until they are on again."
        if warning := self._warning_of_unsent():
            question += f"\n\n{warning}"
        if confirm(self, "Turn phones off", question, "Turn off", "Leave on"):
            self._server.turn_off()

    def _warning_of_unsent(self) -> str:
        """Name the phones that had actions waiting when they were last heard from, if any."""
        phones = [row.phone for row in self._data.phones]
        behind = [phone for phone in phones if phone.waiting and not phone.is_revoked]
        if not behind:
            return ""
        names = [phone.name for phone in behind[:_MOST_PHONES_NAMED]]
        if others := behind[_MOST_PHONES_NAMED:]:
            names.append(counted(len(others), "other"))
        actions = counted(sum(phone.waiting for phone in behind), "action")
        return f"When last heard from, {listed(names, 'and')} still had {actions} to send."

    def _offer_revoke_or_readmit(self) -> None:
        row = self._phones.selected
        self._revoke_button.setEnabled(row is not None and not row.phone.is_revoked)
        self._readmit_button.setEnabled(row is not None and row.phone.is_revoked)

    def _revoke_phone(self, row: PhoneRow) -> None:
        phone = row.phone
        question = (
            f"Revoke {phone.name}? What it has sent stays, and nothing more is taken from it. "
            "To keep its owner out for good, revoke the code too."
        )
        if confirm(self, "Revoke a phone", question, "Revoke", "Keep"):
            self.run(partial(self._access.revoke_phone, phone))
            self._phones.table.setFocus()  # The button is about to be disabled.
            self.announce(f"Revoked {phone.name}.")

    def _readmit_phone(self, row: PhoneRow) -> None:
        self.run(partial(self._access.readmit_phone, row.phone))
        self._phones.table.setFocus()
        self.announce(f"Readmitted {row.phone.name}. It can send what it still holds.")
