"""A giving site's donations count for their runners once, and outside the claim (R4, R5)."""

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.file_shape import FileShape
from tests.race.helpers import ENTRIES, counts, enter, faults, form_of, pay, wearer_of
from tests.race.test_namesakes import lines_run

JUST_GIVING = (
    "Fundraiser User Id,Fundraiser FirstName,Fundraiser LastName,Fundraiser E-mail,Donor Title,"
    "Donor FirstName,Donor LastName,Donation Ref,Donation Date,Donation Amount"
)
UNA = "81,Ines,Ruiz,,Ms,Una,Teal,501,04/03/2027,10"
NAMELESS = "81,Ines,Ruiz,,,Anonymous,Anonymous,502,08/03/2027,25"
ENTHUSE = """\
Payment ID,Date,Supporter Title,Supporter First Name,Supporter Last Name,Payment Amount,Gift Aid
e1,2027-03-04 10:15,Mr,Bo,Reed,£20.00,Yes
e2,2027-03-05 11:00,,,,5,Not eligible
"""
NO_REFERENCES = "Fundraiser name,Donor name,Amount,Date\n"


@pytest.fixture(autouse=True)
def _runners(import_file):
    import_file("runners", ENTRIES)


@pytest.fixture
def site(import_file):
    return lambda *lines, **choices: import_file(
        "sponsors", "\n".join([JUST_GIVING, *lines]), **choices
    )


def pounds(desk, number):
    return form_of(desk, number).total.pence // 100


def test_gifts_count_as_given_directly(desk, site):
    report = site(UNA, NAMELESS, "82,Orla,Finch,,Mr,Bo,Reed,503,19/03/2027,5")
    assert "taken for a giving site's" in report.notices[0]
    form = form_of(desk, 10)
    assert [each.details.sponsor for each in form.pledges] == ["Ms Una Teal", "Anonymous"]
    assert (form.total.pence, form.given_directly.pence, form.owed.pence) == (3500, 3500, 0)
    assert pounds(desk, 406) == 5
    assert not any(account.held for account in desk.charity_accounts.accounts())


def test_no_gift_is_doubled_and_none_is_lost(desk, site):
    site(UNA, NAMELESS)
    assert counts(site(NAMELESS, UNA)) == (0, 0, 2)
    another = NAMELESS.replace("502", "504")
    assert counts(site(another, NAMELESS, another)) == (1, 0, 1)
    assert pounds(desk, 10) == 60


def test_a_gift_that_the_site_corrected_is_updated(desk, site):
    site(UNA)
    assert counts(site("81,Ines,Ruiz,,,Anonymous,Anonymous,501,04/03/2027,10")) == (0, 1, 0)
    assert counts(site("81,Ines,Ruiz,,,Anonymous,Anonymous,501,04/03/2027,8")) == (0, 1, 0)
    assert form_of(desk, 10).given_directly.pence == 800


def test_another_sites_gift_with_the_same_reference_is_another_gift(desk, site):
    site(UNA)
    assert counts(site("9,Ines,Ruiz,,Mr,Bo,Reed,501,09/03/2027,10")) == (1, 0, 0)
    assert counts(site("9,Ines,Ruiz,,Mr,Al,Fen,501,04/03/2027,50")) == (1, 0, 0)
    assert counts(site(UNA)) == (0, 0, 1)


def test_gifts_without_references_are_known_by_their_details(desk, import_file, site):
    gift = "Inés Ruiz,Anonymous,25,08/03/2027\n"
    assert counts(import_file("sponsors", NO_REFERENCES + gift * 2)) == (2, 0, 0)
    later = NO_REFERENCES + gift.replace("08/", "09/") + gift * 2
    assert counts(import_file("sponsors", later)) == (1, 0, 2)
    assert counts(site(NAMELESS)) == (0, 1, 0)
    assert counts(import_file("sponsors", later)) == (0, 0, 3)
    assert pounds(desk, 10) == 75


