"""Telling a file's records from its titles, notes, totals and empty slots."""

import re
from collections.abc import Mapping, Sequence

from clubroom.common.domain.cancellation import cancellable
from clubroom.common.domain.text import quoted
from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.headings import comparable
from clubroom.common.imports.layout import Layout
from clubroom.common.imports.report import ImportReport
from clubroom.common.imports.sheet import Sheet, SheetRow
from clubroom.common.imports.subject import Vocabulary
from clubroom.common.imports.value_kinds import ValueKind, is_capitalised, kind_of
from clubroom.common.parsing.forms import stands_for_a_blank

# These two are completed with the words of one sort of list.
_TOTAL = r"\s*(?:(?:grand |sub[- ]?)?totals?|average)\b(?: (?:amount|paid|due|{}))?[-:= £$€0-9.,]*"
# A run of words that no name is made of, as in "End of list".
_TITLE = r"(?:\W*(?:list|end|of|notes?|page|[0-9]+|{})\b)+\W*"
# Words that make a lone cell a sentence, as in "Paid so far", where "Maria dos Santos" is none.
_SENTENCE = re.compile(
    r"""
      [ ] (?: so | the | to | and | are | is | was | were | see | by | for | on | in | at | not
            | all | as | from | per | will | be | only | with | this | here | below | above
      ) \b(?!['’-])
    | [:!] | \A\W*(?:please|note|nb)\b
    """,
    re.VERBOSE,
)
_PLACEHOLDERS = {"tbc", "tba", "tbd", "spare", "vacant", "reserved", "unassigned", "empty"}
_LONGEST_TITLE = 60
# One row that has only a key has lost its name. Several are a sheet with keys to spare.
_FEWEST_SPARE_KEYS = 2


