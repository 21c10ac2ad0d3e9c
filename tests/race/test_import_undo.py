"""Undoing an import (R1, R10): whole, exactly, and never over later work."""

from contextlib import suppress
from datetime import date

import pytest

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.domain.money import Money
from clubroom.race.cli.wiring import desk_at
from clubroom.race.controller.results.judging import Judging
from clubroom.race.model.entries.extra import ExtraDetail
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.fundraising.charity import Handover
from clubroom.race.model.past_imports import RecordKind
from clubroom.race.storage.import_history.repository import SqlImportHistory
from clubroom.race.storage.store import SqlRaceStores
from clubroom.race.storage.tables import TABLES
from tests.race.day import Station
from tests.race.helpers import (
    ENTRIES,
    enter,
    entry_from,
    faults,
    finish,
    form_of,
    names,
    order,
    pay,
    sponsor,
    wearer_of,
)
from tests.race.rota import add_shift, add_volunteer
from tests.support.databases import connected, execute
from tests.support.system import assert_refused, clubroom

# It changes 10, and adds 7 with a new charity.
LATE_ENTRIES = """\
number,name,email,charity,Shirt
10,Inés Ruiz,new@example.org,,S
7,Ann Lee,,Sea Rescue,M
"""
VOLUNTEERS = "name,email,phone,role\nEd Oak,ed@example.org,222,Sweeper\nFlo Yew,,,Marshal\n"
SPONSORS = "number,sponsor,amount,date paid\n10,Gus Fir,9,19/04/2027\n406,Hal Ash,5,19/04/2027\n"


@pytest.fixture
def location(either_database):
    return either_database


@pytest.fixture
def entered(desk, import_file):
    import_file("runners", ENTRIES)
    return desk


def all_rows(location):
    tables = TABLES.tables.keys() - {"changes", "race_day"}
    with connected(location) as connection:
        return {
            name: sorted(map(repr, connection.exec_driver_sql(f"SELECT * FROM {name}")))
            for name in tables
        }


def refusal(desk, location):
    """Try to undo, check that nothing changes, and give the obstacles."""
    before = all_rows(location)
    with pytest.raises(ClubroomError, match="Nothing was undone") as error:
        desk.import_undo.undo()
    assert all_rows(location) == before
    return [line[2:] for line in str(error.value).splitlines() if line.startswith("• ")]


def edit(desk, wearing, **changes):
    runner = wearer_of(desk, wearing)
    return desk.registration.correct(runner, runner.details._replace(**changes))


def test_every_kind_of_import_is_undone_to_the_very_row_and_then_the_one_before(
    entered, import_file, location
):
    desk = entered
    edit(desk, 10, phone="111")
    finish(desk, 10, "3:00:00")
    finish(desk, 200, "3:00:00")
    pay(desk, sponsor(desk, 10, "Gus Fir", "8"), "3")
    add_volunteer(
        desk, "Ed Oak", email="ed@example.org", phone="1", roles="Water", availability="9:00-12:00"
    )
    imports = [
        ("runners", LATE_ENTRIES, {"keep_rest": True}),
        ("runners", "number,name,phone\n10,Inés Ruiz,999\n", {}),
        ("runners", "number,name\n10,Tom Vale\n200,Inés Ruiz\n", {"match": "person"}),
        ("times", "number,time\n10,3:00:00\n200,3:00:00\n7,DNF\n", {}),
        ("sponsors", SPONSORS.replace("\n10,", "\n200,"), {}),
        ("volunteers", VOLUNTEERS, {}),
    ]
    states = []
    for kind, contents, choices in imports:
        states.append((all_rows(location), names(desk), order(desk)))
        import_file(kind, contents, **choices)
        assert all_rows(location) != states[-1][0]
    for kind, _, _ in reversed(imports):
        assert desk.import_undo.undo().kind == kind
        assert (all_rows(location), names(desk), order(desk)) == states.pop()


def test_it_says_what_would_be_taken_back(entered, import_file):
    import_file("runners", LATE_ENTRIES, keep_rest=True)
    latest = entered.import_undo.survey()
    assert str(latest) == "the import of runners from “import.csv”"
    assert latest.added == {RecordKind.RUNNER: 1, RecordKind.CHARITY: 1, RecordKind.KEPT_COLUMN: 1}
    assert latest.changed == {RecordKind.RUNNER: 1}


def test_nothing_is_kept_for_each_added_row(entered, location):
    assert execute(location, "SELECT * FROM replaced_rows") == []


