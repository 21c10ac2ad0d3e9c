"""Phrases about entries that the window and the commands share."""

from collections.abc import Sequence

from clubroom.race.model.entries.collection_tables import CollectionTable
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.model.entries.number_ranges import warnings_on_the_number
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.race import Race


def warnings_on_entering(race: Race, runner: Runner) -> list[str]:
    """List warnings if a new runner's number is another event's, or has a time already."""
    warnings = warnings_on_the_number(race, runner)
    if runner.outcome.time:
        warnings.append(
            f"Number {runner.number} has crossed the finish line already, "
            f"in {runner.outcome.time}. If that was not {runner.name}, give them another number."
        )
    return warnings


def news_of_correcting(before: Runner, after: Runner) -> str:
    """Say that an entry was saved, and that the runner has moved if they have."""
    if after.event.is_same(before.event):
        return f"Saved {after}."
    return f"Saved {after}, who has moved from {before.event} to {after.event}."


def warnings_on_moving(race: Race, before: Runner, after: Runner) -> list[str]:
    """List what a runner who has moved to another event has brought along, and may not want."""
    if after.event.is_same(before.event):
        return []
    warnings = warnings_on_the_number(race, after)
    if after.outcome.time:
        warnings.append(
            f"{after.name} has a time, {after.outcome.time}, which now counts in {after.event}."
        )
    elif before.outcome.time:
        warnings.append(
            f"{after.name} had a time, {before.outcome.time}, and has none from the start of "
            f"{after.event}. Check that start, or move them back."
        )
    return warnings


def warnings_on_sharing(tables: Sequence[CollectionTable], table_count: int) -> list[str]:
    """List a warning if the runners could not be shared among as many tables as were asked for."""
    if not tables or len(tables) == table_count:
        return []
    return [
        f"The surnames have too few initials for {table_count} tables, so they fill {len(tables)}."
    ]


def news_of_keeping(column: ExtraColumn) -> str:
    """Say that a column is kept, and where it shows."""
    if column.is_medical:
        return f"{column} is kept as medical, so it shows beside emergency contacts."
    return f"{column} is kept, and is not medical."
