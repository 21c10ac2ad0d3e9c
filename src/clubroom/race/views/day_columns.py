"""The columns of race day's lists."""

from collections.abc import Callable, Sequence

from clubroom.common.columns import Column, figure, pick, words
from clubroom.race.controller.day.finish import Finish
from clubroom.race.controller.day.marshalling import Start
from clubroom.race.controller.day.ports import Backup
from clubroom.race.controller.day.recorder import Arrival
from clubroom.race.model.conflicts import Accounts
from clubroom.race.model.finish_line import Logged
from clubroom.race.model.outcome import Source
from clubroom.race.model.results import Placing
from clubroom.race.model.waves import Starts, wave_key
from clubroom.race.views import wording
from clubroom.race.views.columns import ABOUT_RUNNERS

ARRIVAL: Sequence[Column[Arrival]] = (
    figure("row", "Row", "place"),
    Column("time", "Time", lambda each: each.time, is_number=True),
    Column("number", "No.", lambda each: each.pair.bib and each.pair.bib.text, is_number=True),
    Column("name", "Name", lambda each: each.entry and each.entry.name, share=1),
    words("flag", "Flag"),
)
CHECK_IN: Sequence[Column[Placing]] = (
    *pick(ABOUT_RUNNERS, "number name result"),
    words("checked_in", "Here", "runner.is_checked_in"),
)
ON_THE_COURSE = pick(ABOUT_RUNNERS, "number name category phone emergency_contact emergency_phone")
BACKUP: Sequence[Column[Backup]] = (
    Column("when", "Made", lambda each: each.when.isoformat(" ")),
    words("race", "Race", "title", 1),
    words("file", "File", "location"),
)


def _said_by(source: Source) -> Column[Accounts]:
    def said(accounts: Accounts) -> object:
        outcome = next((each for each in accounts.outcomes if each.source is source), None)
        return outcome and (outcome.time or str(outcome))

    return Column(
        source.value, source.capitalize(), said, is_number=True, order=lambda a: str(said(a))
    )


CONFLICT: Sequence[Column[Accounts]] = (
    figure("number", "No.", "runner.number"),
    words("name", "Name", "runner.name", 1),
    *map(_said_by, Source),
    Column("counts", "Counts", lambda each: str(each.runner.outcome.source or "") or None),
)


def start_list_columns(starts: Starts) -> list[Column[Placing]]:
    wave: Column[Placing] = Column(
        "wave", "Wave", lambda e: starts.wave_of(e.runner.details) or None
    )
    return [*pick(ABOUT_RUNNERS, "number name club category"), wave]


def log_columns(finish: Finish) -> list[Column[Logged]]:
    def when(logged: Logged) -> str:
        return finish.clock.time_of_day(logged.change.moment).isoformat(" ", "seconds")

    def state(logged: Logged) -> str | None:
        is_undone = finish.line.is_reversed(logged.change)
        return "Undone" if is_undone else None if logged.is_applied else "Not done"

    return [
        figure("change", "No.", "serial"),
        Column("when", "When", when),
        words("desk", "Desk", "change.desk"),
        words("what", "What", "change.words", 1),
        Column("state", "State", state),
    ]


def wave_columns(finish: Callable[[], Finish]) -> list[Column[Start]]:
    def started(start: Start) -> str | None:
        gun = finish().line.guns.get(wave_key(start.name))
        return f"{finish().clock.time_of_day(gun.moment):%H:%M:%S.%f}"[:-5] if gun else None

    return [
        Column("name", "Wave", lambda each: each.name or wording.MAIN_START, share=1),
        Column("rule", "Rule", lambda each: "; ".join(map(str, each.rules)) or None, share=1),
        figure("runners", "Runners"),
        Column("started", "Started", started),
    ]
