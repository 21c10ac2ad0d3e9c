"""Receipts, their VAT, and the month's accounts (S1)."""

import random
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from decimal import Decimal

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money, total_of
from clubroom.sign.model.books.ledger import EntryKind, LedgerEntry
from clubroom.sign.model.books.receipt import Party, Vat
from clubroom.sign.model.requests import ClientDetails
from clubroom.sign.storage.ledger import SqlLedgerRepository
from clubroom.sign.views.accounts import owed_in_words
from tests.sign.helpers import Shopkeeper, day, nothing_changes

MARCH = date(2027, 3, 1)
APRIL = date(2027, 4, 1)


@pytest.fixture
def location(either_database):
    return either_database


def register(keeper, rate="20"):
    keeper.change_settings(address="1 High Street", vat_number="gb 123 4567 89", vat_rate=rate)


def numbers(keeper):
    return [line.number for line in keeper.shop.accounts.of_month(MARCH).lines]


def test_only_money_and_top_ups_take_a_number_and_a_failure_takes_none(keeper, monkeypatch):
    keeper.add_client("A", 20)
    keeper.book("A", "Buns", 5)
    keeper.close(0)
    keeper.correct("A", 3)
    with pytest.raises(ClubroomError, match=r"up to the £20\.00 paid"):
        keeper.correct("A", -1, pence_back=2001)
    save = SqlLedgerRepository.save

    def save_and_stop(ledger, entry):
        save(ledger, entry)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(SqlLedgerRepository, "save", save_and_stop)
        with pytest.raises(KeyboardInterrupt):
            keeper.top_up("A", 1)
    keeper.correct("A", -1, pence_back=100)
    keeper.top_up("A", 1, pence=0)
    lines = keeper.shop.accounts.of_month(MARCH).lines
    assert [(line.number, line.kind, line.money.pence) for line in lines] == [
        (1, "top-up", 2000),
        (2, "refund", -100),
        (3, "top-up", 0),
    ]


def test_several_desks_share_one_run_of_numbers(keeper, location):
    keeper.add_client("A", 1)

    def sell(desk):
        return [desk.top_up("A", 1).receipt.number for _ in range(5)]

    with ThreadPoolExecutor() as pool:
        issued = sum(pool.map(sell, [Shopkeeper(location) for _ in range(3)]), [1])
    assert sorted(issued) == numbers(keeper) == list(range(1, 17))


@pytest.mark.parametrize(
    ("pence", "rate", "tax"),
    [
        (1200, "20", 200),
        (3, "20", 1),
        (-3, "20", -1),
        (2, "20", 0),
        (999, "17.5", 149),
        (9, "0", 0),
    ],
)
def test_vat_is_rounded_to_the_nearest_penny(pence, rate, tax):
    assert Vat("123456789", Decimal(rate)).included_in(Money(pence)) == Money(tax)


@pytest.mark.parametrize(
    ("settings", "refusal"),
    [
        ({"vat_number": "123456789"}, "must show the shop's address"),
        ({"vat_number": "GB 1234", "address": "Here"}, "not a UK VAT number"),
        ({"vat_rate": "100"}, "not a rate"),
        ({"vat_rate": "-5"}, "not a rate"),
    ],
)
def test_vat_settings_that_would_make_a_bad_receipt_are_refused(tmp_path, settings, refusal):
    keeper = Shopkeeper(tmp_path / "shop.db")
    with nothing_changes(keeper), pytest.raises(ClubroomError, match=refusal):
        keeper.change_settings(**settings)


def test_a_receipt_stays_as_it_was_issued(keeper):
    register(keeper, "17.5%")
    client = keeper.add_client("A", 0)
    issued = keeper.top_up("A", 47).receipt
    assert issued.shop == Party("My shop", "1 High Street")
    assert (issued.vat, issued.tax) == (Vat("GB 123 4567 89", Decimal("17.5")), Money(700))
    keeper.top_up("A", 1)
    keeper.change_settings(name="New", address="Elsewhere", vat_number="", vat_rate="5")
    keeper.shop.clients.correct_details(client, ClientDetails("B", "Bea", "Away", "1"))
    assert keeper.shop.accounts.sale_with_receipt(1).receipt == issued


def test_a_refund_has_the_vat_of_its_sale(keeper):
    keeper.add_client("A", 2)
    register(keeper)
    keeper.top_up("A", 6)
    keeper.book("A", "Buns", 5, cost=2)
    register(keeper, "5")
    keeper.close(0)
    assert keeper.refund("A", "Buns", money_back=Money(200)).receipt.vat is None
    keeper.close(1)
    assert keeper.refund("A", "Buns", money_back=Money(120)).receipt.tax == Money(-20)
    assert keeper.correct("A", -1, pence_back=60).receipt.tax == Money(-10)
    keeper.top_up("A", 21)
    accounts = keeper.shop.accounts.of_month(MARCH)
    assert accounts.tax_by_rate == {20: Money(70), 5: Money(100)}
    assert (accounts.paid_in, accounts.paid_back) == (Money(2900), Money(-380))


