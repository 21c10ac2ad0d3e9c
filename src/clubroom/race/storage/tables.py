"""The tables as they are now (R10). Sums are in pence."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)
from sqlalchemy.sql.schema import SchemaItem

TABLES = MetaData()


def _editable(name: str, *parts: SchemaItem) -> Table:
    """`revision` is the race's own as of the row's last change, so no two states share one."""
    key = Column("id", Integer, primary_key=True, autoincrement=False)
    return Table(name, TABLES, key, _needed("revision", Integer), *parts)


def _needed(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _texts(*names: str) -> list[Column[str]]:
    return [Column(name, Text) for name in names]


def _owner(name: str, table: str, is_key: bool = False) -> Column[int]:
    link = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(name, Integer, link, nullable=False, primary_key=is_key)


# One row. Every writer raises it first, which also makes writers take turns.
CHANGES = Table("changes", TABLES, _needed("revision", Integer))
RACES = _editable(
    "races",
    _needed("name", Text),
    _needed("date", Date),
    _needed("bands", Text),
    _needed("minimum_age", Integer),
)
STATIONERY = _editable(
    "stationery",
    *_texts("paper", "finisher_wording", "starter_wording", "volunteer_wording"),
    *_texts("signatory", "declaration"),
    Column("logo", LargeBinary),
)
CHARITIES = _editable("charities", _needed("name", Text), _needed("other_spellings", JSON))
RUNNERS = _editable(
    "runners",
    _needed("prefix", Text),
    _needed("digits", Integer),
    _needed("name", Text),
    Column("sex", Text),
    Column("birth_date", Date),
    Column("age", Integer),
    _needed("race_class", Text),
    *_texts("club", "country", "email", "phone", "emergency_contact", "emergency_phone", "wave"),
    Column("ranking", Integer),
    Column("charity", Integer, ForeignKey("charities.id")),
    Column("costume", Text),
    _needed("typed", Text),
    UniqueConstraint("prefix", "digits", name="one_runner_to_a_number"),
)
# Only ever added to. A runner's latest row counts.
OUTCOMES = _editable(
    "outcomes",
    _owner("runner", "runners"),
    Column("milliseconds", Integer),
    Column("chip_milliseconds", Integer),
    *_texts("reason", "miles", "source"),
    _needed("sequence", Integer),
    Index("outcomes_by_runner", "runner", "id"),
)
PLEDGES = _editable(
    "pledges",
    _owner("runner", "runners"),
    _needed("sponsor", Text),
    _needed("amount", BigInteger),
    _needed("per_mile", Boolean),
    *_texts("address", "postcode"),
    _needed("gift_aid", Boolean),
    _needed("typed", Text),
    Index("pledges_by_runner", "runner"),
)
PAYMENTS = Table(
    "payments",
    TABLES,
    _owner("owner", "pledges", is_key=True),
    Column("position", Integer, primary_key=True),
    _needed("amount", BigInteger),
    _needed("date", Date),
    _needed("is_direct", Boolean),
    _needed("is_imported", Boolean),
)
HANDOVERS = _editable(
    "handovers",
    _owner("charity", "charities"),
    _needed("amount", BigInteger),
    _needed("date", Date),
    Column("note", Text),
)
VOLUNTEER_TYPES = _editable("volunteer_types", _needed("name", Text))
VOLUNTEERS = _editable(
    "volunteers", _needed("name", Text), *_texts("email", "phone"), _needed("typed", Text)
)
ROLES = Table(
    "roles",
    TABLES,
    _owner("owner", "volunteers", is_key=True),
    Column("position", Integer, primary_key=True),
    _owner("type", "volunteer_types"),
)
SHIFTS = _editable(
    "shifts",
    _owner("type", "volunteer_types"),
    _needed("place", Text),
    _needed("starts", DateTime),
    _needed("ends", DateTime),
    _needed("needed", Integer),
)
CREWS = Table(
    "crews",
    TABLES,
    _owner("owner", "shifts", is_key=True),
    Column("position", Integer, primary_key=True),
    _owner("volunteer", "volunteers"),
)
