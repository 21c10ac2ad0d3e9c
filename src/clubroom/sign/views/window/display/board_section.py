"""The section of the Settings page that is about the board."""

from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.inputs import CheckBoxInput, FormInput, LineInput
from clubroom.sign.model.display.look import Colour
from clubroom.sign.views.window.display.board_picker import BoardPicker, MonitorInput
from clubroom.sign.views.window.page import PageContext
from clubroom.sign.views.window.sectioned_form import Section

_ROWS = ("board", "monitor:2 colour speed show_time")
_ADVICE = "The monitor is for a screen. The colour, the time and the logo are for a browser too."


def board_section(context: PageContext) -> Section:
    """Make the section. A test of the board uses what is in its fields, saved or not."""
    tested: dict[str, FormInput] = {
        "monitor": MonitorInput(),
        "colour": ChoiceInput({colour.title(): colour for colour in Colour}),
        "speed": LineInput(),
    }

    def test_options() -> list[str]:
        return [f"--{name}={form_input.typed()}" for name, form_input in tested.items()]

    picker = BoardPicker(context.board_setup, context.board, test_options)
    inputs: dict[str, FormInput] = {**tested, "board": picker, "show_time": CheckBoxInput()}
    return Section("Board", _ROWS, _ADVICE, inputs)
