"""The tables as they are now (S10). Money is in pence."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

from clubroom.common.tables import changes_table, editable, needed, texts

TABLES = MetaData()
CHANGES = changes_table(TABLES)
# No row means the usual ones.
SETTINGS = editable(
    "settings",
    TABLES,
    *(needed(name, Text) for name in ("name", "idle_text", "board", "colour", "shut_on")),
    *(needed(name, Integer) for name in ("price", "usual_cost", "speed", "monitor")),
)
CLIENTS = editable(
    "clients",
    TABLES,
    *(needed(name, Text) for name in ("client_id", "folded_id", "name", "address", "phone")),
    UniqueConstraint("folded_id", name="one_client_to_an_id"),
)
MESSAGES = editable(
    "messages",
    TABLES,
    Column("client", Integer, ForeignKey("clients.id")),
    needed("text", Text),
    *(needed(name, Integer) for name in ("days_left", "days_used", "cost")),
    needed("start", Date),
    Column("last_date", Date),
    Column("cause", Text),
    Column("ended", Date),
    Index("messages_by_ending", "ended"),
)
# Only ever added to. A closing's charges share its day and its revision.
LEDGER = editable(
    "ledger",
    TABLES,
    Column("client", Integer, ForeignKey("clients.id")),
    needed("day", Date),
    needed("kind", Text),
    needed("units", Integer),
    needed("money", BigInteger),
    *texts("note"),
    Column("message", Integer, ForeignKey("messages.id")),
    Index("ledger_by_client", "client", "units"),
)
CLOSINGS = editable(
    "closings",
    TABLES,
    needed("day", Date),
    needed("is_shut", Boolean),
    needed("is_reversed", Boolean),
)
HOLIDAYS = editable(
    "holidays", TABLES, needed("first_day", Date), needed("last_day", Date), *texts("name")
)
SHOWINGS = Table(
    "showings",
    TABLES,
    Column("day", Date, primary_key=True),
    Column("message", Integer, ForeignKey("messages.id"), primary_key=True),
    needed("times", Integer),
    # As they were at the first showing.
    needed("text", Text),
    needed("cost", Integer),
)
