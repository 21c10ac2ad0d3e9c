"""What sets one type of import apart from the others."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from datetime import date

from clubroom.common.domain.progress import Progress
from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.layout import Layout
from clubroom.common.imports.lines import ParsedLines
from clubroom.common.imports.report import ImportReport
from clubroom.common.imports.sheet import Sheet
from clubroom.common.imports.subject import ChoicePrompt, ImportSubject
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.controller.imports.kept_columns import WAYS_TO_KEEP
from clubroom.race.controller.imports.vocabulary import RACE_VOCABULARY
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.forms.notation import USUAL_NOTATION, Notation
from clubroom.race.model.race import Race


class ImportType(ABC):
    """One sort of file that can be imported, such as a list of runners or of times.

    It says which columns such a file can have, and what to do with its lines once they are read.
    `RaceImporter` does the rest.
    """

    name: str  # What is imported, as the command and the dialog call it.
    prompts: tuple[ChoicePrompt, ...] = ()  # Of the choices that it offers, besides the file's own.
    # The fields whose columns are ignored, and refuse nothing, if several could be the one.
    fields_to_do_without: tuple[str, ...] = ()
    slot_fields: tuple[str, ...] = ()  # What a row may fill, and still be a place for nobody.
    keeps_columns = False  # Whether columns that fill no field can be kept, as a line's "extra".

    @property
    def field_names(self) -> list[str]:
        """The names of the fields, which are the same in any race."""
        return [field.name for field in self.fields(Race("", date.max), USUAL_NOTATION)]

    @property
    def subject(self) -> ImportSubject:
        """Its description, for the steps, the dialog and the command that all imports share."""
        return ImportSubject(
            self.name,
            self.field_names,
            RACE_VOCABULARY._replace(slot_fields=self.slot_fields),
            self.prompts,
            meaning_example="K=F or 2=DNF",
            meaning_advice="For a runner, give their race number.",
            undo_advice="To take it back, choose Race → Undo the latest import.",
            ways_to_keep=WAYS_TO_KEEP if self.keeps_columns else (),
        )

    @abstractmethod
    def fields(self, race: Race, notation: Notation) -> Sequence[ImportField]:
        """Give the table of the fields that a column can fill."""

    def columns_known_in(self, race: Race, sheet: Sheet) -> dict[int, str]:
        """Give the fields, by position, of columns that are known by the race's own names."""
        return {}

    def refine_layout(
        self,
        sheet: Sheet,
        layout: Layout,
        chosen: Collection[int],
        choices: RaceImportChoices,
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
        choices: RaceImportChoices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        """Save what the lines say, or raise `FaultyFileError` if any line has been refused.

        Lines that are refused already are here too, with whatever of them could be read, so that
        their other faults can be reported in the same attempt. The lines may be changed in place.
        """
