"""A morning of several events, through the use cases (R1, R2, R4)."""

import shutil

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.parsing.forms import form_data_of
from clubroom.race.cli.wiring import desk_at
from clubroom.race.forms.entries import RUNNER_FIELDS
from clubroom.race.forms.events import read_corrected_event, read_event
from clubroom.race.forms.time_of_day import read_start_time
from clubroom.race.model.timing.wave_summary import find_start
from clubroom.race.model.timing.waves import Start
from tests.race.checkpoints import add_checkpoint, splits_of
from tests.race.day import HOUR, Station
from tests.race.helpers import (
    correct_settings,
    counts,
    enter,
    entry_from,
    faults,
    finish,
    form_of,
    sponsor,
    wearer_of,
)
from tests.support.system import SAMPLES


@pytest.fixture
def morning(desk):
    """A marathon with no range of numbers, a half from 1000 and a fun run from 2000."""
    add_event(desk, "Half", "half", numbers="1000-1999", minimum_age="17", categories="UK")
    add_event(
        desk, "Fun run", "2k", numbers="2000-2002", minimum_age="4", categories="U9, U12, U15"
    )
    return desk


@pytest.fixture
def station(morning, import_file, location, one_clock):
    """A desk at ten, with two runners in the marathon and the half, and one in the fun run."""
    import_file("runners", "number,name,wave\n1,A,\n2,B,Fast\n1000,C,\n1001,D,Fast\n2000,E,\n")
    return Station(location, one_clock)


def add_event(desk, name, distance, **form):
    return desk.event_setup.save(read_event({"name": name, "distance": distance} | form))


def event(desk, name):
    return desk.settings.race().event_named(name)


def edit_event(desk, current, **form):
    return desk.event_setup.save(read_corrected_event(form, event(desk, current)))


def edit_runner(desk, number, **form):
    runner = wearer_of(desk, number)
    entry = entry_from(desk, form_data_of(runner.details, RUNNER_FIELDS) | form)
    return desk.registration.correct(runner, entry)


def events_by_number(desk):
    return {str(each.number): each.event.name for each in desk.roster.refresh().runners}


def places(desk):
    return [
        (each.runner.name, each.category_name, each.place, each.sex_place, each.band_place)
        for each in desk.standings.current().placings
    ]


def start(station, name, at, wave=""):
    station.start_control.start_at(Start(wave, event(station.desk, name)), read_start_time(at))


def test_a_runner_is_in_the_event_named_or_that_of_their_number_or_the_first(morning):
    enter(morning, "A", event="half")
    enter(morning, "B", number=2001)
    enter(morning, "C", number=5)
    enter(morning, "D", number=1500, event="Marathon")
    assert events_by_number(morning) == {
        "5": "Marathon",
        "1000": "Half",
        "1500": "Marathon",
        "2001": "Fun run",
    }
    assert [each.runners for each in morning.event_setup.events()] == [2, 1, 1]
    with pytest.raises(ClubroomError, match="Write Marathon, Half or Fun run"):
        enter(morning, "E", event="Ultra")


def test_numbers_come_from_the_events_range_and_never_from_anothers(morning):
    enter(morning, "A", number=2001)
    enter(morning, "B", number=998)
    assert [enter(morning, "C").number.digits for _ in range(2)] == [999, 2003]
    assert [enter(morning, "D", event="Fun run").number.digits for _ in range(2)] == [2002, 2000]
    with pytest.raises(ClubroomError, match="All the numbers of Fun run, 2000-2002"):
        enter(morning, "E", event="Fun run")


def test_a_number_that_a_restore_took_away_is_not_given_again(morning):
    enter(morning, "A", event="Fun run")
    backup = morning.backups.make()
    assert enter(morning, "Late", event="Half").number.digits == 1000
    morning.backups.restore(backup)
    assert enter(morning, "Later", event="Half").number.digits == 1001


