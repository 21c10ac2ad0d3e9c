"""Keeping the books, and opening those of every version (S10)."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from sqlalchemy import MetaData

from clubroom.common.db.database import Database, Schema, copy_rows
from clubroom.common.db.location import read_location
from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.sign.storage.migrations import SCHEMA
from clubroom.sign.storage.tables import TABLES
from tests.sign.helpers import MILL_LANE, WEIR_STREET, Shopkeeper
from tests.support.databases import connected, differences, execute
from tests.support.system import SAMPLES


@pytest.fixture
def location(either_database):
    return either_database


def load_version_1(sample, location):
    """Copy a sample's rows into either kind of database, which is left at version 1."""
    version_1 = Schema(SCHEMA.application, SCHEMA.migrations[:1])
    with (
        connected(str(SAMPLES / sample)) as source,
        Database(read_location(location), version_1).writing() as target,
    ):
        tables = MetaData()
        tables.reflect(target)
        copy_rows(source, target, tables.sorted_tables)


def credit_by_client(keeper):
    return {client.id: client.credit for client in keeper.shop.clients.all()}


def refunded_texts(keeper):
    """Map each client who has had a refund to the text of the charge that it refers to."""
    return {
        entry.client.id: entry.refunded_charge.note
        for entry in keeper.shop.clients.sales().entries
        if entry.refunded_charge
    }


def test_the_migrations_lead_to_todays_tables(keeper, location):
    keeper.add_client("A", 1)
    assert differences(location, TABLES) == []


def test_version_1_opens_whole(tmp_path):
    keeper = Shopkeeper(tmp_path / shutil.copy(SAMPLES / "sign-1.db", tmp_path))
    calendar = keeper.shop.planning.calendar()
    assert [client.credit for client in keeper.shop.clients.all()] == [68, 15, 30, 5, -1]
    assert len(keeper.days_left()) == 5
    assert len(keeper.removal_causes()) == 2
    assert calendar.closed_through == date(2026, 12, 23)
    assert calendar.shut_weekdays == {6}
    assert len(calendar.holidays) == 1
    assert keeper.statement("Andreas4")[-1].showings == 534


def test_version_1_refunds_are_linked_to_their_charges(location):
    """Each client began with 20 units. Only Namesake's correction is no refund of a charge."""
    load_version_1("sign-1-refunds.db", location)
    ledger = execute(location, "SELECT * FROM ledger ORDER BY id")
    keeper = Shopkeeper(location)
    assert refunded_texts(keeper) == {
        "Units": "Buns",
        "Money": "Fête “today”",
        "Twins": WEIR_STREET,
        "Reclosed": "Pies",
    }
    assert execute(location, "SELECT * FROM ledger ORDER BY id") == ledger
    assert differences(location, TABLES) == []
    for client_id, text in refunded_texts(keeper).items():
        with pytest.raises(ClubroomError, match="was refunded on"):
            keeper.refund(client_id, text, units=1)
    keeper.refund("Twins", MILL_LANE, units=2)
    keeper.shop.days.reverse()
    assert credit_by_client(keeper) == {
        "Units": 20,
        "Money": 20,
        "Twins": 20,
        "Reclosed": 20,
        "Namesake": 21,
    }


def test_version_2_opens_whole(tmp_path):
    keeper = Shopkeeper(shutil.copy(SAMPLES / "sign-2.db", tmp_path))
    assert credit_by_client(keeper) == {
        "Andreas4": 69,
        "Bikes2": 15,
        "Fete": 30,
        "Pia": 5,
        "Walks": -1,
    }
    assert len(keeper.days_left()) == 5
    assert len(keeper.removal_causes()) == 2
    assert keeper.shop.planning.calendar().closed_through == date(2027, 2, 27)
    assert refunded_texts(keeper) == {
        "Andreas4": "Cinnamon buns: three for £5",
        "Bikes2": "Puncture? Mended while you wait at Second Wind Cycles",
    }


def test_version_3_opens_whole(tmp_path):
    path = shutil.copy(SAMPLES / "sign-3.db", tmp_path)
    keeper = Shopkeeper(path)
    assert credit_by_client(keeper) == {"Andreas4": 58, "Pia": 15}
    assert [line.kind for line in keeper.statement("Pia")] == [
        "brought forward",
        "charge",
        "not shown",
        "board did not run",
        "top-up",
    ]
    assert differences(str(path), TABLES) == []

    sales = keeper.shop.clients.sales().entries
    assert sorted(sale.receipt.number for sale in sales if sale.receipt) == [1, 2, 3, 5]
    assert refunded_texts(keeper) == {"Andreas4": "Fresh bread"}

    settings = keeper.shop.planning.settings()
    assert (settings.vat_number, settings.vat_rate) == ("GB123456789", 5)
    assert (settings.out_of_hours, settings.charge_for) == ("dark", "shown")
    assert settings.show_time
    assert len(settings.opening_hours.schedules) == 3
    assert keeper.board_setup.logo().png.startswith(b"\x89PNG")

    bread, lessons = keeper.shop.bookings.message_set().current
    assert (bread.look.colour, bread.look.stands_still) == ("red", True)
    assert lessons.schedule.weekdays == {0, 1, 2, 3, 4}
    assert (lessons.schedule.hours.start, lessons.schedule.hours.end) == (12 * 60, 13 * 60)


def test_a_spoilt_value_is_named_as_damage(books):
    keeper = Shopkeeper(books)
    keeper.book(None, "Hi", 1)
    with closing(sqlite3.connect(books)) as database, database:
        database.execute("UPDATE messages SET start = 'soon'")
    with pytest.raises(StorageError, match=r"shop\.db is damaged"):
        keeper.close(0)


def test_version_1_receipts_keep_their_numbers_and_new_ones_follow_the_highest(location):
    """The release printed an entry's row id on its receipt."""
    load_version_1("sign-1-refunds.db", location)
    sales = execute(
        location, "SELECT id FROM ledger WHERE kind = 'top-up' OR money <> 0 ORDER BY id"
    )
    numbers = [sale.id for sale in sales]
    assert numbers[-1] > len(numbers)
    keeper = Shopkeeper(location)
    receipts = [sale.receipt for sale in keeper.shop.clients.sales().entries if sale.receipt]
    assert [receipt.number for receipt in receipts] == numbers
    assert (receipts[0].client_id, receipts[0].credit, receipts[0].vat) == ("Units", 20, None)
    assert keeper.top_up("Units", 1).receipt.number == numbers[-1] + 1