class RecordFinder:
    """The step of an import that judges each row by what is in it, wherever it stands.

    It goes by the `Vocabulary` of the sort of list. Whatever is left out is reported.
    """

    def __init__(
        self,
        sheet: Sheet,
        layout: Layout,
        fields: Sequence[ImportField],
        vocabulary: Vocabulary,
    ) -> None:
        self._sheet = sheet
        self._vocabulary = vocabulary
        self._name_fields = vocabulary.name_fields
        self._total = re.compile(_TOTAL.format(vocabulary.total_words), re.IGNORECASE)
        self._title = re.compile(_TITLE.format(vocabulary.title_words), re.IGNORECASE)
        by_name = {field.name: field for field in fields}
        self._fields = {n: by_name[name] for n, name in enumerate(layout) if name in by_name}
        self._needs_a_name = any(name in self._name_fields for name in layout)
        self._headings = [comparable(heading) for heading in sheet.headings]
        counts = sorted(len(self._filled(cells)) for _, cells in sheet.sample_rows)
        self._usual_count = counts[len(counts) // 2] if counts else 0

    def records(self, report: ImportReport) -> list[SheetRow]:
        """List the rows that are about someone, and leave the others out in the report."""
        doubtful = self._doubtful_rows()
        spare_keys = [line for line, cells in cancellable(doubtful) if self._is_only_a_key(cells)]
        if len(spare_keys) >= _FEWEST_SPARE_KEYS:
            for line in spare_keys:
                report.leave_out(line, "an empty slot")
        for line, cells in cancellable(doubtful):
            self._judge(line, cells, report)
        if not report.left_out:
            return list(self._sheet.rows)
        return [row for row in self._sheet.rows if row[0] not in report.left_out]

    def _judge(self, line: int, cells: Sequence[str], report: ImportReport) -> None:
        """Leave a row out if it is about nobody, and note anything that the user should check."""
        filled = self._filled(cells)
        first = next((cell.strip() for cell in cells if cell.strip()), "")
        if self._repeats_the_headings(filled):
            report.leave_out(line, "the headings again")
        elif any(map(self._total.fullmatch, [first, *self._names_in(filled)])):
            report.leave_out(line, f"a total, {quoted(first)}")
        elif self._is_an_empty_slot(filled):
            report.leave_out(line, "an empty slot")
        elif self._is_a_title_or_note(cells, filled):
            report.leave_out(line, f"a title or a note, {quoted(first)}")
            if re.search(self._vocabulary.doubtful_title_words, first, re.IGNORECASE):
                report.note(line, "The rows under this title were imported. Check them.")
        elif self._is_a_lone_name(filled):
            (name,) = filled.values()
            advice = f"Check that it is a {self._vocabulary.record_noun}."
            report.note(line, f"{quoted(name)} has no other details. {advice}")

    def _doubtful_rows(self) -> Sequence[SheetRow]:
        """Pass over the rows that have a name and a key in figures, since judging all is slow."""
        positions = {field.name: position for position, field in self._fields.items()}
        if self._vocabulary.key_field not in positions:
            return self._sheet.rows
        key = positions[self._vocabulary.key_field]
        name = next((positions[each] for each in self._name_fields if each in positions), key)
        return [
            (line, cells)
            for line, cells in self._sheet.rows
            if not (cells[key].isdigit() and cells[name].strip())
            or cells[name].lower() in _PLACEHOLDERS
            or (not cells[0].isdigit() and self._total.match(cells[0]))
        ]

    def _is_an_empty_slot(self, filled: Mapping[int, str]) -> bool:
        """Whether a row fills only what a slot may, or has only "TBC" or the like for a name."""
        fields = {self._fields[position].name for position in filled}
        if fields and fields <= set(self._vocabulary.slot_fields):
            return True
        names = {name.lower() for name in self._names_in(filled)}
        return bool(names) and names <= _PLACEHOLDERS

    def _is_a_title_or_note(self, cells: Sequence[str], filled: Mapping[int, str]) -> bool:
        if not filled:
            return True
        if len(filled) == 1:
            ((position, text),) = filled.items()
            if self._is_a_note(position, text):
                return True
        fields = {self._fields[position].name for position in filled}
        names_nobody = fields.isdisjoint(
            (*self._name_fields, self._vocabulary.key_field, *self._vocabulary.identifying_fields)
        )
        return names_nobody and self._opens_as_a_note(cells)

    def _repeats_the_headings(self, filled: Mapping[int, str]) -> bool:
        same = [n for n, text in filled.items() if comparable(text) == self._headings[n]]
        return len(same) > 1 and 2 * len(same) > len(filled)

    def _is_a_note(self, position: int, text: str) -> bool:
        """Whether a row's only cell is words about the file, and no value of its column."""
        field = self._fields[position]
        may_be_a_title = len(self._sheet.rows) > 1 and len(text) <= _LONGEST_TITLE
        is_a_title = may_be_a_title and self._title.fullmatch(text)
        if field.name in self._name_fields:
            is_a_sentence = bool(_SENTENCE.search(text))
            return bool(is_a_title) or (is_a_sentence and self._usual_count > 1)
        is_words = kind_of(text) in (ValueKind.TEXT, ValueKind.NAME) and not text[0].isdigit()
        return (is_words or bool(is_a_title)) and not field.is_fitted_by([text])

    def _opens_as_a_note(self, cells: Sequence[str]) -> bool:
        """Whether a row begins with a sentence in a column that is ignored, and has no time."""
        opens_with_words = 0 not in self._fields and kind_of(cells[0]) is ValueKind.TEXT
        has_a_time = any(kind_of(cells[position]) is ValueKind.TIME for position in self._fields)
        return opens_with_words and bool(_SENTENCE.search(cells[0])) and not has_a_time

    def _is_only_a_key(self, cells: Sequence[str]) -> bool:
        names = [self._fields[position].name for position in self._filled(cells)]
        return self._needs_a_name and names == [self._vocabulary.key_field]

    def _is_a_lone_name(self, filled: Mapping[int, str]) -> bool:
        """Whether a row has only a name, which is rare in this file or is not written as one."""
        if len(filled) != 1 or not self._names_in(filled) or self._usual_count == 1:
            return False
        (name,) = filled.values()
        is_odd = not is_capitalised(name) or (name.isupper() and len(name) > 1)
        return self._usual_count > 2 or is_odd

    def _names_in(self, filled: Mapping[int, str]) -> list[str]:
        return [text for n, text in filled.items() if self._fields[n].name in self._name_fields]

    def _filled(self, cells: Sequence[str]) -> dict[int, str]:
        """Give a row's cells that fill a field, by their positions."""
        texts = {position: cells[position].strip() for position in self._fields}
        return {n: text for n, text in texts.items() if text and not stands_for_a_blank(text)}
