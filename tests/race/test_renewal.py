"""Next year's race (R10): this one's arrangements, and none of its people, times or money."""

import json
from dataclasses import replace
from datetime import date, datetime

import pytest

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.race.cli.wiring import desk_at
from clubroom.race.controller.timing.start_control import StartControl
from clubroom.race.forms.events import read_event
from clubroom.race.forms.time_of_day import read_start_time
from clubroom.race.forms.timing import read_wave
from clubroom.race.model.next_year import with_year_moved
from clubroom.race.model.results.clubs import Club
from clubroom.race.model.results.judged_prize import JudgedPrize
from clubroom.race.model.results.prize_rules import FundraiserRule
from clubroom.race.model.timing.waves import Start
from clubroom.race.storage.store import SqlRaceStores
from clubroom.race.storage.tables import TABLES
from clubroom.race.storage.volunteers import SqlVolunteerRepository
from tests.race.checkpoints import add_checkpoint, split
from tests.race.helpers import correct_settings, finish, pay, sponsor, wearer_of
from tests.race.rota import add_shift, add_volunteer
from tests.support.databases import execute
from tests.support.system import assert_refused, clubroom

NEXT_YEAR = date(2028, 4, 16)
# A new table must be put in one of these, so that someone decides whether it goes on to next year.
CARRIED_OVER = {
    "changes",
    "race_day",
    "races",
    "events",
    "stationery",
    "extra_columns",
    "waves",
    "event_prize_rules",
    "team_rules",
    "fundraiser_rules",
    "judged_prizes",
    "clubs",
    "charities",
    "volunteer_types",
    "shifts",
    "file_shapes",
    "checkpoints",
}
LEFT_BEHIND = {
    "runners",
    "outcomes",
    "settled_results",
    "merged_spellings",
    "lost_numbers",
    "pledges",
    "payments",
    "handovers",
    "log",
    "guns",
    "crossings",
    "volunteers",
    "roles",
    "availability",
    "crews",
    "imports",
    "replaced_rows",
    "splits",
    "accepted_flags",
    "chips",
    "reader_inputs",
    "raw_reads",
    "damaged_lines",
    "phone_actions",
    "sightings",
    "waiting_entries",
    "sign_ins",
    "former_checkpoint_names",
}


@pytest.fixture
def location(either_database):
    return either_database


@pytest.fixture
def next_file(tmp_path):
    return tmp_path / "next" / "next.race"


@pytest.fixture
def last_year(desk, import_file, location):
    correct_settings(desk, name="Spring Marathon 2027", starter_wording="ran in 2027")
    desk.settings.correct(print_settings=replace(desk.settings.print_settings(), logo=b"picture"))
    half = {"name": "Half", "distance": "half", "categories": "UK", "numbers": "500-599"}
    desk.event_setup.save(read_event(half))
    entries = "number,name,charity,Allergies\n1,Ann Lee,Hospice,Nuts\n500,Bo Ray,,\n"
    import_file("runners", entries, keep_rest=True, meanings=(("K", "F"),))
    desk.wave_setup.add_wave(read_wave({"name": "Chairs", "race_class": "wheelchair"}))
    add_checkpoint(desk, "Bridge", "10k")
    split(desk, 1, "Bridge", "0:42:00")
    ann = wearer_of(desk, 1)
    with SqlRaceStores().at(location).changing() as work:
        rules = work.results.prize_rules(work.settings.race().events[1])
        work.results.save(replace(rules, overall=7))
        work.results.save(FundraiserRule(5))
        work.results.save(JudgedPrize("Best hat", ann))
        work.results.save(Club("Millbrook AC", ("Millbrook",)))
        (charity,) = work.fundraising.charities()
        work.fundraising.save(replace(charity, other_spellings=("The Hospice",)))
    pay(desk, sponsor(desk, 1, "Cy Ash", "5"), "5")
    add_shift(desk, "Hall", "14", "16", add_volunteer(desk, "Di"), day="17/04/2027", needed="3")
    StartControl(desk.day.line_session).start_at(Start(), read_start_time("-12000"))
    finish(desk, 1, "3:00:00")
    desk.settings.declare_results(True)
    return desk


