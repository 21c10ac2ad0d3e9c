"""Phrases about results that several views share."""

from collections import Counter
from collections.abc import Sequence

from clubroom.common.domain.text import listed
from clubroom.race.model.race import Race
from clubroom.race.model.results.placings import Placing, Selection
from clubroom.race.model.timing.outcome import NonFinishReason
from clubroom.race.views.wording import CLASSES, SEXES


def provisional_suffix(race: Race) -> str:
    """Give the words that follow a title until the results are declared final."""
    return "" if race.are_results_final else " (provisional)"


def results_title(selection: Selection) -> str:
    """Make the title of a category's results: "Results", or "Results: women, 35–39"."""
    parts = []
    if selection.race_class:
        parts.append(dict(CLASSES)[selection.race_class].lower())
    if selection.sex:
        parts.append(dict(SEXES)[selection.sex].lower())
    if selection.band:
        parts.append(selection.band)
    return f"Results: {', '.join(parts)}" if parts else "Results"


def reasons_suffix(non_finishers: Sequence[Placing]) -> str:
    """Give the words that follow a count of non-finishers: " (among them 2 DNS and 1 DQ)"."""
    counts = Counter(each.runner.outcome.reason for each in non_finishers)
    parts = [f"{counts[reason]:,} {reason.code}" for reason in NonFinishReason if counts[reason]]
    return f" (among them {listed(parts)})" if parts else ""
