"""Columns that the desk has no field for are kept, edited, searched and counted (R1)."""

import pytest

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.race.forms.events import read_event
from clubroom.race.forms.extra_columns import read_extra_column
from clubroom.race.model.entries.extra import ExtraColumn, ExtraDetail, looks_medical, medical_notes
from tests.race.helpers import counts, enter, entry_from, faults, wearer_of

ENTRIES = """\
number,name,Shirt size,Allergies,Reg
1,Ann Lee,M,Nuts,R-17
2,Bob Roe,m,,R-18
3,Cy Dunn,,n/a,R-19
"""


@pytest.fixture
def location(either_database):
    return either_database


@pytest.fixture
def kept(import_file):
    return import_file("runners", ENTRIES, keep_rest=True)


def extra_of(desk, number):
    return dict(wearer_of(desk, number).details.extra)


def columns_of(desk):
    return {each.heading: each.is_medical for each in desk.roster.refresh().extra_columns}


def correct(desk, number, **extra):
    runner = wearer_of(desk, number)
    details = tuple(ExtraDetail(key.replace("_", " "), value) for key, value in extra.items())
    entry = entry_from(desk, {"name": runner.name})._replace(extra=details)
    return desk.registration.correct(runner, entry)


@pytest.mark.parametrize(
    ("heading", "is_medical"),
    [
        ("Medical notes", True),
        ("ALLERGIES", True),
        ("Any medication?", True),
        ("Conditions", True),
        ("I accept the Terms & Conditions", False),
        ("Shirt size", False),
    ],
)
def test_a_heading_looks_medical(heading, is_medical):
    assert looks_medical(heading) is is_medical


def test_nothing_is_kept_unless_it_is_asked_for(desk, import_file):
    assert import_file("runners", ENTRIES).ignored == ["Shirt size", "Allergies", "Reg"]
    assert (columns_of(desk), extra_of(desk, 1)) == ({}, {})


def test_the_rest_are_kept_and_a_medical_heading_is_noticed(desk, kept):
    assert columns_of(desk) == {"Shirt size": False, "Allergies": True, "Reg": False}
    assert extra_of(desk, 1) == {"Shirt size": "M", "Allergies": "Nuts", "Reg": "R-17"}
    assert extra_of(desk, 3) == {"Reg": "R-19"}
    assert any("“Allergies” is kept as medical" in notice for notice in kept.notices)


def test_columns_are_kept_or_ignored_one_by_one(desk, import_file):
    import_file("runners", ENTRIES, columns=((2, ""), (4, "medical")), keep_rest=True)
    assert columns_of(desk) == {"Allergies": True, "Reg": True}


def test_a_kept_column_is_recognised_again_and_a_blank_erases_nothing(desk, kept, import_file):
    assert counts(import_file("runners", ENTRIES)) == (0, 0, 3)
    again = "number,name,allergies,SHIRT  SIZE\n1,Ann Lee,,L\n2,Bob Roe,,\n"
    assert counts(import_file("runners", again)) == (0, 1, 1)
    assert extra_of(desk, 1) == {"Shirt size": "L", "Allergies": "Nuts", "Reg": "R-17"}


def test_a_kept_heading_is_not_taken_for_a_field_next_time(desk, import_file):
    import_file("runners", "number,name,Team\n1,Ann Lee,Reds\n", columns=((2, "extra"),))
    import_file("runners", "number,name,Team\n1,Ann Lee,Blues\n")
    assert (wearer_of(desk, 1).details.club, extra_of(desk, 1)) == (None, {"Team": "Blues"})


def test_an_import_never_makes_a_medical_column_plain(desk, import_file):
    import_file("runners", ENTRIES, columns=((4, "medical"),))
    import_file("runners", ENTRIES, columns=((4, "extra"),))
    assert columns_of(desk) == {"Reg": True}


def test_a_refused_file_leaves_no_column_behind(desk, import_file):
    too_long = ENTRIES + f"4,Di Ray,{'x' * 2001},,\n"
    assert "too long" in faults(import_file, "runners", too_long, keep_rest=True)[5]
    assert columns_of(desk) == {}


