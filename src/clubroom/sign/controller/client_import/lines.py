"""The making of one listed client from the cells of each line of a client book."""

from collections.abc import Sequence

from clubroom.common.domain.cancellation import cancellable
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted, searchable, some_of
from clubroom.common.imports.lines import ParsedLine, ParsedLines
from clubroom.common.imports.report import ImportReport
from clubroom.common.parsing.forms import read_text
from clubroom.sign.model.folding import folded
from clubroom.sign.model.selling.client_matching import ListedClient

_PHONE_FIELDS = ("phone", "mobile")


def listed_clients(lines: ParsedLines, report: ImportReport) -> dict[int, ListedClient]:
    """Give each line's client, by its number, and leave out repeats and any unlabelled total.

    Refused lines are among them, so that their clients in the book are not taken for another's.
    """
    _leave_out_a_bare_total(lines, report)
    _note_damaged_phones(lines, report)
    listed = {}
    for line, given in cancellable(lines.items()):
        listed[line] = _listed_client(given)
        try:
            _check(listed[line], given)
        except ClubroomError as error:
            if not report.is_refused(line):
                report.refuse(line, error)
    return _without_repeats(listed, report)


def _listed_client(given: ParsedLine) -> ListedClient:
    client_id = given["id"].as_read if "id" in given else ""
    address = ", ".join(given[field] for field in ("address", "town") if field in given)
    postcode = given.get("postcode", "")
    if searchable(postcode) not in searchable(address):
        address = f"{address}, {postcode}" if address else postcode
    phones = dict.fromkeys(given[field].as_read for field in _PHONE_FIELDS if field in given)
    phone = ", ".join(filter(None, phones))
    return ListedClient(client_id, _name_in(given), address, phone, given.get("credit"))


def _name_in(given: ParsedLine) -> str:
    """Make one name of a line's parts. A business is followed by its contact, in brackets."""
    name, first, last = (given.get(field, "") for field in ("name", "first_name", "last_name"))
    if name and last and not first and last not in name:
        name, first = "", name  # "Name" beside "Surname" is the first name.
    person = given.get("contact") or f"{first} {last}".strip()
    names: list[str] = []
    for each in (given.get("company", ""), name, person):
        if each and not any(
            f" {searchable(each)} " in f" {searchable(earlier)} " for earlier in names
        ):
            names.append(each)
    if len(names) > 1:
        return f"{names[0]} ({', '.join(names[1:])})"
    return names[0] if names else ""


def _check(client: ListedClient, given: ParsedLine) -> None:
    if not client.name:
        raise ClubroomError("The name is missing.", "Fill it in.")
    if "id" in given and given["id"].is_rounded:
        cause = f"The ID {quoted(client.id)} has lost digits in a spreadsheet."
        raise ClubroomError(cause, "Format its column as text, and save the file again.")
    for text in (client.name, client.address, client.phone):
        read_text(text)  # Its parts together may be too long.


def _leave_out_a_bare_total(lines: ParsedLines, report: ImportReport) -> None:
    """Remove a last line that has nothing but the sum of the credit above it."""
    if len(lines) < 2:
        return
    *others, last = lines
    total = sum(lines[line].get("credit", 0) for line in others)
    if lines[last] == {"credit": total}:
        report.leave_out(last, "a total")
        del lines[last]


def _note_damaged_phones(lines: ParsedLines, report: ImportReport) -> None:
    without_zero = []
    without_digits = []
    for line, given in cancellable(lines.items()):
        phones = [given[field] for field in _PHONE_FIELDS if field in given]
        if any(phone.had_lost_its_zero for phone in phones):
            without_zero.append(line)
        if not all(phone.as_read for phone in phones):
            without_digits.append(line)
    if without_zero:
        report.notices.append(
            f"{_naming(without_zero)}: A phone number of ten digits was taken to have lost its "
            "first 0, which was put back."
        )
    if without_digits:
        report.notices.append(
            f"{_naming(without_digits)}: A phone number written like 1.23E+10 has lost digits, and "
            "was left out. Format its column as text, save the file and import it again."
        )


def _naming(lines: Sequence[int]) -> str:
    return f"{'Lines' if len(lines) > 1 else 'Line'} {some_of(lines, 20)}"


def _without_repeats(
    listed: dict[int, ListedClient], report: ImportReport
) -> dict[int, ListedClient]:
    """Leave out a line that repeats another, and refuse one that differs about the same client."""
    first_lines: dict[object, int] = {}
    distinct = {}
    for line, client in cancellable(listed.items()):
        first_line = first_lines.setdefault(folded(client.id) or client.details, line)
        first = listed[first_line]
        if first_line == line:
            distinct[line] = client
        elif report.is_refused(line):
            continue
        elif (client.details, client.credit) == (first.details, first.credit):
            report.leave_out(line, f"a repeat of line {first_line}")
        else:
            report.refuse(line, _repeat_error(client, first, first_line))
    return distinct


def _repeat_error(client: ListedClient, first: ListedClient, first_line: int) -> ClubroomError:
    if not client.id:
        cause = f"{quoted(client.name)} is on line {first_line} too, with other credit."
        return ClubroomError(cause, "Make one line of the two.")
    cause = f"The ID {quoted(client.id)} is on line {first_line} too"
    if client.id != first.id:
        cause += f", as {quoted(first.id)}, and case makes no difference"
    return ClubroomError(f"{cause}.", "Change one, or remove it.")