def test_an_import_that_changes_nothing_or_is_refused_displaces_nothing(entered, import_file):
    import_file("runners", ENTRIES)
    faults(import_file, "times", "number,time\n10,3:00:00\n99,3:00:01\n")
    entered.import_undo.undo()
    assert names(entered) == {}
    with pytest.raises(ClubroomError, match="no import to undo"):
        entered.import_undo.undo()


def test_what_was_remembered_of_the_file_goes_too_and_is_no_import_by_itself(
    entered, import_file, location
):
    import_file("runners", "bib,name,sex\n10,Inés Ruiz,K\n", meanings=(("K", "F"),))
    remembered = execute(location, "SELECT * FROM file_shapes")
    assert len(remembered) == 1
    assert entered.import_undo.latest().added[RecordKind.RUNNER] == 3

    import_file("runners", "name,sex\nBo Ray,H\n", meanings=(("H", "M"),))
    assert execute(location, "SELECT * FROM file_shapes") != remembered
    entered.import_undo.undo()
    assert execute(location, "SELECT * FROM file_shapes") == remembered


def test_only_the_last_ten_imports_are_kept(desk, import_file, location):
    for year in range(12):
        import_file("runners", f"number,name,phone\n1,Ann Lee,{year}\n")
    assert len(execute(location, "SELECT * FROM replaced_rows")) == 10
    with suppress(ClubroomError):
        while True:
            desk.import_undo.undo()
    assert wearer_of(desk, 1).details.phone == "1"


def test_unrelated_later_work_is_kept(entered, import_file):
    desk = entered
    import_file("runners", LATE_ENTRIES)
    enter(desk, "Bo Ray", number=8)
    edit(desk, 200, club="Harriers")
    finish(desk, 10, "3:00:00")
    sponsor(desk, 10, "Gus Fir", "5")
    desk.timekeeping.clear(finish(desk, 7, "3:30:00"))
    desk.import_undo.undo()
    assert names(desk).keys() == {"8", "10", "200", "406"}
    assert wearer_of(desk, 200).details.club == "Harriers"
    assert wearer_of(desk, 10).details.email == "ines@example.org"
    assert str(wearer_of(desk, 10).outcome.time) == "3:00:00"
    assert len(form_of(desk, 10).pledges) == 1


@pytest.mark.parametrize("removed", [7, 406])
def test_a_runner_entered_in_the_row_of_a_removed_one_is_not_the_imports(
    entered, import_file, removed
):
    import_file("runners", f"number,name,club\n10,Inés Ruiz,AC\n{removed},Órla Finch,AC\n")
    entered.registration.remove(wearer_of(entered, removed))
    enter(entered, "Bo Ray", number=8)
    entered.import_undo.undo()
    assert names(entered)["8"] == "Bo Ray"
    assert str(removed) not in names(entered)
    assert wearer_of(entered, 10).details.club is None


def _give_a_prize(desk, location):
    Judging(SqlRaceStores().at(location)).save("Best costume", read_number("7"))


ANN = "Ann Lee (number 7)"
LATER_WORK = {
    f"{ANN} has been given a time or a status.": lambda desk, _: finish(desk, 7, "3:00:00"),
    f"{ANN} has gained a sponsor: Gus’s pledge.": lambda desk, _: sponsor(desk, 7, "Gus", "5"),
    f"{ANN} has been checked in.": lambda desk, _: desk.attendance.check_in(read_number("7")),
    f"{ANN} has been given a prize: Best costume.": _give_a_prize,
    f"{ANN} has been edited.": lambda desk, _: edit(desk, 7, club="AC"),
    "Inés Ruiz (number 10) has been edited.": lambda desk, _: edit(desk, 10, club="AC"),
    "Sea Rescue has been put to use: Bo (number 8).": lambda desk, _: enter(
        desk, "Bo", number=8, charity="Sea Rescue"
    ),
    "The column “Shirt” has been put to use: Tom Vale (number 200).": lambda desk, _: edit(
        desk, 200, extra=(ExtraDetail("Shirt", "L"),)
    ),
}


@pytest.mark.parametrize("obstacle", LATER_WORK)
def test_what_is_built_on_runners_is_named(entered, import_file, location, obstacle):
    import_file("runners", LATE_ENTRIES, keep_rest=True)
    LATER_WORK[obstacle](entered, location)
    assert refusal(entered, location) == [obstacle]


