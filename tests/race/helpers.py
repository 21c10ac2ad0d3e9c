"""Helpers that enter, time and sponsor invented runners."""

import pytest

from clubroom.common.imports.report import FaultyFileError
from clubroom.race.controller.entries.importing import RunnerImport
from clubroom.race.controller.fundraising.importing import SponsorImport
from clubroom.race.controller.timing.importing import TimeImport
from clubroom.race.controller.volunteers.importing import VolunteerImport
from clubroom.race.forms.entries import read_entry
from clubroom.race.forms.fundraising import read_payment, read_pledge_terms
from clubroom.race.forms.settings import read_corrected_race, read_print_settings
from clubroom.race.forms.timing import read_result
from clubroom.race.model.entries.numbers import read_number

KINDS = {each.name: each() for each in (RunnerImport, TimeImport, SponsorImport, VolunteerImport)}
ENTRIES = """\
number,name,sex,date of birth,email,ranking,charity,costume
10,Inés Ruiz,F,1990-03-04,ines@example.org,,Millbrook Hospice,
200,Tom Vale,M,1998-12-25,,6,,
406,Órla Finch,F,1979-02-07,,,Animal Rescue,Snow White
"""


def enter(desk, name, **fields):
    form = {"name": name} | {field: str(value) for field, value in fields.items()}
    return desk.registration.register(entry_from(desk, form))


def entry_from(desk, form):
    return read_entry(form, desk.settings.race().date)


def wearer_of(desk, number):
    return desk.registration.find(read_number(str(number)))


def correct_settings(desk, **form):
    return desk.settings.correct(
        read_corrected_race(form, desk.settings.race()),
        read_print_settings(form, desk.settings.print_settings()),
    )


def pay(desk, pledge, amount, in_place_of=None, **more):
    payment = read_payment({"amount": amount} | more, desk.today())
    return desk.sponsorship.pay(pledge, payment, in_place_of)


def finish(desk, number, time, **more):
    return desk.timekeeping.record(*read_result({"number": str(number), "time": time} | more))


def sponsor(desk, number, name, amount, **more):
    terms = read_pledge_terms({"sponsor": name, "amount": amount} | more)
    return desk.sponsorship.add_sponsor(wearer_of(desk, number), terms)


def form_of(desk, number):
    return desk.sponsorship.form_of(wearer_of(desk, number))


def names(desk):
    return {str(each.number): each.name for each in desk.roster.refresh().runners}


def order(desk):
    return [str(each.runner.number) for each in desk.standings.current().placings]


def counts(report):
    return report.added, report.changed, report.unchanged


def faults(import_file, *arguments, **choices):
    """Each faulty line's message."""
    with pytest.raises(FaultyFileError) as refusal:
        import_file(*arguments, **choices)
    return {each.line: each.message for each in refusal.value.faults}
