"""The page for the shop's settings, in three sections."""

from typing import Any

from PySide6.QtGui import QHideEvent

from clubroom.common.domain.progress import Progress
from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.desk.form_page import FormPage
from clubroom.sign import forms
from clubroom.sign.views import wording
from clubroom.sign.views.window.display.board_extras import BoardExtras, ExtrasState
from clubroom.sign.views.window.display.board_preview import alphabet_of
from clubroom.sign.views.window.display.board_section import board_section
from clubroom.sign.views.window.page import PageContext
from clubroom.sign.views.window.sectioned_form import Section, SectionedForm
from clubroom.sign.views.window.selling.hours_section import hours_section


def _shop_section() -> Section:
    rows = ("name:2 price usual_cost", "address:2 vat_number vat_rate")
    advice = (
        "The name and address are printed on receipts. With a VAT number, prices include VAT and "
        "receipts show it. Receipts that have been issued never change."
    )
    return Section("Shop", rows, advice)


class SettingsPage(FormPage):
    """The page that edits the settings, except for the weekly shut days, which are under Days."""

    def __init__(self, context: PageContext, title: str) -> None:
        board = board_section(context)
        sections = (_shop_section(), hours_section(), board)
        form = SectionedForm(forms.SETTINGS_FIELDS, sections)
        super().__init__(context.theme, title, form, advice="")
        self._board = context.board
        self._planning = context.shop.planning
        self._bookings = context.shop.bookings
        self._board_extras = BoardExtras(self, context.board_setup)
        form.add_to_section(board, self._board_extras)
        self.summarise("A running board follows these, but a change of board needs a restart")

    def load(self, progress: Progress) -> tuple[FormData, ExtrasState]:
        return forms.settings_form_data(self._planning.settings()), self._board_extras.load()

    def present(self, loaded: Any) -> None:
        form_data, extras = loaded
        super().present(form_data)
        self._board_extras.present(extras)

    def hideEvent(self, _: QHideEvent) -> None:
        self._board.is_choice_unsaved = "board" in self._changes_in(self._form.typed)

    def save(self, changes: FormData) -> list[str]:
        settings = self._planning.change_settings(forms.read_settings_changes(changes))
        warnings = wording.never_shown_warnings(self._bookings.current())
        if "vat_rate" in changes:
            warnings += wording.vat_rate_warnings(settings.vat_rate)
        if "idle_text" in changes:
            warnings += wording.alphabet_warnings(alphabet_of(settings), settings.idle_text)
        return warnings
