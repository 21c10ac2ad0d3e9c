"""The changes and the doubts that an import of runners points out, which stop nothing (R1)."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence

from clubroom.common.domain.columns import display_text
from clubroom.common.domain.dates import swap_day_and_month
from clubroom.common.domain.text import listed, quoted, searchable
from clubroom.common.imports.lines import ParsedLines
from clubroom.common.imports.report import ImportReport
from clubroom.race.controller.imports.lines import name_in
from clubroom.race.model.entries.identity_checks import contradicts
from clubroom.race.model.entries.runner import Entry, Runner

_MOST_CHANGES_NAMED = 20
_PHONE_DIGITS_COMPARED = 9  # The last ones, so that +44 7700 is 07700.
# Each of these has a notice of its own, or is not shown to the user.
_FIELDS_NOT_LISTED = ("number", "name", "event", "extra", "surname")
_BIRTH_DATE = "date of birth"
_FIELD_NOUNS = {"birth_date": _BIRTH_DATE, "race_class": "class"}


def note_doubtful_emails(lines: ParsedLines, report: ImportReport) -> None:
    for line, given in lines.items():
        if "email" in given and "@" not in given["email"]:
            report.note(line, f"{quoted(given['email'])} does not look like an email address.")


def note_changed_details(
    on_record: Mapping[int, Runner], to_save: Mapping[int, Runner], report: ImportReport
) -> None:
    """Say for each detail whose it changed, and how. Both lots of runners are by line.

    A long list is cut short, but never one of replaced birth dates, which decide the categories.
    """
    changes = defaultdict(list)
    for line, before in on_record.items():
        if line in to_save:
            for detail, old, new in _changes_between(before, to_save[line]):
                changes[detail, old is not None].append((before, old, new))
    for (detail, is_replaced), all_changes in changes.items():
        is_in_full = is_replaced and detail == _BIRTH_DATE
        shown = all_changes if is_in_full else all_changes[:_MOST_CHANGES_NAMED]
        parts = [
            f"{runner} from {_in_quotes(old)} to {_in_quotes(new)}" if is_replaced else str(runner)
            for runner, old, new in shown
        ]
        if len(all_changes) > len(shown):
            parts.append(f"{len(all_changes) - len(shown):,} more")
        verb = "changed" if is_replaced else "filled in"
        report.notices.append(f"The {detail} was {verb} for {listed(parts)}.")


def _changes_between(before: Runner, after: Runner) -> Iterator[tuple[str, object, object]]:
    """Give each changed detail's name and both values, unless it was typed and so is noted."""
    for field, old, new in zip(Entry._fields, before.details, after.details, strict=True):
        if old != new and field not in _FIELDS_NOT_LISTED and field not in before.typed:
            yield _FIELD_NOUNS.get(field) or field.replace("_", " "), old, new
    if "extra" not in before.typed:
        known = dict(before.details.extra)
        for heading, value in after.details.extra:
            if known.get(heading) != value:
                yield quoted(heading), known.get(heading), value


def _in_quotes(value: object) -> str:
    return quoted(display_text(value) or "none")


def note_possible_duplicates(
    to_save: Mapping[int, Runner],
    lines: ParsedLines,
    on_record: Sequence[Runner],
    report: ImportReport,
) -> None:
    """Point out each new runner who resembles one on record, or one earlier in the file.

    Namesakes to whom the file gives numbers of their own are plainly meant to be two people.
    """
    new_runners = {
        line: runner
        for line, runner in to_save.items()
        # With nobody on record, a numbered line is not compared, which keeps a first import quick.
        if runner.stamp is None and (on_record or "number" not in lines[line])
    }
    if not new_runners:
        return
    latest_by_name = {searchable(runner.name): runner for runner in on_record}
    lookalikes = _born_the_same_day(new_runners, on_record) if on_record else {}
    for line, runner in new_runners.items():
        name = searchable(runner.name)
        namesake = latest_by_name.get(name)
        if namesake and runner.details.resembles(namesake.details):
            lookalikes[line] = namesake
        if "number" not in lines[line]:
            latest_by_name[name] = runner
    for line, other in sorted(lookalikes.items()):
        report.note(line, _duplicate_notice(new_runners[line], other))


def _duplicate_notice(runner: Runner, other: Runner) -> str:
    is_namesake = searchable(runner.name) == searchable(other.name)
    who = f"number {other.number}" if is_namesake else str(other)
    if not other.event.is_same(runner.event):
        who += f", who is in {other.event}"
    return f"{runner} may be a duplicate of {who}."


def _born_the_same_day(
    new_runners: Mapping[int, Runner], on_record: Collection[Runner]
) -> dict[int, Runner]:
    """Find by line someone on record with the birth date, and the email, phone or part of the name.

    That is how a corrected name looks. So does a twin, which is why it is only pointed out.
    """
    days = {runner.details.birth_date for runner in new_runners.values()}
    days |= {swap_day_and_month(day) for day in days if day}
    by_sign = {
        sign: runner
        for runner in on_record
        if runner.details.birth_date in days
        for sign in _signs_of_one_person(runner.details)
    }
    found = {}
    for line, runner in new_runners.items():
        if signs := [sign for sign in _signs_of_one_person(runner.details) if sign in by_sign]:
            found[line] = by_sign[signs[0]]
    return found


def _signs_of_one_person(entry: Entry) -> list[Hashable]:
    """Pair the birth date, either way round, with each of the email, phone and words of a name."""
    if entry.birth_date is None:
        return []
    day = min(entry.birth_date, swap_day_and_month(entry.birth_date))
    phone = "".join(filter(str.isdigit, entry.phone or ""))[-_PHONE_DIGITS_COMPARED:]
    texts = [(entry.email or "").lower(), phone, *searchable(entry.name).split()]
    return [(day, text) for text in texts if text]


def note_cancelled_on_record(
    cancelled: ParsedLines,
    on_record: Sequence[Runner],
    still_entered: Iterable[Runner],
    report: ImportReport,
) -> None:
    """Point out each runner whom the file now cancels. An import removes nobody."""
    if not cancelled:
        return
    numbers_still_entered = {runner.number for runner in still_entered}
    lines_by_name = {searchable(name_in(given)): line for line, given in cancelled.items()}
    for runner in on_record:
        line = lines_by_name.get(searchable(runner.name))
        is_only_cancelled = runner.number not in numbers_still_entered
        if line and is_only_cancelled and not contradicts(cancelled[line], runner):
            report.note(line, f"{runner} is still entered. Remove them under Runners.")
