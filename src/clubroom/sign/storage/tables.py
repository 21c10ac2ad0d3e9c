"""The tables of the shop's books, at the latest version (S10). Money is in pence."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

from clubroom.common.db.tables import entity_table, required_column, revision_table

TABLES = MetaData()
CHANGES = revision_table(TABLES)
# One row, or none for the usual settings. `shut_on` has a digit for each weekday, 0 for Monday.
SETTINGS = entity_table(
    "settings",
    TABLES,
    required_column("name", Text),
    required_column("idle_text", Text),
    required_column("board", Text),
    required_column("colour", Text),
    required_column("shut_on", Text),
    required_column("price", Integer),
    required_column("usual_cost", Integer),
    required_column("speed", Integer),
    required_column("monitor", Integer),
    Column("address", Text),
    Column("vat_number", Text),
    required_column("vat_rate", Integer),  # In hundredths of one per cent.
    required_column("opening_hours", Text),
    required_column("out_of_hours", Text),
    required_column("charge_for", Text),
    Column("show_time", Boolean),
)
# One row, or none.
LOGO = entity_table("logo", TABLES, required_column("png", LargeBinary))
# `client_id` is the ID as it was typed, and `folded_id` the form in which IDs are compared.
CLIENTS = entity_table(
    "clients",
    TABLES,
    required_column("client_id", Text),
    required_column("folded_id", Text),
    required_column("name", Text),
    required_column("address", Text),
    required_column("phone", Text),
    UniqueConstraint("folded_id", name="one_client_to_an_id"),
)
# A message that has left the current set has a `cause`, and the day on which it `ended`.
MESSAGES = entity_table(
    "messages",
    TABLES,
    Column("client", Integer, ForeignKey("clients.id")),
    required_column("text", Text),
    required_column("days_left", Integer),
    required_column("days_used", Integer),
    required_column("cost", Integer),
    required_column("start", Date),
    Column("last_date", Date),
    Column("cause", Text),
    Column("ended", Date),
    Column("schedule", Text),  # Null for all day and every day.
    Column("colour", Text),
    Column("stands_still", Boolean),
    Index("messages_by_ending", "ended"),
)
# Only ever added to. A closing's charges share its day and its revision.
LEDGER = entity_table(
    "ledger",
    TABLES,
    Column("client", Integer, ForeignKey("clients.id")),
    required_column("day", Date),
    required_column("kind", Text),
    required_column("units", Integer),
    required_column("money", BigInteger),
    Column("note", Text),
    Column("message", Integer, ForeignKey("messages.id")),
    Index("ledger_by_client", "client", "units"),
)
# Which correction in the ledger refunded which charge. A charge is refunded only once.
REFUNDS = Table(
    "refunds",
    TABLES,
    Column("charge", Integer, ForeignKey("ledger.id"), primary_key=True, autoincrement=False),
    Column("correction", Integer, ForeignKey("ledger.id"), nullable=False),
)
# Only ever added to. It repeats the names, since a receipt must go on saying what it said.
RECEIPTS = Table(
    "receipts",
    TABLES,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("entry", Integer, ForeignKey("ledger.id"), nullable=False),
    required_column("shop_name", Text),
    Column("shop_address", Text),
    required_column("client_id", Text),
    required_column("client_name", Text),
    Column("client_address", Text),
    required_column("credit", BigInteger),
    Column("vat_number", Text),
    Column("vat_rate", Integer),
    required_column("tax", BigInteger),
    UniqueConstraint("entry", name="one_receipt_to_an_entry"),
)
# Numbers that were handed out, and then lost in a restore on that `day`. They are never used again.
# Those with no day belong to books that were given up, and so are in no month of these.
VOID_RECEIPTS = Table(
    "void_receipts",
    TABLES,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("day", Date),
)
# One row, or none. No row of any table has had a revision below `first_revision` since then.
LATEST_RESTORE = Table(
    "latest_restore",
    TABLES,
    Column("first_revision", Integer, primary_key=True, autoincrement=False),
    required_column("day", Date),
)
# The latest one that is not reversed says how far the books are closed.
CLOSINGS = entity_table(
    "closings",
    TABLES,
    required_column("day", Date),
    required_column("is_shut", Boolean),
    required_column("is_reversed", Boolean),
    required_column("was_board_off", Boolean),
)
# The messages that a closing knew were not shown, charged or not, with their texts as then.
MISSED_DAYS = Table(
    "missed_days",
    TABLES,
    Column("closing", Integer, ForeignKey("closings.id"), primary_key=True),
    Column("message", Integer, ForeignKey("messages.id"), primary_key=True),
    required_column("text", Text),
)
HOLIDAYS = entity_table(
    "holidays",
    TABLES,
    required_column("first_day", Date),
    required_column("last_day", Date),
    Column("name", Text),
)
# How many times each message went across a real board on each day.
SHOWINGS = Table(
    "showings",
    TABLES,
    Column("day", Date, primary_key=True),
    Column("message", Integer, ForeignKey("messages.id"), primary_key=True),
    required_column("times", Integer),
    # The message's text and cost as they were at the day's first showing.
    required_column("text", Text),
    required_column("cost", Integer),
)
