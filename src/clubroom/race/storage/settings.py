"""The race's own particulars and its print settings, in the database."""

from typing import Any
from uuid import uuid4

from clubroom.common.db.database import reports_damage
from clubroom.common.db.repository import SqlRepository
from clubroom.common.db.table_writer import PartsMapper, RowMapper
from clubroom.common.db.tables import Row
from clubroom.common.db.transaction import Transaction, stamp_of
from clubroom.race.model.events.event import Event
from clubroom.race.model.file_shape import FileShape
from clubroom.race.model.print_settings import PaperSize, PrintSettings
from clubroom.race.model.race import Race
from clubroom.race.storage.event_reader import read_events
from clubroom.race.storage.tables import (
    CHECKPOINTS,
    EVENTS,
    FILE_SHAPES,
    PRINT_SETTINGS,
    RACE_DAY,
    RACES,
)

# The table of file shapes has no column for the order of a file's dates. So that is stored as one
# more pair among the meanings, under a key that no real pair has: a blank cell has no meaning.
_DATE_ORDER_KEY = ""


class SqlSettingsRepository(SqlRepository):
    """The repository of the race itself, its events and how its papers are printed (R10)."""

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(
            transaction,
            {
                Race: RowMapper("race", RACES, _race_row),
                Event: RowMapper(
                    "event", EVENTS, _event_row, [PartsMapper(CHECKPOINTS, _checkpoint_rows)]
                ),
                PrintSettings: RowMapper("wording", PRINT_SETTINGS, _print_settings_row),
                FileShape: RowMapper("shape of file", FILE_SHAPES, _file_shape_row),
            },
        )

    @reports_damage
    def race(self) -> Race:
        row = self._transaction.only_row(RACES)
        first_event, *other_events = read_events(self._transaction).values()
        return Race(
            name=row.name,
            date=row.date,
            events=(first_event, *other_events),
            are_results_final=row.are_results_final,
            stamp=stamp_of(row),
        )

    @reports_damage
    def race_id(self) -> str:
        # It will name a folder, so anything but hexadecimal digits is refused.
        number = int(self._transaction.only_row(RACE_DAY).race_id, 16)
        return f"{number:032x}"

    @reports_damage
    def print_settings(self) -> PrintSettings:
        row = self._transaction.only_row(PRINT_SETTINGS)
        return PrintSettings(
            paper=PaperSize(row.paper),
            finisher_wording=row.finisher_wording,
            starter_wording=row.starter_wording,
            volunteer_wording=row.volunteer_wording,
            signatory=row.signatory,
            declaration=row.declaration,
            logo=row.logo,
            stamp=stamp_of(row),
        )

    @reports_damage
    def file_shapes(self) -> list[FileShape]:
        return [_file_shape(row) for row in self._transaction.rows(FILE_SHAPES)]

    def file_shape(self, shape: str) -> FileShape:
        return next((each for each in self.file_shapes() if each.shape == shape), FileShape(shape))


def _file_shape(row: Any) -> FileShape:
    columns = tuple((position, field) for position, field in row.columns)
    meanings = dict(row.meanings)
    date_order = meanings.pop(_DATE_ORDER_KEY, None)
    return FileShape(row.shape, columns, tuple(meanings.items()), date_order, stamp=stamp_of(row))


def _file_shape_row(shape: FileShape) -> Row:
    meanings = shape.meanings
    if shape.date_order:
        meanings += ((_DATE_ORDER_KEY, shape.date_order),)
    return {"shape": shape.shape, "columns": shape.columns, "meanings": meanings}


def _race_row(race: Race) -> Row:
    return {
        "name": race.name,
        "date": race.date,
        "are_results_final": race.are_results_final,
    }


def _event_row(event: Event) -> Row:
    return {
        "name": event.name,
        "distance": str(event.distance),
        "categories": str(event.categories),
        "minimum_age": event.minimum_age,
        "numbers": str(event.numbers) if event.numbers else None,
        "placed_by": event.placed_by.value,
        # A row's id would not do: after a restore it can be given to another event.
        "code": event.code or uuid4().hex,
    }


def _checkpoint_rows(event: Event) -> list[Row]:
    return [{"name": each.name, "distance": str(each.distance)} for each in event.checkpoints]


def _print_settings_row(settings: PrintSettings) -> Row:
    return {
        "paper": settings.paper.value,
        "finisher_wording": settings.finisher_wording,
        "starter_wording": settings.starter_wording,
        "volunteer_wording": settings.volunteer_wording,
        "signatory": settings.signatory,
        "declaration": settings.declaration,
        "logo": settings.logo,
    }
