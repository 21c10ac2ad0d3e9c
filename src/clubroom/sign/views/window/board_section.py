"""The section of the Settings page that is about the board."""

from clubroom.common.qt.desk.inputs import ChoiceInput, FormInput, LineInput
from clubroom.sign.model.board import BOARD_FORMS
from clubroom.sign.model.settings import Colour
from clubroom.sign.views.window.sectioned_form import Section

_ROWS = ("board:3 monitor colour speed",)
_ADVICE = f"The board is {BOARD_FORMS}. Monitor and colour are for a screen."


def board_section() -> Section:
    inputs: dict[str, FormInput] = {
        "board": LineInput("screen"),
        "colour": ChoiceInput({colour.title(): colour for colour in Colour}),
    }
    return Section("Board", _ROWS, _ADVICE, inputs)
