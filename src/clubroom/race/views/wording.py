"""Phrases that several views share."""

from clubroom.common.domain.dates import date_in_words
from clubroom.race.model.entries.runner import RaceClass, Sex
from clubroom.race.model.race import Race

SEXES = ((Sex.FEMALE, "Women"), (Sex.MALE, "Men"), (Sex.NON_BINARY, "Non-binary"))
CLASSES = ((RaceClass.RUNNER, "Runners"), (RaceClass.WHEELCHAIR, "Wheelchair athletes"))


def race_and_date(race: Race) -> str:
    return f"{race.name}, {date_in_words(race.date)}"