def test_a_long_list_of_obstacles_is_cut_short(desk, import_file, location):
    import_file("runners", "name\n" + "".join(f"Entrant {n}\n" for n in range(25)))
    desk.attendance.check_in(read_number("1"))
    desk.attendance.record_non_starters()
    assert refusal(desk, location)[20:] == ["And 5 more."]


def test_a_crossing_counts_only_for_a_number_that_the_import_gave_or_changed(
    at_the_line, import_file, location
):
    station = at_the_line
    entries = "number,name,club\n1,Entrant 1,AC\n12,Entrant 2,\n13,Entrant 3,\n7,Ann Lee,\n"
    import_file("runners", entries, match="person")
    station.start()
    station.record_finishers(1, 2, 13, 4, 7)
    station.catch_up()
    assert refusal(station.desk, location) == [
        "Entrant 2 (number 12) has an old number that has crossed the finish line: 2.",
        "Entrant 3 (number 13) has crossed the finish line.",
        f"{ANN} has crossed the finish line.",
    ]
    station.start_control.clear()
    station.catch_up()
    station.desk.import_undo.undo()


def test_an_old_number_that_has_gone_to_someone_else(entered, import_file, location):
    import_file("runners", "number,name,email\n11,Inés Ruiz,ines@example.org\n")
    enter(entered, "Bo Ray", number=10)
    assert refusal(entered, location) == [
        "Inés Ruiz (number 11) has an old number that has gone to someone else: Bo Ray (number 10)."
    ]


def test_an_old_charity_that_is_gone_is_not_mistaken_for_the_one_in_its_row(
    entered, import_file, location
):
    import_file("runners", "number,name,charity\n406,Órla Finch,Millbrook Hospice\n")
    entered.charity_accounts.remove(entered.charity_accounts.find("Animal Rescue"))
    enter(entered, "Bo Ray", charity="Sea Rescue")
    assert refusal(entered, location) == [
        "Órla Finch (number 406) had a charity, an event or a role that has been removed."
    ]


def test_an_imported_time_that_was_corrected(entered, import_file, location):
    import_file("times", "number,time\n10,3:00:00\n200,2:30:00\n")
    finish(entered, 406, "4:00:00")
    edit(entered, 200, club="AC")
    assert entered.import_undo.survey().added == {RecordKind.RESULT: 2}
    finish(entered, 10, "DQ")
    assert refusal(entered, location) == [
        "Inés Ruiz (number 10) has been given a time or a status."
    ]


def test_a_pledge_that_was_paid_or_claimed(entered, import_file, location):
    import_file("sponsors", SPONSORS + "406,Ida Elm,5,\n")
    pay(entered, form_of(entered, 406).pledges[-1], "5")
    execute(location, "UPDATE payments SET claimed_on = '2027-04-20' WHERE owner = 1")
    assert refusal(entered, location) == [
        "Gus Fir’s pledge has been claimed for Gift Aid.",
        "Ida Elm’s pledge has been edited.",
    ]


def test_money_that_has_been_handed_over(entered, import_file, location):
    def hand_over(name):
        charity = entered.charity_accounts.find(name)
        entered.charity_accounts.hand_over(Handover(charity, Money(500), entered.today(), None))

    pay(entered, sponsor(entered, 10, "Ida Elm", "5"), "5")
    import_file("sponsors", SPONSORS)
    hand_over("Millbrook Hospice")
    hand_over("Animal Rescue")
    assert refusal(entered, location) == [
        "Animal Rescue has been handed money that the import recorded."
    ]


def test_a_volunteer_on_a_shift_and_a_type_in_use(desk, import_file, location):
    import_file("volunteers", VOLUNTEERS)
    add_shift(desk, "Mile 3", "9:00", "11:00", desk.volunteering.find("Flo Yew"))
    add_volunteer(desk, "Gus Fir", roles="Sweeper")
    assert set(refusal(desk, location)) == {
        "Flo Yew has been put on a shift: Mile 3 at 09:00.",
        "The type “Marshal” has been put to use: Mile 3 at 09:00.",
        "The type “Sweeper” has been put to use: Gus Fir.",
    }


def test_a_volunteer_who_has_signed_in(desk, import_file, location):
    import_file("volunteers", VOLUNTEERS)
    flo = desk.volunteering.find("Flo Yew")
    desk.signing_in.sign_in(flo, add_shift(desk, "Mile 3", "9:00", "11:00", flo))
    assert "Flo Yew has signed in for a shift: Mile 3 at 09:00." in refusal(desk, location)


