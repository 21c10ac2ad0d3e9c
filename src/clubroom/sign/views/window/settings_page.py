"""Prices, and the board."""

from clubroom.common.domain.progress import Progress
from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.desk.form import Form
from clubroom.common.qt.desk.form_page import FormPage
from clubroom.common.qt.desk.inputs import ChoiceInput, FormInput, LineInput
from clubroom.sign.controller.fields import SETTINGS_FIELDS
from clubroom.sign.controller.planning import settings_as_typed
from clubroom.sign.model.board import BOARD_FORMS
from clubroom.sign.model.settings import Colour
from clubroom.sign.views.window.page import PageContext

_ROWS = ("name:2 price usual_cost", "idle_text", "board:3 monitor colour speed")
_BOARDS = (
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
    def __init__(self, surroundings: PageContext, title: str) -> None:
        inputs: dict[str, FormInput] = {
            "board": LineInput("screen", _BOARDS),
            "colour": ChoiceInput({each.title(): each for each in Colour}),
        }
        super().__init__(surroundings.theme, title, Form(SETTINGS_FIELDS, _ROWS, inputs), _ADVICE)
        self._planning = surroundings.shop.planning
        self.summarise("A running board follows these, but a change of board needs a restart")

    def load(self, progress: Progress) -> FormData:
        return settings_as_typed(self._planning.settings())

    def save(self, changes: FormData) -> list[str]:
        self._planning.change_settings(changes)
        return []
