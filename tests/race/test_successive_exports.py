"""An entry site's later exports: duplicates, second events, corrections and dates (R1)."""

from datetime import date
from random import Random

import pytest

from clubroom.common.imports.report import FaultyFileError
from clubroom.common.qt.imports.wording import describe_faults, with_where_to_settle
from tests.race.entry_site import EntrySite, edit_by_hand
from tests.race.helpers import KINDS, counts, faults, names, wearer_of
from tests.race.test_events import add_event
from tests.support.system import assert_refused, clubroom

HEADINGS = "Name,DOB,Email,Event,Club\n"
ANN = "Ann Lee,25/04/1980,a@example.org,{},\n"
US_HEADINGS = "Name,DOB,Email\n"
US_ANN = "Ann Lee,12/25/1980,a@example.org\n"
US_BO = "Bo Ray,11/2/1987,b@example.org\n"


@pytest.fixture(autouse=True)
def events(desk):
    add_event(desk, "Half", "half", numbers="1000-1999")
    add_event(desk, "Fun run", "2k", numbers="2000-2999")


def ann_in(*events):
    return HEADINGS + "".join(map(ANN.format, events))


def entries(desk):
    return {runner.number: runner.details for runner in desk.roster.refresh().runners}


def test_a_duplicate_that_was_removed_is_left_out_of_later_exports(desk, import_file):
    assert counts(import_file("runners", ann_in("Half", "Half"))) == (2, 0, 0)
    desk.registration.remove(wearer_of(desk, 1001))
    report = import_file("runners", ann_in("Half", "Half"))
    assert counts(report) == (0, 0, 1)
    assert report.left_out == {3: "a duplicate of Ann Lee (number 1000), who is on another line"}


def test_of_two_differing_copies_the_one_on_record_counts(import_file):
    import_file("runners", HEADINGS + "Ann Lee,,a@example.org,,B")
    text = HEADINGS + "Ann Lee,,a@example.org,,A\nAnn Lee,,a@example.org,,B"
    report = import_file("runners", text)
    assert (counts(report), list(report.left_out)) == ((0, 0, 1), [2])


def test_a_child_with_a_parents_name_and_email_is_not_taken_for_a_duplicate(desk, import_file):
    parent, child = "Al Lee,a@example.org,M,MV40\n", "Al Lee,a@example.org,M,U20\n"
    import_file("runners", f"Name,Email,Sex,Category\n{parent}")
    refused = faults(import_file, "runners", f"Name,Email,Sex,Category\n{child}{parent}")
    assert list(refused) == [2, 3]
    assert "give each a number" in refused[2]
    import_file("runners", f"Bib,Name,Email,Sex,Category\n2,{child}1,{parent}")
    assert names(desk) == {"1": "Al Lee", "2": "Al Lee"}


def test_a_second_event_is_a_second_entry(desk, import_file):
    import_file("runners", ann_in("Half"))
    report = import_file("runners", ann_in("Fun run", "Half"))
    assert counts(report) == (1, 0, 1)
    assert "may be a duplicate of number 1000, who is in Half." in report.notices[0]
    assert counts(import_file("runners", ann_in("Fun run"))) == (0, 0, 1)
    assert counts(import_file("runners", ann_in("Marathon", "Fun run"))) == (0, 1, 1)
    assert wearer_of(desk, 1000).event.name == "Marathon"


def test_a_runner_whose_number_goes_to_another_is_entered_by_their_own_line(desk, import_file):
    import_file("runners", "Bib,Name,Email\n4,Bo Ray,b@example.org")
    text = "Bib,Name,Email\n4,Cy Lee,c@example.org\n,Bo Ray,b@example.org"
    import_file("runners", text, match="number")
    assert names(desk) == {"4": "Cy Lee", "5": "Bo Ray"}


def test_a_doubt_that_no_option_settles_is_a_faulty_line(import_file, race_file, tmp_path):
    import_file("runners", ann_in("Half", "Half"))
    (tmp_path / "one.csv").write_text(ann_in("Half"))
    result = clubroom("race", "--db", race_file, "import", "runners", tmp_path / "one.csv")
    assert_refused(result, "Line 2: This could be Ann Lee (number 1000) or Ann Lee (number 1001).")


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_a_choice_that_an_import_does_not_offer_is_not_advised(kind):
    assert with_where_to_settle("Unclear.", ["no_such_choice"], kind.subject) == "Unclear."


