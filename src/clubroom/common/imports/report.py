"""The account of how an import went: what it changed, or why it was refused."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError, UnknownValueError
from clubroom.common.domain.text import counted, listed, quoted
from clubroom.common.imports.fields import ImportField


class FileWideError(AmbiguousInputError):
    """A doubt that shows on one line and is about them all, so that no skipping can settle it."""


class FaultyLine(NamedTuple):
    """A refused line of a file, with all that is wrong with it in one message.

    `choices` name the `ImportChoices` that could settle it without any change to the file.
    """

    line: int
    message: str
    choices: tuple[str, ...]
    unknown_values: tuple[UnknownValueError, ...] = ()
    is_file_wide: bool = False


class FaultyFileError(ClubroomError):
    """The refusal of a whole file because some of its lines have faults.

    Its `report` says how the file was read, since a wrong guess may be the real cause.
    """

    def __init__(
        self, faults: Sequence[FaultyLine], report: "ImportReport", *, is_every_line: bool = False
    ) -> None:
        lines_have = counted(len(faults), "line has", "lines have")
        cause = f"Nothing was imported, because {lines_have} a fault."
        super().__init__(cause, "Mend and import again.")
        self.faults = faults
        self.report = report
        self._is_every_line = is_every_line

    @property
    def can_be_skipped(self) -> bool:
        """Whether there are other lines to trust."""
        is_about_all = any(fault.is_file_wide for fault in self.faults)
        return not (self._is_every_line or is_about_all)


@dataclass
class ImportReport:
    """The counts, notices and faults of one import, which are gathered while it runs.

    `used` maps each heading that was used to its field's label, and `ignored` lists the other
    headings. A notice tells the user something and stops nothing. A fault stops the whole import,
    unless its line is among those `skipped`. `left_out` says why a line is no record at all.
    """

    used: Mapping[str, str] = field(default_factory=dict)
    ignored: Sequence[str] = ()
    headings: Sequence[str] = ()
    fields_in_file: Sequence[str] = ()  # The field under each of the `headings`, or "".
    guesses: Sequence[str] = ()  # The first notices, on how the file was laid out.
    fields: Sequence[ImportField] = ()  # Those that read the cells, as this file writes them.
    added: int = 0
    changed: int = 0
    unchanged: int = 0
    notices: list[str] = field(default_factory=list)
    left_out: dict[int, str] = field(default_factory=dict)
    skipped: Mapping[int, FaultyLine] = field(default_factory=dict)
    # The unknown values that the user may explain, by their field and their text.
    questions: dict[tuple[str, str], UnknownValueError] = field(default_factory=dict)
    _errors_by_line: dict[int, list[ClubroomError]] = field(
        default_factory=lambda: defaultdict(list)
    )

    @property
    def summary(self) -> str:
        """The counts, as a sentence."""
        counts = f"{self.added:,} added, {self.changed:,} changed, {self.unchanged:,} unchanged"
        if self.skipped:
            counts += f", {len(self.skipped):,} faulty and skipped"
        return f"{counts}."

    @property
    def skipped_faults(self) -> list[FaultyLine]:
        return [self.skipped[line] for line in sorted(self.skipped)]

    @property
    def faults(self) -> list[FaultyLine]:
        """The lines that have been refused so far, in order, but for those that are skipped."""
        return [_faulty_line(line, errors) for line, errors in sorted(self._errors_by_line.items())]

    @property
    def columns(self) -> list[str]:
        """Two sentences that say which columns were used, and which were ignored."""
        used = ", ".join(f"{quoted(heading)} as {label}" for heading, label in self.used.items())
        ignored = ", ".join(map(quoted, self.ignored)) or "none"
        return [f"Columns used: {used}.", f"Columns ignored: {ignored}."]

    def count(self, *, is_new: bool, is_changed: bool) -> None:
        """Count one record as added, or else as changed or unchanged."""
        if is_new:
            self.added += 1
        elif is_changed:
            self.changed += 1
        else:
            self.unchanged += 1

    def note(self, line: int, text: str) -> None:
        """Add a notice about one line."""
        if line not in self.skipped:
            self.notices.append(f"Line {line}: {text}")

    def leave_out(self, line: int, reason: str) -> None:
        """Record that a line is not to be imported, and is no fault, with the reason as a noun."""
        self.left_out.setdefault(line, reason)
        errors = self._errors_by_line.pop(line, [])
        if about_every_line := [error for error in errors if isinstance(error, FileWideError)]:
            self._errors_by_line[line].extend(about_every_line)

    def ask(self, question: UnknownValueError) -> None:
        """Offer the user the chance to say what a value means."""
        self.questions.setdefault((question.field, question.text), question)

    def refuse(self, line: int, error: ClubroomError) -> None:
        """Record a fault of one line, to be raised with all the others by `raise_if_faulty`."""
        if line not in self.skipped:
            self._errors_by_line[line].append(error)
        if isinstance(error, UnknownValueError):
            self.ask(error)

    def is_refused(self, line: int) -> bool:
        """Whether any fault has been found in this line so far."""
        return line in self._errors_by_line or line in self.skipped

    def raise_if_faulty(self) -> None:
        """Raise `FaultyFileError` with every refused line, if there is any."""
        if faults := self.faults:
            raise FaultyFileError(faults, self)

    def note_lines_left_out(self) -> None:
        """Add a notice for each reason why lines were left out, which names them all."""
        lines_by_reason = defaultdict(list)
        for line, reason in sorted(self.left_out.items()):
            lines_by_reason[reason].append(line)
        for reason, lines in lines_by_reason.items():
            noun = "Lines" if len(lines) > 1 else "Line"
            self.notices.append(f"{noun} {listed(lines)}: Left out as {reason}.")


def _faulty_line(line: int, errors: Sequence[ClubroomError]) -> FaultyLine:
    distinct_messages = dict.fromkeys(map(str, errors))
    choices = [error.choice for error in errors if isinstance(error, AmbiguousInputError)]
    unknown_values = [error for error in errors if isinstance(error, UnknownValueError)]
    is_file_wide = any(isinstance(error, FileWideError) for error in errors)
    message = " ".join(distinct_messages)
    return FaultyLine(line, message, tuple(choices), tuple(unknown_values), is_file_wide)
