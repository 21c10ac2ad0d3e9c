"""One finisher's places and pace in words, as a slip or the web page gives them."""

from clubroom.race.model.entries.runner import RaceClass
from clubroom.race.model.results.field_sizes import FieldSizes
from clubroom.race.model.results.place_wording import noun_for, ordinal
from clubroom.race.model.results.placings import Placing
from clubroom.race.views.checkpoints.wording import finish_pace
from clubroom.race.views.results.wording import percentage


def places_in_words(placing: Placing, sizes: FieldSizes) -> list[str]:
    """Word a finisher's places: "9th of 80 overall", "3rd of 41 women", "1st of 6 in FV35" (R2)."""
    assert placing.place
    entry = placing.runner.details
    group = "overall" if entry.race_class is RaceClass.RUNNER else "in the wheelchair race"
    places = [f"{_place_among(placing.place, sizes.overall(placing))} {group}"]
    if entry.sex and placing.sex_place:
        size = sizes.of_sex(placing)
        places.append(
            f"{_place_among(placing.sex_place, size)} {noun_for(entry.sex, entry.event, size)}"
        )
    if placing.category and placing.band_place:
        size = sizes.of_band(placing)
        if entry.sex and not (placing.category.is_named or entry.category):
            group = f"{noun_for(entry.sex, entry.event, size)} aged {placing.band}"
        else:
            group = f"in {placing.category_in_class}"
        places.append(f"{_place_among(placing.band_place, size)} {group}")
    return places


def performance_in_words(placing: Placing) -> list[str]:
    """Word a finisher's pace, and their age grade if they have one (R2)."""
    phrases = [f"Pace {finish_pace(placing.runner)}"]
    if grade := percentage(placing.age_grade):
        phrases.append(f"Age grade {grade}")
    return phrases


def _place_among(place: int, size: int) -> str:
    return ordinal(place) if size == 1 else f"{ordinal(place)} of {size:,}"
