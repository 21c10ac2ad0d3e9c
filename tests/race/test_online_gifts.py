"""A giving site's donations count for their runners once, and outside the claim (R4, R5)."""

import pytest

from clubroom.common.domain.errors import ClubroomError
from tests.race.helpers import ENTRIES, counts, enter, faults, form_of, pay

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
    assert counts(site("81,Ines,Ruiz,,,Anonymous,Anonymous,501,04/03/2027,8")) == (0, 1, 0)
    assert form_of(desk, 10).given_directly.pence == 800


def test_another_sites_gift_with_the_same_reference_is_another_gift(desk, site):
    site(UNA)
    assert counts(site("9,Ines,Ruiz,,Mr,Bo,Reed,501,09/03/2027,10")) == (1, 0, 0)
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
    assert (set(report.ignored), report.notices) == ({"Runner name", "Date", "Payment ID"}, [])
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
