"""The games database's tables, and the migrations to them. A released migration never changes."""

from typing import TYPE_CHECKING

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
)

from clubroom.common.db.database import Schema

if TYPE_CHECKING:
    from alembic.operations import Operations

TABLES = MetaData()
GAMES = Table(
    "games",
    TABLES,
    Column("number", Integer, primary_key=True),
    Column("rules", Text, nullable=False),
    Column("seed", Text, nullable=False),
    Column("seed_was_chosen", Boolean, nullable=False),
    Column("has_real_dice", Boolean, nullable=False, server_default=false()),
    # One roll or move to a line. It only ever grows, so it is also the game's revision.
    Column("log", Text, nullable=False),
    Column("is_finished", Boolean, nullable=False),
    Column("date", Date, nullable=False),
    # Higher is more lately played, whatever the clock says.
    Column("recency", Integer, nullable=False),
    Index("games_by_recency", "recency"),
    Index("games_by_state", "is_finished", "recency"),
)
# The last three columns follow from the log, and are kept so that no list has to replay a game.
PLAYERS = Table(
    "players",
    TABLES,
    Column("game", ForeignKey("games.number", ondelete="CASCADE"), primary_key=True),
    # The player's place in the order of turns, from 0.
    Column("seat", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False),
    Column("searchable_name", Text, nullable=False),
    # The name of a computer's level, or null for a person.
    Column("level", Text),
    Column("total", Integer, nullable=False),
    Column("is_assisted", Boolean, nullable=False),
    Column("sheet", JSON, nullable=False),
)


def _version_1(operations: "Operations") -> None:
    operations.create_table(
        "games",
        Column("number", Integer, primary_key=True),
        Column("rules", Text, nullable=False),
        Column("seed", Text, nullable=False),
        Column("log", Text, nullable=False),
        Column("seed_was_chosen", Boolean, nullable=False),
        Column("is_finished", Boolean, nullable=False),
        Column("date", Date, nullable=False),
        Column("recency", Integer, nullable=False),
        sqlite_autoincrement=True,  # A deleted game's number is never given out again.
    )
    operations.create_index("games_by_recency", "games", ["recency"])
    operations.create_index("games_by_state", "games", ["is_finished", "recency"])
    operations.create_table(
        "players",
        Column("game", Integer, ForeignKey("games.number", ondelete="CASCADE"), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("name", Text, nullable=False),
        Column("name_key", Text, nullable=False),
        Column("searchable_name", Text, nullable=False),
        Column("level", Text),
        Column("total", Integer, nullable=False),
        Column("is_assisted", Boolean, nullable=False),
        Column("sheet", JSON, nullable=False),
    )


def _version_2(operations: "Operations") -> None:
    column = Column("has_real_dice", Boolean, nullable=False, server_default=false())
    operations.add_column("games", column)


SCHEMA = Schema("yahtzee", (_version_1, _version_2))