def test_each_event_has_its_own_minimum_age(morning):
    enter(morning, "A", age=17, event="Half")
    with pytest.raises(ClubroomError, match="minimum age for Marathon is 18"):
        enter(morning, "B", age=17)
    with pytest.raises(ClubroomError, match="is in U15, and the minimum age for Half is 17"):
        enter(morning, "C", category="U15", event="Half")
    (warning,) = edit_event(morning, "Half", minimum_age="18")
    assert "1 runner is now under the minimum age" in warning


def test_sums_per_mile_follow_a_runner_to_another_event(morning):
    enter(morning, "A", number=1)
    sponsor(morning, 1, "Ann", "1", per_mile="yes")
    assert str(form_of(morning, 1).total) == "£26.20"
    edit_runner(morning, 1, event="Half")
    assert (form_of(morning, 1).count, str(form_of(morning, 1).total)) == (1, "£13.10")
    edit_event(morning, "Half", distance="10k")
    assert str(form_of(morning, 1).total) == "£6.20"
    with pytest.raises(ClubroomError, match=r"Give miles from 0 to 6\.2"):
        finish(morning, 1, "DNF", miles="7")
    assert edit_runner(morning, 1, event="").event.name == "Half"


def test_each_event_is_placed_by_itself(morning, import_file):
    import_file(
        "runners",
        "number,name,sex,age,category\n1,A,F,36,\n1000,B,F,36,\n1001,C,,,FV35\n1002,D,,,M Sen\n"
        "2000,E,,,U12\n2001,F,,,U12\n",
    )
    import_file(
        "times",
        "number,time\n1,3:00:00\n1000,1:40:00\n1001,1:30:00\n1002,1:50:00\n2000,0:09:00\n2001,0:08:00\n",
    )
    assert places(morning) == [
        ("A", "F 35–39", 1, 1, 1),
        ("C", "FV35", 1, 1, 1),
        ("B", "FV35", 2, 2, 2),
        ("D", "MSEN", 3, 1, 1),
        ("F", "U12", 1, None, 1),
        ("E", "U12", 2, None, 2),
    ]
    edit_event(morning, "Half", name="Half Marathon", categories="SEN, V40")
    assert places(morning)[1] == ("C", "FSEN", 1, 1, 1)


def test_an_event_can_be_placed_by_chip_time(desk):
    for number, gun, chip in (
        (1, "3:00:00", "2:59:50"),
        (2, "3:01:00", "2:58:00"),
        (3, "2:59:00", ""),
    ):
        enter(desk, f"Runner {number}", number=number)
        finish(desk, number, gun, chip_time=chip)
    correct_settings(desk, placed_by="chip")
    results = desk.standings.current()
    assert [str(each.runner.official_time) for each in results.placings] == [
        "2:58:00",
        "2:59:00",
        "2:59:50",
    ]
    assert results.published_notices == ["1 finisher has no chip time, and is placed by gun time."]


def test_events_keep_their_names_and_numbers_apart(morning):
    with pytest.raises(ClubroomError, match="an event Half already"):
        add_event(morning, "HALF", "10k")
    with pytest.raises(ClubroomError, match="Half has the numbers 1000-1999"):
        add_event(morning, "Ten", "10k", numbers="900-1000")
    enter(morning, "A", number=7)
    (warning,) = add_event(morning, "Ten", "10k", numbers="1-99")
    assert "such as A (number 7). Nobody was moved." in warning
    with pytest.raises(ClubroomError, match="several events"):
        correct_settings(morning, minimum_age="16")


def test_only_an_unused_event_can_be_removed(station):
    desk = station.desk
    with pytest.raises(ClubroomError, match="Fun run has 1 runner"):
        desk.event_setup.remove(event(desk, "Fun run"))
    desk.registration.remove(wearer_of(desk, 2000))
    start(station, "Fun run", "09:00")
    station.catch_up()
    with pytest.raises(ClubroomError, match="has been started"):
        desk.event_setup.remove(event(desk, "Fun run"))
    station.start_control.cancel_start(Start(event=event(desk, "Fun run")))
    station.catch_up()
    desk.event_setup.remove(event(desk, "Fun run"))
    assert [each.name for each in desk.settings.race().events] == ["Marathon", "Half"]


