"""The working out of which column of a file holds which field, by its heading and its values."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.text import counted, listed, quoted
from clubroom.common.imports.choices import ImportChoices
from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.headings import (
    HeadingMatch,
    HeadingRecogniser,
    Likeness,
    comparable,
    has_any_word,
    is_ruled_out,
)
from clubroom.common.imports.sheet import FAULT_HEADING, Sheet
from clubroom.common.imports.value_kinds import usual_kind_of
from clubroom.common.parsing.forms import stands_for_a_blank

# The name of the field that each column fills, from left to right, or "" for one that is ignored.
Layout = Sequence[str]

_MOST_HEADINGS_QUOTED = 20
# The words that head a column in which anything may be said of a row.
_REMARKS = "status, state, note, comment, remark, reason, result, type, info"


class _Claim(NamedTuple):
    """A column's claim to a field. Of two claims to one field, the lower is the better."""

    is_misfit: bool
    likeness: Likeness
    rank: int


class LayoutFinder:
    """The step of an import that gives each field to a column of one sheet.

    `chosen` has the user's own word on some columns, by their positions, and always stands.
    What the finder guesses or passes over, it says in `notices`.
    """

    def __init__(
        self, sheet: Sheet, recogniser: HeadingRecogniser, chosen: Mapping[int, str]
    ) -> None:
        self.notices: list[str] = []
        self._sheet = sheet
        self._recogniser = recogniser
        self._fields = recogniser.fields
        self._chosen = chosen
        self._layout = [chosen.get(position, "") for position in range(len(sheet.headings))]

    def find(self) -> Layout:
        """Lay out the sheet. Equally likely columns all get their field, for the user to choose."""
        if self._sheet.has_headings:
            self._place_by_headings()
        else:
            self._place_by_values()
        for field in self._fields:
            if field.is_deciding:
                self._place_by_deciding_cells(field)
        return self._layout

    def _place_by_headings(self) -> None:
        """Let each column claim the field that suits it, and each field take its best claim."""
        claims: dict[str, dict[int, _Claim]] = defaultdict(dict)
        passed_over: dict[str, int] = {}
        for position, heading in enumerate(self._sheet.headings):
            matches = [] if position in self._chosen else self._recogniser.matches(heading)
            if best := self._best_match(matches, position):
                match, is_misfit = best
                claims[match.field.name][position] = _Claim(is_misfit, match.likeness, match.rank)
            elif matches and matches[0].likeness is not Likeness.HAS_THE_WORDS:
                passed_over.setdefault(matches[0].field.name, position)

        for field in self._fields:
            for position in self._winners(field, claims[field.name]):
                self._layout[position] = field.name
            if (
                field.name in passed_over
                and field.name not in self._layout
                and not field.is_deciding
            ):
                self._note_passed_over(field, passed_over[field.name])

    def _best_match(
        self, matches: Sequence[HeadingMatch], position: int
    ) -> tuple[HeadingMatch, bool] | None:
        """Choose among what a column's heading may mean, and tell whether its values misfit."""
        cells = sample_of(self._sheet, position) if matches else []
        fitting = []
        misfitting = []
        for match in matches:
            if cells and match.field.is_fitted_by(cells):
                fitting.append(match)
            elif not match.needs_fitting_values:
                misfitting.append(match)
        if not (fitting or misfitting):
            return None
        best = min(
            fitting or misfitting,
            key=lambda each: (each.likeness, each.needs_fitting_values, -each.words_matched),
        )
        return best, bool(cells) and not fitting  # An empty column misfits nothing.

    def _winners(self, field: ImportField, claims: Mapping[int, _Claim]) -> list[int]:
        if field.is_repeatable:
            return list(claims)
        if not claims or field.name in self._chosen.values():
            return []
        best = min(claims.values())
        winners = [position for position, claim in claims.items() if claim == best]
        # "Home phone" beside "Work phone" is not worth stopping for.
        return winners[:1] if best.likeness is Likeness.HAS_THE_WORDS else winners

    def _note_passed_over(self, field: ImportField, position: int) -> None:
        if cells := sample_of(self._sheet, position):
            self.notices.append(
                f"{self._sheet.title_of(position)} was not taken for the "
                f"{field.noun}, as it holds values such as {quoted(cells[0])}."
            )

    def _place_by_values(self) -> None:
        samples = [sample_of(self._sheet, position) for position in range(len(self._layout))]
        guesses = []
        for field in self._fields:
            if field.find and field.name not in self._layout:
                free = [cells if self._is_free(n) else [] for n, cells in enumerate(samples)]
                if (position := field.find(free)) is not None:
                    self._layout[position] = field.name
                    guesses.append(f"column {position + 1} is the {field.noun}")
        if guesses:
            self.notices.append(f"It was guessed from their values that {listed(guesses)}.")

    def _place_by_deciding_cells(self, field: ImportField) -> None:
        """Give a field each spare column of remarks that has a deciding cell."""
        for position, heading in enumerate(self._sheet.headings):
            may_be_meant = not heading or has_any_word(heading, f"{_REMARKS}, {field.words}")
            is_open = self._is_free(position) and may_be_meant and not is_ruled_out(field, heading)
            if is_open and deciding_cell_in(self._sheet, position, field):
                self._layout[position] = field.name

    def _is_free(self, position: int) -> bool:
        return not self._layout[position] and position not in self._chosen


