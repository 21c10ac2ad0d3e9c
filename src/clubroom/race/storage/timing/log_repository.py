"""The finish line's shared log and the race clock's correction, in the database."""

from collections.abc import Iterable, Sequence

import sqlalchemy as sql

from clubroom.common.db.database import reports_damage
from clubroom.common.db.transaction import Transaction
from clubroom.race.model.timing.lineage import Lineage
from clubroom.race.model.timing.marks import Change, Crossing
from clubroom.race.storage.tables import CROSSINGS, LOG, RACE_DAY
from clubroom.race.storage.timing.change_format import (
    decode_change,
    decode_replacements,
    encode_change,
)

_CHANGES_FROM = (
    sql.select(LOG.c.change).where(LOG.c.serial >= sql.bindparam("serial")).order_by(LOG.c.serial)
)


class SqlFinishLogRepository:
    """The repository of what all desks share at the finish line: its log and clock (R2, R10).

    `file_code` stands for the path of the database's file. It is None for a server or a backup.
    """

    def __init__(self, transaction: Transaction, file_code: str | None) -> None:
        self._transaction = transaction
        self._file_code = file_code
        self._connection = transaction.connection

    @reports_damage
    def changes_from(self, serial: int) -> list[Change]:
        texts = self._connection.scalars(_CHANGES_FROM, {"serial": serial})
        return [decode_change(text) for text in texts]

    def append(self, changes: Sequence[Change], first_serial: int) -> None:
        rows = [
            {"serial": serial, "id": change.id, "change": encode_change(change)}
            for serial, change in enumerate(changes, first_serial)
        ]
        self._connection.execute(LOG.insert(), rows)

    def update_crossings(self, crossings: Iterable[Crossing]) -> None:
        rows = [
            {
                "prefix": crossing.number.prefix,
                "digits": crossing.number.digits,
                "source": str(crossing.source),
                "moment": crossing.moment,
                "sequence": crossing.row,
                "revision": self._transaction.revision,
            }
            for crossing in crossings
        ]
        if rows:
            has_same_key = [each == sql.bindparam(each.name) for each in CROSSINGS.primary_key]
            self._connection.execute(CROSSINGS.delete().where(*has_same_key), rows)
            self._connection.execute(CROSSINGS.insert(), rows)

    @reports_damage
    def lineage(self) -> Lineage:
        row = self._transaction.only_row(RACE_DAY)
        lineage_id = row.lineage or row.race_id
        if self._file_code and self._file_code != row.home:  # It was copied or moved by hand.
            lineage_id = Lineage(lineage_id).for_copy(self._file_code).id
        return Lineage(lineage_id, decode_replacements(row.replacements or []))

    def set_lineage(self, lineage: Lineage) -> None:
        self._connection.execute(
            RACE_DAY.update().values(
                lineage=lineage.id, replacements=lineage.replacements, home=self._file_code
            )
        )

    def clock_correction(self) -> int:
        correction: int = self._transaction.only_row(RACE_DAY).clock_correction
        return correction

    def set_clock_correction(self, correction: int) -> None:
        self._connection.execute(RACE_DAY.update().values(clock_correction=correction))
