"""The race itself: its date and its events, and whom it admits to which."""

from dataclasses import dataclass
from datetime import date

from clubroom.common.domain.dates import age_on
from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import field_error
from clubroom.common.domain.text import listed, quoted, searchable
from clubroom.race.model.checkpoints.checkpoint import Checkpoint, checkpoint_key
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Entry
from clubroom.race.model.events.category import OLDEST_AGE, Category
from clubroom.race.model.events.event import Event, event_named

_AUGUST = 8


@dataclass(frozen=True, slots=True)
class Race(Entity):
    """One morning's name, date and events, and whether its results have been declared final."""

    name: str
    date: date
    events: tuple[Event, ...] = (Event(),)
    are_results_final: bool = False

    @property
    def first_event(self) -> Event:
        """The event of an entrant who gives no sign of another. Most races have only this."""
        return self.events[0]

    @property
    def has_several_events(self) -> bool:
        """Whether events need naming. Whoever has one never meets the idea."""
        return len(self.events) > 1

    @property
    def checkpoint_names(self) -> list[str]:
        """The names of every event's checkpoints, with one that several share given once."""
        names: dict[str, str] = {}
        for event in self.events:
            for checkpoint in event.checkpoints:
                names.setdefault(checkpoint.key, checkpoint.name)
        return list(names.values())

    def spelt_as_elsewhere(self, checkpoint: Checkpoint) -> Checkpoint:
        """Give a checkpoint the spelling of any namesake in the race, since they are one place."""
        for event in self.events:
            if namesake := event.checkpoint_with_key(checkpoint.key):
                return checkpoint._replace(name=namesake.name)
        return checkpoint

    def events_passing(self, checkpoint_name: str) -> list[Event]:
        """List the events that have a checkpoint of this name, or refuse if none has."""
        key = checkpoint_key(checkpoint_name)
        if events := [event for event in self.events if event.checkpoint_with_key(key)]:
            return events
        names = self.checkpoint_names
        remedy = f"Write {listed(names, 'or')}." if names else "Add it first."
        raise field_error(
            "checkpoint", f"There is no checkpoint {quoted(checkpoint_name)}.", remedy
        )

    def event_named(self, name: str) -> Event:
        """Find an event as a person or a file names it, or refuse."""
        return event_named(name, self.events)

    def event_with_number(self, number: RaceNumber) -> Event | None:
        """Find the event whose range holds a number, if any does."""
        for event in self.events:
            if event.numbers and event.numbers.holds(number):
                return event
        return None

    def event_for(self, entry: Entry) -> Event:
        """Choose an entrant's event: the one named, or that of their number, or else the first."""
        if entry.event in self.events:
            return entry.event
        if entry.event.name:
            return self.event_named(entry.event.name)
        return self.event_with_number(entry.number) or self.first_event

    def check_event(self, event: Event) -> None:
        """Refuse a new or changed event that has another's name, or some of its numbers.

        Nor may it be made so short that it ends before one of its checkpoints.
        """
        for checkpoint in event.checkpoints:
            if checkpoint.distance.metres >= event.distance.metres:
                cause = f"The checkpoint {checkpoint} is at {checkpoint.distance.in_figures}."
                raise field_error("distance", cause, "Move it or remove it first.")
        for other in self.events:
            if other.is_same(event):
                continue
            if searchable(other.name) == searchable(event.name):
                raise field_error("name", f"There is an event {other} already.", "Rename one.")
            if event.numbers and other.numbers and event.numbers.overlaps(other.numbers):
                cause = f"{other} has the numbers {other.numbers}."
                raise field_error("numbers", cause, "Choose a range that is apart from those.")

    def age_of(self, entry: Entry) -> int | None:
        """Work out an entrant's age on race day, or return None if the entry does not tell."""
        born = entry.birth_date
        return entry.age if born is None else age_on(self.date, born)

    def category_of(self, entry: Entry) -> Category | None:
        """Find the category in which an entrant is placed, by their age or as they stated it."""
        return self.category_at(entry, self.age_of(entry))

    def category_at(self, entry: Entry, age: int | None) -> Category | None:
        """Find the category in which an entrant is placed, given their age from `age_of`."""
        if entry.category is None:
            return self._category_by_age(entry, age)
        return entry.event.categories.for_stated(entry.sex, entry.category)

    def is_too_young(self, entry: Entry) -> bool:
        """Whether an entrant is known to be under their event's minimum age on race day."""
        return _is_below_minimum(entry, self.age_of(entry))

    def admit(self, entry: Entry) -> Entry:
        """Return an entry as it is to be kept, or refuse an impossible or too low age (R1).

        It gains its event, and any sex that only its category gives. A stated age is dropped if
        there is a birth date, and a stated category if the age settles it, so that none disagree.
        """
        event = self.event_for(entry)
        if event is not entry.event:
            entry = entry._replace(event=event)
        if entry.birth_date and entry.age is not None:
            entry = entry._replace(age=None)
        if entry.category:
            entry = self._with_category_settled(entry, entry.category)
        self._check_age(entry)
        return entry

    def _category_by_age(self, entry: Entry, age: int | None) -> Category | None:
        if age is None:
            return None
        categories = entry.event.categories
        category = categories.for_age(entry.sex, age)
        if categories.by_school_year and category and category.is_junior and entry.birth_date:
            year = self.date.year + 1 if self.date.month > _AUGUST else self.date.year
            end_of_school_year = date(year, _AUGUST, 31)
            return categories.for_age(entry.sex, age_on(end_of_school_year, entry.birth_date))
        return category

    def _with_category_settled(self, entry: Entry, stated: Category) -> Entry:
        if entry.sex and stated.sex and entry.sex is not stated.sex:
            cause = f"The category {stated} does not fit the sex {entry.sex}."
            raise field_error("category", cause, "Correct one of them.")
        entry = entry._replace(sex=entry.sex or stated.sex)
        age = self.age_of(entry)
        if age is None or self._adds_to_the_age(entry, stated, age):
            return entry
        return entry._replace(category=None)

    def _adds_to_the_age(self, entry: Entry, stated: Category, age: int) -> bool:
        """Whether a stated category tells a school year, which the age on race day does not."""
        by_age = self._category_by_age(entry, age)
        as_stated = self.category_at(entry, age)
        is_adult = by_age is not None and not by_age.is_junior
        if is_adult or as_stated == by_age:
            return False
        if stated.is_junior:
            return stated.may_hold(age)
        # The oldest juniors are seniors already, if their next birthday is in this school year.
        categories = entry.event.categories
        is_unsure = categories.by_school_year and entry.birth_date is None
        return is_unsure and as_stated == categories.for_age(entry.sex, age + 1)

    def _check_age(self, entry: Entry) -> None:
        age = self.age_of(entry)
        field = "birth_date" if entry.birth_date else "age"
        if age is not None and not 0 <= age <= OLDEST_AGE:
            cause = f"Nobody born on {entry.birth_date} can run."
            raise field_error(field, cause, "Check the year.")
        if _is_below_minimum(entry, age):
            of_event = f" for {entry.event}" if self.has_several_events else ""
            how_old = f"in {entry.category}" if age is None else f"{age} on race day"
            raise field_error(
                "category" if age is None else field,
                f"{entry.name} is {how_old}, and the minimum age{of_event} is "
                f"{entry.event.minimum_age}.",
                "Check the age, or lower the minimum in the race's settings.",
            )


def _is_below_minimum(entry: Entry, age: int | None) -> bool:
    """Whether an entrant's age, or else the oldest in their category, is too low for the event."""
    if age is None and entry.category:
        age = entry.category.oldest
    return age is not None and age < entry.event.minimum_age