@pytest.mark.parametrize("headings", [US_HEADINGS, "Full name,Born,Email\n"])
def test_a_birth_date_on_record_shows_the_order_of_dates(import_file, headings):
    import_file("runners", US_HEADINGS + US_ANN + US_BO)
    report = import_file("runners", headings + US_BO)
    assert counts(report) == (0, 0, 1)
    assert report.notices == [
        "Dates were read month first, going by the birth date of Bo Ray (number 2)."
    ]


@pytest.mark.parametrize(("forget", "month"), [(False, 11), (True, 2)])
def test_the_last_file_with_these_headings_shows_the_order(desk, import_file, forget, month):
    import_file("runners", US_HEADINGS + US_ANN)
    import_file("runners", US_HEADINGS + US_BO, forget=forget)
    assert wearer_of(desk, 2).details.birth_date.month == month


def test_a_record_that_contradicts_the_last_file_is_asked_about(import_file):
    import_file("runners", US_HEADINGS + US_ANN + US_BO)
    found = faults(import_file, "runners", US_HEADINGS + "Bo Ray,2/11/1987,b@example.org")
    assert "but month first by the last file like this" in found[2]


def test_a_birth_date_is_never_swapped_unsaid(desk, import_file):
    import_file("runners", US_HEADINGS + US_BO)
    report = import_file("runners", US_HEADINGS + US_ANN + US_BO)
    assert wearer_of(desk, 1).details.birth_date == date(1987, 11, 2)
    said = "The date of birth was changed for Bo Ray (number 1) from “11 Feb 1987” to “2 Nov 1987”."
    assert said in report.notices


@pytest.mark.parametrize(
    ("line", "is_doubted"),
    [
        ("Anne Lee,1980-04-25,,", True),
        ("Bea Roe,1980-04-25,A@example.org,", True),
        ("Bea Roe,1980-04-25,,+44 7700 900001", True),
        ("Bea Lee,2001-04-25,a@example.org,07700 900001", False),
        ("Bea Roe,1980-04-25,b@example.org,", False),
    ],
)
def test_a_corrected_name_is_added_but_pointed_out(desk, import_file, line, is_doubted):
    headings = "Name,DOB,Email,Phone\n"
    import_file("runners", headings + "Ann Lee,1980-04-25,a@example.org,07700 900001")
    said = " ".join(import_file("runners", headings + line).notices)
    assert len(names(desk)) == 2
    assert ("may be a duplicate of Ann Lee (number 1)" in said) == is_doubted


def test_the_report_names_every_change(import_file):
    headings = "Bib,Name,Event,Club,Sex,Shirt\n"
    import_file("runners", headings + "1000,Ann Lee,Half,A,,S", keep_rest=True)
    assert import_file("runners", headings + "1000,Ann Lee,Fun run,B,F,M").notices == [
        "Line 2: Ann Lee (number 1000) has moved from Half to Fun run.",
        "Line 2: Number 1000 is in the range of Half, 1000-1999. "
        "Give them another, or tell the marshals.",
        "The sex was filled in for Ann Lee (number 1000).",
        "The club was changed for Ann Lee (number 1000) from “A” to “B”.",
        "The “Shirt” was changed for Ann Lee (number 1000) from “S” to “M”.",
    ]


@pytest.mark.parametrize("seed", range(3))
def test_any_export_can_be_imported_again_and_undone(desk, import_file, seed):
    random = Random(seed)
    site = EntrySite(random)
    for _ in range(4):
        text, before = site.export(), entries(desk)
        try:
            report = import_file("runners", text, keep_rest=True)
        except FaultyFileError as refusal:
            described = describe_faults(refusal.faults, KINDS["runners"].subject)
            assert described[0].startswith("Line")
            assert entries(desk) == before
        else:
            after = entries(desk)
            assert counts(import_file("runners", text))[:2] == (0, 0), text
            assert entries(desk) == after
            if report.added or report.changed:
                desk.import_undo.undo()
                assert entries(desk) == before
                import_file("runners", text, keep_rest=True)
        site.change()
        site.change()
        if random.random() < 0.5:
            edit_by_hand(desk, random)
