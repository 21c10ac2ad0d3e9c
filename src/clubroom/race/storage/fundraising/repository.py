"""Charities, pledges, payments and handovers, in the database. Sums are stored in pence."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sql

from clubroom.common.db.database import reports_damage
from clubroom.common.db.repository import SqlRepository
from clubroom.common.db.table_writer import PartsMapper, RowMapper, row_id_of
from clubroom.common.db.tables import Row
from clubroom.common.db.transaction import Transaction, stamp_of
from clubroom.common.domain.money import Money
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.fundraising.charity import Charity, Handover
from clubroom.race.model.fundraising.sponsorship import Payment, Pledge, PledgedSums, PledgeTerms
from clubroom.race.storage.entries.runner_reader import RunnerReader
from clubroom.race.storage.fundraising.charity_reader import read_charities
from clubroom.race.storage.record_rows import record_row, typed_fields
from clubroom.race.storage.tables import CHARITIES, HANDOVERS, PAYMENTS, PLEDGES, RUNNERS


class SqlFundraisingRepository(SqlRepository):
    """The repository of charities, sponsors' pledges and the money handed over (R4, R10)."""

    def __init__(self, transaction: Transaction, runner_reader: RunnerReader) -> None:
        super().__init__(
            transaction,
            {
                Charity: RowMapper("charity", CHARITIES, _charity_row),
                Handover: RowMapper("handover", HANDOVERS, _handover_row),
                Pledge: RowMapper(
                    "pledge", PLEDGES, _pledge_row, [PartsMapper(PAYMENTS, _payment_rows)]
                ),
            },
        )
        self._runner_reader = runner_reader

    def charities(self) -> list[Charity]:
        return list(read_charities(self._transaction).values())

    def remove_charity(self, charity: Charity, successor: Charity | None = None) -> None:
        self.confirm(charity)
        self._repoint(RUNNERS, charity, successor)
        if successor:
            self._repoint(HANDOVERS, charity, successor)
        self.remove(charity)

    @reports_damage
    def handovers(self) -> list[Handover]:
        charities = read_charities(self._transaction)
        return [
            Handover(
                charities[row.charity], Money(row.amount), row.date, row.note, stamp=stamp_of(row)
            )
            for row in self._transaction.rows(HANDOVERS)
        ]

    def pledges(self) -> list[Pledge]:
        is_sponsored = RUNNERS.c.id.in_(sql.select(PLEDGES.c.runner))
        return self._pledges_where(sql.true(), self._runner_reader.read(is_sponsored))

    def pledged_sums(self) -> dict[object, PledgedSums]:
        rates_per_mile = defaultdict(list)
        rates = sql.select(PLEDGES.c.runner, PLEDGES.c.amount).where(PLEDGES.c.per_mile)
        for runner, pence in self._transaction.fetch(rates):
            rates_per_mile[runner].append(Money(pence))
        fixed_pence = sql.func.sum(sql.case((PLEDGES.c.per_mile, 0), else_=PLEDGES.c.amount))
        sums = sql.select(PLEDGES.c.runner, fixed_pence).group_by(PLEDGES.c.runner)
        return {
            # PostgreSQL gives a sum as a decimal.
            runner: PledgedSums(Money(int(pence)), rates_per_mile.get(runner, ()))
            for runner, pence in self._transaction.fetch(sums)
        }

    def pledges_to(self, runner: Runner) -> list[Pledge]:
        return self._pledges_where(PLEDGES.c.runner == row_id_of(runner), [runner])

    @reports_damage
    def _pledges_where(
        self, condition: sql.ColumnElement[bool], runners: Sequence[Runner]
    ) -> list[Pledge]:
        runners_by_id = {row_id_of(runner): runner for runner in runners}
        is_wanted = PAYMENTS.c.owner.in_(sql.select(PLEDGES.c.id).where(condition))
        payments = defaultdict(list)
        for row in self._transaction.rows(PAYMENTS, is_wanted):
            payment = Payment(
                Money(row.amount), row.date, row.is_direct, row.is_imported, row.claimed_on
            )
            payments[row.owner].append(payment)
        return [
            Pledge(
                details=_terms(row),
                typed=typed_fields(row.typed),
                payments=tuple(payments.get(row.id, ())),
                online_reference=row.online_reference,
                runner=runners_by_id[row.runner],
                stamp=stamp_of(row),
            )
            for row in self._transaction.rows(PLEDGES, condition)
        ]

    def _repoint(self, table: sql.Table, old: Charity, new: Charity | None) -> None:
        """Make the table's rows that refer to one charity refer to another, or to none."""
        new_id = row_id_of(new) if new else None
        self._transaction.connection.execute(
            table.update()
            .where(table.c.charity == row_id_of(old))
            .values(charity=new_id, revision=self._transaction.revision)
        )


def _terms(row: Any) -> PledgeTerms:
    return PledgeTerms(
        sponsor=row.sponsor,
        amount=Money(row.amount),
        per_mile=row.per_mile,
        address=row.address,
        postcode=row.postcode,
        gift_aid=row.gift_aid,
    )


def _charity_row(charity: Charity) -> Row:
    return {"name": charity.name, "other_spellings": charity.other_spellings}


def _handover_row(handover: Handover) -> Row:
    return {
        "charity": row_id_of(handover.charity),
        "amount": handover.amount.pence,
        "date": handover.date,
        "note": handover.note,
    }


def _pledge_row(pledge: Pledge) -> Row:
    row = record_row(pledge)
    row["runner"] = row_id_of(pledge.runner)
    row["amount"] = pledge.details.amount.pence
    row["online_reference"] = pledge.online_reference
    return row


def _payment_rows(pledge: Pledge) -> list[Row]:
    return [each._asdict() | {"amount": each.amount.pence} for each in pledge.payments]
