"""Phrases about results that several views share."""

from collections import Counter
from collections.abc import Sequence

from clubroom.common.domain.text import counted, listed
from clubroom.race.controller.desk import UnresolvedCounts
from clubroom.race.model.race import Race
from clubroom.race.model.results.placings import Category, Placing
from clubroom.race.model.timing.outcome import NonFinishReason
from clubroom.race.views.wording import CLASSES, SEXES


def standing(race: Race) -> str:
    """To follow a title."""
    return "" if race.are_results_final else " (provisional)"


def results_title(category: Category) -> str:
    race_class, sex, band = category
    words = (race_class and dict(CLASSES)[race_class], sex and dict(SEXES)[sex], band)
    chosen = ", ".join(filter(None, words))
    return f"Results: {chosen.lower()}" if chosen else "Results"


def reasons_among(placings: Sequence[Placing]) -> str:
    counts = Counter(each.runner.outcome.reason for each in placings)
    told = [f"{counts[each]:,} {each.code}" for each in NonFinishReason if counts[each]]
    return f" (among them {listed(told)})" if told else ""


def unresolved(ends: UnresolvedCounts) -> str | None:
    told = (
        (ends.flagged, "row is flagged", "rows are flagged"),
        (ends.unpaired, "row lacks its time or its number", "rows lack a time or a number"),
        (ends.conflicts, "conflict is not settled", "conflicts are not settled"),
        (ends.on_the_course, "runner is on the course", "runners are on the course"),
    )
    return f"{listed([counted(*each) for each in told if each[0]])}." if any(ends) else None
