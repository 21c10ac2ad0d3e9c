"""Refunding a charge, and reversing its closing afterwards (S1, S7)."""

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.money import Money
from clubroom.sign.model.books.ledger import EntryKind, LedgerEntry
from clubroom.sign.model.requests import CorrectionRequest
from tests.sign.helpers import MILL_LANE, WEIR_STREET, day, nothing_changes


@pytest.fixture
def location(either_database):
    return either_database


@pytest.fixture
def charged(keeper):
    """A keeper whose client A has been charged 2 of their 20 units, for Buns."""
    keeper.add_client("A", 20)
    keeper.book("A", "Buns", 5, cost=2)
    keeper.close(0)
    assert keeper.credit("A") == 18
    return keeper


def preview_reversal(keeper):
    return keeper.shop.days.preview_reversal(keeper.shop.planning.calendar().latest_closing)


def test_texts_that_begin_alike_are_each_refunded_once(keeper):
    keeper.add_client("A", 20)
    keeper.book("A", MILL_LANE, 5)
    keeper.book("A", WEIR_STREET, 5)
    keeper.close(0)
    keeper.refund("A", MILL_LANE, units=1)
    keeper.refund("A", WEIR_STREET, units=1)
    assert keeper.credit("A") == 20
    for text in (MILL_LANE, WEIR_STREET):
        with nothing_changes(keeper), pytest.raises(ClubroomError, match="was refunded on"):
            keeper.refund("A", text, units=1)


def test_units_that_nobody_paid_for_are_not_refunded_in_money(keeper):
    keeper.add_client("A", 0)
    clients = keeper.shop.clients
    clients.correct_credit(clients.find("A"), CorrectionRequest(5, "A gift"))
    keeper.book("A", "Buns", 5)
    keeper.close(0)
    with nothing_changes(keeper), pytest.raises(ClubroomError, match="No money was taken"):
        keeper.refund("A", "Buns", money_back=Money(100))


def test_a_correction_that_reads_like_a_refund_is_not_one(charged):
    clients = charged.shop.clients
    reason = "Refund for 1 March 2027, “Buns”: Disputed"
    clients.correct_credit(clients.find("A"), CorrectionRequest(1, reason))
    refund = charged.refund("A", "Buns", units=2)
    assert refund.note == reason
    assert charged.credit("A") == 21


@pytest.mark.parametrize(
    ("refunded", "given_back", "credit"),
    [(1, 1, 20), (2, 0, 20), (5, 0, 23), (-1, 2, 19)],
    ids=["in part", "in full", "with a gift", "taking units off"],
)
def test_a_reversal_nets_off_a_refund(charged, refunded, given_back, credit):
    """Earlier versions let a refund be of any size, and their books may hold such a one."""
    charge = charged.statement("A")[-1].entry
    refund = LedgerEntry(
        charge.client, day(0), EntryKind.CORRECTION, refunded, refunded_charge=charge
    )
    with charged.store.changing() as work:
        work.ledger.save(refund)
    assert preview_reversal(charged).units == given_back
    assert preview_reversal(charged).refunds_in_money == []
    charged.shop.days.reverse()
    assert charged.credit("A") == credit


def test_a_day_that_is_closed_again_has_a_new_charge_to_refund(charged):
    charged.refund("A", "Buns", units=1)
    charged.shop.days.reverse()
    with pytest.raises(ClubroomError, match="was reversed"):
        charged.refund("A", "Buns", units=1)
    charged.close(0)
    assert charged.credit("A") == 18
    charged.refund("A", "Buns", units=2)
    charged.shop.days.reverse()
    assert charged.credit("A") == 20


def test_a_day_that_was_refunded_in_money_stays_refunded_when_closed_again(charged):
    charged.refund("A", "Buns", money_back=Money(200))
    charged.shop.days.reverse()
    charged.close(0)
    for refund in ({"money_back": Money(200)}, {"units": 2}):
        with nothing_changes(charged), pytest.raises(ClubroomError, match="refunded in money"):
            charged.refund("A", "Buns", **refund)
    charged.close(1)
    assert charged.refund("A", "Buns", money_back=Money(200)).money == Money(-200)


def test_a_reversal_leaves_the_refunds_of_other_days(charged):
    charged.refund("A", "Buns", units=1)
    charged.close(1)
    charged.shop.days.reverse()
    assert charged.credit("A") == 19


def test_a_refund_in_money_is_reported_and_not_netted_off(charged):
    refund = charged.refund("A", "Buns", money_back=Money(200))
    (reported,) = preview_reversal(charged).refunds_in_money
    assert reported.is_same(refund)
    charged.shop.days.reverse()
    assert charged.credit("A") == 20


@pytest.mark.parametrize(
    ("units", "pence", "refusal"),
    [
        (500, 0, "That charge was 2 units"),
        (3, 0, "from 0 to 2"),
        (-1, 0, "from 0 to 2"),
        (0, 201, "paid £2.00 for the 2 units"),
        (1, 101, "paid £1.00 for the 1 unit"),
        (2, 1, "All of its units"),
    ],
)
def test_no_more_is_refunded_than_was_charged_or_paid(charged, units, pence, refusal):
    charged.change_settings(price="9")
    with nothing_changes(charged), pytest.raises(ClubroomError, match=refusal):
        charged.refund("A", "Buns", units, Money(pence))
    assert charged.refund("A", "Buns", 1, Money(100)).client.credit == 19


def prices_paid(keeper):
    statement = keeper.shop.clients.statement(keeper.shop.clients.find("A"))
    charges = [line.entry for line in statement.lines if line.kind == "charge"]
    return [statement.purchases.paid_for(charge).pence for charge in charges]


def test_charges_use_the_oldest_units_first_and_lose_no_penny(keeper):
    keeper.add_client("A", 0)
    keeper.top_up("A", 3, pence=100)
    keeper.correct("A", 2)
    keeper.top_up("A", 50, pence=9999)
    keeper.correct("A", -50, pence_back=9999)
    keeper.top_up("A", 2, pence=500)
    keeper.book("A", "Buns", 4, cost=2)
    for offset in range(4):
        keeper.close(offset)
    assert prices_paid(keeper) == [67, 33, 250, 250]
    keeper.top_up("A", 10, pence=70)  # The first of these pays for the overdraft.
    assert prices_paid(keeper) == [67, 33, 250, 257]


def test_a_day_that_is_closed_again_uses_the_same_units(keeper):
    keeper.add_client("A", 2)
    keeper.top_up("A", 10, pence=10)
    keeper.book("A", "Buns", 4, cost=2)
    keeper.close(0)
    keeper.shop.days.reverse()
    keeper.close(0)
    assert prices_paid(keeper) == [200, 200]
