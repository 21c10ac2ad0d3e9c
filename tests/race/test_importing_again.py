"""An updated file changes what differs, and adds nothing twice (R1, R2, R5)."""

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money
from clubroom.race.cli.wiring import sheet_at
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.timing.outcome import TimeSource
from tests.race.helpers import (
    ENTRIES,
    KINDS,
    counts,
    enter,
    faults,
    finish,
    form_of,
    names,
    order,
    pay,
    sponsor,
    wearer_of,
)
from tests.support.system import clubroom

PARENT_AND_CHILD = """\
name,dob,email
Sam Roe,1960-01-01,roe@example.org
Sam Roe,1990-01-01,roe@example.org
"""


@pytest.mark.parametrize(
    "text",
    [
        ENTRIES,
        PARENT_AND_CHILD,
        "name,age\nSam Roe,30\nSam Roe,30\nSam Roe,60",
        "number,name\n,Ann\n1,Bob\n,Cy",
    ],
)
def test_the_same_file_twice_changes_nothing(desk, import_file, text):
    added = import_file("runners", text).added
    assert counts(import_file("runners", text)) == (0, 0, added)
    _headings, *rows = text.splitlines()
    assert len(names(desk)) == added == len(rows)


def test_absent_rows_and_blank_cells_erase_nothing(desk, import_file):
    import_file("runners", ENTRIES)
    report = import_file(
        "runners", "number,name,sex,club,costume\n406,Órla Finch,,Harriers,\n7,New One,,,"
    )
    entry = wearer_of(desk, 406).details
    assert counts(report) == (1, 1, 0)
    assert len(names(desk)) == 4
    assert (entry.sex, entry.club, entry.costume) == ("F", "Harriers", "Snow White")


def test_without_a_number_a_name_with_a_birth_date_or_email_matches(desk, import_file):
    import_file("runners", ENTRIES)
    text = (
        "bib,name,dob,email,club\n,ines ruiz,,INES@example.org,A\n"
        "9,Tom Vale,25/12/1998,,B\n,Tom Vale,1/1/1970,,"
    )
    assert counts(import_file("runners", text)) == (1, 2, 0)
    assert list(names(desk)) == ["9", "10", "406", "407"]


def test_an_ambiguous_match_is_refused(import_file):
    import_file("runners", PARENT_AND_CHILD)
    found = faults(import_file, "runners", "name,email,club\nSam Roe,roe@example.org,Harriers")
    assert "could be Sam Roe (number 1) or Sam Roe (number 2)" in found[2]


@pytest.mark.parametrize(("answer", "expected"), [("same", (0, 1, 0)), ("different", (1, 0, 0))])
def test_a_name_alone_proves_nothing_until_the_user_says(import_file, answer, expected):
    import_file("runners", ENTRIES)
    text = "name,club\nTom Vale,Harriers"
    assert "only the name says so" in faults(import_file, "runners", text)[2]
    assert counts(import_file("runners", text, namesakes=answer)) == expected


def test_swapped_numbers_never_give_away_sponsors_silently(desk, import_file):
    import_file("runners", ENTRIES)
    sponsor(desk, 10, "Ann", "5")
    swapped = "bib,name,dob\n406,Inés Ruiz,1990-03-04\n10,Órla Finch,1979-02-07"
    assert "details are those of Inés Ruiz" in faults(import_file, "runners", swapped)[2]
    only_one_moved = "bib,name,dob\n406,Inés Ruiz,1990-03-04"
    assert (
        "taken by Órla Finch" in faults(import_file, "runners", only_one_moved, match="person")[2]
    )
    import_file("runners", swapped, match="person")
    form = form_of(desk, 406)
    assert form.runner.name == "Inés Ruiz"
    assert form.count == 1


def test_an_overwritten_edit_is_reported_once(desk, import_file):
    enter(desk, "Pat Lee", club="Striders")
    finish(desk, 1, "3:00:00")
    notice, filled = import_file("runners", "number,name,club,sex\n1,Pat Lee,Harriers,F").notices
    assert "overwritten: club of Pat Lee (number 1) was “Striders”, and is “Harriers”" in notice
    assert filled == "The sex was filled in for Pat Lee (number 1)."
    assert import_file("runners", "number,name,club\n1,Pat Lee,Joggers").notices == [
        "The club was changed for Pat Lee (number 1) from “Harriers” to “Joggers”."
    ]
    assert "was “3:00:00”, and is “DNF”" in import_file("times", "number,time\n1,dnf").notices[0]