def test_another_desk_notices_though_no_row_is_newer(entered, import_file, location, one_clock):
    import_file("runners", "number,name\n10,Inés Ruiz-Vale\n")
    import_file("times", "number,time\n10,DNS\n")
    finish(entered, 406, "4:00:00")
    edit(entered, 200, club="AC")
    other = Station(location, one_clock)

    def seen():
        other.catch_up()
        runner = other.desk.roster.refresh().runners[0]
        session = other.line_session
        return runner.name, runner.outcome.is_known, session.entries["10"].name, session.absences

    assert seen()[:3] == ("Inés Ruiz-Vale", True, "Inés Ruiz-Vale")
    entered.import_undo.undo()
    assert seen() == ("Inés Ruiz-Vale", False, "Inés Ruiz-Vale", {})
    entered.import_undo.undo()
    assert seen() == ("Inés Ruiz", False, "Inés Ruiz", {})


def test_an_edit_begun_before_the_undo_is_refused(entered, import_file):
    import_file("runners", LATE_ENTRIES)
    seen = wearer_of(entered, 10)
    entered.import_undo.undo()
    with pytest.raises(ClubroomError, match="changed elsewhere"):
        entered.registration.correct(seen, entry_from(entered, {"name": "I", "number": "10"}))


def test_only_the_import_that_was_shown_is_undone(entered, import_file):
    shown = entered.import_undo.survey()
    import_file("volunteers", VOLUNTEERS)
    with pytest.raises(ClubroomError, match="the latest is now the import of volunteers"):
        entered.import_undo.undo(shown)


def test_a_failure_half_way_changes_nothing(entered, import_file, location, monkeypatch):
    import_file("runners", LATE_ENTRIES)
    before = all_rows(location)

    def fail(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(SqlImportHistory, "_write_back", fail)
    with pytest.raises(StorageError):
        entered.import_undo.undo()
    assert all_rows(location) == before


def test_a_copy_can_undo_but_next_years_race_and_a_restored_one_cannot(
    entered, import_file, tmp_path
):
    import_file("runners", LATE_ENTRIES)
    backup = entered.backups.make()
    entered.backups.copy_to(str(tmp_path / "copy.race"))
    entered.renewal.renew(str(tmp_path / "next.race"), date(2028, 4, 16))
    entered.backups.restore(backup)
    copy = desk_at(str(tmp_path / "copy.race"))
    copy.import_undo.undo()
    assert wearer_of(copy, 10).details.email == "ines@example.org"
    assert desk_at(str(tmp_path / "next.race")).import_undo.latest() is None
    assert entered.import_undo.latest() is None


def test_a_damaged_copy_of_a_row_is_reported_as_damage(entered, import_file, location):
    import_file("runners", LATE_ENTRIES)
    execute(location, "UPDATE replaced_rows SET contents = '[]'")
    with pytest.raises(StorageError, match="damaged"):
        entered.import_undo.undo()


def test_the_command(entered, import_file, location):
    undo = ("race", "--db", location, "import", "undo")
    finish(entered, 200, "2:30:00")
    import_file("runners", LATE_ENTRIES)
    assert clubroom(*undo).stdout == (
        "Undid the import of runners from “import.csv”. Removed 1 runner and 1 charity. Put back "
        "the earlier details of 1 runner. The latest is now the import of runners from "
        "“import.csv”.\n"
    )
    assert_refused(clubroom(*undo), "Tom Vale (number 200) has been given a time")


def test_a_runner_who_took_anothers_place_counts_as_added(entered, import_file, location):
    import_file("runners", "number,name\n10,Zed Quill\n406,Orla Finchley")
    for number in (10, 406):
        sponsor(entered, number, "Gus Fir", "8")
        finish(entered, number, "3:00:00")
    assert refusal(entered, location) == [
        "Zed Quill (number 10) has been given a time or a status.",
        "Zed Quill (number 10) has gained a sponsor: Gus Fir’s pledge.",
    ]


def test_a_runner_entered_after_an_undo_is_no_part_of_the_import_before(entered, import_file):
    import_file("runners", "number,name\n4,Dee Kay")
    entered.registration.remove(wearer_of(entered, 406))
    entered.import_undo.undo()
    enter(entered, "Walk In", number=50)
    entered.import_undo.undo()
    assert names(entered) == {"50": "Walk In"}
