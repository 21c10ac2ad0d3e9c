"""Version 5: several events, and all that goes with a whole morning's races."""

from typing import TYPE_CHECKING

import sqlalchemy as sql

from clubroom.race.storage.migrations.columns import columns

if TYPE_CHECKING:
    from alembic.operations import Operations


def upgrade(operations: "Operations") -> None:
    _add_events(operations)
    _add_extra_columns(operations)
    _add_availability(operations)
    _move_prize_rules_to_events(operations)
    _add_judged_prizes(operations)
    _add_clubs(operations)


def _add_events(operations: "Operations") -> None:
    """Make a stored race's age rules those of one event, Marathon, and put every runner in it."""
    operations.create_table(
        "events",
        sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
        *columns(sql.Integer, "revision minimum_age"),
        *columns(sql.Text, "name distance categories placed_by code"),
        *columns(sql.Text, "numbers", nullable=True),
    )
    operations.execute(
        "INSERT INTO events (id, revision, minimum_age, name, distance, categories, placed_by,"
        " code) SELECT 1, revision, minimum_age, 'Marathon', 'marathon', bands, 'gun', '1'"
        " FROM races"
    )
    with operations.batch_alter_table("races") as races:
        races.drop_column("bands")
        races.drop_column("minimum_age")

    # Alembic would rebuild the whole table to add a reference on SQLite.
    operations.execute("ALTER TABLE runners ADD COLUMN event INTEGER REFERENCES events (id)")
    operations.execute("UPDATE runners SET event = 1")
    operations.add_column("runners", sql.Column("category", sql.Text))
    operations.create_table(
        "lost_numbers",
        *columns(sql.Text, "prefix", primary_key=True),
        *columns(sql.Integer, "digits", primary_key=True, autoincrement=False),
    )


def _add_extra_columns(operations: "Operations") -> None:
    operations.add_column("runners", sql.Column("surname", sql.Text))
    operations.add_column("runners", sql.Column("extra", sql.JSON))
    operations.create_table(
        "extra_columns",
        sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
        *columns(sql.Integer, "revision"),
        *columns(sql.Text, "heading"),
        *columns(sql.Boolean, "is_medical"),
    )


def _add_availability(operations: "Operations") -> None:
    volunteer = sql.ForeignKey("volunteers.id", ondelete="CASCADE")
    operations.create_table(
        "availability",
        sql.Column("owner", sql.Integer, volunteer, primary_key=True, autoincrement=False),
        sql.Column("position", sql.Integer, primary_key=True),
        *columns(sql.DateTime, "starts ends"),
    )


def _move_prize_rules_to_events(operations: "Operations") -> None:
    """Make a stored race's rules those of its one event, with mixed teams and no age grades."""
    event = sql.ForeignKey("events.id", ondelete="CASCADE")
    operations.create_table(
        "event_prize_rules",
        *_id_and_revision(),
        sql.Column("event", sql.Integer, event, nullable=False),
        *columns(sql.Integer, "overall by_sex by_band age_graded"),
        *columns(sql.Boolean, "one_each"),
    )
    rules = sql.ForeignKey("event_prize_rules.id", ondelete="CASCADE")
    operations.create_table(
        "team_rules",
        sql.Column("owner", sql.Integer, rules, primary_key=True, autoincrement=False),
        sql.Column("position", sql.Integer, primary_key=True),
        *columns(sql.Text, "sex", nullable=True),
        *columns(sql.Integer, "prizes size"),
        *columns(sql.Text, "scoring"),
    )
    operations.create_table(
        "fundraiser_rules", *_id_and_revision(), *columns(sql.Integer, "prizes")
    )

    # A database that is only now being made has no event, and so gets no rows.
    old_rules = "FROM prize_rules WHERE EXISTS (SELECT 1 FROM events)"
    operations.execute(
        "INSERT INTO event_prize_rules "
        "(id, revision, event, overall, by_sex, by_band, age_graded, one_each) "
        f"SELECT 1, revision, 1, overall, by_sex, by_band, 0, one_each {old_rules}"
    )
    operations.execute(
        "INSERT INTO team_rules (owner, position, prizes, size, scoring) "
        f"SELECT 1, 0, teams, team_size, 'time' {old_rules}"
    )
    operations.execute(
        "INSERT INTO fundraiser_rules (id, revision, prizes) "
        f"SELECT 1, revision, fundraisers {old_rules}"
    )
    operations.drop_table("prize_rules")


def _add_judged_prizes(operations: "Operations") -> None:
    operations.create_table(
        "judged_prizes",
        *_id_and_revision(),
        *columns(sql.Text, "title"),
        sql.Column("winner", sql.Integer, sql.ForeignKey("runners.id", ondelete="SET NULL")),
    )


def _add_clubs(operations: "Operations") -> None:
    operations.create_table(
        "clubs",
        *_id_and_revision(),
        *columns(sql.Text, "name"),
        *columns(sql.JSON, "other_spellings"),
    )
    runner = sql.ForeignKey("runners.id", ondelete="CASCADE")
    operations.create_table(
        "merged_spellings",
        sql.Column("runner", sql.Integer, runner, primary_key=True, autoincrement=False),
        *columns(sql.Text, "spelling"),
    )


def _id_and_revision() -> list[sql.Column[int]]:
    key = sql.Column("id", sql.Integer, primary_key=True, autoincrement=False)
    return [key, *columns(sql.Integer, "revision")]
