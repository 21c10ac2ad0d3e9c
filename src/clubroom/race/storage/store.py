"""A race in a database."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Self

import sqlalchemy as sql

from clubroom.common.database import Database, copy_rows
from clubroom.common.entity import Entity
from clubroom.common.errors import ClubroomError
from clubroom.common.location import Location
from clubroom.common.progress import Progress, unwatched
from clubroom.common.shelf import Shelf, Stored, key_of
from clubroom.common.transaction import next_revision
from clubroom.race.model.charity import Charity
from clubroom.race.model.race import Race
from clubroom.race.model.runner import Runner
from clubroom.race.model.stationery import Stationery
from clubroom.race.model.waves import Wave
from clubroom.race.storage import mappers
from clubroom.race.storage.migrations import SCHEMA
from clubroom.race.storage.race_day import RaceDayWork
from clubroom.race.storage.tables import (
    CHANGES,
    CROSSINGS,
    GUNS,
    HANDOVERS,
    LOG,
    RACE_DAY,
    RACES,
    RUNNERS,
    TABLES,
)


class SqlWork(RaceDayWork):
    """One transaction, which can write as well."""

    def __init__(self, connection: sql.Connection) -> None:
        super().__init__(connection, mappers.MAPPERS)

    def save(self, entity: Stored) -> Stored:
        if isinstance(entity, Wave):
            self._note_new_starts()
        return super().save(entity)

    def save_all(self, entities: Sequence[Stored], progress: Progress = unwatched) -> None:
        self._free_old_numbers(
            [each for each in entities if each.stamp and isinstance(each, Runner)]
        )
        super().save_all(entities, progress)

    def record_outcomes(self, runners: Sequence[Runner], progress: Progress = unwatched) -> None:
        # In the index's order, so that it is written and read in one run.
        in_order = sorted(runners, key=key_of)
        Shelf(self._connection, mappers.OUTCOMES, self.revision).append(in_order, progress)

    def remove(self, entity: Entity, heir: Charity | None = None) -> None:
        self.confirm(entity)
        if isinstance(entity, Wave):
            self._note_new_starts()
        if isinstance(entity, Charity):
            for table in (RUNNERS, HANDOVERS) if heir else (RUNNERS,):
                theirs = table.update().where(table.c.charity == key_of(entity))
                self._connection.execute(
                    theirs.values(charity=heir and key_of(heir), revision=self.revision)
                )
        super().remove(entity)

    def _free_old_numbers(self, runners: Sequence[Runner]) -> None:
        """The database checks each row as it changes, so two could not trade numbers directly."""
        if runners:
            moves = (RUNNERS.c.prefix != sql.bindparam("new_prefix")) | (
                RUNNERS.c.digits != sql.bindparam("new_digits")
            )
            self._connection.execute(
                RUNNERS.update()
                .where(RUNNERS.c.id == sql.bindparam("key"), moves)
                .values(digits=-RUNNERS.c.id),
                [
                    {"key": key_of(r), "new_prefix": r.number.prefix, "new_digits": r.number.digits}
                    for r in runners
                ],
            )


class SqlRaceStore:
    """One race in one database (R10). Only `create` and `copy_to` ever make one."""

    def __init__(self, location: Location) -> None:
        self._location = location
        self._database = Database(location, SCHEMA)

    def __str__(self) -> str:
        return str(self._location)

    @property
    def has_race(self) -> bool:
        if not self._database.exists:
            return False
        with self._database.reading() as connection:
            return _name_of_race(connection) is not None

    @contextmanager
    def create(self, race: Race) -> Iterator[SqlWork]:
        with self._founding() as connection:
            work = SqlWork(next_revision(connection))
            work.save(race)
            work.save(Stationery())
            yield work

    @contextmanager
    def reading(self) -> Iterator[SqlWork]:
        self._require_race(self._database.exists)
        with self._database.reading() as connection:
            self._require_race(_name_of_race(connection) is not None)
            yield SqlWork(connection)

    @contextmanager
    def changing(self) -> Iterator[SqlWork]:
        self._require_race(self._database.exists)
        with self._database.writing() as connection:
            self._require_race(_name_of_race(connection) is not None)
            yield SqlWork(next_revision(connection))

    def read_clock(self) -> tuple[int, int]:
        with self._database.reading() as connection:
            return SqlWork(connection).clock_correction(), self._database.time_of_day(connection)

    def back_up(self, location: str) -> None:
        self._require_race(self.has_race)
        self._database.back_up(Path(location))

    def copy_to(self, other: Self) -> None:
        self._require_race(self.has_race)
        with self._database.reading() as source, other._founding() as target:
            copy_rows(source, target, TABLES.sorted_tables)

    def restore_from(self, backup: Self) -> None:
        kept = (CHANGES, RACE_DAY, LOG, GUNS, CROSSINGS)
        tables = [each for each in TABLES.sorted_tables if each not in kept]
        with backup._database.reading() as source, self._database.writing() as target:
            revision = SqlWork(next_revision(target)).revision
            copy_rows(source, target, tables)
            # So that every desk reads them again, and an edit begun before this is caught.
            for table in (each for each in tables if "revision" in each.c):
                target.execute(table.update().values(revision=revision))

    @contextmanager
    def _founding(self) -> Iterator[sql.Connection]:
        with self._database.writing() as connection:
            if (name := _name_of_race(connection)) is not None:
                raise ClubroomError(
                    f"{self} holds a race already: {name}.", "Open it, or choose another place."
                )
            yield connection

    def _require_race(self, is_there: bool) -> None:
        if not is_there:
            raise ClubroomError(
                f"There is no race at {self}.",
                "Check its name, or make one with New race or “clubroom race init”.",
            )


def _name_of_race(connection: sql.Connection) -> str | None:
    name: str | None = connection.scalar(sql.select(RACES.c.name))
    return name
