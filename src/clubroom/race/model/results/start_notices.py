"""The notices that an event's times may count from the wrong start, or from none."""

from collections import Counter
from collections.abc import Collection

from clubroom.common.domain.text import counted, listed
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.race import Race
from clubroom.race.model.results.notices import Notice
from clubroom.race.model.timing.marks import MAIN_START
from clubroom.race.model.timing.pairing import Pairing
from clubroom.race.model.timing.waves import StartTimes


def notices_on_starts(
    race: Race, pairing: Pairing, starts: StartTimes, runners: Collection[Runner]
) -> list[Notice]:
    """Check that each event that has finishers at the line has a start that fits them (R2)."""
    notices = []
    if starts.has_start_outside(race.events):
        cause = "A start was made for an event that is no longer in the race."
        remedy = "If you have added it again, set its time under Start."
        notices.append(Notice(cause, remedy, is_only_a_doubt=True))
    if race.has_several_events:
        notices += _notices_on_untimed(pairing, starts, runners)
        notices += _notices_on_the_main_start(starts, runners)
    return notices


def _notices_on_untimed(
    pairing: Pairing, starts: StartTimes, runners: Collection[Runner]
) -> list[Notice]:
    """Count each event's finishers who crossed the line with no start, or before it."""
    untimed: Counter[str] = Counter()
    for runner in runners:
        if not runner.outcome.is_known:
            rows = pairing.rows_of(str(runner.number))
            if rows and rows[0] < len(pairing.taps):
                gun = starts.gun_for(runner.details)
                problem = "started after they crossed the line" if gun else "has no start"
                untimed[f"{runner.event} {problem}"] += 1

    notices = []
    for problem, count in untimed.items():
        who = counted(count, "finisher has", "finishers have")
        notices.append(Notice(f"{who} no time, as {problem}.", "Set its time under Start."))
    return notices


def _notices_on_the_main_start(starts: StartTimes, runners: Collection[Runner]) -> list[Notice]:
    """Name the events that share the main start, once it has timed anyone. One may be forgotten."""
    on_main_start = []
    for runner in runners:
        gun = starts.gun_for(runner.details)
        has_own_start = gun is not None and gun.wave != MAIN_START
        has_other_result = runner.outcome.is_known and not runner.outcome.is_from_finish_line
        if not has_own_start and not has_other_result:
            on_main_start.append(runner)
    event_names = list(dict.fromkeys(runner.event.name for runner in on_main_start))
    has_timed_anyone = any(runner.outcome.is_from_finish_line for runner in on_main_start)
    if len(event_names) < 2 or not has_timed_anyone:
        return []
    cause = f"The times of {listed(event_names)} all count from one start."
    remedy = "If one went at another time, set that under Start."
    return [Notice(cause, remedy, is_only_a_doubt=True, is_private=True)]
