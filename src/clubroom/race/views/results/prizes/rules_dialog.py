"""The dialog that sets how many prizes there are."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.parsing.forms import FormData, FormField
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import CheckBoxInput, FormInput
from clubroom.race.controller.results.prizegiving import Prizegiving
from clubroom.race.forms.prizes import (
    PRIZE_FIELDS,
    TEAM_FIELDS_BY_SEX,
    prize_form_data,
    read_prize_rules,
)
from clubroom.race.model.events.event import Event
from clubroom.race.model.results.prize_rules import PrizeScheme
from clubroom.race.model.results.teams import TeamScoring

_WIDTH_EMS = 40
_SCORINGS = {"Time": TeamScoring.TIME.value, "Places": TeamScoring.PLACES.value}


class PrizeRulesDialog:
    """The form of a race's prize rules, which shows one event's at a time and saves them all."""

    def __init__(self, prizegiving: Prizegiving, scheme: PrizeScheme, event: Event | None) -> None:
        self._prizegiving = prizegiving
        self._scheme = scheme  # With what was typed for the events that are no longer in view.
        self._events = {rules.event.name: rules.event for rules in scheme.by_event}
        self._event = self._events.get(event.name if event else "", scheme.by_event[0].event)

        self._event_choice = ChoiceInput({name: name for name in self._events})
        inputs: dict[str, FormInput] = {"event": self._event_choice, "one_each": CheckBoxInput()}
        rows = ["event", "overall by_sex by_band age_graded fundraisers", "one_each"]
        for count, size, scoring in TEAM_FIELDS_BY_SEX.values():
            rows.append(f"{count.name} {size.name} {scoring.name}")
            inputs[scoring.name] = ChoiceInput(_SCORINGS)
        if len(self._events) == 1:
            rows.remove("event")
        self._form = Form([FormField("event", "Event"), *PRIZE_FIELDS], rows, inputs)
        self._fill()
        self._event_choice.currentIndexChanged.connect(lambda _index: self._turn_to_chosen_event())

    def ask(self, parent: QWidget) -> PrizeScheme | None:
        """Show the dialog, and return the rules if they were saved."""
        advice = "Say how many prizes there are of each kind, or 0 for none."
        if len(self._events) > 1:
            advice += " Each event has its own, but the fundraisers are the whole race's."
        return ask_form(parent, "Prize rules", self._form, self._save, "Save", advice, _WIDTH_EMS)

    def _fill(self) -> None:
        typed = prize_form_data(self._scheme.rules_of(self._event), self._scheme.fundraisers)
        with QSignalBlocker(self._event_choice):
            self._form.fill(typed | {"event": self._event.name})

    def _turn_to_chosen_event(self) -> None:
        try:
            self._scheme = read_prize_rules(self._form.typed, self._scheme, self._event)
        except ClubroomError as error:  # Stay with the event that has the mistake.
            with QSignalBlocker(self._event_choice):
                self._event_choice.fill(self._event.name)
            self._form.flag(error)
            return
        self._event = self._events[self._event_choice.typed()]
        self._fill()

    def _save(self, typed: FormData) -> PrizeScheme:
        return self._prizegiving.set_rules(read_prize_rules(typed, self._scheme, self._event))
