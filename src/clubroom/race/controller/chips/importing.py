"""The import of a list that says which chips belong to which race number."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted, some_of
from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.layout import Layout, sample_of
from clubroom.common.imports.lines import ParsedLines
from clubroom.common.imports.report import ImportReport
from clubroom.common.imports.sheet import Sheet
from clubroom.common.imports.value_kinds import mostly
from clubroom.common.parsing.forms import FormField
from clubroom.race.controller.imports import common_fields as common
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.controller.imports.import_type import ImportType
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.forms.chips import read_chip_code
from clubroom.race.forms.notation import Notation
from clubroom.race.model.chips.assignments import ChipAssignment
from clubroom.race.model.chips.read_fields import CHIP
from clubroom.race.model.chips.reads import chip_code
from clubroom.race.model.entries.numbers import RaceNumber, read_number
from clubroom.race.model.race import Race


def _is_a_chip(cell: str) -> bool:
    return CHIP.fullmatch(chip_code(cell)) is not None


_NUMBER = common.REQUIRED_NUMBER._replace(find=None)
# A chip is checked later, or the importer would spell out one that was rounded to 1.23457E+11.
_CHIP = ImportField(
    FormField("chip", "Chip", chip_code),
    headings="chip, chip id, chip number, chip no, chip code, chipcode, tag, tag id, tag number, "
    "tag no, tag code, transponder, transponder id, transponder code, rfid, epc",
    words="chip, tag, transponder, rfid, epc",
    never_with="time, second, spare, 2",
    fits=mostly(_is_a_chip),
)
_SECOND_CHIP = ImportField(
    FormField("second_chip", "Second chip", chip_code),
    headings="chip 2, second chip, spare chip, tag 2, second tag, transponder 2, rfid 2, epc 2",
)


class ChipImport(ImportType):
    """The import of numbers' chips (R2). A number may have several lines, and a chip one number.

    `numbers_worn` is asked only to tell apart the two columns of a file with no headings.
    """

    name = "chips"

    def __init__(self, numbers_worn: Callable[[], Collection[RaceNumber]] = set) -> None:
        self._numbers_worn = numbers_worn

    def fields(self, race: Race, notation: Notation) -> Sequence[ImportField]:
        return [_NUMBER, _CHIP, _SECOND_CHIP]

    def refine_layout(
        self,
        sheet: Sheet,
        layout: Layout,
        chosen: Collection[int],
        choices: RaceImportChoices,
        notices: list[str],
    ) -> Layout:
        """In a file with no headings, take the likelier of two columns of codes as the number."""
        missing = self.missing_fields(layout)
        samples = {n: sample_of(sheet, n) for n in range(len(layout)) if n not in chosen}
        codes = [n for n, cells in samples.items() if mostly(_could_be_a_code)(cells)]
        if sheet.has_headings or not missing or len(codes) != len(missing):
            return layout
        worn = self._numbers_worn()
        codes.sort(key=lambda position: _likeness_to_numbers(samples[position], worn), reverse=True)
        guessed = dict(zip(codes, missing, strict=True))
        guesses = [f"column {n + 1} is the {field}" for n, field in sorted(guessed.items())]
        notices.append(f"It was guessed from their values that {some_of(guesses)}.")
        return [guessed.get(position, field) for position, field in enumerate(layout)]

    def missing_fields(self, fields_in_file: Collection[str]) -> list[str]:
        return [name for name in ("number", "chip") if name not in fields_in_file]

    def apply(
        self,
        work: UnitOfWork,
        lines: ParsedLines,
        choices: RaceImportChoices,
        report: ImportReport,
        progress: Progress,
    ) -> None:
        lines_by_chip = _first_lines_by_chip(lines, report)
        report.raise_if_faulty()
        on_record = {each.chip: each for each in work.chips.assignments()}
        to_save = []
        for chip, line in lines_by_chip.items():
            number = lines[line]["number"]
            before = on_record.get(chip)
            if before is None:
                to_save.append(ChipAssignment(chip, number, is_listed=True))
            elif before.number != number:
                report.note(line, f"Chip {chip} was number {before.number}’s, and is {number}’s.")
                to_save.append(replace(before, number=number, is_listed=True, until=None))
            elif not before.is_listed:
                to_save.append(replace(before, is_listed=True))
            report.count(is_new=before is None, is_changed=bool(before and before.number != number))
        work.chips.save_all(to_save, progress)
        with_chips = {each.number for each in on_record.values() if each.chip not in lines_by_chip}
        listed = {lines[line]["number"] for line in lines_by_chip.values()}
        _note_gaps(work.entries.numbers_worn(), listed, with_chips | listed, report)


def _likeness_to_numbers(
    cells: Sequence[str], worn: Collection[RaceNumber]
) -> tuple[bool, int, int]:
    """Rank a column: by being numbers at all, then by being entered ones, then by brevity."""
    numbers = [read_number(cell) for cell in cells if _NUMBER.can_read(cell)]
    entered = sum(number in worn for number in numbers)
    return 2 * len(numbers) > len(cells), entered, -sum(map(len, cells))


def _could_be_a_code(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and (_is_a_chip(cell) or _NUMBER.can_read(cell))


def _first_lines_by_chip(lines: ParsedLines, report: ImportReport) -> dict[str, int]:
    """Find the line that gives each chip its number, and refuse any that gives it another."""
    first_lines: dict[str, int] = {}
    for line, given in lines.items():
        if report.is_refused(line):
            continue
        codes = filter(None, (given.get("chip"), given.get("second_chip")))
        try:
            chips = list(map(read_chip_code, codes))
        except ClubroomError as error:
            report.refuse(line, error)
            continue
        if not chips:
            report.leave_out(line, "a number with no chip")
        others = [first_lines[chip] for chip in chips if chip in first_lines]
        if clashes := [other for other in others if lines[other]["number"] != given["number"]]:
            other = clashes[0]
            cause = f"This chip is given to number {lines[other]['number']} on line {other}."
            report.refuse(line, ClubroomError(cause, "A chip has one number. Correct one line."))
        else:
            for chip in chips:
                first_lines.setdefault(chip, line)
    return first_lines


def _note_gaps(
    entered: set[RaceNumber],
    listed: set[RaceNumber],
    with_chips: set[RaceNumber],
    report: ImportReport,
) -> None:
    if spare := sorted(listed - entered):
        have = counted(len(spare), "number has", "numbers have")
        report.notices.append(f"{have} no entry yet: {some_of(spare)}.")
    if without := sorted(entered - with_chips):
        have = counted(len(without), "runner has", "runners have")
        report.notices.append(f"{have} no chip: {some_of(without)}.")
