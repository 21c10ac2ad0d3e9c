"""The working out of whether a file's dates put the day, the month or the year first."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.dates import age_on
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted, searchable
from clubroom.common.imports.layout import Layout, sample_of
from clubroom.common.imports.report import FileWideError, ImportReport
from clubroom.common.imports.sheet import Sheet
from clubroom.common.imports.value_kinds import ValueKind, mostly_of
from clubroom.common.parsing.dates import proves_month_first, proves_year_first
from clubroom.race.forms.notation import DateOrder, Notation
from clubroom.race.model.entries.runner import Runner

# A date such as 03/04/1990, which is another if it is read the other way.
_TWO_WAY_DATE = re.compile(r"\s*0?([1-9]|1[0-2])[-/. ]0?(?!\1[-/. ])(?:[1-9]|1[0-2])[-/. ][0-9]{2}")
_SHORT_YEAR_FIRST = re.compile(r"(?<!y)yy[-/.]mm[-/.]dd", re.IGNORECASE)
_ORDER_IN_A_HEADING = {
    DateOrder.YEAR_FIRST: re.compile(r"yy[-/.]mm[-/.]dd", re.IGNORECASE),
    DateOrder.MONTH_FIRST: re.compile(r"mm[-/.]dd", re.IGNORECASE),
    DateOrder.DAY_FIRST: re.compile(r"dd[-/.]mm", re.IGNORECASE),
}


class _Evidence(NamedTuple):
    """A sign of one order, with words that say what it is, and any line that it is on."""

    order: DateOrder
    words: str
    line: int = 0


class EarlierDates(NamedTuple):
    """What a race knows already that bears on a file's dates."""

    last_order: DateOrder | None  # That of the last file with the same headings.
    read_runners: Callable[[], Sequence[Runner]]  # It is slow, and seldom needed.


