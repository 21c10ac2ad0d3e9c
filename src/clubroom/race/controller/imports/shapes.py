"""Remembering what the user said of one file, for the next with the same columns (R1)."""

from collections.abc import Sequence
from dataclasses import replace

from clubroom.common.domain.text import quoted, searchable, some_of
from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.sheet import Sheet
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.controller.imports.kept_columns import KEPT, KEPT_AS_MEDICAL
from clubroom.race.controller.repositories.settings import SettingsRepository
from clubroom.race.model.file_shape import FileShape


def with_remembered(
    choices: RaceImportChoices, shape: FileShape, fields: Sequence[ImportField]
) -> RaceImportChoices:
    """Add what is remembered to the user's choices, which outweigh it."""
    if choices.forget:
        return choices
    repeatable = [field.name for field in fields if field.is_repeatable]
    merged = shape.with_answers(choices.columns, choices.meanings, repeatable)
    remembered = [
        searchable(value)
        for value, meaning in merged.meanings
        if (value, meaning) not in choices.meanings
    ]
    return replace(
        choices,
        columns=merged.columns,
        meanings=merged.meanings,
        remembered_values=frozenset(remembered),
    )


def notes_on_remembered(
    sheet: Sheet, given: RaceImportChoices, merged: RaceImportChoices
) -> list[str]:
    """Say which of the `merged` choices the user has not `given` this time."""
    answers = [
        f"{sheet.title_of(position)} is {field.replace('_', ' ') or 'ignored'}"
        for position, field in merged.columns
        if (position, field) not in given.columns and position < len(sheet.headings)
    ]
    answers += [
        f"{quoted(value)} means {quoted(meaning) if meaning else 'nothing'}"
        for value, meaning in merged.meanings
        if (value, meaning) not in given.meanings
    ]
    return [f"As was said of a file like this, {some_of(answers, 20)}."] if answers else []


def remember(
    settings: SettingsRepository, name: str, choices: RaceImportChoices, date_order: str | None
) -> None:
    """Store all the choices about a shape's columns and values, in place of any earlier ones.

    The order of its dates is stored too, if this file's is known.
    """
    before = settings.file_shape(name)
    # The race knows its kept columns by their headings, in a file of any shape.
    columns = [
        (position, field)
        for position, field in choices.columns
        if field not in (KEPT, KEPT_AS_MEDICAL)
    ]
    if not (date_order or choices.forget):
        date_order = before.date_order
    after = FileShape(name, date_order=date_order, stamp=before.stamp)
    after = after.with_answers(columns, choices.meanings)
    is_answered_anew = (after.columns, after.meanings) != (before.columns, before.meanings)
    if is_answered_anew or date_order != before.date_order:
        settings.save(after)
