"""Phrases about results that several views share."""

from collections import Counter
from collections.abc import Sequence

from clubroom.common.domain.text import listed
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.race import Race
from clubroom.race.model.results.placings import Placing, Selection
from clubroom.race.model.timing.outcome import NonFinishReason
from clubroom.race.views.wording import CLASSES, sexes_in


def provisional_suffix(race: Race) -> str:
    """Give the words that follow a title until the results are declared final."""
    return "" if race.are_results_final else " (provisional)"


def results_title(race: Race, selection: Selection) -> str:
    """Make the title of some results: "Results", or "Results: Half, women, 35–39"."""
    parts = []
    if selection.event and race.has_several_events:
        parts.append(selection.event.name)
    if selection.race_class:
        parts.append(dict(CLASSES)[selection.race_class].lower())
    if selection.sex:
        parts.append(sexes_in(selection.event)[selection.sex].lower())
    if selection.band:
        parts.append(selection.band)
    return f"Results: {', '.join(parts)}" if parts else "Results"


def percentage(age_grade: float | None) -> str | None:
    """Write an age grade as "64.10%"."""
    return None if age_grade is None else f"{age_grade:.2f}%"


def reason_in_words(non_finisher: Runner) -> str:
    """Say why a runner has no time, as in "Did not start", or that nothing is recorded."""
    reason = non_finisher.outcome.reason
    return reason.capitalize() if reason else "No result"


def reasons_suffix(non_finishers: Sequence[Placing]) -> str:
    """Give the words that follow a count of non-finishers: " (among them 2 DNS and 1 DQ)"."""
    counts = Counter(each.runner.outcome.reason for each in non_finishers)
    parts = [f"{counts[reason]:,} {reason.code}" for reason in NonFinishReason if counts[reason]]
    return f" (among them {listed(parts)})" if parts else ""
