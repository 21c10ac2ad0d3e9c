"""The rule for which of a runner's times counts, through the model alone (R2)."""

from clubroom.race.model.checkpoints.checkpoint import FINISH
from clubroom.race.model.chips.mat_times import NO_PASSINGS
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Entry
from clubroom.race.model.timing.marks import MAIN_START, Crossing, Gun
from clubroom.race.model.timing.outcome import NO_OUTCOME, NonFinishReason, Outcome, TimeSource
from clubroom.race.model.timing.reported_times import outcome_that_counts
from clubroom.race.model.timing.times import read_time
from clubroom.race.model.timing.waves import StartTimes

HOUR = 3_600_000
ENTRY = Entry(RaceNumber("", 1), "Pat Lee")
STARTED = StartTimes(guns=[Gun(MAIN_START, 10 * HOUR)])
TAPPED = Crossing(ENTRY.number, TimeSource.TAPPED, 13 * HOUR, row=0)
STOPWATCH = Crossing(ENTRY.number, TimeSource.STOPWATCH, 4 * HOUR, row=0)


def counting(recorded, *crossings, starts=STARTED):
    outcome = outcome_that_counts(ENTRY, recorded, crossings, starts)
    return str(outcome), outcome.source


def test_a_typed_time_or_reason_counts_before_the_finish_line():
    typed_time = Outcome(read_time("2:00:00"), source=TimeSource.TYPED)
    disqualified = Outcome(reason=NonFinishReason.DISQUALIFIED, source=TimeSource.TYPED)
    assert counting(typed_time, TAPPED, STOPWATCH) == ("2:00:00", TimeSource.TYPED)
    assert counting(disqualified, TAPPED) == ("DQ", TimeSource.TYPED)


def test_a_tap_counts_before_a_stopwatch():
    assert counting(NO_OUTCOME, STOPWATCH, TAPPED) == ("3:00:00", TimeSource.TAPPED)


def test_a_tie_between_chips_goes_by_the_tapped_list_before_the_stopwatchs():
    crossings = [STOPWATCH._replace(row=7), TAPPED._replace(row=4)]
    passings = NO_PASSINGS._replace(times={FINISH: 3 * HOUR})
    assert outcome_that_counts(ENTRY, NO_OUTCOME, crossings, STARTED, passings).order == 4
    assert outcome_that_counts(ENTRY, NO_OUTCOME, crossings[:1], STARTED, passings).order == 7


def test_a_stopwatch_fills_in_for_a_tap_that_has_no_start():
    assert counting(NO_OUTCOME, TAPPED, starts=StartTimes()) == ("no time", None)
    assert counting(NO_OUTCOME, TAPPED, STOPWATCH, starts=StartTimes()) == (
        "4:00:00",
        TimeSource.STOPWATCH,
    )


def test_a_recorded_chip_time_stays_beside_a_tapped_gun_time():
    chip_only = Outcome(chip_time=read_time("2:58:00"), source=TimeSource.IMPORTED)
    outcome = outcome_that_counts(ENTRY, chip_only, [TAPPED], STARTED)
    assert (str(outcome.time), str(outcome.chip_time)) == ("3:00:00", "2:58:00")