def test_the_arrangements_go_on_and_the_people_do_not(last_year, next_file):
    notices = last_year.renewal.renew(str(next_file), NEXT_YEAR)
    assert notices == ["Some wording or a prize's title still says 2027. Check them."]
    desk = desk_at(str(next_file))
    desk.day.send_journal()
    assert desk.day.race_id != last_year.day.race_id
    assert set(TABLES.tables) == CARRIED_OVER | LEFT_BEHIND
    filled = {name for name in TABLES.tables if execute(str(next_file), f"SELECT * FROM {name}")}
    assert filled == CARRIED_OVER

    with SqlRaceStores().at(str(next_file)).reading() as work:
        race = work.settings.race()
        assert (race.name, race.date) == ("Spring Marathon 2028", NEXT_YEAR)
        assert not race.are_results_final
        assert [replace(each, stamp=None) for each in race.events] == [
            replace(each, stamp=None) for each in last_year.settings.race().events
        ]
        assert [work.results.prize_rules(each).overall for each in race.events] == [3, 7]
        assert work.results.fundraiser_rule().prizes == 5
        assert [(each.title, each.winner) for each in work.results.judged_prizes()] == [
            ("Best hat", None)
        ]
        assert work.results.clubs()[0].other_spellings == ("Millbrook",)
        assert work.fundraising.charities()[0].other_spellings == ("The Hospice",)
        assert work.settings.print_settings().logo == b"picture"
        assert work.entries.extra_columns()[0].is_medical
        assert work.entries.highest_number().digits == 0
        (shift,) = work.volunteers.rota().shifts
        assert (shift.start, shift.needed, shift.crew) == (datetime(2028, 4, 15, 14), 3, ())


def test_last_years_journal_does_not_come_back_to_the_same_file(last_year, location, next_file):
    last_year.renewal.renew(str(next_file), NEXT_YEAR)
    if "://" not in location:
        next_file = next_file.replace(location)
    assert list(desk_at(str(next_file)).day.line_session.line.log) == []


def test_it_can_be_made_in_an_empty_postgres_database(postgres, tmp_path):
    desk = desk_at(str(tmp_path / "sample.race"))
    desk.create_sample()
    address = postgres.new_database()
    desk.renewal.renew(address, date(2190, 1, 1))
    assert len(desk_at(address).volunteering.rota().shifts) == len(desk.volunteering.rota().shifts)


def test_a_failure_leaves_no_file(last_year, next_file, monkeypatch):
    def fail(*_):
        raise StorageError("The disk is full.", "Free some space.")

    monkeypatch.setattr(SqlVolunteerRepository, "save", fail)
    with pytest.raises(ClubroomError, match="disk is full"):
        last_year.renewal.renew(str(next_file), NEXT_YEAR)
    assert list(next_file.parent.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "renewed"),
    [
        ("Spring 2027", "Spring 2028"),
        ("Run2027 10000m", "Run2028 10000m"),
        ("Founded 1927", "Founded 1927"),
        ("League 2026/27", "League 2027/28"),
        ("League 2027-2028", "League 2028-2029"),
        ("2027-10K", "2028-10K"),
    ],
)
def test_the_year_in_a_name_moves_on(name, renewed):
    assert with_year_moved(name, date(2027, 4, 18), NEXT_YEAR) == renewed


def test_the_command_refuses_an_earlier_date_and_a_file_that_is_in_use(desk, location, tmp_path):
    def renew(file, day):
        return clubroom("race", "--db", location, "renew", file, "--date", day)

    file = tmp_path / "next.race"
    assert_refused(renew(file, "2027-04-18"), "must come after")
    assert not file.exists()
    made = renew(file, "2028-04-18")
    assert f"Made Spring Marathon, 18 April 2028, in {file}." in made.stderr
    assert "another day of the week" in made.stderr
    assert_refused(renew(file, "2029-04-15"), "holds a race already")
    assert_refused(renew(location, "2029-04-15"), "holds a race already")
    shown = clubroom("race", "--db", file, "show", "--format", "json")
    assert json.loads(shown.stdout)["date"] == "2028-04-18"


@pytest.mark.parametrize("contents", ["x", "Buy safety pins."])
def test_a_file_that_is_no_race_is_in_the_way_and_not_called_damaged(desk, tmp_path, contents):
    (notes := tmp_path / "notes.txt").write_text(contents)
    for make in (desk.backups.copy_to, lambda place: desk.renewal.renew(place, NEXT_YEAR)):
        with pytest.raises(ClubroomError, match=r"notes\.txt is there already.*another name"):
            make(str(notes))
    assert notes.read_text() == contents