def test_a_column_needs_a_heading_of_its_own_to_be_kept(import_file):
    with pytest.raises(AmbiguousInputError, match="Columns 2 and 3 are both headed"):
        import_file("runners", "name,Size,size\nAnn Lee,M,L\n", keep_rest=True)
    with pytest.raises(AmbiguousInputError, match="Column 2 has no heading"):
        import_file("runners", "name,,club\nAnn Lee,M,\n", columns=((1, "extra"),))


def test_an_edit_changes_only_the_columns_that_it_names(desk, kept):
    correct(desk, 1)
    correct(desk, 1, shirt_size="XL", reg="")
    assert extra_of(desk, 1) == {"Shirt size": "XL", "Allergies": "Nuts"}
    with pytest.raises(ClubroomError, match=r"No column “shoe” is kept\. Choose “Shirt size”"):
        correct(desk, 1, shoe="9")


def test_an_import_says_when_it_replaces_what_was_typed(desk, kept, import_file):
    correct(desk, 1, shirt_size="XL")
    assert import_file("runners", ENTRIES).notices == [
        "Line 2: “Shirt size” of Ann Lee (number 1) was “XL”, and is “M”."
    ]


def found_by(desk, word):
    roster = desk.roster.refresh()
    return [each.name for each in roster.runners if word in roster.search_text(each)]


def test_a_search_finds_kept_values_costumes_and_one_event_among_several(desk, kept):
    enter(desk, "Di Ray", costume="Snow White")
    assert (found_by(desk, "r-18"), found_by(desk, "snow")) == (["Bob Roe"], ["Di Ray"])
    assert found_by(desk, "mar") == []
    desk.event_setup.save(read_event({"name": "Half", "distance": "half"}))
    enter(desk, "Ed Fox", event="Half")
    assert (len(found_by(desk, "marathon")), found_by(desk, "half")) == (4, ["Ed Fox"])


def test_values_are_counted_in_any_case_by_size_and_by_event(desk, kept, import_file):
    desk.event_setup.save(read_event({"name": "Half", "distance": "half"}))
    more = "number,name,shirt size\n4,Di Ray,XL\n5,Ed Fox,S\n6,Flo Gray,M\n"
    import_file("runners", more, event="Half")
    setup = desk.registration.extra_columns
    summary = setup.summary_of(setup.find("shirt size"))
    assert summary.filled_in == 5
    assert summary.counts == [
        ("S", {"Half": 1}),
        ("M", {"Marathon": 2, "Half": 1}),
        ("XL", {"Half": 1}),
        (None, {"Marathon": 1}),
    ]


def test_a_removed_column_takes_its_values_with_it(desk, kept):
    setup = desk.registration.extra_columns
    assert found_by(desk, "nuts") == ["Ann Lee"]
    setup.remove(setup.find("Allergies"))
    setup.add(read_extra_column({"heading": "Allergies"}))
    assert extra_of(desk, 1) == {"Shirt size": "M", "Reg": "R-17"}
    assert found_by(desk, "nuts") == []
    assert columns_of(desk) == {"Shirt size": False, "Reg": False, "Allergies": True}


def test_a_new_column_needs_a_heading_that_is_free(desk, kept):
    with pytest.raises(ClubroomError, match="“Reg” is kept already"):
        desk.registration.extra_columns.add(read_extra_column({"heading": "REG"}))
    with pytest.raises(ClubroomError, match="has a field “club” already"):
        read_extra_column({"heading": "club"})


def test_several_medical_columns_are_each_named():
    columns = [ExtraColumn("Allergies", True), ExtraColumn("Size"), ExtraColumn("Pills", True)]
    details = [
        ExtraDetail("Pills", "Two"),
        ExtraDetail("Size", "M"),
        ExtraDetail("Allergies", "Nuts"),
    ]
    assert medical_notes(details, columns) == "Allergies: Nuts; Pills: Two"
    assert medical_notes(details, columns[:2]) == "Nuts"
    assert medical_notes((), columns) is None