def test_a_gift_and_a_paper_pledge_of_one_name_leave_each_other_alone(desk, import_file, site):
    site(UNA)
    assert counts(import_file("sponsors", "bib,sponsor,amount\n10,Ms Una Teal,10")) == (1, 0, 0)
    assert counts(site(UNA.replace("501", "777"))) == (1, 0, 0)
    assert form_of(desk, 10).owed.pence == 1000


def test_an_online_gift_is_never_claimed_on_or_paid_again(desk, site):
    site(UNA)
    (gift,) = form_of(desk, 10).pledges
    terms = gift.details._replace(gift_aid=True, address="1 High St", postcode="ZZ1 1ZZ")
    gift = desk.sponsorship.correct(gift, terms)
    assert not any(account.donations() for account in desk.charity_accounts.accounts())
    with pytest.raises(ClubroomError, match="gave online"):
        pay(desk, gift, "10")
    assert counts(site(UNA)) == (0, 0, 1)


def test_an_email_address_tells_namesakes_apart(desk, site):
    enter(desk, "Ines Ruiz", number=11)
    assert "could be Inés Ruiz (number 10) or Ines Ruiz (number 11)" in faults(site, UNA)[2]
    site(UNA.replace("Ruiz,,", "Ruiz,INES@example.org,"))
    site(NAMELESS, meanings=(("Ines Ruiz", "11 Ines Ruiz"),))
    assert (pounds(desk, 10), pounds(desk, 11)) == (10, 25)


def test_an_email_address_with_another_runners_name_is_asked_about(site):
    assert "could be" in faults(site, UNA.replace("Ines,Ruiz,,", "Orla,Finch,ines@example.org,"))[2]


def test_two_accounts_of_one_name_are_asked_about_apart(desk, site):
    lines = UNA, NAMELESS.replace("81", "99")
    assert list(faults(site, *lines)) == [2, 3]
    report = site(*lines, meanings=(("Ines Ruiz (81)", "10"), ("Ines Ruiz (99)", "")))
    assert pounds(desk, 10) == 10
    assert "Left out as asked: 1 line for “Ines Ruiz (99)”." in report.notices


def test_a_corrected_answer_moves_the_gift(desk, site):
    line = UNA.replace("Ines", "Nessa")
    assert "No runner answers to “Nessa Ruiz”" in faults(site, line)[2]
    assert "no runner's number" in faults(site, line, meanings=(("Nessa Ruiz", "77"),))[2]
    site(line, meanings=(("Nessa Ruiz", "406"),))
    site(line, meanings=(("Nessa Ruiz", "10"),))
    assert (pounds(desk, 10), pounds(desk, 406)) == (10, 0)


def test_a_runners_own_download_is_asked_about(desk, import_file):
    assert "“gifts from e1”" in faults(import_file, "sponsors", ENTHUSE)[2]
    import_file("sponsors", ENTHUSE, meanings=(("gifts from e1", "406"),))
    assert form_of(desk, 406).given_directly.pence == 2500
    assert not any(each.details.gift_aid for each in form_of(desk, 406).pledges)


def test_professionals_and_refunds_are_refused_with_the_reason(site):
    found = faults(site, UNA.replace("Ines,Ruiz", "Tom,Vale"), NAMELESS.replace(",25", ",-25.00"))
    assert "is a professional" in found[2]
    assert "refund" in found[3]


def test_a_clubs_sheet_stays_one_whatever_other_columns_it_has(desk, import_file):
    text = "Bib,Runner name,Sponsor,Amount,Date,Payment ID,Gift Aid\n10,Nessa,Bo Reed,5,May,p1,y"
    report = import_file("sponsors", text)
    assert set(report.ignored) == {"Runner name", "Date", "Payment ID"}
    (notice,) = report.notices
    assert "taken for a club's sheet, though it has the column “Payment ID”" in notice
    (pledge,) = form_of(desk, 10).pledges
    assert (pledge.is_online, pledge.owed.pence, pledge.details.gift_aid) == (False, 500, True)
    assert faults(import_file, "sponsors", text.replace(",y", ",perhaps"))


