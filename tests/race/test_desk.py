"""The use cases, through the controller and a scratch database."""

from datetime import date

import pytest

from clubroom.common.db.table_writer import StaleDataError
from clubroom.common.domain.errors import ClubroomError, FormError
from clubroom.common.domain.money import Money
from clubroom.common.parsing.forms import form_data_of
from clubroom.race.forms.entries import RUNNER_FIELDS
from clubroom.race.forms.fundraising import read_charity, read_handover
from clubroom.race.forms.timing import outcome_form_data, read_outcome, read_result
from clubroom.race.forms.volunteers import read_moment, read_shift, read_volunteer, shift_form_data
from clubroom.race.model.entries.numbers import read_number
from tests.race.helpers import (
    correct_settings,
    enter,
    entry_from,
    finish,
    form_of,
    names,
    order,
    pay,
    sponsor,
    wearer_of,
)

RACE_DAY = date(2027, 4, 18)


@pytest.fixture
def location(either_database):
    return either_database


def correct(desk, runner, **changes):
    form = form_data_of(runner.details, RUNNER_FIELDS) | changes
    return desk.registration.correct(runner, entry_from(desk, form))


def test_numbers_are_given_out_and_are_unique(desk):
    """R1, R2"""
    for number in ("", "40", "f900", ""):
        enter(desk, "Pat Lee", number=number)
    assert list(names(desk)) == ["1", "40", "41", "F900"]
    with pytest.raises(FormError) as refusal:
        enter(desk, "Sam Roe", number="040")
    assert refusal.value.problems["number"].startswith("Number 40 is taken by Pat Lee.")


def test_a_refused_entry_leaves_no_charity_behind(desk):
    with pytest.raises(FormError, match="minimum age"):
        enter(desk, "Pat Lee", age=12, charity="Hospice")
    assert (names(desk), desk.charity_accounts.charities()) == ({}, [])


def test_a_likely_duplicate_is_pointed_out(desk):
    """R1"""
    enter(desk, "Inés Ruiz", birth_date="4/3/1990")
    for typed, is_likely in (
        ({"name": "RUIZ ines"}, True),
        ({"name": "Nessa Ruiz", "birth_date": "1990-03-04"}, True),
        ({"name": "Inés Ruiz", "birth_date": "1965-01-01"}, False),
        ({"name": "Inés Vale"}, False),
    ):
        assert bool(desk.registration.lookalikes(entry_from(desk, typed))) == is_likely, typed


def test_saving_an_untouched_form_changes_nothing(desk):
    runner = enter(desk, "Pat Lee", birth_date="4/3/1990", sex="x", charity="Hospice", ranking=3)
    assert correct(desk, runner).details == runner.details
    runner = finish(desk, 1, "3:00:00.25", chip_time="2:59:00.5")
    untouched = read_outcome(outcome_form_data(runner), runner)
    assert desk.timekeeping.correct(runner, untouched).outcome == runner.outcome


@pytest.mark.parametrize("with_times", [False, True])
def test_sponsors_stay_with_the_person_when_a_number_is_passed_on(desk, with_times):
    """R4"""
    giver, _ = enter(desk, "Pat Lee"), enter(desk, "Sam Roe")
    sponsor(desk, 1, "Ann", "5")
    finish(desk, 1, "3:00:00")
    desk.registration.pass_number(giver, read_number("2"), with_times)
    assert names(desk) == {"1": "Sam Roe", "2": "Pat Lee"}
    assert (form_of(desk, 1).count, form_of(desk, 2).count) == (0, 1)
    assert order(desk) == ["1" if with_times else "2"]


def test_an_edit_on_stale_data_is_refused(desk):
    """R10"""
    seen = enter(desk, "Pat Lee")
    current = correct(desk, seen, club="Harriers")
    with pytest.raises(StaleDataError, match="changed elsewhere"):
        correct(desk, seen, name="Pat Leigh")
    desk.registration.remove(current)
    enter(desk, "Sam Roe")  # Who takes over the row's id.
    with pytest.raises(StaleDataError):
        desk.registration.remove(current)
    assert names(desk) == {"1": "Sam Roe"}


