"""Settling the order of the numbers, when two desks typed some without seeing each other's."""

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted, some_of
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.model.results.notices import Notice
from clubroom.race.model.timing.finish_line import FinishLine
from clubroom.race.model.timing.late_numbers import LateNumbers, first_late_numbers
from clubroom.race.model.timing.marks import Change, ChangeKind

_MOST_NAMED = 3


def late_number_notices(line: FinishLine) -> list[Notice]:
    """Make the notice that rows which were paired have changed, until a person has answered."""
    found = first_late_numbers(line)
    if found is None:
        return []
    return [
        Notice(
            "Numbers from two desks were merged late, and rows that were already paired have "
            f"changed: {_rows_of(found)} may have the wrong times.",
            "Say who finished first under Race → Repairs → Numbers from two desks.",
            command="line late-numbers",
        )
    ]


class NumberOrder:
    """The use cases that move late numbers below those they displaced, or leave them (R2).

    Either answer is a change in the log, so it reaches every desk and can be undone. It holds
    only for the numbers that were asked about, and any that came later are asked about next.
    """

    def __init__(self, session: FinishLineSession) -> None:
        self._session = session

    def question(self) -> str:
        """Say what has happened, or refuse if no numbers are in doubt."""
        found = self._in_doubt()
        late = some_of([bib.text for bib in found.late], _MOST_NAMED)
        displaced = some_of([bib.text for bib in found.displaced], _MOST_NAMED)
        return (
            f"In {_rows_of(found)}, the numbers from {found.late_desk} ({late}) are above those "
            f"from {found.displaced_desk} ({displaced}), because they were typed earlier. "
            "Did those runners finish earlier too?"
        )

    def keep(self) -> Change:
        """Accept the order in which the numbers were typed."""
        found = self._in_doubt()
        return self._session.record(
            f"Kept the order of the numbers in {_rows_of(found)}",
            kind=ChangeKind.ORDER_OF_NUMBERS,
            known_entries=found.last_serial,
        )

    def move_down(self) -> Change:
        """Put the late numbers below the displaced ones, which go back to their rows."""
        found = self._in_doubt()
        moved = found.moved_below(self._session.line.pairing().bibs)
        return self._session.record(
            f"Moved {counted(len(moved), 'number')} to the end of {_rows_of(found)}",
            removed=found.late,
            added=moved,
            kind=ChangeKind.ORDER_OF_NUMBERS,
            known_entries=found.last_serial,
        )

    def _in_doubt(self) -> LateNumbers:
        found = first_late_numbers(self._session.line)
        if found is None:
            raise ClubroomError("No late numbers have changed any rows.", "Nothing needs doing.")
        return found


def _rows_of(found: LateNumbers) -> str:
    return f"rows {found.rows[0] + 1} to {found.rows[-1] + 1}"