def test_a_clubs_sheet_may_name_its_runners(desk, import_file):
    import_file("sponsors", "Runner name,Sponsor,Amount\nOrla Finch,Bo Reed,5")
    assert form_of(desk, 406).owed.pence == 500


def test_a_gift_without_a_reference_is_known_though_renamed_or_undated(desk, import_file):
    undated = "Fundraiser,Donor,Amount\nInés Ruiz,Bo Reed,5\n"
    assert "Race day stands in" in import_file("sponsors", undated).notices[1]
    (gift,) = form_of(desk, 10).pledges
    desk.sponsorship.correct(gift, gift.details._replace(sponsor="Uncle Bo"))
    dated = NO_REFERENCES + "Inés Ruiz,Bo Reed,5,08/03/2027"
    assert counts(import_file("sponsors", dated)) == (0, 1, 0)
    assert counts(import_file("sponsors", undated)) == (0, 0, 1)


def file_headed(headings):
    """A gift of £10 to runner 10, with a likely value under each heading."""
    values = {
        "number": "10", "bib": "10", "owner": "Inés Ruiz", "first": "Bo", "last": "Reed",
        "transaction": "", "aid": "yes", "id": "77", "ref": "77", "date": "2027-04-01",
        "amount": "10", "fee": "0.30", "address": "1 High St",
    }  # fmt: skip
    cells = [
        next((value for word, value in values.items() if word in heading.lower()), "Bo Reed")
        for heading in headings.split(",")
    ]
    return f"{headings}\n{','.join(cells)}"


@pytest.mark.parametrize(
    ("headings", "advice"),
    [
        ("Number,Name,Amount,Gift Aid,Payment date,Payment ID", "--gifts online"),
        ("Number,Name,Donation amount,Gift Aid,Payment ID", "--gifts online"),
        ("Number,Donor first name,Donor last name,Amount,Gift Aid", "--gifts online"),
        ("Number,Donor,Amount,Gift Aid,Transaction ID", ""),
        ("Number,Sponsor,Amount,Gift Aid,Donation date", ""),
    ],
)
def test_these_are_a_clubs_sheets(desk, import_file, headings, advice):
    said = " ".join(import_file("sponsors", file_headed(headings)).notices)
    assert advice in said if advice else not said
    assert [each.has_gift_aid for each in form_of(desk, 10).pledges] == [True]


@pytest.mark.parametrize(
    "headings",
    [
        "Race number,Donor FirstName,Donor LastName,Donation Ref,Donation Date,Donation Amount",
        "Race number,Donor Name,Donation Ref,Donation Date,Donation Amount,Gift Aid,Address",
        "Bib,Payment ID,Date,First Name,Last Name,Payment Amount,Gift Aid",
        "Donation Ref,Fundraiser User Id,Race number,Sponsor Name,Amount,Gift Aid,Address",
        "Donation Date,Page Owner,Donor Name,Donation Amount,Gift Aid,Address",
        "Number,Donor,Amount,Gift Aid,Address,Platform Fee",
        "Number,Donor,Amount,Gift Aid,Address,JustGiving fee",
    ],
)
def test_these_are_a_sites_files(desk, import_file, headings):
    assert "--gifts club" in import_file("sponsors", file_headed(headings)).notices[0]
    assert [each.is_online for each in form_of(desk, 10).pledges] == [True]


@pytest.mark.parametrize(("first", "second"), [("club", "online"), ("online", "club")])
def test_a_file_that_is_read_both_ways_is_warned_of(desk, import_file, first, second):
    text = file_headed("Number,Name,Amount,Payment date,Payment ID")
    assert not import_file("sponsors", text, gifts=first).notices
    (notice,) = import_file("sponsors", text, gifts=second).notices
    assert "£10.00 from Bo Reed" in notice
    assert f"--gifts {first}" in notice
    assert form_of(desk, 10).pledges[0].is_online == (first == "online")


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("references", [("123456789012", "1.23457E+11"), ("007001", "7001")])
def test_a_reference_that_a_spreadsheet_changed_doubles_nothing(desk, site, references, step):
    for reference in references[::step] * 2:
        site(UNA.replace("501", reference))
    assert pounds(desk, 10) == 10