def test_the_roster_follows_every_kind_of_change(desk):
    first, second = enter(desk, "Pat Lee", charity="Hospis"), enter(desk, "Sam Roe")
    desk.roster.prepare_for_searching(lambda _: None)
    desk.charity_accounts.save(
        read_charity({"name": "Hospice"}), desk.charity_accounts.find("hospis")
    )
    assert desk.roster.refresh().runners[0].details.charity.name == "Hospice"
    correct(desk, first, name="Pát Leigh")
    assert desk.roster.search_text(desk.roster.refresh().runners[0]) == "pat leigh 1"
    finish(desk, 1, "3:00:00")
    desk.registration.remove(second)
    assert (names(desk), order(desk)) == ({"1": "Pát Leigh"}, ["1"])


def test_equal_times_keep_the_order_in_which_they_were_recorded(desk):
    """R2"""
    for _ in range(3):
        enter(desk, "Pat Lee")
    for number in (3, 1, 2):
        finish(desk, number, "3:00:00")
    finish(desk, 3, "3:00:00", chip_time="2:59:00")
    assert order(desk) == ["3", "1", "2"]
    finish(desk, 1, "dq")
    desk.timekeeping.clear(wearer_of(desk, 2))
    assert order(desk) == ["3"]


def test_a_mistyped_number_does_not_replace_someones_time(desk):
    enter(desk, "Pat Lee")
    finish(desk, 1, "3:00:00")
    with pytest.raises(FormError, match="has 3:00:00 already"):
        desk.timekeeping.record(*read_result({"number": "1", "time": "4:00:00"}), may_replace=False)


@pytest.mark.parametrize(
    ("outcome", "pence"),
    [
        ({}, 655),
        ({"time": "DQ"}, 655),
        ({"time": "DNS"}, 0),
        ({"time": "DNF"}, 0),
        ({"time": "DNF", "miles": "10.1"}, 253),
    ],
)
def test_a_sum_per_mile_is_due_on_the_miles_run(desk, outcome, pence):
    """R4, R5"""
    enter(desk, "Pat Lee")
    sponsor(desk, 1, "Ann", "10")
    sponsor(desk, 1, "Ann", "0.25", per_mile="yes")
    if outcome:
        finish(desk, 1, **outcome)
    form = form_of(desk, 1)
    assert (form.count, form.total) == (2, Money(1000 + pence))
    assert form.awaits_miles == (outcome == {"time": "DNF"})


def test_a_professional_has_no_sponsors(desk):
    """R3, R4"""
    enter(desk, "Tom Vale", ranking=6)
    with pytest.raises(ClubroomError, match="professional"):
        sponsor(desk, 1, "Ann", "5")
    amateur = enter(desk, "Pat Lee")
    sponsor(desk, 2, "Ann", "5")
    with pytest.raises(FormError, match="has sponsors"):
        correct(desk, amateur, ranking="9")


def test_payments_can_be_made_in_parts_corrected_and_removed(desk):
    enter(desk, "Pat Lee")
    pledge = pay(desk, sponsor(desk, 1, "Ann", "20"), "5")
    pledge = pay(desk, pledge, "5")
    assert (form_of(desk, 1).owed, pledge.last_paid) == (Money(1000), date(2027, 4, 20))
    pledge = pay(desk, pledge, "25", in_place_of=pledge.payments[0])
    assert (form_of(desk, 1).collected, form_of(desk, 1).owed) == (Money(3000), Money())
    desk.sponsorship.remove_payment(pledge, pledge.payments[1])
    assert form_of(desk, 1).collected == Money(500)


def test_a_charitys_account_adds_up_and_survives_a_merge(desk):
    """R4"""
    charity_accounts = desk.charity_accounts
    for charity, direct in (("St Anne's", ""), ("Saint Annes", "yes"), ("", "")):
        number = enter(desk, "Pat Lee", charity=charity).number
        pay(desk, sponsor(desk, number, "Ann", "50"), "30", is_direct=direct)
    spare = charity_accounts.find("st anne’s")
    with pytest.raises(FormError, match=r"holds only £30\.00"):
        charity_accounts.hand_over(read_handover({"amount": "30.01"}, spare, desk.today()))
    charity_accounts.hand_over(read_handover({"amount": "12"}, spare, desk.today()))
    with pytest.raises(ClubroomError, match="handed over"):
        charity_accounts.remove(spare)
    charity_accounts.merge(spare, charity_accounts.find("Saint Annes"))
    enter(desk, "Sam Roe", charity="St Anne's")
    merged, unnamed = charity_accounts.accounts()
    sums = merged.pledged, merged.collected, merged.given_directly, merged.handed_over, merged.held
    assert [each.pence for each in sums] == [10_000, 6000, 3000, 1200, 1800]
    assert (merged.name, unnamed.charity, unnamed.held) == ("Saint Annes", None, Money(3000))


