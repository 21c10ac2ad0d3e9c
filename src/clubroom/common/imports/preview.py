"""A file as it would be imported, for the user to look over first."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.imports.choices import Choices
from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.layout import Layout
from clubroom.common.imports.report import ImportReport
from clubroom.common.imports.sheet import Sheet


class ImportPreview(NamedTuple, Generic[Choices]):
    """A file's rows, the field that each column would fill, and the fields to choose from.

    `choices` are the user's, with anything that is remembered of files like it. `notices` say what
    was guessed or remembered.
    """

    sheet: Sheet
    layout: Layout
    fields: Sequence[ImportField]
    choices: Choices
    notices: Sequence[str]
    is_remembered: bool = False  # Whether answers are stored for files like it.


class ImportTrial(NamedTuple):
    """How an import would go, found by running it and taking it back.

    `refusal` is what would stop it.
    """

    preview: ImportPreview[Any]
    report: ImportReport
    refusal: ClubroomError | None