def test_a_file_names_events_by_name_or_by_distance(morning, import_file):
    file = "name,Race,sex,category\nA,HALF MARATHON,,W50\nB,2 km,F,U9\nC,,,\nD,Spring Marathon,,\n"
    assert counts(import_file("runners", file)) == (4, 0, 0)
    assert events_by_number(morning) == {
        "1": "Marathon",
        "2": "Marathon",
        "1000": "Half",
        "2000": "Fun run",
    }
    assert counts(import_file("runners", file)) == (0, 0, 4)
    assert "no event “Ultra”" in faults(import_file, "runners", "name,event\nE,Ultra\n")[2]


def test_a_whole_file_can_be_put_in_one_event(morning, import_file):
    import_file("runners", "number,name\n1,Ann Lee\n2,Bo Kim\n", event="Half")
    assert set(events_by_number(morning).values()) == {"Half"}
    clash = faults(import_file, "runners", "number,name\n1,Cy Fox\n", event="Marathon")
    assert "Cy Fox in place of Ann Lee (number 1), who is in Half" in clash[2]
    report = import_file("runners", "number,name,event\n1,Ann Lee,Marathon\n2,Bo Kim,\n")
    assert report.notices == ["Line 2: Ann Lee (number 1) has moved from Half to Marathon."]


def test_with_one_event_another_name_is_ignored_with_a_notice(desk, import_file):
    report = import_file("runners", "name,event\nA,Marathon\nB,Half\nC,Half\n")
    assert set(events_by_number(desk).values()) == {"Marathon"}
    (notice,) = report.notices
    assert "event column was ignored on the 2 lines where it says “Half”" in notice


def test_a_category_gives_a_sex_and_a_place_beside_those_with_ages(desk, import_file):
    file = "no,name,sex,age,cat\n1,A,M,42,MS\n2,B,,,MV40\n3,C,F,,M40\n4,D,,,Elite\n5,E,,,FV37\n"
    report = import_file("runners", file)
    import_file("times", "number,time\n" + "".join(f"{n},3:0{n}:00\n" for n in range(1, 6)))
    assert places(desk) == [
        ("A", "M 40–44", 1, 1, 1),
        ("B", "MV40", 2, 2, 2),
        ("C", "F", 3, 1, None),
        ("D", None, 4, None, None),
        ("E", "FV37", 5, 2, 1),
    ]
    notices = " ".join(report.notices)
    assert all(words in notices for words in ("M40 was ignored", "“Elite”", "F37 is no category"))
    assert counts(import_file("runners", file)) == (0, 0, 5)
    import_file("runners", "number,name,age\n2,B,47\n")
    assert places(desk)[1] == ("B", "M 45–49", 2, 2, 1)


def test_each_event_counts_from_its_own_start_through_one_finish_line(station):
    start(station, "Marathon", "08:00")
    start(station, "Half", "09:00")
    start(station, "Half", "08:55", wave="Fast")
    start(station, "Fun run", "09:55")
    station.record_finishers(2000, 1001, 1000, 1, 2)
    times = {
        "1": "2:04:00",
        "2": "2:05:00",
        "1001": "1:07:00",
        "1000": "1:03:00",
        "2000": "0:06:00",
    }
    assert station.times() == times
    assert station.notices() == ""
    edit_event(station.desk, "Half", name="Half Marathon")
    assert station.times() == times
    edit_runner(station.desk, 1, event="Half Marathon")
    assert station.times()["1"] == "1:04:00"


def test_an_event_that_was_never_started_is_named(station):
    start(station, "Marathon", "08:00")
    station.record_finishers(1, 1000)
    assert station.times() == {"1": "2:01:00"}
    assert "1 finisher has no time, as Half has no start." in station.notices()


def test_events_that_share_the_main_start_are_named(station):
    station.start()
    station.computer.wait(HOUR)
    station.record_finishers(2000)
    assert station.times() == {"2000": "1:01:00"}
    assert "Marathon, Half and Fun run all count from one start." in station.notices()
    assert station.desk.standings.current().published_notices == []
    station.desk.settings.declare_results(are_final=True)
    assert "one start" not in station.notices()
    station.desk.settings.declare_results(are_final=False)
    start(station, "Fun run", "10:50")
    assert (station.times(), station.notices()) == ({"2000": "0:11:00"}, "")