class DateOrderFinder:
    """The step of an import that weighs all of a file's evidence for its dates' order.

    `columns` are those whose dates are imported. The user is told what decided it, or that
    nothing did. Evidence that contradicts itself refuses the file.
    """

    def __init__(
        self,
        sheet: Sheet,
        layout: Layout,
        columns: Sequence[int],
        race_day: date,
        earlier: EarlierDates,
        report: ImportReport,
    ) -> None:
        self._sheet = sheet
        self._layout = layout
        self._columns = columns
        self._race_day = race_day
        self._earlier = earlier
        self._report = report
        self._first_lines = self._first_lines_in(columns)

    def find(self) -> DateOrder | None:
        """Go by a heading of yy-mm-dd, the dates themselves, their heading, and then the rest.

        What the race knows already comes last. Give None if nothing shows the order.
        """
        from_heading = self._from_headings()
        # 15-06-25 would seem to prove that the day comes first.
        if any(_SHORT_YEAR_FIRST.search(self._sheet.headings[each]) for each in self._columns):
            return self._announce(_Evidence(DateOrder.YEAR_FIRST, "the heading"))
        if year_first := self._dates_where(proves_year_first):
            if from_heading and from_heading[0].order is DateOrder.YEAR_FIRST:
                return self._announce(from_heading[0])
            if 4 * len(year_first) > len(self._dates_where(str.strip)):  # A few are only slips.
                line, text = min(year_first)
                return self._refuse(line, f"{quoted(text)} seems to have its year first.")
        if own := self._proofs_among(self._first_lines):
            return self._settle_by_own_dates(own)

        two_way = self._dates_where(_TWO_WAY_DATE.match)
        if not two_way:
            return None
        line, text = min(two_way)
        evidence = from_heading or self._from_other_columns() + self._from_ages()
        evidence = evidence or self._from_runners_on_record() + self._from_last_file()
        if not evidence:
            self._report.notices.append(
                f"Dates such as {quoted(text)} were assumed to be day first, as nothing shows."
            )
            return None
        for other in evidence:
            if other.order is not evidence[0].order:
                signs = [
                    f"{_in_words(each.order)} by {each.words}" for each in (evidence[0], other)
                ]
                return self._refuse(line, f"{quoted(text)} is {signs[0]}, but {signs[1]}.")
        return self._announce(evidence[0])

    def _dates_where(self, test: Callable[[str], object]) -> list[tuple[int, str]]:
        return [(line, text) for text, line in self._first_lines.items() if test(text)]

    def _settle_by_own_dates(self, proofs: Sequence[_Evidence]) -> DateOrder:
        if len(proofs) > 1:
            month_first, day_first = proofs
            cause = f"{month_first.words} is month first, but {day_first.words} is day first."
            return self._refuse(month_first.line, cause)
        (proof,) = proofs
        return proof.order if proof.order is DateOrder.DAY_FIRST else self._announce(proof)

    def _announce(self, evidence: _Evidence) -> DateOrder:
        order = _in_words(evidence.order)
        self._report.notices.append(f"Dates were read {order}, going by {evidence.words}.")
        return evidence.order

    def _refuse(self, line: int, cause: str) -> DateOrder:
        error = FileWideError(cause, "Write all the dates in one plain way.", "dates")
        self._report.refuse(line, error)
        return DateOrder.DAY_FIRST

    def _from_headings(self) -> list[_Evidence]:
        for column in self._columns:
            for order, pattern in _ORDER_IN_A_HEADING.items():
                if pattern.search(self._sheet.headings[column]):
                    return [_Evidence(order, f"the heading {self._sheet.title_of(column)}")]
        return []

    def _from_other_columns(self) -> list[_Evidence]:
        holds_dates = mostly_of(ValueKind.DATE)
        others = [
            column
            for column in range(len(self._layout))
            if column not in self._columns and holds_dates(sample_of(self._sheet, column))
        ]
        return self._proofs_among(self._first_lines_in(others))

    def _from_ages(self) -> list[_Evidence]:
        """Find whether the ages on race day agree with the birth dates in only one order."""
        if "age" not in self._layout or "birth_date" not in self._layout:
            return []
        age, born = self._layout.index("age"), self._layout.index("birth_date")
        fitting = {DateOrder.DAY_FIRST, DateOrder.MONTH_FIRST}
        for _, cells in self._sheet.sample_rows:
            with suppress(ClubroomError, ValueError):
                stated = int(cells[age])
                fitting = {each for each in fitting if self._age_by(cells[born], each) == stated}
        return [_Evidence(order, "the ages") for order in fitting] if len(fitting) == 1 else []

    def _from_runners_on_record(self) -> list[_Evidence]:
        """Find each order in which alone some line repeats its runner's birth date on record."""
        if "birth_date" not in self._layout:
            return []
        known = {
            (searchable(text), runner.details.birth_date): runner
            for runner in self._earlier.read_runners()
            for text in (runner.name, str(runner.number), runner.details.email)
            if text and runner.details.birth_date
        }
        if not known:
            return []
        found: dict[DateOrder, Runner] = {}
        for _, cells in self._sheet.rows:
            row = dict(zip(self._layout, cells, strict=False))
            whole_name = f"{row.get('first_name', '')} {row.get('last_name', '')}"
            texts = [whole_name, *(row.get(field, "") for field in ("name", "number", "email"))]
            fitting = {
                order: known[searchable(text), day]
                for order, day in self._readings_of(row["birth_date"]).items()
                for text in texts
                if (searchable(text), day) in known
            }
            if len(fitting) == 1:
                found = fitting | found
        return [_Evidence(order, f"the birth date of {found[order]}") for order in sorted(found)]

    def _readings_of(self, text: str) -> dict[DateOrder, date]:
        """Read a date both ways, if it is one that can be."""
        with suppress(ClubroomError):
            if _TWO_WAY_DATE.match(text):
                return {
                    order: Notation(order).read_date(text.strip(), before=self._race_day)
                    for order in (DateOrder.DAY_FIRST, DateOrder.MONTH_FIRST)
                }
        return {}

    def _from_last_file(self) -> list[_Evidence]:
        order = self._earlier.last_order
        return [_Evidence(order, "the last file like this")] if order else []

    def _age_by(self, text: str, order: DateOrder) -> int:
        born = Notation(order).read_date(text.strip(), before=self._race_day)
        return age_on(self._race_day, born)

    def _first_lines_in(self, columns: Sequence[int]) -> dict[str, int]:
        """Map each text in these columns to the first line that has it."""
        # From the bottom up, so that an earlier line replaces a later one.
        rows = self._sheet.rows
        return {cells[column]: line for column in columns for line, cells in reversed(rows)}

    def _proofs_among(self, first_lines: dict[str, int]) -> list[_Evidence]:
        """Find the first date that can only be month first, and the first only day first."""
        found: dict[bool | None, list[tuple[int, str]]] = {True: [], False: [], None: []}
        for text, line in first_lines.items():
            found[proves_month_first(text)].append((line, text))
        proofs = []
        for verdict, order in ((True, DateOrder.MONTH_FIRST), (False, DateOrder.DAY_FIRST)):
            if found[verdict]:
                line, text = min(found[verdict])
                proofs.append(_Evidence(order, f"{quoted(text)} on line {line}", line))
        return proofs


def _in_words(order: DateOrder) -> str:
    return order.replace("-", " ")
