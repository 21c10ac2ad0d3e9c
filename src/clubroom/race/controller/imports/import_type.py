"""What sets one type of import apart from the others."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from datetime import date

from clubroom.common.domain.progress import Progress
from clubroom.race.controller.imports.choices import ImportChoices
from clubroom.race.controller.imports.fields import ImportField
from clubroom.race.controller.imports.layout import Layout
from clubroom.race.controller.imports.lines import ParsedLines
from clubroom.race.controller.imports.ports import Sheet
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.forms.notation import USUAL_NOTATION, Notation
from clubroom.race.model.race import Race


class ImportType(ABC):
    """One sort of file that can be imported, such as a list of runners or of times.

    It says which columns such a file can have, and what to do with its lines once they are read.
    `Importer` does the rest.
    """

    name: str  # What is imported, as the command and the dialog call it.
    choices: tuple[str, ...] = ()  # Which of the `ImportChoices` to offer, besides the file's own.
    # The fields whose columns are ignored, and refuse nothing, if several could be the one.
    fields_to_do_without: tuple[str, ...] = ()
    slot_fields: tuple[str, ...] = ()  # What a row may fill, and still be a place for nobody.
    keeps_columns = False  # Whether columns that fill no field can be kept, as a line's "extra".

    @property
    def field_names(self) -> list[str]:
        """The names of the fields, which are the same in any race."""
        return [field.name for field in self.fields(Race("", date.max), USUAL_NOTATION)]

    @abstractmethod
    def fields(self, race: Race, notation: Notation) -> Sequence[ImportField]:
        """Give the table of the fields that a column can fill."""

    def refine_layout(
        self,
        sheet: Sheet,
        layout: Layout,
        chosen: Collection[int],
        choices: ImportChoices,
        notices: list[str],
    ) -> Layout:
        """Correct a layout by what only this type knows, leaving the `chosen` positions alone."""
        return layout

    @abstractmethod
    def missing_fields(self, fields_in_file: Collection[str]) -> list[str]:
        """Name the fields that must have a column, and have none."""

    @abstractmethod
    def apply(
        self,
        work: UnitOfWork,
        lines: ParsedLines,
        choices: ImportChoices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        """Save what the lines say, or raise `FaultyFileError` if any line has been refused.

        Lines that are refused already are here too, with whatever of them could be read, so that
        their other faults can be reported in the same attempt. The lines may be changed in place.
        """