def test_an_event_that_went_on_the_main_start_is_not_restarted_unawares(station):
    station.start()
    station.record_finishers(1)
    start(station, "Half", "-5")  # It has no finishers, so that is five seconds ago.
    with pytest.raises(ClubroomError, match="finishers who count from 10:00:00"):
        start(station, "Marathon", "-5")
    station.computer.wait(1000)
    station.start_control.start_now(Start(event=event(station.desk, "Marathon")))
    assert station.times() == {}
    assert "as Marathon started after they crossed the line" in station.notices()


def test_an_event_never_takes_the_start_of_one_that_a_restore_lost(station):
    desk = station.desk
    backup = desk.backups.make()
    add_event(desk, "Lost", "5k")
    start(station, "Lost", "09:00")
    station.catch_up()
    desk.backups.restore(backup)
    add_event(desk, "New", "5k")
    enter(desk, "F", number=3, event="New")
    station.record_finishers(3)
    assert station.times() == {}
    assert "an event that is no longer in the race" in station.notices()


def test_an_only_event_still_shows_a_start_of_its_own(desk, location, one_clock):
    add_event(desk, "Half", "half")
    station = Station(location, one_clock)
    start(station, "Marathon", "09:00")
    station.catch_up()
    desk.event_setup.remove(event(desk, "Half"))
    correct_settings(desk, event="Spring")
    starts = [each.start for each in desk.wave_setup.waves()]
    assert [each.title for each in starts] == ["Spring", ""]
    assert starts[0].key in station.line_session.line.guns


def test_a_category_column_can_say_wheelchair_and_may_be_contradicted(desk, import_file):
    file = "number,name,age,category\n1,A,,Wheelchair\n2,B,,wheelchair FV35\n3,C,30,MV40\n"
    report = import_file("runners", file + "4,D,," + "long " * 100)
    classes = [str(each.details.race_class) for each in desk.roster.refresh().runners]
    assert classes == ["wheelchair", "wheelchair", "runner", "runner"]
    assert "Line 4: The category MV40 was not used: C (number 3) is 30." in report.notices


def test_an_unknown_finisher_holds_a_place_only_if_their_number_shows_the_event(station):
    start(station, "Marathon", "08:00")
    start(station, "Half", "09:00")
    station.record_finishers(1500, "?", 1000)
    station.catch_up()
    assert station.places() == ["1500", "1000"]
    assert str(station.desk.standings.current().placings[0].runner.outcome.time) == "1:01:00"
    assert "1 unknown finisher is in no event's results" in station.notices()


def test_a_wave_in_two_events_needs_its_event(station):
    waves, half = station.desk.wave_setup.waves(), event(station.desk, "Half")
    assert find_start(waves, "fast", half) == Start("Fast", half)
    with pytest.raises(ClubroomError, match="Marathon and Half each have a wave fast"):
        find_start(waves, "fast", None)


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_a_stored_race_opens_as_one_event(tmp_path, version):
    """R10"""
    desk = desk_at(shutil.copy(SAMPLES / f"race-{version}.race", tmp_path))
    ((marathon, runners),) = desk.event_setup.events()
    assert (marathon.name, marathon.distance.metres, marathon.minimum_age) == (
        "Marathon",
        42195,
        18,
    )
    assert runners == len(desk.roster.runners) >= 120


def test_several_columns_that_could_be_the_category_refuse_nothing(import_file):
    report = import_file("runners", "name,Category (road),Category (fell)\nAnn Lee,FV35,FV40\n")
    assert (report.added, report.ignored) == (1, ["Category (road)", "Category (fell)"])


