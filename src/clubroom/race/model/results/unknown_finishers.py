"""The finishers whom nobody could name, who hold their places in the results all the same."""

from bisect import bisect_left
from collections.abc import Container, Iterable
from dataclasses import dataclass

from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Entry, Runner
from clubroom.race.model.events.event import EVENT_NOT_GIVEN
from clubroom.race.model.race import Race
from clubroom.race.model.timing.marks import UNKNOWN_FINISHER
from clubroom.race.model.timing.outcome import Outcome
from clubroom.race.model.timing.pairing import Pairing
from clubroom.race.model.timing.waves import StartTimes

# A typed time is rounded, and a chip's mat and a timekeeper never agree exactly.
_MILLISECONDS_THAT_STILL_MATCH = 2000


class UnreadNumber(RaceNumber):
    """The stand-in for a number that could not be read, which is shown as a question mark."""

    __slots__ = ()

    def __str__(self) -> str:
        return UNKNOWN_FINISHER


@dataclass(frozen=True, slots=True)
class UnknownFinisher(Runner):
    """The stand-in for someone who has a time but no entry, and so is never stored (R2).

    They are taken to have been on foot and in no wave. With no sex or age, they hold only an
    overall place. Among several events they hold none, unless their number shows which is theirs.
    """


def unknown_finishers(
    race: Race,
    pairing: Pairing,
    starts: StartTimes,
    runners: Iterable[Runner],
    known: Container[str],
) -> list[UnknownFinisher]:
    """Make a stand-in for each timed row whose number is not a `known` one, unless it is explained.

    A row is explained by a runner who is not in the list, and whose typed or imported time is the
    row's. That is the same person, who must not be counted twice.
    """
    rows = []
    for text in pairing.bibs_by_text:
        if text == UNKNOWN_FINISHER:
            rows += pairing.rows_of(text)
        elif text not in known:
            rows += pairing.rows_of(text)[:1]  # A repeated number counts in its first row.
    timed_rows = sorted(row for row in rows if row < len(pairing.taps))
    if not timed_rows:
        return []

    unclaimed = _moments_of_unlisted_finishers(pairing, starts, runners)
    finishers = []
    for row in timed_rows:
        tap = pairing.taps[row]
        entry = _stand_in(race, pairing.bibs[row].number or UnreadNumber(UNKNOWN_FINISHER, row))
        has_own_start = race.has_several_events and entry.event is not EVENT_NOT_GIVEN
        time = starts.time_of(entry if has_own_start else None, tap.source, tap.moment)
        if time and not _claim_match(unclaimed, tap.moment):
            outcome = Outcome(time, source=tap.source, order=row)
            finishers.append(UnknownFinisher(entry, outcome=outcome))
    return finishers


def _stand_in(race: Race, number: RaceNumber) -> Entry:
    if race.has_several_events:
        event = race.event_with_number(number) or EVENT_NOT_GIVEN
    else:
        event = race.first_event
    return Entry(number, "Unknown finisher", event=event)


def _moments_of_unlisted_finishers(
    pairing: Pairing, starts: StartTimes, runners: Iterable[Runner]
) -> list[int]:
    """List, in order, when each runner finished who has a time but is not in the pairing."""
    source = pairing.taps[0].source
    moments = []
    for runner in runners:
        time = runner.outcome.time
        if time and not pairing.bibs_by_text.get(str(runner.number)):
            start = starts.start_moment_of(runner.details, source)
            if start is not None:
                moments.append(start + time.milliseconds)
    return sorted(moments)


def _claim_match(moments: list[int], moment: int) -> bool:
    """Take out the earliest of some sorted moments that matches, and say whether one did."""
    index = bisect_left(moments, moment - _MILLISECONDS_THAT_STILL_MATCH)
    if index == len(moments) or moments[index] > moment + _MILLISECONDS_THAT_STILL_MATCH:
        return False
    del moments[index]
    return True
