"""Phrases that the views of several subjects share."""

from clubroom.common.domain.dates import date_in_words
from clubroom.race.model.entries.runner import RaceClass
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.event import Event
from clubroom.race.model.race import Race

# The heading of each sex and class, in the order in which they are listed.
SEXES = ((Sex.FEMALE, "Women"), (Sex.MALE, "Men"), (Sex.NON_BINARY, "Non-binary"))
_CHILDRENS_SEXES = ((Sex.FEMALE, "Girls"), (Sex.MALE, "Boys"), (Sex.NON_BINARY, "Non-binary"))
CLASSES = ((RaceClass.RUNNER, "Runners"), (RaceClass.WHEELCHAIR, "Wheelchair athletes"))


def sexes_in(event: Event | None) -> dict[Sex, str]:
    """Give the heading of each sex in an event, which may be for children."""
    return dict(_CHILDRENS_SEXES if event and event.is_for_children else SEXES)


def race_and_date(race: Race) -> str:
    """Name a race as in "Spring Marathon, 18 April 2027"."""
    return f"{race.name}, {date_in_words(race.date)}"
