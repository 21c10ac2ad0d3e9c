"""The drop-down lists that choose a part of the results."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.layout import TIGHT, row
from clubroom.race.forms.results import read_selection
from clubroom.race.model.race import Race
from clubroom.race.model.results.placings import Selection
from clubroom.race.views import wording

ALL_EVENTS = ""


class SelectionFilters(QWidget):
    """A row of filters by event, class, sex and category. The event's shows only among several."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        classes = {heading: race_class for race_class, heading in wording.CLASSES}
        sexes = {heading: sex for sex, heading in wording.SEXES}
        self._event = ChoiceInput({}, "Event")
        self._class = ChoiceInput({"All classes": ""} | classes, "Class")
        self._sex = ChoiceInput({"All sexes": ""} | sexes, "Sex")
        self._band = ChoiceInput({}, "Age band")
        self._choices = (self._event, self._class, self._sex, self._band)
        self.setLayout(row(*self._choices, spacing=TIGHT))
        self._event.hide()
        self._event.currentIndexChanged.connect(self._offer_bands)
        for choice in self._choices:
            choice.currentIndexChanged.connect(self.changed)

    @property
    def selection(self) -> Selection:
        """The part of the field that the filters choose."""
        typed = {
            "event": self._event.typed(),
            "race_class": self._class.typed(),
            "sex": self._sex.typed(),
        }
        return read_selection(self._race, typed)._replace(band=self._band.typed() or None)

    def offer(self, race: Race, bands_by_event: Mapping[str, Sequence[str]]) -> None:
        """Offer a race's events, and the categories under each one's name or `ALL_EVENTS`."""
        self._race = race
        self._bands_by_event = bands_by_event
        events = {event.name: event.name for event in race.events if race.has_several_events}
        self._event.offer({"All events": ALL_EVENTS} | events)
        self._event.setVisible(race.has_several_events)
        self._offer_bands()

    def choose_everyone(self) -> None:
        for choice in self._choices:
            choice.fill("")

    def _offer_bands(self) -> None:
        bands = self._bands_by_event.get(self._event.typed(), ())
        self._band.offer({"All ages": ""} | {band: band for band in bands})
