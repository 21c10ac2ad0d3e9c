"""The `line record` command, which takes times and numbers from standard input."""

from collections.abc import Iterable
from contextlib import suppress

import click

from clubroom.common.cli.console import is_interactive, say, warn
from clubroom.common.domain.repeater import Repeater
from clubroom.race.cli.timing.line_context import LineContext
from clubroom.race.cli.timing.scanner_input import END_OF_INPUT_KEYS, reading_entries
from clubroom.race.controller.background.session import RaceSession
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.controller.timing.line_warnings import quick_warnings
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.model.timing.marks import Change
from clubroom.race.views.timing.wording import unsaved_change

_SECONDS_TO_FINISH_A_BACKUP = 60
_SECONDS_BETWEEN_CHECKS = 0.2


@click.command()
@click.pass_obj
def record(line: LineContext) -> None:
    """Read standard input: an empty line takes a time, and any other is a number.

    Each is confirmed on standard output once it is safe on this computer.
    """
    with reading_entries() as entries:  # First, since a scanner need not wait for the race to open.
        session = line.session
        background = line.start_background_work()
        trouble_watch = Repeater(_TroubleReporter(session).report, _SECONDS_BETWEEN_CHECKS)
        if is_interactive():
            warn(
                "Enter takes a time. A number and Enter records that number. "
                f"{END_OF_INPUT_KEYS} ends."
            )
        with suppress(KeyboardInterrupt):
            _record_each(entries, background)
    trouble_watch.stop(seconds_to_wait=1)
    background.stop(seconds_for_backup=_SECONDS_TO_FINISH_A_BACKUP)
    line.send_and_report()


class _TroubleReporter:
    """The teller of when the database goes and comes back, even while nothing is being typed."""

    def __init__(self, session: FinishLineSession) -> None:
        self._session = session
        self._is_in_trouble = False

    def report(self) -> None:
        trouble = self._session.trouble
        if trouble and not self._is_in_trouble:
            warn(f"{trouble} Carry on: what is confirmed is kept on this computer.")
        elif self._is_in_trouble and not trouble:
            warn("The database is back.")
        self._is_in_trouble = bool(trouble)


def _record_each(entries: Iterable[str], background: RaceSession) -> None:
    session = background.line_session
    recorder = FinishRecorder(session)
    last_warnings: list[str] = []
    for number in entries:
        session.apply_updates()
        change = recorder.add_number(number) if number else recorder.tap()
        background.send_now()
        if session.at_risk:  # With no journal, only the database can make it safe.
            session.catch_up()
        say(_confirmation(session, recorder, change, is_number=bool(number)))
        warnings = quick_warnings(session) + background.warnings
        if warnings and warnings != last_warnings:
            warn(" ".join(warnings))
        last_warnings = warnings
        background.poll()


def _confirmation(
    session: FinishLineSession, recorder: FinishRecorder, change: Change, is_number: bool
) -> str:
    """Say what was just recorded and, for a number, whose it is and anything wrong with it."""
    parts = [unsaved_change(session, change) if session.at_risk else change.words]
    if is_number:
        arrival = recorder.arrival(len(recorder.pairing.bibs) - 1)
        if arrival.entry:
            parts.append(arrival.entry.name)
        if arrival.flag:
            parts.append(arrival.flag)
    return ": ".join(parts)