def test_equal_times_follow_the_files_order_after_any_update(desk, import_file):
    import_file("runners", ENTRIES)
    import_file("times", "bib,time,chip\n406,3:00:00,\n10,3:00:00,2:59:00\n200,4:00:00,")
    assert order(desk) == ["406", "10", "200"]
    report = import_file("times", "bib,time,chip\n200,3:00:00,\n406,3:00:00,2:58:00\n10,3:00:00,")
    assert order(desk) == ["200", "406", "10"]
    assert counts(report) == (0, 2, 1)
    assert str(wearer_of(desk, 10).outcome.chip_time) == "2:59:00"


def test_a_status_outweighs_a_time_and_a_blank_erases_nothing(desk, import_file):
    import_file("runners", ENTRIES)
    finish(desk, 10, "DNF", miles="12")
    finish(desk, 406, "3:00:00")
    report = import_file("times", "bib,time,status\n10,DNF,\n200,2:10:00,DSQ\n406,,")
    assert order(desk) == ["406"]
    assert counts(report) == (1, 0, 2)
    assert wearer_of(desk, 10).outcome.miles == 12


def test_faulty_times_are_all_reported_and_an_option_settles_short_ones(desk, import_file):
    import_file("runners", ENTRIES)
    found = faults(import_file, "times", "bib,time\n10,3:45\n11,3:00:00\n200,2:10:00\n200,2:11:00")
    assert list(found) == [2, 3, 5]
    assert order(desk) == []
    import_file("times", "bib,time\n10,3:45", time_unit="hours")
    assert str(wearer_of(desk, 10).outcome.time) == "3:45:00"


def test_pledges_match_by_runner_sponsor_and_occurrence(desk, import_file):
    import_file("runners", ENTRIES)
    text = "bib;sponsor;amount;per mile\n10;Ann Lee;1.000;\n10;Ann Lee;0,50;y\n406;Ann Lee;;0,25\n"
    assert counts(import_file("sponsors", text)) == (3, 0, 0)
    updated = text.replace("0,50", "0,75") + "10;Ann Lee;10p a mile"
    assert counts(import_file("sponsors", updated)) == (1, 1, 2)
    assert [pledge.due.pence for pledge in form_of(desk, 10).pledges] == [100_000, 1965, 262]
    assert form_of(desk, 406).total == Money(655)


def test_every_faulty_pledge_is_reported(import_file):
    import_file("runners", ENTRIES)
    lines = [
        "bib,sponsor,amount",
        "200,A,1",  # A professional.
        "9,A,1",  # Nobody's number.
        "10,A,0",
        "10,,1",
        "10,A,",
    ]
    assert list(faults(import_file, "sponsors", "\n".join(lines))) == [2, 3, 4, 5, 6]


def test_a_date_paid_settles_a_pledge_once(desk, import_file):
    import_file("runners", ENTRIES)
    pay(desk, sponsor(desk, 10, "Ann", "1", per_mile="y"), "6.20")
    text = "bib,sponsor,amount,date paid\n10,Ann,1,21/4/27"
    assert counts(import_file("sponsors", text)) == (0, 1, 0)
    finish(desk, 10, "DNF", miles="10")
    assert counts(import_file("sponsors", text)) == (0, 0, 1)
    (pledge,) = form_of(desk, 10).pledges
    assert [payment.amount.pence for payment in pledge.payments] == [620, 2000]


def test_volunteers_match_by_name_and_email_and_roles_are_created(desk, import_file):
    """R8"""
    text = (
        "name,email,role\nAnn Lee,a@example.org,Drinks\nAnn Lee,b@example.org,drinks\n"
        "Bo Ray,,Bags\nBo Ray,,Drinks"
    )
    assert counts(import_file("volunteers", text)) == (3, 0, 0)
    assert counts(import_file("volunteers", text)) == (0, 0, 3)
    assert counts(import_file("volunteers", "name,email\nBo Ray,bo@example.org")) == (0, 1, 0)
    roles = desk.volunteering.find("bo@example.org").roles
    assert [role.name for role in roles] == ["Bags", "Drinks"]
    assert "which Ann Lee" in faults(import_file, "volunteers", "name,phone\nAnn Lee,123")[2]


def test_a_cancelled_import_leaves_nothing(desk, tmp_path):
    def cancel_near_the_end(done):
        if done > 0.75:
            raise ClubroomError("Cancelled.", "")

    path = tmp_path / "many.csv"
    path.write_text("name\n" + "Pat Lee\n" * 10_000)
    with pytest.raises(ClubroomError, match="Cancelled"):
        desk.importer(KINDS["runners"], sheet_at(path)).run(
            RaceImportChoices(), cancel_near_the_end
        )
    assert names(desk) == {}


