"""The rules for who stayed away and who is still on the course, going by check-in (R1, R2)."""

from collections.abc import Iterable, Sequence

from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.results.placings import Placing
from clubroom.race.model.timing.outcome import NonFinishReason

_REASONS_NOT_TO_ARRIVE = (NonFinishReason.DID_NOT_START, NonFinishReason.DID_NOT_FINISH)


def events_with_attendance(runners: Sequence[Runner]) -> set[str]:
    """Name the events whose starters are known. In any other, nobody counts as absent.

    Check-in serves the whole race. A start mat serves only the events that it read, since a fun
    run may have no chips.
    """
    if any(runner.is_checked_in for runner in runners):
        return {runner.event.name for runner in runners}
    return {runner.event.name for runner in runners if runner.start_delay is not None}


def absentees(field: Sequence[Placing]) -> list[Placing]:
    """List the absent runners of the events in which attendance was taken."""
    events = events_with_attendance([placing.runner for placing in field])
    return [each for each in field if each.runner.event.name in events and each.runner.is_absent]


def absences_by_number(runners: Iterable[Runner]) -> dict[str, NonFinishReason]:
    """Give the reason for each number, as text, that is on record as not coming to the finish."""
    return {
        str(runner.number): runner.outcome.reason
        for runner in runners
        if runner.outcome.reason in _REASONS_NOT_TO_ARRIVE
    }


def still_on_the_course(field: Sequence[Placing]) -> list[Placing]:
    """List the runners who may have started, and have no result yet.

    Check-in is trusted only once half the field has been through it. Until then, anyone might be
    out there. Whoever was seen on the course is there, even without a check-in.
    """
    without_result = [placing for placing in field if not placing.runner.outcome.is_known]
    checked_in = sum(placing.runner.is_checked_in for placing in field)
    if checked_in < len(field) / 2:
        return without_result
    return [placing for placing in without_result if placing.runner.has_been_seen]
