"""The part of version 3 that keeps receipts, VAT and the record of a restore.

The tables are spelled out here, so that later changes to them can't affect this.
"""

from typing import TYPE_CHECKING

import sqlalchemy as sql

if TYPE_CHECKING:
    from alembic.operations import Operations

_USUAL_VAT_RATE = "2000"
# Earlier versions printed an entry's row id as its receipt's number, and no address or VAT.
_NUMBER_EARLIER_RECEIPTS = """
    INSERT INTO receipts
        (number, entry, shop_name, client_id, client_name, client_address, credit, tax)
    SELECT
        sale.id,
        sale.id,
        COALESCE((SELECT MIN(name) FROM settings), 'My shop'),
        clients.client_id,
        clients.name,
        clients.address,
        (SELECT SUM(units) FROM ledger WHERE ledger.client = sale.client AND ledger.id <= sale.id),
        0
    FROM ledger AS sale JOIN clients ON clients.id = sale.client
    WHERE sale.kind = 'top-up' OR sale.money <> 0
"""


def keep_receipts(operations: "Operations") -> None:
    """Add the tables and settings, and give each earlier sale the number that it had."""
    operations.add_column("settings", sql.Column("address", sql.Text))
    operations.add_column("settings", sql.Column("vat_number", sql.Text))
    operations.add_column(
        "settings",
        sql.Column("vat_rate", sql.Integer, nullable=False, server_default=_USUAL_VAT_RATE),
    )
    operations.create_table(
        "receipts",
        sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("entry", sql.Integer, sql.ForeignKey("ledger.id"), nullable=False),
        sql.Column("shop_name", sql.Text, nullable=False),
        sql.Column("shop_address", sql.Text),
        sql.Column("client_id", sql.Text, nullable=False),
        sql.Column("client_name", sql.Text, nullable=False),
        sql.Column("client_address", sql.Text),
        sql.Column("credit", sql.BigInteger, nullable=False),
        sql.Column("vat_number", sql.Text),
        sql.Column("vat_rate", sql.Integer),
        sql.Column("tax", sql.BigInteger, nullable=False),
        sql.UniqueConstraint("entry", name="one_receipt_to_an_entry"),
    )
    operations.execute(_NUMBER_EARLIER_RECEIPTS)
    operations.create_table(
        "void_receipts",
        sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("day", sql.Date),
    )
    operations.create_table(
        "latest_restore",
        sql.Column("first_revision", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("day", sql.Date, nullable=False),
    )