def test_an_old_file_does_not_take_back_a_number_that_was_passed_to_another_runner(
    desk, import_file
):
    text = "number,name\n1,Ann Lee\n2,Bo Ray"
    import_file("runners", text)
    sponsor(desk, 1, "Cy", "5")
    desk.registration.pass_number(wearer_of(desk, 1), read_number("2"))
    assert list(faults(import_file, "runners", text)) == [2, 3]
    assert (
        "give the sponsors of Ann Lee" in faults(import_file, "runners", "number,name\n2,Di Fox")[2]
    )
    import_file("runners", text, match="person")
    form = form_of(desk, 1)
    assert form.runner.name == "Ann Lee"
    assert form.count == 1


def test_a_blank_part_of_a_name_or_address_erases_nothing(desk, import_file):
    import_file("runners", "bib,first name,last name\n1,Chris,Null")
    assert counts(import_file("runners", "bib,first name,last name\n1,Chris,")) == (0, 0, 1)
    headings = "bib,title,sponsor,amount,address,town\n"
    import_file("sponsors", headings + "1,,Al Bee,5,,")
    assert counts(import_file("sponsors", headings + "1,Mr,Al Bee,5,1 High St,Leeds")) == (0, 1, 0)
    assert counts(import_file("sponsors", headings + "1,,Al Bee,5,1 High St,")) == (0, 0, 1)
    assert names(desk) == {"1": "Chris Null"}


def test_a_new_number_makes_a_new_runner_but_a_lookalike_is_pointed_out(import_file):
    import_file("runners", "name\nAnn Lee")
    report = import_file("runners", "bib,name\n10,Ann Lee")
    assert report.notices == ["Line 2: Ann Lee (number 10) may be a duplicate of number 1."]


def test_reordering_some_of_a_tie_leaves_the_others_where_they_were(desk, import_file):
    import_file("runners", ENTRIES)
    import_file("times", "bib,time\n10,3:00:00\n200,3:00:00\n406,3:00:00")
    import_file("times", "bib,time\n200,3:00:00\n10,3:00:00")
    assert order(desk) == ["200", "10", "406"]


def test_a_typed_time_that_a_file_only_moves_in_a_tie_stays_typed(desk, import_file):
    import_file("runners", ENTRIES)
    finish(desk, 10, "3:00:00")
    import_file("times", "bib,time\n200,3:00:00\n10,3:00:00\n406,3:00:00")
    assert order(desk) == ["200", "10", "406"]
    assert wearer_of(desk, 10).outcome.source is TimeSource.TYPED
    assert wearer_of(desk, 200).outcome.source is TimeSource.IMPORTED


def test_a_time_of_zero_is_accepted_only_beside_a_status(import_file):
    import_file("runners", ENTRIES)
    import_file("times", "bib,time\n10,3:00:00\n200,3:00:00")
    import_file("times", "bib,time,chip,status\n10,0:00:00,0:00:00,DNS")
    assert "is zero" in faults(import_file, "times", "bib,time\n200,0:00:00")[2]


def test_an_entry_site_cannot_silently_replace_someone_who_entered_at_the_desk(desk, import_file):
    enter(desk, "Pat Lee", sex="F")
    update = "number,name,sex\n1,Sam Roe,M\n"
    assert "in place of Pat Lee" in faults(import_file, "runners", update)[2]
    import_file("runners", update, match="number")
    assert names(desk) == {"1": "Sam Roe"}


def test_an_imported_sponsor_is_found_without_their_title(desk, import_file, race_file):
    import_file("runners", ENTRIES)
    import_file("sponsors", "bib,title,sponsor,amount\n10,Mrs,Edna Thorpe,5")
    result = clubroom("race", "--db", race_file, "sponsor", "remove", "10", "Edna Thorpe")
    assert result.returncode == 0, result.stderr
    assert form_of(desk, 10).count == 0


def test_a_remembered_column_stays_when_another_gets_its_repeatable_field(desk, import_file):
    """R1"""
    headings = "number,name,Alpha,Beta\n"
    import_file("runners", f"{headings}1,Ann Lee,entered,", columns=((2, "entry_status"),))
    later = f"{headings}2,Bo Ray,cancelled,\n3,Cy Orr,,cancelled\n4,Di Poe,,"
    import_file("runners", later, columns=((3, "entry_status"),))
    assert names(desk) == {"1": "Ann Lee", "4": "Di Poe"}
