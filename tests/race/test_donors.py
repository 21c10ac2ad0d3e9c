"""No donor is taken for another when a club's sponsor sheet is imported again (R5)."""

from itertools import permutations

import pytest

from tests.race.helpers import ENTRIES, counts, faults, form_of, sponsor

HEADINGS = "bib,sponsor,amount,address,postcode"
MR = "10,Mr J Smith,10,1 High St,ZZ1 1ZZ"
MRS = "10,Mrs J Smith,20,9 Low Rd,ZZ9 9ZZ"


@pytest.fixture
def sheet(import_file):
    import_file("runners", ENTRIES)
    return lambda *lines, **choices: import_file(
        "sponsors", "\n".join([HEADINGS, *lines]), **choices
    )


def pledges(desk):
    terms = [pledge.details for pledge in form_of(desk, 10).pledges]
    return [(each.sponsor, each.amount.pence // 100, each.address) for each in terms]


@pytest.mark.parametrize(
    "other",
    [
        MRS,
        "10,Mrs J Smith,10,1 High St,ZZ1 1ZZ",
        "10,Mr J Smith,10,12 High St,ZZ1 1ZZ",
        "10,Mr J Smith,10,1 High St,ZZ2 2ZZ",
        "10,J Smith,10,9 Low Rd,",
    ],
)
def test_another_title_address_or_postcode_is_another_donor(desk, sheet, other):
    sheet(MR)
    report = sheet(other)
    assert counts(report) == (1, 0, 0)
    assert "added beside Mr J Smith of 1 High St" in report.notices[0]
    assert pledges(desk)[0] == ("Mr J Smith", 10, "1 High St")
    assert counts(sheet(other)) == (0, 0, 1)
    assert counts(sheet(other, MR)) == (0, 0, 2)


def test_a_sponsor_typed_at_the_desk_is_not_overwritten_by_a_namesake(desk, sheet):
    sponsor(desk, 10, "Mr J Smith", "10", address="1 High St")
    assert counts(sheet(MRS)) == (1, 0, 0)


@pytest.mark.parametrize(
    "lines",
    list(
        permutations(
            ["10,Mr J Smith,25,1 High Street,", "10,Mrs J Smith,10,,", "10,Dr J Smith,10,,"]
        )
    ),
)
def test_the_order_of_the_lines_decides_nothing(desk, sheet, lines):
    sheet(MR, MRS)
    assert counts(sheet(*lines)) == (1, 2, 0)
    assert pledges(desk) == [
        ("Mr J Smith", 25, "1 High Street"),
        ("Mrs J Smith", 10, "9 Low Rd"),
        ("Dr J Smith", 10, None),
    ]
    assert counts(sheet(*lines)) == (0, 0, 3)


def test_details_are_filled_in_and_never_erased(desk, sheet):
    sheet("10,J Smith,10,,")
    assert counts(sheet(MR)) == (0, 1, 0)
    assert counts(sheet('10,Mr J Smith,10,"1 High Street, Leeds",')) == (0, 1, 0)
    assert counts(sheet("10,J. Smith,10,1 High St,")) == (0, 0, 1)
    assert pledges(desk) == [("Mr J Smith", 10, "1 High Street, Leeds")]


def test_a_correction_with_only_a_name_to_go_by_is_announced(sheet):
    sheet(MR)
    assert counts(sheet("10,J Smith,5,,", namesakes="different")) == (1, 0, 0)
    (notice,) = sheet("10,J Smith,5,,", "10,J Smith,15,,").notices
    assert "taken to correct the pledge of £10.00 by Mr J Smith of 1 High St" in notice


def test_a_line_that_could_be_either_of_two_donors_is_asked_about(desk, sheet):
    sheet(MR, MRS)
    assert "not clear which" in faults(sheet, "10,J Smith,30,,")[2]
    assert counts(sheet("10,J Smith,30,,", namesakes="different")) == (1, 0, 0)
    assert counts(sheet("10,J Smith,30,,")) == (0, 0, 1)


def test_a_pledge_that_could_be_either_of_two_lines_is_asked_about(sheet):
    sheet("10,J Smith,5,,")
    assert faults(sheet, MR, MRS)
    assert counts(sheet(MR, MRS, namesakes="same")) == (1, 1, 0)


def test_the_user_can_say_that_a_donor_has_moved(desk, sheet):
    sheet(MR)
    assert counts(sheet("10,Mr J Smith,10,2 New Rd,ZZ2 2ZZ", namesakes="same")) == (0, 1, 0)
    assert pledges(desk) == [("Mr J Smith", 10, "2 New Rd")]


def test_an_address_corrected_at_the_desk_does_not_double_the_pledge(desk, sheet):
    sheet(MR)
    (pledge,) = form_of(desk, 10).pledges
    desk.sponsorship.correct(pledge, pledge.details._replace(address="7 High St"))
    assert "corrected at the desk" in faults(sheet, MR)[2]
