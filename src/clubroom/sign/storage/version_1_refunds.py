"""The search for which charge each refund was for, in books of version 1.

Those books say so only in the refund's note, such as: Refund for 1 March 2027, “Buns”: Disputed.
The table and the wording are spelled out here, so that later changes to either can't affect this.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sql

from clubroom.common.db.transaction import Transaction

_LEDGER = sql.Table(
    "ledger",
    sql.MetaData(),
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("client", sql.Integer),
    sql.Column("message", sql.Integer),
    sql.Column("day", sql.Date),
    sql.Column("kind", sql.Text),
    sql.Column("units", sql.Integer),
    sql.Column("note", sql.Text),
)
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_LONGEST_QUOTATION = 40


def find_refunds(connection: sql.Connection) -> dict[int, int]:
    """Map the row id of each refunded charge to that of the correction that refunded it."""
    transaction = Transaction(connection)
    is_refund = (_LEDGER.c.kind == "correction") & _LEDGER.c.note.startswith("Refund for ")
    was_refunded = _LEDGER.c.client.in_(sql.select(_LEDGER.c.client).where(is_refund))
    charges_by_client = defaultdict(list)
    for charge in transaction.rows(_LEDGER, _LEDGER.c.kind == "charge", was_refunded):
        charges_by_client[charge.client].append(charge)

    corrections_by_charge: dict[int, int] = {}
    for refund in transaction.rows(_LEDGER, is_refund):
        candidates = [
            charge
            for charge in _charges_named_by(refund, charges_by_client[refund.client])
            if charge.id not in corrections_by_charge
        ]
        if candidates:
            corrections_by_charge[_likeliest(candidates, refund).id] = refund.id
    return corrections_by_charge


def _charges_named_by(refund: Any, charges: Sequence[Any]) -> list[Any]:
    """List the charges that a refund's note could mean, one for each message.

    Version 1 reversed a refunded charge in full. So if the day was closed again, the refund stands
    against the later charge, which is the one that is listed.
    """
    latest_by_message = {}
    for charge in charges:
        if refund.note.startswith(_refund_title(charge)):
            latest_by_message[charge.message] = charge
    return list(latest_by_message.values())


def _likeliest(candidates: Sequence[Any], refund: Any) -> Any:
    """Choose among texts that begin alike: the first that cost what was refunded, or the first."""
    for charge in candidates:
        if -charge.units == refund.units:
            return charge
    return candidates[0]


def _refund_title(charge: Any) -> str:
    text = charge.note or ""
    if len(text) > _LONGEST_QUOTATION:
        text = text[: _LONGEST_QUOTATION - 1] + "…"
    day = charge.day
    return f"Refund for {day.day} {_MONTHS[day.month - 1]} {day.year}, “{text}”"
