"""The checks that several of a race's imports make on a file's parsed lines."""

from collections.abc import Iterable

from clubroom.common.domain.columns import display_text
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted
from clubroom.common.imports.lines import ParsedLine, ParsedLines
from clubroom.common.imports.report import ImportReport
from clubroom.common.parsing.forms import read_text
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.record import OverwrittenField, PartialText


def take_out_cancelled(lines: ParsedLines, report: ImportReport) -> ParsedLines:
    """Remove the lines that a column calls off, as with "Refunded", and return them."""
    cancelled: ParsedLines = {}
    if "entry_status" not in report.fields_in_file and "is_cancelled" not in report.fields_in_file:
        return cancelled
    for line, given in list(lines.items()):
        if words := given.get("entry_status") or given.get("is_cancelled"):
            who = name_in(given)
            report.leave_out(line, f"{quoted(words)}: {who}" if who else quoted(words))
            cancelled[line] = lines.pop(line)
    return cancelled


def name_in(given: ParsedLine) -> str:
    """Give the name in a line whose parts have not been joined yet, or "" if it has none."""
    parts = [given[part] for part in ("first_name", "last_name") if part in given]
    whole: str = given.get("name") or given.get("sponsor") or ""
    return " ".join(parts) if len(parts) == 2 or not whole else whole


def join_names(lines: ParsedLines, report: ImportReport, name_field: str = "name") -> None:
    """Leave each line with one whole name, whether it came in one column or in several.

    A line that has no name at all is refused.
    """
    for line, given in lines.items():
        first = given.pop("first_name", None)
        last = given.pop("last_name", None)
        if not (first or last):
            if name_field not in given and not report.is_refused(line):
                report.refuse(line, ClubroomError("The name is missing.", "Fill it in."))
            continue

        whole = given.get(name_field)
        if whole and first and last:
            if name_field != "name":
                continue  # Beside a "Sponsor" column, the two parts are the runner's name.
        elif whole:
            # "Name" beside "Surname" is the first name, unless it holds the surname already.
            first = first or whole
            last = last or whole
            if whole.startswith(first) and whole.endswith(last):
                continue

        name = f"{first} {last}" if first and last else PartialText(first or last)
        given[name_field] = name
        try:
            read_text(name)  # The two parts together may be too long.
        except ClubroomError as error:
            report.refuse(line, error)


def refuse_repeated_numbers(lines: ParsedLines, report: ImportReport) -> None:
    """Refuse each line whose race number is on an earlier line too."""
    first_line_with: dict[RaceNumber, int] = {}
    for line, given in lines.items():
        number = given.get("number")
        if number is None:
            continue
        first_line = first_line_with.setdefault(number, line)
        if first_line != line:
            cause = f"Number {number} is on line {first_line} too."
            report.refuse(line, ClubroomError(cause, "Change one, or remove it."))


def note_overwritten(
    report: ImportReport, line: int, owner: object, edits: Iterable[OverwrittenField]
) -> None:
    """Add a notice for each of the owner's details that was typed, and that a line replaced."""
    for edit in edits:
        detail = edit.field.removeprefix("race_").replace("_", " ")
        old = quoted(display_text(edit.typed) or "none")
        new = quoted(display_text(edit.imported) or "none")
        report.note(line, f"An edit was overwritten: {detail} of {owner} was {old}, and is {new}.")
