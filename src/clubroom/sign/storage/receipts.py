"""Receipts as rows of the database, and the numbers that they have used up."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import Any

import sqlalchemy as sql

from clubroom.common.db.tables import Row
from clubroom.common.db.transaction import Transaction
from clubroom.common.domain.money import Money
from clubroom.sign.model.books.receipt import Party, Receipt, Vat
from clubroom.sign.storage.tables import RECEIPTS, VOID_RECEIPTS

_NUMBERS_USED = sql.union_all(sql.select(RECEIPTS.c.number), sql.select(VOID_RECEIPTS.c.number))
_HIGHEST_NUMBERS = sql.union_all(
    sql.select(sql.func.max(RECEIPTS.c.number)), sql.select(sql.func.max(VOID_RECEIPTS.c.number))
)


def numbers_used(transaction: Transaction) -> set[int]:
    """Read every receipt number that has been handed out, void or not."""
    return set(transaction.connection.scalars(_NUMBERS_USED))


def last_number_used(transaction: Transaction) -> int:
    """Read the highest receipt number that has been handed out, or 0 if none has."""
    return max(number or 0 for number in transaction.connection.scalars(_HIGHEST_NUMBERS))


def void_days(transaction: Transaction) -> dict[int, date]:
    """Read the day on which each of these books' void numbers became so."""
    return {row.number: row.day for row in transaction.rows(VOID_RECEIPTS) if row.day}


def add_void_numbers(transaction: Transaction, day_by_number: Mapping[int, date | None]) -> None:
    rows = [{"number": number, "day": day} for number, day in day_by_number.items()]
    if rows:
        transaction.connection.execute(VOID_RECEIPTS.insert(), rows)


def stored_rate(per_cent: Decimal) -> int:
    """Convert a rate of VAT to the hundredths of one per cent in which it is stored."""
    return int(per_cent * 100)


def rate_from(hundredths: int) -> Decimal:
    return Decimal(hundredths) / 100


def receipt_row(receipt: Receipt) -> Row:
    return {
        "number": receipt.number,
        "shop_name": receipt.shop.name,
        "shop_address": receipt.shop.address,
        "client_id": receipt.client_id,
        "client_name": receipt.client.name,
        "client_address": receipt.client.address,
        "credit": receipt.credit,
        "vat_number": receipt.vat.number if receipt.vat else None,
        "vat_rate": stored_rate(receipt.vat.rate) if receipt.vat else None,
        "tax": receipt.tax.pence,
    }


def receipt_from(row: Any) -> Receipt:
    return Receipt(
        number=row.number,
        shop=Party(row.shop_name, row.shop_address),
        client=Party(row.client_name, row.client_address),
        client_id=row.client_id,
        credit=row.credit,
        vat=None if row.vat_rate is None else Vat(row.vat_number, rate_from(row.vat_rate)),
        tax=Money(row.tax),
    )