def chosen_columns(sheet: Sheet, choices: ImportChoices) -> dict[int, str]:
    """Give the user's word on columns, by position. A saved file's column of faults is ignored."""
    faults = {n: "" for n, heading in enumerate(sheet.headings) if heading == FAULT_HEADING}
    return faults | dict(choices.columns)


def sample_of(sheet: Sheet, position: int) -> list[str]:
    """List a column's cells from all down the sheet, without the blank ones."""
    cells = (cells[position].strip() for _, cells in sheet.sample_rows)
    return [cell for cell in cells if cell and not stands_for_a_blank(cell)]


def shape_of(sheet: Sheet, subject_name: str) -> str:
    """Make a sheet's shape: the key under which the user's answers about such files are kept.

    Sheets have one shape if they have the same headings or, with none, the same kinds of column.
    """
    if sheet.has_headings:
        parts = [comparable(heading) for heading in sheet.headings if heading != FAULT_HEADING]
    else:
        parts = [usual_kind_of(sample_of(sheet, n)) for n in range(len(sheet.headings))]
    # A digest, since a first row that was mistaken for headings may hold personal details.
    return f"{subject_name} {hashlib.sha256(repr(list(map(str, parts))).encode()).hexdigest()}"


def deciding_cell_in(sheet: Sheet, position: int, field: ImportField) -> str | None:
    """Find a cell in a column that would change its row's outcome, if the column filled a field."""
    texts = dict.fromkeys([cells[position] for _, cells in sheet.rows])
    return next(filter(field.is_deciding, texts), None) if field.is_deciding else None


def check_layout(
    layout: Layout, sheet: Sheet, missing_fields: Sequence[str], repeatable: Collection[str]
) -> None:
    """Refuse a layout in which a field that is needed has no column, or any field has several."""
    headings = sheet.headings
    if missing_fields:
        cause = f"No column was recognised as the {listed(list(map(_in_words, missing_fields)))}."
        if not sheet.has_headings:
            cause += " The file has no headings."
            raise AmbiguousInputError(cause, "Add a row of them.", "columns")
        found = ", ".join(quoted(text) for text in headings[:_MOST_HEADINGS_QUOTED] if text)
        remedy = "Rename one, or add a row of headings."
        raise AmbiguousInputError(f"{cause} The headings are {found}.", remedy, "columns")
    for field in layout:
        if field and field not in repeatable and layout.count(field) > 1:
            columns = [
                f"{column + 1} ({quoted(heading)})" if heading else str(column + 1)
                for column, heading in enumerate(headings)
                if layout[column] == field
            ]
            raise AmbiguousInputError(
                f"Columns {listed(columns)} could each be the {_in_words(field)}.",
                "Remove or rename one.",
                "columns",
            )


def position_of(column: str, headings: Sequence[str]) -> int:
    """Find the index of the column that a user names by its heading, or by its number from 1."""
    wanted = comparable(column)
    found = [index for index, heading in enumerate(headings) if comparable(heading) == wanted]
    if len(found) == 1:
        return found[0]
    remedy = "Check the heading, or give the column's number."
    if found:
        raise ClubroomError(f"Several columns are headed {quoted(column)}.", remedy)
    column_numbers = [str(index + 1) for index in range(len(headings))]
    if column not in column_numbers and column.isdecimal():
        cause = f"The file has only {counted(len(headings), 'column')}."
        raise ClubroomError(cause, "Count them from 1, and check what separates them.")
    if column not in column_numbers:
        raise ClubroomError(f"No column is headed {quoted(column)}.", remedy)
    return column_numbers.index(column)


def _in_words(field: str) -> str:
    return "ID" if field == "id" else field.replace("_", " ")
