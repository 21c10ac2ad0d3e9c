"""Gift Aid is exported as HMRC wants it, for individuals only, and is claimed once (R4)."""

import csv
from datetime import date

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money
from clubroom.race.cli.wiring import sheet_at
from clubroom.race.controller.fundraising.charity_accounts import RepeatedClaimError
from clubroom.race.model.fundraising.gift_aid import Donation
from clubroom.race.model.fundraising.sponsorship import Payment, Pledge, PledgeTerms
from clubroom.race.views.fundraising.gift_aid_export import export_gift_aid, files_of_claim
from tests.race.helpers import ENTRIES, counts, enter, faults, form_of, pay, wearer_of
from tests.race.test_model import make_runner

HEADINGS = "bib,sponsor,amount,address,postcode,gift aid,date paid"
ANN = "10,Mrs Ann Lee-Ray,10,4 Mill Lane,zz11zz,y,21/4/2027"
BO = "10,Bo Reed,1200.5,Rose Cottage,ZZ2 2ZZ,y,2/5/2027"
CLAIM_DAY = date(2027, 6, 1)


def missing_for(name, address="1 High St", postcode="ZZ1 1ZZ"):
    terms = PledgeTerms(name, Money(500), address=address, postcode=postcode, gift_aid=True)
    pledge = Pledge(terms, payments=(Payment(Money(500), CLAIM_DAY),), runner=make_runner(1))
    (donation,) = Donation.all_from(pledge)
    return ", ".join(donation.missing)


@pytest.mark.parametrize(
    ("name", "address", "reason"),
    [
        ("Acme Widgets Ltd.", "1 High St", "company"),
        ("Mr Chips Limited", "1 High St", "company"),
        ("Reed & Co", "1 High St", "company"),
        ("Millbrook Primary School", "1 High St", "company"),
        ("The Red Lion", "1 High St", "company"),
        ("St Mary's Church", "1 High St", "company"),
        ("Lloyds Bank", "1 High St", "company"),
        ("Ann & Bo Lee", "1 High St", "couple"),
        ("Ann/Bo Lee", "1 High St", "couple"),
        ("Mr Mrs Lee", "1 High St", "couple"),
        ("Ann Lee, Bob Lee", "1 High St", "one person's"),
        ("Anonymous Donor", "1 High St", "one person's"),
        ("Millbrook Church", "1 High St", "company"),
        ("Ann Lee", "P.O. Box 12", "PO Box"),
        ("Ann Lee", "c/o 1 High St", "c/o"),
        ("Ann Lee", "Care of Mrs Ray, 1 High St", "c/o"),
        ("Ann Lee", "℅ Ray, 1 High St", "c/o"),
        ("Ann Lee C/O Bo Ray", "1 High St", "c/o"),
        ("Ann Lee", "Acme Ltd, 1 High St", "home address"),
    ],
)
def test_only_an_individual_at_home_can_give_under_gift_aid(name, address, reason):
    assert reason in missing_for(name, address)


@pytest.mark.parametrize(
    "name", ["Ann Church", "Jo Banks", "Jo Bank", "Vince Ince", "Theo Coe", "Mr Al Trust", "Mei Co"]
)
def test_people_whose_names_sound_like_bodies_are_not_held_back(name):
    assert not missing_for(name, "2 School Lane, Co. Durham")


@pytest.fixture
def sheet(import_file):
    import_file("runners", ENTRIES)
    return lambda *lines, **choices: import_file(
        "sponsors", "\n".join([HEADINGS, *lines]), **choices
    )


def hospice(desk):
    return desk.charity_accounts.find("Millbrook Hospice")


def gift_aid(desk):
    return desk.charity_accounts.account_of(hospice(desk)).gift_aid


def export(desk, path, for_hmrc=True):
    export_gift_aid(gift_aid(desk), path, for_hmrc)
    return path


def mark(desk, path, day=CLAIM_DAY, again=False):
    files = [sheet_at(each) for each in files_of_claim(path)]
    return desk.charity_accounts.mark_claimed(hospice(desk), files, day, again=again)


def rows_of(path):
    return list(csv.reader(path.read_text("utf-8-sig").splitlines()))


@pytest.fixture
def claimed(desk, sheet, tmp_path):
    sheet(ANN)
    mark(desk, export(desk, tmp_path / "claim.csv"))
    return form_of(desk, 10).pledges[0]


