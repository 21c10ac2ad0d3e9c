"""The dialog in which a charity's Gift Aid is exported for HMRC, and marked as claimed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.imports.sheet import SheetSource
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.file_dialogs import ask_where_to_save, ask_which_file
from clubroom.common.qt.layout import TIGHT, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Label
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.controller.fundraising.charity_accounts import RepeatedClaimError
from clubroom.race.model.fundraising.charity import Charity
from clubroom.race.model.fundraising.claims import GiftAidAccount
from clubroom.race.model.fundraising.gift_aid import Donation
from clubroom.race.views.fundraising.columns import DONATION_STATE_COLUMNS
from clubroom.race.views.fundraising.gift_aid_export import (
    export_gift_aid,
    files_in_the_way,
    files_of_claim,
)
from clubroom.race.views.fundraising.wording import claim_in_words, gift_aid_summary
from clubroom.race.views.window.dialog_page import DialogPage

_ADVICE = "Once a claim is sent, mark it by choosing its file. Later exports leave its gifts out."


class GiftAidPanel(DialogPage):
    """The contents of the dialog that lists a charity's Gift Aid donations, claimed or not (R4)."""

    width_in_ems = 60

    def __init__(
        self,
        theme: Theme,
        desk: RaceDesk,
        sheet_at: Callable[[Path], SheetSource],
        charity: Charity,
    ) -> None:
        super().__init__(theme, "Gift Aid claims")
        self._charity_accounts = desk.charity_accounts
        self._today = desk.today
        self._sheet_at = sheet_at
        self._charity = charity
        self._list = RecordList(theme, "Donations", DONATION_STATE_COLUMNS, identify=_identity_of)
        self._list.setMinimumHeight(12 * theme.em)
        buttons = row(
            self.button("Export for HMRC…", self._export, "primary"),
            self.button("Mark as claimed…", self._mark),
            self.button_for(self._list, "Take back its claim…", self._take_back),
            None,
            spacing=TIGHT,
        )
        self.set_contents((column((self._list, 1), Label(_ADVICE), buttons), 1))

    def load(self, progress: Progress) -> GiftAidAccount:
        return self._read_account()

    def present(self, loaded: GiftAidAccount) -> None:
        self._list.show_items(loaded.donations, "No sponsor who ticked Gift Aid has paid yet.")
        self.summarise(f"{self._charity}: {gift_aid_summary(loaded)}")

    def begin(self) -> None:
        self._list.table.setFocus()

    def _read_account(self) -> GiftAidAccount:
        return self._charity_accounts.account_of(self._charity).gift_aid

    def _export(self) -> None:
        # The date keeps this claim's file from replacing that of one which is not yet marked.
        name = f"HMRC {self._today()} {self._charity}"
        if path := ask_where_to_save(self, name, {"CSV": "csv"}):
            account = self.run(self._read_account)
            if agrees_to_export(self, account, path, for_hmrc=True):
                self.announce(self.run(partial(export_gift_aid, account, path, for_hmrc=True)))

    def _mark(self) -> None:
        if path := ask_which_file(self, "The claim that was sent", {"Exports": "csv xlsx"}):
            files = [self._sheet_at(each) for each in files_of_claim(path)]
            mark = partial(self._charity_accounts.mark_claimed, self._charity, files, self._today())
            try:
                claim = self.run(mark)
            except RepeatedClaimError as error:
                if not confirm(self, "Mark as claimed", str(error), yes="Mark those", no="Cancel"):
                    return
                claim = self.run(partial(mark, again=True))
            self.announce(f"Marked {claim_in_words(claim)}, as made.")

    def _take_back(self, donation: Donation) -> None:
        day = donation.claimed_on
        claims = self.run(self._read_account).claims
        claim = next((each for each in claims if each.day == day), None)
        if claim is None:
            raise ClubroomError("This gift has not been claimed.", "Pick one that has.")
        question = f"Take back {claim_in_words(claim)}? Its gifts will be in the next export again."
        if confirm(self, "Take back a claim", question, yes="Take back", no="Keep"):
            self.run(partial(self._charity_accounts.take_back_claim, self._charity, day))
            self.announce(f"Took back {claim_in_words(claim)}.")


def agrees_to_export(
    parent: QWidget, account: GiftAidAccount, path: Path, for_hmrc: bool = False
) -> bool:
    """Ask before an export touches any file but the one chosen, which the file dialog asks of."""
    names = [each.name for each in files_in_the_way(account, path, for_hmrc)]
    if not names:
        return True
    question = "This export would replace or remove, in the same folder:\n\n" + "\n".join(names)
    return confirm(parent, "An earlier export", question, yes="Go on", no="Cancel")


def _identity_of(donation: Donation) -> object:
    return donation.pledge.identity, donation.position
