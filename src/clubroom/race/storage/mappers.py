"""Model objects as rows."""

from collections.abc import Mapping
from functools import partial
from types import MappingProxyType
from typing import Any

from sqlalchemy import Table

from clubroom.common.entity import Entity
from clubroom.common.shelf import Mapper, Row, key_of
from clubroom.race.model.charity import Charity, Handover
from clubroom.race.model.prizes import PrizeRules
from clubroom.race.model.race import Race
from clubroom.race.model.record import Record
from clubroom.race.model.runner import Runner
from clubroom.race.model.sponsorship import Pledge
from clubroom.race.model.stationery import Stationery
from clubroom.race.model.volunteer import Shift, Volunteer, VolunteerType
from clubroom.race.model.waves import Wave
from clubroom.race.storage import tables


def _record(record: Record[Any]) -> Row:
    row: Row = record.details._asdict()
    row["typed"] = " ".join(sorted(record.typed)) if record.typed else ""
    return row


def _attributes(table: Table, entity: Entity) -> Row:
    return {name: getattr(entity, name) for name in set(table.c.keys()) - {"id", "revision"}}


def _race(race: Race) -> Row:
    return _attributes(tables.RACES, race) | {"bands": str(race.bands)}


def _wave(wave: Wave) -> Row:
    return {name: value and str(value) for name, value in _attributes(tables.WAVES, wave).items()}


def _charity(charity: Charity) -> Row:
    return {"name": charity.name, "other_spellings": charity.other_spellings}


def _runner(runner: Runner) -> Row:
    row = _record(runner)
    row["prefix"], row["digits"] = row.pop("number")
    # The driver is slow to see that these are text.
    row["sex"], row["race_class"] = row["sex"] and str(row["sex"]), str(row["race_class"])
    row["is_checked_in"] = runner.is_checked_in
    row["charity"] = row["charity"] and key_of(row["charity"])
    return row


def _outcome(runner: Runner) -> Row:
    time, chip_time, reason, miles, source, order = runner.outcome
    return {
        "runner": key_of(runner),
        "milliseconds": time and time.milliseconds,
        "chip_milliseconds": chip_time and chip_time.milliseconds,
        "reason": reason,
        "miles": None if miles is None else str(miles),
        "source": source and str(source),
        "sequence": order,
    }


def _pledge(pledge: Pledge) -> Row:
    return _record(pledge) | {
        "runner": key_of(pledge.runner),
        "amount": pledge.details.amount.pence,
    }


def _payments(pledge: Pledge) -> list[Row]:
    return [each._asdict() | {"amount": each.amount.pence} for each in pledge.payments]


def _handover(handover: Handover) -> Row:
    return {
        "charity": key_of(handover.charity),
        "amount": handover.amount.pence,
        "date": handover.date,
        "note": handover.note,
    }


def _roles(volunteer: Volunteer) -> list[Row]:
    return [{"type": key_of(each)} for each in volunteer.roles]


def _shift(shift: Shift) -> Row:
    return {
        "type": key_of(shift.type),
        "place": shift.place,
        "starts": shift.start,
        "ends": shift.end,
        "needed": shift.needed,
    }


def _crew(shift: Shift) -> list[Row]:
    return [{"volunteer": key_of(each)} for each in shift.crew]


OUTCOMES = Mapper("time", tables.OUTCOMES, _outcome)
MAPPERS: Mapping[type, Mapper[Any]] = MappingProxyType(
    {
        Race: Mapper("race", tables.RACES, _race),
        Stationery: Mapper("wording", tables.STATIONERY, partial(_attributes, tables.STATIONERY)),
        PrizeRules: Mapper(
            "prize list", tables.PRIZE_RULES, partial(_attributes, tables.PRIZE_RULES)
        ),
        Wave: Mapper("wave", tables.WAVES, _wave),
        Charity: Mapper("charity", tables.CHARITIES, _charity),
        Handover: Mapper("handover", tables.HANDOVERS, _handover),
        Runner: Mapper("runner", tables.RUNNERS, _runner),
        Pledge: Mapper("pledge", tables.PLEDGES, _pledge, tables.PAYMENTS, _payments),
        VolunteerType: Mapper("type", tables.VOLUNTEER_TYPES, lambda each: {"name": each.name}),
        Volunteer: Mapper("volunteer", tables.VOLUNTEERS, _record, tables.ROLES, _roles),
        Shift: Mapper("shift", tables.SHIFTS, _shift, tables.CREWS, _crew),
    }
)
