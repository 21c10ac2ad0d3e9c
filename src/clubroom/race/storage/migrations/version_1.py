"""Version 1: entries, times, sponsorship and volunteers."""

from typing import TYPE_CHECKING, Any

import sqlalchemy as sql

from clubroom.race.storage.migrations.columns import columns

if TYPE_CHECKING:
    from alembic.operations import Operations


def upgrade(operations: "Operations") -> None:

    def link(name: str, table: str, **options: Any) -> sql.Column[int]:
        target = sql.ForeignKey(f"{table}.id", ondelete="CASCADE")
        return sql.Column(name, sql.Integer, target, nullable=False, **options)

    def editable(name: str, *parts: Any) -> None:
        key = sql.Column("id", sql.Integer, primary_key=True, autoincrement=False)
        operations.create_table(name, key, *columns(sql.Integer, "revision"), *parts)

    def owned(name: str, owners: str, *parts: Any) -> None:
        position = sql.Column("position", sql.Integer, primary_key=True)
        operations.create_table(name, link("owner", owners, primary_key=True), position, *parts)

    changes = operations.create_table("changes", *columns(sql.Integer, "revision"))
    operations.bulk_insert(changes, [{"revision": 0}])
    editable(
        "races",
        *columns(sql.Text, "name bands"),
        *columns(sql.Date, "date"),
        *columns(sql.Integer, "minimum_age"),
    )
    editable(
        "stationery",
        *columns(
            sql.Text, "paper finisher_wording starter_wording volunteer_wording", nullable=True
        ),
        *columns(sql.Text, "signatory declaration", nullable=True),
        *columns(sql.LargeBinary, "logo", nullable=True),
    )
    editable("charities", *columns(sql.Text, "name"), *columns(sql.JSON, "other_spellings"))
    editable(
        "runners",
        *columns(sql.Text, "prefix name race_class typed"),
        *columns(sql.Integer, "digits"),
        *columns(sql.Text, "sex club country email phone wave costume", nullable=True),
        *columns(sql.Text, "emergency_contact emergency_phone", nullable=True),
        *columns(sql.Date, "birth_date", nullable=True),
        *columns(sql.Integer, "age ranking", nullable=True),
        sql.Column("charity", sql.Integer, sql.ForeignKey("charities.id")),
        sql.UniqueConstraint("prefix", "digits", name="one_runner_to_a_number"),
    )
    editable(
        "outcomes",
        link("runner", "runners"),
        *columns(sql.Integer, "milliseconds chip_milliseconds", nullable=True),
        *columns(sql.Text, "reason miles source", nullable=True),
        *columns(sql.Integer, "sequence"),
    )
    operations.create_index("outcomes_by_runner", "outcomes", ["runner", "id"])
    editable(
        "pledges",
        link("runner", "runners"),
        *columns(sql.Text, "sponsor typed"),
        *columns(sql.BigInteger, "amount"),
        *columns(sql.Boolean, "per_mile gift_aid"),
        *columns(sql.Text, "address postcode", nullable=True),
    )
    operations.create_index("pledges_by_runner", "pledges", ["runner"])
    owned(
        "payments",
        "pledges",
        *columns(sql.BigInteger, "amount"),
        *columns(sql.Date, "date"),
        *columns(sql.Boolean, "is_direct is_imported"),
    )
    editable(
        "handovers",
        link("charity", "charities"),
        *columns(sql.BigInteger, "amount"),
        *columns(sql.Date, "date"),
        *columns(sql.Text, "note", nullable=True),
    )
    editable("volunteer_types", *columns(sql.Text, "name"))
    editable(
        "volunteers",
        *columns(sql.Text, "name typed"),
        *columns(sql.Text, "email phone", nullable=True),
    )
    owned("roles", "volunteers", link("type", "volunteer_types"))
    editable(
        "shifts",
        link("type", "volunteer_types"),
        *columns(sql.Text, "place"),
        *columns(sql.DateTime, "starts ends"),
        *columns(sql.Integer, "needed"),
    )
    owned("crews", "shifts", link("volunteer", "volunteers"))