def test_removing_a_charity_keeps_its_runners(desk):
    enter(desk, "Pat Lee", charity="Hospice")
    desk.charity_accounts.remove(desk.charity_accounts.find("Hospice"))
    assert wearer_of(desk, 1).details.charity is None


def shift(desk, place, start, end, **more):
    typed = {"type": "Marshalling", "place": place, "start": start, "end": end} | more
    return desk.volunteering.save_shift(read_shift(typed, RACE_DAY))


def test_nobody_can_be_in_two_places_at_once(desk):
    """R1, R8"""
    helpers = desk.volunteering
    ann = helpers.save_volunteer(read_volunteer({"name": "Ann Lee"}, desk.settings.race().date))
    helpers.assign(shift(desk, "Bridge", "9:00", "11:00"), ann)
    later = helpers.assign(shift(desk, "Park", "11:00", "1pm", needed="3"), ann)
    clashing = shift(desk, "Hall", "10:59", "12")
    assert (later.shortfall, helpers.rota().free_for(clashing)) == (2, [])
    with pytest.raises(ClubroomError, match="Ann Lee is already at Bridge, 09:00–11:00"):
        helpers.assign(clashing, ann)
    with pytest.raises(ClubroomError, match="already at Bridge"):
        helpers.save_shift(read_shift(shift_form_data(later) | {"start": "10:30"}, RACE_DAY), later)
    helpers.assign(shift(desk, "Hall", "9:00", "11:00", day="17 Apr 2027"), ann)
    duties = helpers.rota().on_duty(read_moment({"time": "11:00"}, RACE_DAY))
    assert [(each.volunteer.name, each.shift.place) for each in duties] == [("Ann Lee", "Park")]


def test_removing_a_volunteer_leaves_a_gap_and_a_type_in_use_stays(desk):
    """R8"""
    helpers = desk.volunteering
    ann = helpers.save_volunteer(
        read_volunteer(
            {"name": "Ann Lee", "roles": "Drinks; marshalling"}, desk.settings.race().date
        )
    )
    helpers.assign(shift(desk, "Bridge", "9:00", "11:00"), ann)
    drinks, marshalling = helpers.rota().types
    with pytest.raises(ClubroomError, match="has 1 shift"):
        helpers.remove(marshalling)
    helpers.remove(drinks)
    assert helpers.find("ann lee").roles == (marshalling,)
    helpers.remove(ann)
    assert helpers.rota().shifts[0].shortfall == 1
    with pytest.raises(FormError, match="end after it starts"):
        shift(desk, "Bridge", "11:00", "11:00")


def test_each_certificate_says_what_its_holder_did(desk):
    """R9"""
    for time in ("3:45:11.2", "DNF", "DNS", "DQ"):
        finish(desk, enter(desk, "Pat Lee").number, time)
    ann = desk.volunteering.save_volunteer(
        read_volunteer({"name": "Ann Lee"}, desk.settings.race().date)
    )
    desk.volunteering.assign(shift(desk, "Bridge", "9:00", "11:30"), ann)
    correct_settings(desk, starter_wording="ran as number {number}")
    assert [each.achievement for each in desk.certificates().batch] == [
        "finished in a time of 3:45:12, in 1st place",
        "ran as number 2",
        "gave 2 hours 30 minutes as a volunteer (Marshalling), and made the race possible",
    ]
    with pytest.raises(FormError, match="can't be filled in"):
        correct_settings(desk, starter_wording="in {time}", name="Renamed")
    assert desk.settings.race().name == "Spring Marathon"


def test_a_change_of_settings_warns_of_runners_who_no_longer_fit(desk):
    enter(desk, "Pat Lee", age=19)
    (warning,) = correct_settings(desk, minimum_age="20")
    assert "1 runner is now under the minimum age" in warning
