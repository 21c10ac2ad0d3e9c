"""Four of race day's fixes, each as a patch that takes it out, and the complaint to expect."""

from contextlib import ExitStack
from unittest import mock

from clubroom.race.controller.backups import RaceBackups
from clubroom.race.controller.results.standings import Standings
from clubroom.race.controller.timing import missing_changes
from clubroom.race.controller.timing.desk_log import DeskLog
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.model.timing.finish_line import FinishLine
from clubroom.race.model.timing.lineage import Lineage


def restored_race_taken_for_a_copy():
    """A restore to a new server begins a lineage of its own."""
    return mock.patch.object(
        RaceBackups,
        "_successor_of",
        lambda _self, lineage, *_: Lineage(f"{lineage.id}+"),
    )


def clear_cuts_nothing_off():
    return mock.patch.object(FinishLine, "_is_cut_off", return_value=False)


def results_without_sending():
    current = Standings.current

    def current_without_sending(standings):
        with mock.patch.object(DeskLog, "exchange"):
            return current(standings)

    return mock.patch.object(Standings, "current", current_without_sending)


def overtaken_mends_forgotten_at_a_restart():
    """A desk reports only the changes that this very program made."""
    list_missing = missing_changes.missing_changes
    record = FinishLineSession.record

    def record_and_remember(session, *arguments, **options):
        change = record(session, *arguments, **options)
        vars(session.log).setdefault("made_here", set()).add(change.id)
        return change

    def list_those_made_here(log, line):
        made_here = vars(log).get("made_here", ())
        left_out = {change.id for change in log.left_out}
        return [
            each
            for each in list_missing(log, line)
            if each.change.id in made_here or each.change.id in left_out
        ]

    patches = ExitStack()
    patches.enter_context(mock.patch.object(FinishLineSession, "record", record_and_remember))
    patches.enter_context(
        mock.patch.object(missing_changes, "missing_changes", list_those_made_here)
    )
    return patches


COMPLAINTS = {
    restored_race_taken_for_a_copy: "Never arrived",
    clear_cuts_nothing_off: "From a rehearsal",
    results_without_sending: "Results lack a change",
    overtaken_mends_forgotten_at_a_restart: "Not done, and not reported",
}
