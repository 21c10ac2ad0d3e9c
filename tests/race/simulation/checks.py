"""What must be true in the simulation, however the morning went."""

from collections import Counter

from clubroom.race.controller.timing.missing_changes import MissingChanges
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.model.timing.finish_line import Fate, FinishLine
from tests.race.simulation.world import Connection

CLEARED = "Cleared the finish line"


def check_all(world):
    """Check a world in which every desk has reconnected."""
    check_desks_agree(world)
    check_nothing_is_lost_or_doubled(world)
    check_no_rehearsal_outlasts_a_clear(world)
    for desk in world.desks:
        results = desk.race.standings.current()
        check_results(desk, results)
        check_results_are_what_the_lists_show(desk, results)


def check_desks_agree(world):
    first, *others = (desk.session for desk in world.desks)
    for session in others:
        assert session.line.log == first.line.log, "Two desks have different logs."
        assert session.line.guns == first.line.guns, "Two desks have different starts."
        assert session.line.pairing().taps == first.line.pairing().taps, "Their times differ."
        assert session.line.pairing().bibs == first.line.pairing().bibs, "Their numbers differ."
        assert abs(session.clock.now() - first.clock.now()) <= 2000, "Their clocks differ."


def check_nothing_is_lost_or_doubled(world):
    """Each confirmed change is in force once, or its own desk lists it as missing."""
    stored = _stored_changes(world.desks[0])
    assert max(Counter(each.id for each in stored).values(), default=1) == 1, "One is doubled."
    fates = {entry.change.id: entry.fate for entry in FinishLine(stored).log}
    reported = {
        desk: {each.change.id for each in MissingChanges(desk.session).all()}
        for desk in world.desks
    }
    for change, desk, server, _ in world.confirmed:
        fate = fates.get(change.id)
        world.tally[fate.name.lower() if fate else "left out"] += 1
        if fate is None:
            # A change from a server on a side branch may be left for the operator to decide on.
            assert server not in world.server.ancestry, f"Never arrived: {change.words}"
        if fate not in (Fate.APPLIED, Fate.REPEATED):
            assert change.id in reported[desk], f"Not done, and not reported: {change.words}"


def check_no_rehearsal_outlasts_a_clear(world):
    """Nothing that was truly made before a standing clear comes after it, if the clocks agreed."""
    made = {each.change.id: each for each in world.confirmed}
    clears = {}
    for entry in world.desks[0].session.line.log:
        this = made[entry.change.id]
        # What the undoing of a clear puts back is meant to be there.
        if entry.is_applied and entry.change.added and entry.change.reverses not in clears:
            for clear in clears.values():
                is_older = this.true_time < clear.true_time
                clocks_agreed = this.clock_error == clear.clock_error
                assert not (is_older and clocks_agreed), f"From a rehearsal: {entry.change.words}"
        if entry.is_applied and entry.change.words == CLEARED:
            clears[entry.change.id] = this
        elif entry.is_applied:
            clears.pop(entry.change.reverses, None)


def check_results(desk, results):
    """Results have every change that their desk has confirmed, or say that some are missing."""
    in_force = {
        entry.change.id
        for entry in FinishLine(_stored_changes(desk)).log
        if entry.fate in (Fate.APPLIED, Fate.REPEATED)
    }
    own = [each.change for each in desk.world.confirmed if each.desk is desk]
    if any(change.id not in in_force for change in own):
        causes = " ".join(notice.cause for notice in results.notices)
        assert "missing" in causes, "Results lack a change, and do not say so."


def check_results_are_what_the_lists_show(desk, results):
    recorder = FinishRecorder(desk.session)
    shown = {}
    for row in reversed(range(len(recorder.pairing.bibs))):  # A number counts in its first row.
        arrival = recorder.arrival(row)
        shown[arrival.pair.bib.text] = arrival.time
    in_results = {str(each.runner.number): each.runner.outcome.time for each in results.placings}
    assert in_results == {number: time for number, time in shown.items() if time}


def _stored_changes(desk):
    with Connection(desk.server, desk).reading() as work:
        return work.finish_log.changes_from(0)
