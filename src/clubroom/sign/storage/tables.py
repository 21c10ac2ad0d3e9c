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

from clubroom.common.db.tables import entity_table, required_column, revision_table, text_columns

TABLES = MetaData()
CHANGES = revision_table(TABLES)
# No row means the usual ones.
SETTINGS = entity_table(
    "settings",
    TABLES,
    *(required_column(name, Text) for name in ("name", "idle_text", "board", "colour", "shut_on")),
    *(required_column(name, Integer) for name in ("price", "usual_cost", "speed", "monitor")),
)
CLIENTS = entity_table(
    "clients",
    TABLES,
    *(
        required_column(name, Text)
        for name in ("client_id", "folded_id", "name", "address", "phone")
    ),
    UniqueConstraint("folded_id", name="one_client_to_an_id"),
)
MESSAGES = entity_table(
    "messages",
    TABLES,
    Column("client", Integer, ForeignKey("clients.id")),
    required_column("text", Text),
    *(required_column(name, Integer) for name in ("days_left", "days_used", "cost")),
    required_column("start", Date),
    Column("last_date", Date),
    Column("cause", Text),
    Column("ended", Date),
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
    *text_columns("note"),
    Column("message", Integer, ForeignKey("messages.id")),
    Index("ledger_by_client", "client", "units"),
)
CLOSINGS = entity_table(
    "closings",
    TABLES,
    required_column("day", Date),
    required_column("is_shut", Boolean),
    required_column("is_reversed", Boolean),
)
HOLIDAYS = entity_table(
    "holidays",
    TABLES,
    required_column("first_day", Date),
    required_column("last_day", Date),
    *text_columns("name"),
)
SHOWINGS = Table(
    "showings",
    TABLES,
    Column("day", Date, primary_key=True),
    Column("message", Integer, ForeignKey("messages.id"), primary_key=True),
    required_column("times", Integer),
    # As they were at the first showing.
    required_column("text", Text),
    required_column("cost", Integer),
)