@pytest.mark.parametrize(
    ("units", "remedy"),
    [(-101, "Take off 1 unit first"), (-1, "Give back £1.00 first"), (0, "Give back £1.00 first")],
)
def test_a_correction_reclaims_no_vat_that_was_not_charged(keeper, units, remedy):
    keeper.add_client("A", 100)
    register(keeper)
    keeper.top_up("A", 1)
    with nothing_changes(keeper), pytest.raises(ClubroomError, match=remedy):
        keeper.correct("A", units, pence_back=10100)
    assert keeper.correct("A", max(units, -1), pence_back=100).receipt.tax == Money(-17)
    assert keeper.correct("A", -100, pence_back=10000).receipt.vat is None
    assert keeper.shop.accounts.of_month(MARCH).tax == Money()


def test_money_for_units_that_were_taken_off_earlier_has_their_vat(keeper):
    register(keeper)
    keeper.add_client("A", 6)
    keeper.correct("A", -6)
    assert keeper.correct("A", 0, pence_back=600).receipt.tax == Money(-100)


def test_a_refund_of_a_charge_reclaims_no_vat_that_was_not_charged(keeper):
    register(keeper)
    keeper.add_client("A", 1)
    keeper.change_settings(vat_number="")
    keeper.top_up("A", 9)
    keeper.book("A", "Buns", 1, cost=10)
    keeper.close(0)
    with nothing_changes(keeper), pytest.raises(ClubroomError, match=r"Only £1\.00 of that"):
        keeper.refund("A", "Buns", money_back=Money(1000))
    assert keeper.refund("A", "Buns", 9, Money(100)).receipt.tax == Money(-17)


@pytest.mark.parametrize(("units", "pence", "worth"), [(0, 400, 600), (-2, 500, 500), (-2, 1, 800)])
def test_money_given_back_lowers_the_price_of_the_credit_that_is_left(keeper, units, pence, worth):
    keeper.add_client("A", 10)
    keeper.correct("A", units, pence_back=pence)
    assert keeper.shop.accounts.of_month(MARCH).closing.worth == Money(worth)


def test_credit_that_is_owed_is_kept_apart_from_debts(keeper):
    keeper.add_client("A10", 1)
    keeper.add_client("A4", 10)
    imported = keeper.add_client("Old", 0)
    with keeper.store.changing() as work:
        work.ledger.save(LedgerEntry(imported, day(0), EntryKind.BROUGHT_FORWARD, 7))
    keeper.book("A10", "Buns", 1, cost=3)
    keeper.book("A4", "Pies", 1, cost=4)
    keeper.clock.go_to(31)
    keeper.top_up("A4", 5, pence=1000)
    assert not keeper.shop.accounts.of_month(MARCH).is_final
    keeper.close(0)
    march = keeper.shop.accounts.of_month(MARCH)
    assert march.is_final
    assert numbers(keeper) == [1, 2]
    assert march.movements == {"top-up": 11, "brought forward": 7, "charge": -7}
    assert (march.closing.owed, march.closing.debts, march.closing.worth) == (13, 2, Money(600))
    assert "includes 7 units brought forward or given" in owed_in_words(march.closing)
    with pytest.raises(ClubroomError, match="brought forward or given was not paid for"):
        keeper.correct("Old", -7, pence_back=700)
    assert [balance.client.id for balance in march.closing.clients] == ["A4", "A10", "Old"]
    april = keeper.shop.accounts.of_month(APRIL)
    assert (april.opening, april.closing.worth) == (march.closing, Money(1600))
    assert not april.is_final


def test_every_month_reconciles_and_the_twelve_add_up_to_the_takings(tmp_path):
    keeper = Shopkeeper(tmp_path / "shop.db")
    chance = random.Random(1)
    register(keeper)
    keeper.add_client("A", 0)
    for offset in (*range(0, 150, 13), *range(220, 366, 13)):
        keeper.clock.go_to(offset)
        keeper.top_up("A", chance.randint(3, 9), pence=chance.randint(100, 999))
        keeper.book("A", "Buns", 1, cost=chance.randint(1, 4), start=offset)
        keeper.close(offset)
        if chance.random() < 0.3:
            keeper.refund("A", "Buns", money_back=Money(7))
    listed = keeper.shop.accounts.months()
    year = [keeper.shop.accounts.of_month(takings.month) for takings in reversed(listed)]
    assert len(year) == 12
    balance = 0
    for accounts in year:
        assert accounts.opening.net == balance
        balance += sum(accounts.movements.values())
        assert accounts.closing.net == balance
    assert balance == keeper.credit("A")
    takings = total_of(month.money for month in keeper.shop.clients.sales().months)
    assert total_of(accounts.takings for accounts in year) == takings
    issued = [line.number for accounts in year for line in accounts.lines]
    assert issued == list(range(1, len(issued) + 1))