def test_gifts_whose_references_were_rounded_alike_stay_apart(site):
    lines = [NAMELESS.replace("502", "1.23457E+11")] * 2
    assert counts(site(*lines)) == (2, 0, 0)


def test_lines_that_share_a_reference_are_not_each_compared_with_all(desk, site):
    def work_for(rows):
        lines = [f"81,Ines,Ruiz,,,Bo,Reed{n},{rows},04/03/2027,{n + 1}" for n in range(rows)]
        return lines_run(lambda: site(*lines))

    assert work_for(300) <= 12 * work_for(30)


@pytest.mark.parametrize("answer", ["10 Inés Ruiz", "10"])
def test_an_answer_does_not_follow_a_number_to_another_runner(desk, site, answer):
    line = UNA.replace("Ines,Ruiz", "Nessa,R")
    site(line, meanings=(("Nessa R", answer),))
    desk.registration.pass_number(wearer_of(desk, 10), read_number("406"))
    assert "Órla Finch's" in faults(site, line)[2]
    assert counts(site(line, meanings=(("Nessa R", "406"),))) == (0, 0, 1)
    assert counts(site(line)) == (0, 0, 1)


def test_a_corrected_answer_warns_of_a_gift_that_it_cannot_move(import_file):
    text = NO_REFERENCES + "Nessa,Bo Reed,5,18/03/2027"
    import_file("sponsors", text, meanings=(("Nessa", "406"),))
    said = " ".join(import_file("sponsors", text, meanings=(("Nessa", "10"),)).notices)
    assert "Órla Finch (number 406) has an equal gift" in said


def test_a_fundraiser_who_was_left_out_is_asked_about_once_she_enters(desk, site):
    lines = UNA, NAMELESS.replace("81,Ines,Ruiz", "82,Dee,Kay")
    site(*lines, meanings=(("Dee Kay", ""),))
    assert counts(site(*lines)) == (0, 0, 1)
    enter(desk, "Dee Kay", number=4)
    assert "Dee Kay (number 4) is in the race" in faults(site, *lines)[3]
    assert counts(site(*lines, meanings=(("Dee Kay", ""),))) == (0, 0, 1)
    assert counts(site(*lines, meanings=(("Dee Kay", "4"),))) == (1, 0, 1)


def test_no_fundraisers_name_outlives_an_erasure():
    assert not FileShape("sponsors 1", meanings=(("Dee Kay", ""),)).without_people().meanings


def test_a_number_beside_a_strangers_name_is_asked_about(import_file):
    text = "Fundraiser,Race number,Donor,Amount,Platform fee\nZed Quill,10,Bo Reed,5,0"
    assert "has the number of Inés Ruiz, but not" in faults(import_file, "sponsors", text)[2]
    assert import_file("sponsors", text, meanings=(("Zed Quill (10)", "10"),)).added == 1
    assert import_file("sponsors", text.replace("Zed Quill", "Nessa Ruiz")).unchanged == 1


@pytest.mark.parametrize("heading", ["Refund Amount", "Refund"])
def test_a_sum_refunded_is_taken_off_its_gift(desk, import_file, site, heading):
    site(UNA)
    text = f"{JUST_GIVING},{heading}\n{UNA},10.00\n{NAMELESS},1.00\n{UNA.replace('501', '9')},0.00"
    said = " ".join(import_file("sponsors", text).notices)
    assert "£10.00 from Ms Una Teal to Inés Ruiz (number 10) is still counted" in said
    assert "A refund of £1.00 was taken off the £25.00" in said
    assert pounds(desk, 10) == 10 + 24 + 10


def test_a_refund_of_one_pound_is_no_tick(desk, import_file):
    import_file("sponsors", f"{JUST_GIVING},Refund Amount\n{NAMELESS},1")
    assert pounds(desk, 10) == 24


def test_a_refund_that_is_skipped_is_warned_of(site):
    report = site(UNA, UNA.replace(",10", ",-10"), skip_faulty=True)
    assert "refund to Una Teal on line 3 was skipped" in " ".join(report.notices)
