"""No donor is taken for another when a club's sponsor sheet is imported again (R5)."""

from contextlib import suppress
from itertools import permutations

import pytest

from clubroom.common.imports.report import FaultyFileError
from tests.race.helpers import ENTRIES, counts, faults, form_of, sponsor
from tests.race.test_namesakes import lines_run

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


def rename(desk, name):
    (pledge,) = form_of(desk, 10).pledges
    desk.sponsorship.correct(pledge, pledge.details._replace(sponsor=name))


@pytest.mark.parametrize("address", ["1 High St", ""])
@pytest.mark.parametrize(("old", "new"), [("Jon Lee", "John Lee"), ("Mr & Mrs Lee", "Mrs Al Lee")])
def test_a_name_corrected_at_the_desk_does_not_double_the_pledge(desk, sheet, old, new, address):
    line = f"10,{old},10,{address},"
    sheet(line)
    rename(desk, new)
    report = sheet(f"10,Mary Lee,10,{address},", line)
    assert counts(report) == (1, 0, 1)
    assert f"{old} was taken for {new}" in report.notices[0]
    assert [name for name, _, _ in pledges(desk)] == [new, "Mary Lee"]


def test_another_name_at_the_home_of_a_renamed_sponsor_is_asked_about(desk, sheet):
    line = "10,Granny,10,1 High St,"
    sheet(line)
    rename(desk, "Edna Lee")
    assert "may be Edna Lee" in faults(sheet, line)[2]
    assert counts(sheet(line, namesakes="same")) == (0, 0, 1)
    assert counts(sheet(line, namesakes="different")) == (1, 0, 0)


@pytest.mark.parametrize(
    ("name", "later"),
    [
        ("Bo Reed", "50,2027-04-19"),
        ("Anonymous", "50,2027-04-19"),
        ("Anon", "50,"),
        ("A friend", "10,2027-04-19"),
    ],
)
def test_what_may_be_a_second_gift_is_asked_about(import_file, sheet, name, later):
    start = f"bib,sponsor,amount,date paid\n10,{name},"
    import_file("sponsors", start + "10,2027-04-01")
    assert "may be a second gift" in faults(import_file, "sponsors", start + later)[2]
    assert counts(import_file("sponsors", start + later, namesakes="different")) == (1, 0, 0)
    assert counts(import_file("sponsors", start + later)) == (0, 0, 1)


def test_a_changed_amount_is_always_reported(sheet):
    sheet(MR)
    (notice,) = sheet(MR.replace(",10,", ",15,")).notices
    assert "£15.00 from Mr J Smith was taken to correct the pledge of £10.00" in notice


@pytest.mark.parametrize("answer", [None, "same", "different"])
def test_a_crowd_of_namesakes_is_not_each_compared_with_all(sheet, answer):
    def work_for(rows):
        def import_again():
            with suppress(FaultyFileError):
                sheet(*(f"10,Anon {rows},{n}.50,," for n in range(rows)), namesakes=answer)

        sheet(*(f"10,Anon {rows},{n + 1},," for n in range(rows)))
        return lines_run(import_again)

    assert work_for(300) <= 6 * work_for(60)


@pytest.mark.parametrize(
    ("heading", "is_ticked"),
    [
        ("Gift Aid form needed", False),
        ("Gift Aid declaration sent", False),
        ("Gift Aid declaration signed", True),
        ("Would you like to Gift Aid your donation?", True),
    ],
)
def test_only_a_declaration_ticks_gift_aid(desk, import_file, sheet, heading, is_ticked):
    import_file("sponsors", f"bib,sponsor,amount,{heading}\n10,Bo Reed,5,yes")
    assert form_of(desk, 10).pledges[0].has_gift_aid == is_ticked


def test_a_column_of_dates_that_is_not_used_refuses_nothing(import_file, sheet):
    text = "Number,Sponsor,Amount,Date\n10,Bo Reed,5,13/04/2027\n10,Al Fen,5,04/14/2027"
    assert import_file("sponsors", text).ignored == ["Date"]


def test_another_currency_is_pointed_out(import_file, sheet):
    text = "Number,Sponsor,Amount,Currency\n10,Bo Reed,5,EUR\n10,Al Fen,5,GBP"
    (notice,) = import_file("sponsors", text).notices
    assert notice == "Line 2: The sum is in “EUR”, but was counted as pounds."


@pytest.mark.parametrize(
    ("text", "pence"),
    [
        ("Amount per mile\n10,Bo Reed,1", 100),
        ("Amount,Per mile\n10,Bo Reed,,1\n10,Al Fen,,0.50", 100),
        ("Amount,Per mile\n10,Bo Reed,2,1", 200),
    ],
)
def test_one_per_mile_is_a_pound_or_a_tick(desk, import_file, sheet, text, pence):
    import_file("sponsors", f"Number,Sponsor,{text}")
    terms = form_of(desk, 10).pledges[0].details
    assert (terms.amount.pence, terms.per_mile) == (pence, True)
