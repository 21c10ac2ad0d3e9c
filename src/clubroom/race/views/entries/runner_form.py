"""The entry form, for a new runner and for a correction."""

from collections.abc import Iterable, Sequence
from datetime import date

from PySide6.QtWidgets import QWidget

from clubroom.common.parsing.dates import read_date
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.date_input import DateInput
from clubroom.common.qt.desk.form import Form
from clubroom.common.qt.desk.inputs import FormInput, LineInput
from clubroom.race.forms.entries import RUNNER_FIELDS
from clubroom.race.forms.extra_columns import extra_fields
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.model.events.event import Event

# Each string is a row of `RUNNER_FIELDS`, as `Form` lays them out. A field belongs in one of the
# two narrow lists, and in the wide one too.
_NARROW_ESSENTIAL_ROWS = (
    "name",
    "event",
    "birth_date:3 age:2",
    "sex:9 number:7 ranking:8",
    "club email",
    "emergency_contact emergency_phone",
    "charity costume",
)
_NARROW_OPTIONAL_ROWS = (
    "phone country",
    "race_class wave",
    "category",
)
_WIDE_ROWS = (
    "name:3 number",
    "event",
    "sex:3 birth_date:3 age:2 race_class:3",
    "charity:2 costume:2 ranking",
    "club:2 country:2 wave category",
    "email:3 phone:2",
    "emergency_contact:3 emergency_phone:2",
)


class RunnerForm(Form):
    """The form in which a runner's entry is typed (R1, R3, R7).

    The narrow one stands beside the list of runners, and puts what is seldom asked in rows that
    can be hidden until they are wanted. The wide one, for a dialog, shows everything. Either
    ends with a field for each of the race's `kept` columns.
    """

    def __init__(self, is_narrow: bool, kept: Sequence[ExtraColumn] = ()) -> None:
        self._is_narrow = is_narrow
        self._charity = LineInput()
        self._club = LineInput()
        self._event = ChoiceInput({})
        inputs: dict[str, FormInput] = {
            "event": self._event,
            "category": LineInput("If no age"),
            "number": LineInput("Next free"),
            "sex": ChoiceInput({"Not given": "", "Female": "F", "Male": "M", "Non-binary": "X"}),
            "birth_date": DateInput(read=lambda text: read_date(text, before=date.today())),
            "age": LineInput("If no date"),
            "race_class": ChoiceInput({"Runner": "runner", "Wheelchair": "wheelchair"}),
            "ranking": LineInput("If any" if is_narrow else "Professionals"),
            "charity": self._charity,
            "club": self._club,
        }
        kept_fields = extra_fields(kept)
        names = [field.name for field in kept_fields]
        if is_narrow:
            rows = [*_NARROW_ESSENTIAL_ROWS, *_NARROW_OPTIONAL_ROWS, *names]
        else:
            pairs = [" ".join(names[first : first + 2]) for first in range(0, len(names), 2)]
            rows = [*_WIDE_ROWS, *pairs]
        super().__init__([*RUNNER_FIELDS, *kept_fields], rows, inputs)
        self.kept = kept
        self.show_row_of("event", False)

    @property
    def optional_rows(self) -> list[QWidget]:
        """The narrow form's rows of what is seldom asked."""
        return self._rows[len(_NARROW_ESSENTIAL_ROWS) :]

    def offer_events(self, events: Sequence[Event]) -> None:
        """Let one of these events be chosen. With only one, the form does not ask."""
        options = {event.name: event.name for event in events}
        if self._is_narrow:  # Only a new runner has no event yet.
            options = {"By their number": ""} | options
        self._event.offer(options)
        self.show_row_of("event", len(events) > 1)

    def suggest(self, charities: Iterable[str], clubs: Iterable[str]) -> None:
        """Offer these names as completions while a charity or a club is being typed."""
        self._charity.suggest(charities)
        self._club.suggest(clubs)
