"""Phrases that the views of several subjects share."""

from clubroom.common.domain.dates import date_in_words
from clubroom.race.model.entries.runner import RaceClass
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.race import Race

# The heading of each sex and class, in the order in which they are listed.
SEXES = ((Sex.FEMALE, "Women"), (Sex.MALE, "Men"), (Sex.NON_BINARY, "Non-binary"))
CLASSES = ((RaceClass.RUNNER, "Runners"), (RaceClass.WHEELCHAIR, "Wheelchair athletes"))


def race_and_date(race: Race) -> str:
    """Name a race as in "Spring Marathon, 18 April 2027"."""
    return f"{race.name}, {date_in_words(race.date)}"
