"""Everyone in these tests is invented."""

import pytest

from clubroom.race.controller.entries.importing import RunnerImport
from clubroom.race.controller.fundraising.importing import SponsorImport
from clubroom.race.controller.imports.report import FaultyFileError
from clubroom.race.controller.timing.importing import TimeImport
from clubroom.race.controller.volunteers.importing import VolunteerImport

KINDS = {each.name: each() for each in (RunnerImport, TimeImport, SponsorImport, VolunteerImport)}
ENTRIES = """\
number,name,sex,date of birth,email,ranking,charity,costume
10,Inés Ruiz,F,1990-03-04,ines@example.org,,Millbrook Hospice,
200,Tom Vale,M,1998-12-25,,6,,
406,Órla Finch,F,1979-02-07,,,Animal Rescue,Snow White
"""


def enter(desk, name, **fields):
    return desk.registration.register({"name": name} | {k: str(v) for k, v in fields.items()})


def finish(desk, number, time, **more):
    return desk.timekeeping.record({"number": str(number), "time": time} | more)


def sponsor(desk, number, name, amount, **more):
    runner = desk.registration.find(str(number))
    return desk.sponsorship.add_sponsor(runner, {"sponsor": name, "amount": amount} | more)


def form_of(desk, number):
    return desk.sponsorship.form_of(desk.registration.find(str(number)))


def names(desk):
    return {str(each.number): each.name for each in desk.roster.refresh().runners}


def order(desk):
    return [str(each.runner.number) for each in desk.roster.refresh().results.placings]


def counts(report):
    return report.added, report.changed, report.unchanged


def faults(bring_in, *arguments, **choices):
    """Each faulty line's message."""
    with pytest.raises(FaultyFileError) as refusal:
        bring_in(*arguments, **choices)
    return {each.line: each.message for each in refusal.value.faults}
