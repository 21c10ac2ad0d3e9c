"""The tables of a race's database, in their current version (R10). Sums are in pence.

Changing one takes a new step in `migrations` too. A test checks that the steps lead to these.
"""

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

from clubroom.common.db.tables import (
    entity_table,
    owner_column,
    required_column,
    revision_table,
    text_columns,
)

TABLES = MetaData()

REVISION = revision_table(TABLES)
RACES = entity_table(
    "races",
    TABLES,
    required_column("name", Text),
    required_column("date", Date),
    Column("are_results_final", Boolean, nullable=False, server_default=false()),
)
EVENTS = entity_table(
    "events",
    TABLES,
    required_column("name", Text),
    required_column("distance", Text),
    required_column("categories", Text),
    required_column("placed_by", Text),
    required_column("minimum_age", Integer),
    Column("numbers", Text),
    required_column("code", Text),
)
CHECKPOINTS = Table(
    "checkpoints",
    TABLES,
    owner_column("owner", "events", is_key=True),
    Column("position", Integer, primary_key=True),
    required_column("name", Text),
    required_column("distance", Text),
)
# `checkpoint` is the key that the checkpoint has now.
FORMER_CHECKPOINT_NAMES = Table(
    "former_checkpoint_names",
    TABLES,
    owner_column("event", "events", is_key=True),
    Column("former_key", Text, primary_key=True),
    required_column("former_name", Text),
    required_column("checkpoint", Text),
)
PRINT_SETTINGS = entity_table(
    "stationery",
    TABLES,
    *text_columns("paper", "finisher_wording", "starter_wording", "volunteer_wording"),
    *text_columns("signatory", "declaration"),
    Column("logo", LargeBinary),
)
CHARITIES = entity_table(
    "charities", TABLES, required_column("name", Text), required_column("other_spellings", JSON)
)
RUNNERS = entity_table(
    "runners",
    TABLES,
    required_column("prefix", Text),
    required_column("digits", Integer),
    required_column("name", Text),
    Column("sex", Text),
    Column("birth_date", Date),
    Column("age", Integer),
    required_column("race_class", Text),
    *text_columns(
        "club", "country", "email", "phone", "emergency_contact", "emergency_phone", "wave"
    ),
    Column("ranking", Integer),
    Column("charity", Integer, ForeignKey("charities.id")),
    Column("costume", Text),
    Column("event", Integer, ForeignKey("events.id")),
    *text_columns("category", "surname"),
    Column("extra", JSON(none_as_null=True)),
    required_column("typed", Text),
    Column("is_checked_in", Boolean, nullable=False, server_default=false()),
    UniqueConstraint("prefix", "digits", name="one_runner_to_a_number"),
    Index("runners_by_revision", "revision"),
)
EXTRA_COLUMNS = entity_table(
    "extra_columns",
    TABLES,
    required_column("heading", Text),
    required_column("is_medical", Boolean),
)
# Never edited. A runner's latest row counts unless it is empty: see `outcome_that_counts`.
# `sequence` settles ties. It is `Outcome.order` here, and `Crossing.row` among the crossings.
OUTCOMES = entity_table(
    "outcomes",
    TABLES,
    owner_column("runner", "runners"),
    Column("milliseconds", Integer),
    Column("chip_milliseconds", Integer),
    *text_columns("reason", "miles", "source"),
    required_column("sequence", Integer),
    Index("outcomes_by_runner", "runner", "id"),
)
# A runner's latest row at a checkpoint counts, unless it has no time. `checkpoint` is the key of a
# name, so a runner who is moved to another event keeps the splits at the places that it shares.
SPLITS = entity_table(
    "splits",
    TABLES,
    owner_column("runner", "runners"),
    required_column("checkpoint", Text),
    required_column("source", Text),
    Column("milliseconds", Integer),
    Index("splits_by_runner", "runner"),
    Index("splits_by_revision", "revision"),
)
# What the referee has let stand: a leg that ended here in this time or, with none, a missed split.
ACCEPTED_FLAGS = Table(
    "accepted_flags",
    TABLES,
    owner_column("runner", "runners", is_key=True),
    Column("checkpoint", Text, primary_key=True),
    Column("leg_milliseconds", Integer),
)
# A chip belongs to a number, and not to whoever wears it. `until` is a reader time.
CHIPS = entity_table(
    "chips",
    TABLES,
    required_column("chip", Text),
    required_column("prefix", Text),
    required_column("digits", Integer),
    required_column("is_listed", Boolean),
    Column("until", BigInteger),
    UniqueConstraint("chip", name="one_number_to_a_chip"),
    Index("chips_by_number", "digits"),
)
READER_INPUTS = entity_table(
    "reader_inputs",
    TABLES,
    required_column("point", Text),
    required_column("file_name", Text),
    required_column("clock_offset", BigInteger),
)
# Every raw read. They are kept input by input, so that importing a file rewrites no other's.
# An input's own revision is never lower than its reads', which spares them an index of that.
CHIP_READS = Table(
    "raw_reads",
    TABLES,
    owner_column("input", "reader_inputs", is_key=True),
    Column("chip", Text, primary_key=True),
    Column("time", BigInteger, primary_key=True, autoincrement=False),
    required_column("revision", Integer),
    sqlite_with_rowid=False,
)
DAMAGED_LINES = Table(
    "damaged_lines",
    TABLES,
    owner_column("owner", "reader_inputs", is_key=True),
    Column("position", Integer, primary_key=True),
    required_column("line", Integer),
    required_column("text", Text),
    required_column("cause", Text),
)
PLEDGES = entity_table(
    "pledges",
    TABLES,
    owner_column("runner", "runners"),
    required_column("sponsor", Text),
    required_column("amount", BigInteger),
    required_column("per_mile", Boolean),
    *text_columns("address", "postcode"),
    required_column("gift_aid", Boolean),
    Column("online_reference", Text),
    required_column("typed", Text),
    Index("pledges_by_runner", "runner"),
)
PAYMENTS = Table(
    "payments",
    TABLES,
    owner_column("owner", "pledges", is_key=True),
    Column("position", Integer, primary_key=True),
    required_column("amount", BigInteger),
    required_column("date", Date),
    required_column("is_direct", Boolean),
    required_column("is_imported", Boolean),
    Column("claimed_on", Date),
)
HANDOVERS = entity_table(
    "handovers",
    TABLES,
    owner_column("charity", "charities"),
    required_column("amount", BigInteger),
    required_column("date", Date),
    Column("note", Text),
)
VOLUNTEER_TYPES = entity_table("volunteer_types", TABLES, required_column("name", Text))
VOLUNTEERS = entity_table(
    "volunteers",
    TABLES,
    required_column("name", Text),
    *text_columns("email", "phone"),
    required_column("typed", Text),
)
ROLES = Table(
    "roles",
    TABLES,
    owner_column("owner", "volunteers", is_key=True),
    Column("position", Integer, primary_key=True),
    owner_column("type", "volunteer_types"),
)
AVAILABILITY = Table(
    "availability",
    TABLES,
    owner_column("owner", "volunteers", is_key=True),
    Column("position", Integer, primary_key=True),
    required_column("starts", DateTime),
    required_column("ends", DateTime),
)
SHIFTS = entity_table(
    "shifts",
    TABLES,
    owner_column("type", "volunteer_types"),
    required_column("place", Text),
    required_column("starts", DateTime),
    required_column("ends", DateTime),
    required_column("needed", Integer),
)
CREWS = Table(
    "crews",
    TABLES,
    owner_column("owner", "shifts", is_key=True),
    Column("position", Integer, primary_key=True),
    owner_column("volunteer", "volunteers"),
)
WAVES = entity_table(
    "waves", TABLES, required_column("name", Text), *text_columns("race_class", "first", "last")
)
# An event has no row here while it has the usual rules.
PRIZE_RULES = entity_table(
    "event_prize_rules",
    TABLES,
    owner_column("event", "events"),
    required_column("overall", Integer),
    required_column("by_sex", Integer),
    required_column("by_band", Integer),
    required_column("age_graded", Integer),
    required_column("one_each", Boolean),
)
TEAM_RULES = Table(
    "team_rules",
    TABLES,
    owner_column("owner", "event_prize_rules", is_key=True),
    Column("position", Integer, primary_key=True),
    Column("sex", Text),
    required_column("prizes", Integer),
    required_column("size", Integer),
    required_column("scoring", Text),
)
# One row, or none while the race has the usual rule.
FUNDRAISER_RULES = entity_table("fundraiser_rules", TABLES, required_column("prizes", Integer))
JUDGED_PRIZES = entity_table(
    "judged_prizes",
    TABLES,
    required_column("title", Text),
    Column("winner", Integer, ForeignKey("runners.id", ondelete="SET NULL")),
)
CLUBS = entity_table(
    "clubs", TABLES, required_column("name", Text), required_column("other_spellings", JSON)
)
# How each runner spelt their club when it was merged into another, so that this can be undone.
MERGED_SPELLINGS = Table(
    "merged_spellings",
    TABLES,
    owner_column("runner", "runners", is_key=True),
    required_column("spelling", Text),
)
# What each source said of a runner when someone last chose among their conflicting results.
SETTLED_RESULTS = Table(
    "settled_results",
    TABLES,
    owner_column("runner", "runners", is_key=True),
    Column("source", Text, primary_key=True),
    Column("milliseconds", Integer),
    Column("reason", Text),
)
# What the user has said of the columns and the values in each shape of imported file.
FILE_SHAPES = entity_table(
    "file_shapes",
    TABLES,
    required_column("shape", Text),
    required_column("columns", JSON),
    required_column("meanings", JSON),
)
# The last few imports, each under the revision that it wrote. `ids_before` and `ids_after` give the
# highest id of each table of entities, by its name, so the rows between are those that it added.
IMPORTS = Table(
    "imports",
    TABLES,
    Column("revision", Integer, primary_key=True, autoincrement=False),
    required_column("kind", Text),
    required_column("file_name", Text),
    required_column("ids_before", JSON),
    required_column("ids_after", JSON),
)
# A copy of each row that one of those imports overwrote.
REPLACED_ROWS = Table(
    "replaced_rows",
    TABLES,
    Column(
        "import_revision",
        Integer,
        ForeignKey("imports.revision", ondelete="CASCADE"),
        primary_key=True,
    ),
    Column("table_name", Text, primary_key=True),
    Column("row_id", Integer, primary_key=True),
    required_column("contents", JSON),
)
# One row. The race's clock is the database's time of day, plus the correction.
# `home` is the code of the file that the lineage belongs to: at another path, this is a copy.
# A desk that last read the runners before `starts_revision` must read them all again.
# `highest_number_given` outlasts a restore, which may take away a runner who is wearing it.
RACE_DAY = Table(
    "race_day",
    TABLES,
    required_column("race_id", Text),
    required_column("clock_correction", BigInteger),
    required_column("starts_revision", Integer),
    *text_columns("lineage", "home"),
    Column("replacements", JSON),
    Column("highest_number_given", Integer, nullable=False, server_default="0"),
)
# The numbers of runners whom a restore took away, and who may still be wearing them.
LOST_NUMBERS = Table(
    "lost_numbers",
    TABLES,
    Column("prefix", Text, primary_key=True),
    Column("digits", Integer, primary_key=True, autoincrement=False),
)
# Only ever added to.
LOG = Table(
    "log",
    TABLES,
    Column("serial", Integer, primary_key=True, autoincrement=False),
    required_column("id", Text),
    required_column("change", Text),
    UniqueConstraint("id", name="each_change_once"),
)
# These two follow from the log, and are kept so that results need not replay it.
# A gun's `local_time` is what the clock of the desk that stored it made of its moment. Reads count
# from that, so neither another desk's clock nor another time zone can move a chip's time.
GUNS = Table(
    "guns",
    TABLES,
    Column("wave", Text, primary_key=True),
    required_column("moment", BigInteger),
    Column("local_time", DateTime),
)
CROSSINGS = Table(
    "crossings",
    TABLES,
    Column("prefix", Text, primary_key=True),
    Column("digits", Integer, primary_key=True),
    Column("source", Text, primary_key=True),
    Column("moment", BigInteger),
    required_column("sequence", Integer),
    required_column("revision", Integer),
)
# The key of each action that a phone away from the finish has had applied. `dropped_out` is the
# number whose drop-out it recorded, until the phone takes that back.
PHONE_ACTIONS = Table(
    "phone_actions",
    TABLES,
    Column("action", Text, primary_key=True),
    Column("dropped_out", Text),
)
# A sighting belongs to a number, as a crossing does. One that was taken back has no moment.
SIGHTINGS = Table(
    "sightings",
    TABLES,
    Column("action", Text, primary_key=True),
    required_column("prefix", Text),
    required_column("checkpoint", Text),
    required_column("digits", Integer),
    required_column("revision", Integer),
    Column("moment", BigInteger),
    Index("sightings_by_number", "digits"),
    Index("sightings_by_revision", "revision"),
)
WAITING_ENTRIES = entity_table(
    "waiting_entries",
    TABLES,
    required_column("name", Text),
    *text_columns("sex", "club", "email", "phone", "emergency_contact", "emergency_phone"),
    Column("birth_date", Date),
    Column("event", Integer, ForeignKey("events.id", ondelete="SET NULL")),
    required_column("received", DateTime),
)
SIGN_INS = Table(
    "sign_ins",
    TABLES,
    owner_column("volunteer", "volunteers", is_key=True),
    owner_column("shift", "shifts", is_key=True),
    required_column("time", DateTime),
)
