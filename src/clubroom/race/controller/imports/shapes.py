"""The remembering of what the user said of one file, for the next with the same columns (R1)."""

import hashlib

from clubroom.common.domain.text import quoted, searchable, some_of
from clubroom.race.controller.imports.choices import ImportChoices
from clubroom.race.controller.imports.headings import comparable
from clubroom.race.controller.imports.layout import WAYS_TO_KEEP, sample_of
from clubroom.race.controller.imports.ports import Sheet
from clubroom.race.controller.imports.value_kinds import usual_kind_of
from clubroom.race.controller.repositories.settings import SettingsRepository
from clubroom.race.model.file_shape import FileShape

# The last column of a file of faulty rows, which is no part of its shape.
FAULT_HEADING = "Fault to mend"


def shape_of(sheet: Sheet, type_name: str) -> str:
    """Sum up a sheet's headings or, if it has none, the kinds of value in its columns."""
    if sheet.has_headings:
        parts = [comparable(heading) for heading in sheet.headings if heading != FAULT_HEADING]
    else:
        parts = [usual_kind_of(sample_of(sheet, n)) for n in range(len(sheet.headings))]
    # A digest, since a first row that was mistaken for headings may hold personal details.
    return f"{type_name} {hashlib.sha256(repr(list(map(str, parts))).encode()).hexdigest()}"


def with_remembered(choices: ImportChoices, shape: FileShape) -> ImportChoices:
    """Add what is remembered to the user's choices, which outweigh it."""
    if choices.forget:
        return choices
    merged = shape.with_answers(choices.columns, choices.meanings)
    remembered = (searchable(each[0]) for each in merged.meanings if each not in choices.meanings)
    return choices._replace(
        columns=merged.columns, meanings=merged.meanings, remembered_values=frozenset(remembered)
    )


def notes_on_remembered(sheet: Sheet, given: ImportChoices, merged: ImportChoices) -> list[str]:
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


def remember(settings: SettingsRepository, name: str, choices: ImportChoices) -> None:
    """Store all the choices about a shape's columns and values, in place of any earlier ones."""
    before = settings.file_shape(name)
    # The race knows its kept columns by their headings, in a file of any shape.
    columns = [each for each in choices.columns if each[1] not in WAYS_TO_KEEP]
    after = FileShape(name, stamp=before.stamp).with_answers(columns, choices.meanings)
    if (after.columns, after.meanings) != (before.columns, before.meanings):
        settings.save(after)
