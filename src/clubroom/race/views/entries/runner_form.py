"""The entry form, for a new runner and for a correction."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from clubroom.common.qt.desk.form import Form
from clubroom.common.qt.desk.inputs import ChoiceInput, FormInput, LineInput
from clubroom.race.forms.entries import RUNNER_FIELDS

_ESSENTIALS = ("name", "birth_date:3 age:2", "sex:3 number:2", "charity", "costume ranking")
_EXTRAS = (
    "club",
    "race_class wave",
    "country phone",
    "email",
    "emergency_contact",
    "emergency_phone",
)
_SIDE_BY_SIDE = (
    "name:3 number",
    "sex:2 birth_date:2 age race_class:2",
    "charity:2 costume:2 ranking",
    "club:2 country:2 wave",
    "email:3 phone:2",
    "emergency_contact:3 emergency_phone:2",
)


class RunnerForm(Form):
    """A narrow one keeps what is seldom asked out of the way until it is wanted (R1, R3, R7)."""

    def __init__(self, is_narrow: bool) -> None:
        self._charity, self._club = LineInput(), LineInput()
        inputs: dict[str, FormInput] = {
            "number": LineInput("Next free"),
            "sex": ChoiceInput({"Not given": "", "Female": "F", "Male": "M", "Non-binary": "X"}),
            "birth_date": LineInput("DD/MM/YYYY"),
            "age": LineInput("If no date"),
            "race_class": ChoiceInput({"Runner": "runner", "Wheelchair": "wheelchair"}),
            "ranking": LineInput("Professionals"),
            "charity": self._charity,
            "club": self._club,
        }
        super().__init__(
            RUNNER_FIELDS, _ESSENTIALS + _EXTRAS if is_narrow else _SIDE_BY_SIDE, inputs
        )

    @property
    def extras(self) -> list[QWidget]:
        return self._rows[len(_ESSENTIALS) :]

    def suggest(self, charities: Iterable[str], clubs: Iterable[str]) -> None:
        self._charity.suggest(charities)
        self._club.suggest(clubs)
