"""A file as it would be imported, for the user to look over first."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.imports.choices import ImportChoices
from clubroom.race.controller.imports.fields import ImportField
from clubroom.race.controller.imports.layout import Layout
from clubroom.race.controller.imports.ports import Sheet
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.model.file_shape import FileShape


class ImportPreview(NamedTuple):
    """A file's rows, the field that each column would fill, and the fields to choose from.

    `choices` are the user's, with what is remembered of files of this `shape`. `notices` say what
    was guessed or remembered.
    """

    sheet: Sheet
    layout: Layout
    fields: Sequence[ImportField]
    shape: FileShape
    choices: ImportChoices
    notices: Sequence[str]


class ImportTrial(NamedTuple):
    """How an import would go, found by running it and taking it back.

    `fields` read the cells in the file's own notation. `refusal` is what would stop it.
    """

    preview: ImportPreview
    fields: Sequence[ImportField]
    report: ImportReport
    refusal: ClubroomError | None