def test_a_merged_clubs_old_spelling_changes_nobody(desk, import_file):
    file = "number,name,club\n1,A,Millbrook Harriers\n2,B,Millbrook H\n"
    import_file("runners", file)
    clubs = desk.prizegiving.clubs
    clubs.merge("Millbrook H", "Millbrook Harriers")
    assert counts(import_file("runners", file)) == (0, 0, 2)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("26.2 miles", "Marathon"),
        ("13.1mi", "Half"),
        ("21.1K", "Half"),
        ("fun-run", "Fun run"),
        ("Children's race (2k)", "Fun run"),
        ("Marathon - Affiliated", "Marathon"),
        ("Half Marathon Entry: Non-Affiliated (£22.50)", "Half"),
        ("Early bird 2k", "Fun run"),
        ("Half Entry - EA Registered Runner", "Half"),
        ("21.1km Non-Affiliated (£2 levy)", "Half"),
    ],
)
def test_an_event_is_known_as_entry_sites_spell_it(morning, text, name):
    assert event(morning, text).name == name


@pytest.mark.parametrize("text", ["Marathon - Relay", "Virtual Half entry", "Standard entry"])
def test_a_ticket_that_may_be_for_something_else_names_no_event(morning, text):
    with pytest.raises(ClubroomError, match="There is no event"):
        event(morning, text)


def test_a_column_of_tickets_gives_the_events(morning, import_file):
    """R1"""
    tickets = "name,Ticket Type\nA,Half - Affiliated\nB,Half - Unaffiliated\nC,Fun Run\n"
    report = import_file("runners", tickets)
    assert "Of the new runners, there are 0 in Marathon, 2 in Half and 1 in Fun run." in (
        report.notices
    )


def test_the_male_and_open_category_is_read_as_male(morning, import_file):
    import_file("runners", "number,name,Gender\n7,Abe,Male / Open\n")
    assert wearer_of(morning, 7).details.sex == "M"


def test_an_import_says_how_many_are_in_each_event(morning, import_file):
    report = import_file("runners", "name,category\nA,Half Marathon\nB,\n")
    assert report.notices == [
        "Of the new runners, there are 1 in Marathon, 1 in Half and 0 in Fun run."
    ]


def test_a_typed_category_must_fit_the_age(desk):
    with pytest.raises(ClubroomError, match="V60 does not fit the age 25"):
        enter(desk, "A", age=25, category="V60")


def test_the_key_for_the_main_start_is_a_slip_once_an_event_has_its_own(station):
    start(station, "Half", "09:00")
    with pytest.raises(ClubroomError, match="starts of their own"):
        station.start_control.start_everyone_now()


def test_a_childrens_event_has_girls_and_boys(morning):
    """R9"""
    enter(morning, "A", number=2000, sex="M", age=7)
    finish(morning, 2000, "0:10:00")
    assert "1st boy" in morning.certificates().batch[0].particulars


def test_a_certificate_gives_a_chip_time_only_if_it_differs(morning):
    """R9"""
    for number, chip_time in ((2000, "0:10:00"), (2001, "0:09:55")):
        enter(morning, f"Child {number}", number=number, age=7)
        finish(morning, number, "0:10:00", chip_time=chip_time)
    same, different = morning.certificates().batch[:2]
    assert "Chip time" not in same.particulars
    assert "Chip time 0:09:55" in different.particulars


def test_a_files_own_surname_is_kept_until_the_name_changes(desk, import_file):
    import_file("runners", "number,first name,surname\n1,Dee,Lloyd Webber\n")
    assert edit_runner(desk, 1, club="Aldby").details.name_as_divided == ("Lloyd Webber", "Dee")
    assert edit_runner(desk, 1, name="Dee Smith").details.name_as_divided is None


@pytest.mark.parametrize(
    ("heading", "is_a_split"),
    [("10K", True), ("Km 10", True), ("Time at 10K", True), ("10K time", False)],
)
def test_a_split_may_be_headed_with_another_events_distance(desk, import_file, heading, is_a_split):
    add_event(desk, "Ten", "10k")
    add_checkpoint(desk, "Bridge", "10k")
    enter(desk, "Ann Lee")
    import_file("times", f"Bib,{heading}\n1,0:48:10")
    assert splits_of(desk, 1) == ({"Bridge": "0:48:10"} if is_a_split else {})