def test_the_schedule_has_hmrcs_nine_columns(desk, sheet, tmp_path):
    abroad = f'10,Professor {"Al" * 20} Roy,5,"3 Rue Haute, Lille",x,y,2/5/2027'
    sheet(ANN, BO, abroad, "10,Acme Ltd,5,1 High St,ZZ1 1ZZ,y,2/5/2027")
    path = export(desk, tmp_path / "claim.csv")
    assert path.read_text("utf-8-sig").splitlines() == [
        "Title,First name or initial,Last name,House name or number,Postcode,"
        "Aggregated donations,Sponsored event,Donation date,Amount",
        "Mrs,Ann,Lee Ray,4,ZZ1 1ZZ,,,21/04/27,10.00",
        ",Bo,Reed,Rose Cottage,ZZ2 2ZZ,,,02/05/27,1200.50",
        f'Prof,{"Al" * 17}A,Roy,"3 Rue Haute, Lille",X,,,02/05/27,5.00',
    ]
    assert "company" in rows_of(tmp_path / "claim incomplete.csv")[1][-1]
    assert len(mark(desk, path).donations) == 3


def test_a_long_claim_is_divided_and_leaves_no_stale_part(desk, sheet, tmp_path):
    sheet(*(f"10,Ann Lee{each},5,1 High St,ZZ1 1ZZ,y,2/5/2027" for each in range(2001)))
    path = export(desk, tmp_path / "claim.csv")
    assert [len(rows_of(each)) - 1 for each in files_of_claim(path)] == [1000, 1000, 1]
    assert len(mark(desk, path).donations) == 2001
    export(desk, path)
    assert [each.name for each in tmp_path.glob("claim*")] == ["claim.csv"]
    assert len(rows_of(path)) == 1


@pytest.mark.parametrize(
    ("name", "for_hmrc"), [("a.csv", True), ("a.csv", False), ("a.xlsx", False)]
)
def test_marking_covers_just_what_was_exported(desk, sheet, tmp_path, name, for_hmrc):
    sheet(ANN, "10,Cy Ash,5,,,y,1/4/2027")
    path = export(desk, tmp_path / name, for_hmrc)
    sheet(BO, "10,Cy Ash,5,1 High St,ZZ1 1ZZ,y,1/4/2027")
    ann = pay(desk, form_of(desk, 10).pledges[0], "10", date="21/4/2027")
    desk.sponsorship.correct(ann, ann.details._replace(address="9 New Rd"))
    export(desk, tmp_path / "only a look.csv")
    assert mark(desk, path).total == Money(1000)
    assert [each.first_name for each in gift_aid(desk).ready] == ["Ann", "Cy", "Bo"]


def test_a_file_that_is_not_this_charitys_claim_marks_nothing(desk, sheet, tmp_path):
    sheet(ANN, BO)
    path = export(desk, tmp_path / "claim.csv")
    path.write_text(path.read_text("utf-8").replace("Reed", "Read"), "utf-8")
    with pytest.raises(ClubroomError, match="Bo Read"):
        mark(desk, path)
    with pytest.raises(ClubroomError, match="no Gift Aid export"):
        mark(desk, tmp_path / "import.csv")
    assert not gift_aid(desk).claims


def test_a_claim_is_marked_once_and_can_be_taken_back(desk, sheet, claimed, tmp_path):
    with pytest.raises(ClubroomError, match="claimed already"):
        mark(desk, tmp_path / "claim.csv")
    sheet(BO)
    mark(desk, export(desk, tmp_path / "second.csv"), date(2027, 7, 1))
    desk.charity_accounts.take_back_claim(hospice(desk), CLAIM_DAY)
    assert [each.first_name for each in gift_aid(desk).ready] == ["Ann"]
    desk.charity_accounts.take_back_claim(hospice(desk))
    with pytest.raises(ClubroomError, match="No claim"):
        desk.charity_accounts.take_back_claim(hospice(desk))


def test_a_claimed_gift_is_neither_edited_nor_removed(desk, claimed):
    (payment,) = claimed.payments
    for change in (
        lambda: pay(desk, claimed, "10", in_place_of=payment, date="21/4/2027"),
        lambda: desk.sponsorship.remove_payment(claimed, payment),
        lambda: desk.sponsorship.correct(claimed, claimed.details._replace(gift_aid=False)),
        lambda: desk.sponsorship.correct(claimed, claimed.details._replace(sponsor="Bo Ray")),
        lambda: desk.sponsorship.remove(claimed),
        lambda: desk.registration.remove(wearer_of(desk, 10)),
    ):
        with pytest.raises(ClubroomError, match="claimed on the gift by Mrs Ann Lee-Ray on 1 June"):
            change()
    pay(desk, claimed, "3")
    assert [each.amount for each in gift_aid(desk).ready] == [Money(300)]


@pytest.mark.parametrize(
    "line", [ANN.replace("21/4", "22/4"), ANN.replace(",y,", ",n,"), ANN.replace("y,10", "y,8")]
)
def test_an_import_leaves_a_claimed_gift_as_it_is_and_says_so(desk, sheet, claimed, line):
    assert not sheet(ANN).notices
    assert "left as they are" in sheet(line).notices[-1]
    (pledge,) = form_of(desk, 10).pledges
    assert (pledge.payments, pledge.has_gift_aid) == (claimed.payments, True)


