"""The page for the shop's name, its prices and its board."""

from clubroom.common.domain.progress import Progress
from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.desk.form import Form
from clubroom.common.qt.desk.form_page import FormPage
from clubroom.common.qt.desk.inputs import ChoiceInput, FormInput, LineInput
from clubroom.sign import forms
from clubroom.sign.model.board import BOARD_FORMS
from clubroom.sign.model.settings import Colour
from clubroom.sign.views.window.page import PageContext

_ROWS = ("name:2 price usual_cost", "idle_text", "board:3 monitor colour speed")
_SUGGESTED_BOARDS = (
    "screen",
    "terminal",
    "lcdproc://localhost:13666",
    "alpha:///dev/ttyUSB0",
    "alpha://COM3",
)
_ADVICE = (
    f"The board is {BOARD_FORMS}. Monitor and colour are for a screen. "
    "The idle text shows when nothing is booked, and on shut days."
)


class SettingsPage(FormPage):
    """The page that edits the settings, except for the weekly shut days, which are under Days."""

    def __init__(self, context: PageContext, title: str) -> None:
        inputs: dict[str, FormInput] = {
            "board": LineInput("screen", _SUGGESTED_BOARDS),
            "colour": ChoiceInput({colour.title(): colour for colour in Colour}),
        }
        form = Form(forms.SETTINGS_FIELDS, _ROWS, inputs)
        super().__init__(context.theme, title, form, _ADVICE)
        self._planning = context.shop.planning
        self.summarise("A running board follows these, but a change of board needs a restart")

    def load(self, progress: Progress) -> FormData:
        return forms.settings_form_data(self._planning.settings())

    def save(self, changes: FormData) -> list[str]:
        self._planning.change_settings(forms.read_settings_changes(changes))
        return []
