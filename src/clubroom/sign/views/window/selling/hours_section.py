"""The section of the Settings page that is about opening hours, and which days are charged."""

from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.inputs import FormInput, LineInput
from clubroom.sign.model.settings import ChargeFor, OutOfHours
from clubroom.sign.views.window.sectioned_form import Section

_ROWS = ("opening_hours:2 out_of_hours", "idle_text:2 charge_for")
_ADVICE = (
    "Messages are shown only in the opening hours. The idle text shows when none is due. "
    "If only days shown are charged, a day that a message misses costs no units and no day."
)


def hours_section() -> Section:
    inputs: dict[str, FormInput] = {
        "opening_hours": LineInput("Always, or such as Mon-Fri 9am-6pm; Sat 9am-1pm"),
        "out_of_hours": ChoiceInput({"Idle text": OutOfHours.IDLE, "Dark": OutOfHours.DARK}),
        "charge_for": ChoiceInput(
            {"Every day booked": ChargeFor.BOOKED, "Only days shown": ChargeFor.SHOWN}
        ),
    }
    return Section("Hours and charging", _ROWS, _ADVICE, inputs)
