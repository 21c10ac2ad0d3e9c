"""The tables as they are now (R10). Sums are in pence."""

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
    false,
)

from clubroom.common.tables import changes_table, editable, needed, owner, texts

TABLES = MetaData()


CHANGES = changes_table(TABLES)
RACES = editable(
    "races",
    TABLES,
    needed("name", Text),
    needed("date", Date),
    needed("bands", Text),
    needed("minimum_age", Integer),
    Column("are_results_final", Boolean, nullable=False, server_default=false()),
)
STATIONERY = editable(
    "stationery",
    TABLES,
    *texts("paper", "finisher_wording", "starter_wording", "volunteer_wording"),
    *texts("signatory", "declaration"),
    Column("logo", LargeBinary),
)
CHARITIES = editable("charities", TABLES, needed("name", Text), needed("other_spellings", JSON))
RUNNERS = editable(
    "runners",
    TABLES,
    needed("prefix", Text),
    needed("digits", Integer),
    needed("name", Text),
    Column("sex", Text),
    Column("birth_date", Date),
    Column("age", Integer),
    needed("race_class", Text),
    *texts("club", "country", "email", "phone", "emergency_contact", "emergency_phone", "wave"),
    Column("ranking", Integer),
    Column("charity", Integer, ForeignKey("charities.id")),
    Column("costume", Text),
    needed("typed", Text),
    Column("is_checked_in", Boolean, nullable=False, server_default=false()),
    UniqueConstraint("prefix", "digits", name="one_runner_to_a_number"),
    Index("runners_by_revision", "revision"),
)
# Only ever added to. A runner's latest row counts.
OUTCOMES = editable(
    "outcomes",
    TABLES,
    owner("runner", "runners"),
    Column("milliseconds", Integer),
    Column("chip_milliseconds", Integer),
    *texts("reason", "miles", "source"),
    needed("sequence", Integer),
    Index("outcomes_by_runner", "runner", "id"),
)
PLEDGES = editable(
    "pledges",
    TABLES,
    owner("runner", "runners"),
    needed("sponsor", Text),
    needed("amount", BigInteger),
    needed("per_mile", Boolean),
    *texts("address", "postcode"),
    needed("gift_aid", Boolean),
    needed("typed", Text),
    Index("pledges_by_runner", "runner"),
)
PAYMENTS = Table(
    "payments",
    TABLES,
    owner("owner", "pledges", is_key=True),
    Column("position", Integer, primary_key=True),
    needed("amount", BigInteger),
    needed("date", Date),
    needed("is_direct", Boolean),
    needed("is_imported", Boolean),
)
HANDOVERS = editable(
    "handovers",
    TABLES,
    owner("charity", "charities"),
    needed("amount", BigInteger),
    needed("date", Date),
    Column("note", Text),
)
VOLUNTEER_TYPES = editable("volunteer_types", TABLES, needed("name", Text))
VOLUNTEERS = editable(
    "volunteers", TABLES, needed("name", Text), *texts("email", "phone"), needed("typed", Text)
)
ROLES = Table(
    "roles",
    TABLES,
    owner("owner", "volunteers", is_key=True),
    Column("position", Integer, primary_key=True),
    owner("type", "volunteer_types"),
)
SHIFTS = editable(
    "shifts",
    TABLES,
    owner("type", "volunteer_types"),
    needed("place", Text),
    needed("starts", DateTime),
    needed("ends", DateTime),
    needed("needed", Integer),
)
CREWS = Table(
    "crews",
    TABLES,
    owner("owner", "shifts", is_key=True),
    Column("position", Integer, primary_key=True),
    owner("volunteer", "volunteers"),
)
WAVES = editable("waves", TABLES, needed("name", Text), *texts("race_class", "first", "last"))
PRIZE_RULES = editable(
    "prize_rules",
    TABLES,
    *(needed(name, Integer) for name in ("overall", "by_sex", "by_band", "fundraisers")),
    *(needed(name, Integer) for name in ("teams", "team_size")),
    needed("one_each", Boolean),
)
SETTLED_CONFLICTS = Table(
    "settled_conflicts", TABLES, owner("runner", "runners", is_key=True), needed("summary", Text)
)
# One row. The race's clock is the database's time of day, plus the correction.
RACE_DAY = Table(
    "race_day",
    TABLES,
    needed("race_id", Text),
    needed("clock_correction", BigInteger),
    needed("starts_revision", Integer),
)
# Only ever added to.
LOG = Table(
    "log",
    TABLES,
    Column("serial", Integer, primary_key=True, autoincrement=False),
    needed("id", Text),
    needed("change", Text),
    UniqueConstraint("id", name="each_change_once"),
)
# These two follow from the log, and are kept so that results need not replay it.
GUNS = Table("guns", TABLES, Column("wave", Text, primary_key=True), needed("moment", BigInteger))
CROSSINGS = Table(
    "crossings",
    TABLES,
    Column("prefix", Text, primary_key=True),
    Column("digits", Integer, primary_key=True),
    Column("source", Text, primary_key=True),
    Column("moment", BigInteger),
    needed("sequence", Integer),
    needed("revision", Integer),
)
