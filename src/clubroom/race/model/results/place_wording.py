"""The words for a place, such as "3rd woman", which certificates, slips and prize lists share."""

from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.event import Event

_ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd"}
# What one and several are called.
_NOUNS_FOR_SEX = {
    Sex.FEMALE: ("woman", "women"),
    Sex.MALE: ("man", "men"),
    Sex.NON_BINARY: ("non-binary finisher", "non-binary finishers"),
}
_NOUNS_FOR_CHILDREN = _NOUNS_FOR_SEX | {Sex.FEMALE: ("girl", "girls"), Sex.MALE: ("boy", "boys")}


def ordinal(place: int) -> str:
    """Write a place as 1st, 2nd, 3rd, 4th and so on."""
    if place % 100 in (11, 12, 13):
        return f"{place}th"
    ending = _ORDINAL_ENDINGS.get(place % 10, "th")
    return f"{place}{ending}"


def noun_for(sex: Sex, event: Event, count: int = 1) -> str:
    """Name an event's finishers of one sex: "woman" or "women", and among children "girl"."""
    one, several = (_NOUNS_FOR_CHILDREN if event.is_for_children else _NOUNS_FOR_SEX)[sex]
    return one if count == 1 else several