def test_only_the_rise_in_a_claimed_gift_can_be_claimed(desk, sheet, claimed):
    raised = ANN.replace("y,10", "y,15")
    sheet(raised)
    assert counts(sheet(raised)) == (0, 0, 1)
    assert [each.amount for each in gift_aid(desk).ready] == [Money(500)]


def test_a_claimed_gift_does_not_come_again_under_a_corrected_address(desk, sheet, claimed):
    corrected = ANN.replace("4 Mill", "14 Mill")
    assert "has been claimed" in faults(sheet, corrected)[2]
    sheet(corrected, namesakes="same")
    assert not gift_aid(desk).ready


def test_erasure_keeps_the_record_of_a_claim(desk, claimed):
    desk.erasure.erase()
    (claim,) = gift_aid(desk).claims
    assert claim.donations[0].postcode == "ZZ1 1ZZ"


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("Mr John Smith Jr", ("Mr", "John", "Smith")),
        ("John Smith, OBE", ("", "John", "Smith")),
        ("Mr.J Smith", ("Mr", "J", "Smith")),
        ("Dr Tunde Obe", ("Dr", "Tunde", "Obe")),
        ("van der Berg, Mary Ann", ("", "Mary Ann", "van der Berg")),
        ("Jan van den Berg", ("", "Jan", "van den Berg")),
        ("Maria dos Santos", ("", "Maria", "dos Santos")),
        ("Di Smith, MBE", ("", "Di", "Smith")),
        ("Al Smith Jr", ("", "Al", "Smith")),
        ("Mrs Di Smith", ("Mrs", "Di", "Smith")),
        ("Mr Bin Li", ("Mr", "Bin", "Li")),
        ("Van Morrison OBE", ("", "Van", "Morrison")),
        ("Da Wang Jr", ("", "Da", "Wang")),
        ("Anita Das MBE", ("", "Anita", "Das")),
        ("Ann de la Mare", ("", "Ann", "de la Mare")),
        ("St John Smith", ("", "St John", "Smith")),
        ("Di Maria, Angel", ("", "Angel", "Di Maria")),
    ],
)
def test_a_name_is_divided_as_the_claim_needs(desk, sheet, name, parts):
    sheet(ANN.replace("Mrs Ann Lee-Ray", f'"{name}"'))
    assert gift_aid(desk).ready[0][:3] == parts


@pytest.mark.parametrize("name", ["Mr de Souza", "Mrs van der Berg", "Anita Das, Bob Lee"])
def test_a_surname_alone_or_two_people_are_not_claimed_for(desk, sheet, name):
    sheet(ANN.replace("Mrs Ann Lee-Ray", f'"{name}"'))
    assert not gift_aid(desk).ready


@pytest.mark.parametrize("for_hmrc", [True, False])
def test_a_husbands_row_does_not_mark_his_wifes_gift(desk, sheet, tmp_path, for_hmrc):
    enter(desk, "Al Fen", number=11, charity="Millbrook Hospice")
    sheet("10,Bo Reed,1,,,n,", "11,Mr J Smith,10,1 High St,ZZ1 1ZZ,y,21/4/2027")
    path = export(desk, tmp_path / "claim.csv", for_hmrc)
    sheet("10,Mrs J Smith,10,1 High St,ZZ1 1ZZ,y,21/4/2027")
    mark(desk, path)
    assert [each.title for each in gift_aid(desk).ready] == ["Mrs"]


def test_marking_a_file_twice_marks_no_equal_gift_unasked(desk, sheet, claimed, tmp_path):
    sheet(ANN, ANN)
    with pytest.raises(RepeatedClaimError):
        mark(desk, tmp_path / "claim.csv")
    assert len(mark(desk, export(desk, tmp_path / "second.csv"), again=True).donations) == 1


def test_a_file_with_a_gift_that_can_only_be_claimed_was_marked_before(desk, sheet, tmp_path):
    sheet(ANN, BO)
    mark(desk, path := export(desk, tmp_path / "claim.csv"))
    sheet(ANN, ANN)
    with pytest.raises(ClubroomError, match="no gift that is not marked"):
        mark(desk, path, again=True)


def test_a_restore_names_the_claims_that_it_loses(desk, sheet, claimed, tmp_path):
    sheet(BO)
    backup = desk.backups.make()
    mark(desk, export(desk, tmp_path / "second.csv"), date(2027, 7, 1))
    (warning,) = desk.backups.restore(backup)
    assert "claim of 1 July 2027 for Millbrook Hospice, on 1 gift" in warning
