"""How many finishers each place is out of."""

from collections import Counter

from clubroom.race.model.results.placings import Placing, Results


class FieldSizes:
    """The number of finishers in each group that is placed, as in "3rd of 41 women" (R2).

    Like the places, each counts within one event and one class.
    """

    def __init__(self, results: Results) -> None:
        placings = results.placings
        self._overall = Counter(map(_class_of, placings))
        self._by_sex = Counter(_sex_of(each) for each in placings if each.sex_place)
        self._by_band = Counter(_band_of(each) for each in placings if each.band_place)

    def overall(self, placing: Placing) -> int:
        return self._overall[_class_of(placing)]

    def of_sex(self, placing: Placing) -> int:
        return self._by_sex[_sex_of(placing)]

    def of_band(self, placing: Placing) -> int:
        return self._by_band[_band_of(placing)]


def _class_of(placing: Placing) -> tuple[object, ...]:
    entry = placing.runner.details
    return entry.event.name, entry.race_class


def _sex_of(placing: Placing) -> tuple[object, ...]:
    return *_class_of(placing), placing.runner.details.sex


def _band_of(placing: Placing) -> tuple[object, ...]:
    return *_sex_of(placing), placing.band
