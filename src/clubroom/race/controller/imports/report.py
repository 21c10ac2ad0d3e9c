"""The account of how an import went: what it changed, or why it was refused."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from clubroom.common.domain.columns import display_text
from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.text import counted, quoted
from clubroom.race.model.record import OverwrittenField


class FaultyLine(NamedTuple):
    """A refused line of a file, with all that is wrong with it in one message.

    `choices` name the `ImportChoices` that could settle it without any change to the file.
    """

    line: int
    message: str
    choices: tuple[str, ...]


class FaultyFileError(ClubroomError):
    """The refusal of a whole file because some of its lines have faults.

    `columns` says how the columns were read, since a wrong guess there may be the real cause.
    """

    def __init__(self, faults: Sequence[FaultyLine], columns: Sequence[str]) -> None:
        lines_have = counted(len(faults), "line has", "lines have")
        cause = f"Nothing was imported, because {lines_have} a fault."
        super().__init__(cause, "Mend and import again.")
        self.faults = faults
        self.columns = columns


@dataclass
class ImportReport:
    """The counts, notices and faults of one import, which are gathered while it runs.

    `used` maps each heading that was used to its field's label, and `ignored` lists the other
    headings. A notice tells the user something and stops nothing. A fault stops the whole import.
    """

    used: Mapping[str, str] = field(default_factory=dict)
    ignored: Sequence[str] = ()
    fields_in_file: Collection[str] = ()
    added: int = 0
    changed: int = 0
    unchanged: int = 0
    notices: list[str] = field(default_factory=list)
    _errors_by_line: dict[int, list[ClubroomError]] = field(
        default_factory=lambda: defaultdict(list)
    )

    @property
    def summary(self) -> str:
        """The three counts, as a sentence."""
        return f"{self.added:,} added, {self.changed:,} changed, {self.unchanged:,} unchanged."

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
        self.notices.append(f"Line {line}: {text}")

    def note_overwritten(self, line: int, owner: object, edits: Iterable[OverwrittenField]) -> None:
        """Add a notice for each of the owner's details that was typed, and that a line replaced."""
        for edit in edits:
            detail = edit.field.removeprefix("race_").replace("_", " ")
            old = quoted(display_text(edit.typed) or "none")
            new = quoted(display_text(edit.imported) or "none")
            self.note(
                line, f"An edit was overwritten: {detail} of {owner} was {old}, and is {new}."
            )

    def refuse(self, line: int, error: ClubroomError) -> None:
        """Record a fault of one line, to be raised with all the others by `raise_if_faulty`."""
        self._errors_by_line[line].append(error)

    def is_refused(self, line: int) -> bool:
        """Whether any fault has been found in this line so far."""
        return line in self._errors_by_line

    def raise_if_faulty(self) -> None:
        """Raise `FaultyFileError` with every refused line, if there is any."""
        faults = [_faulty_line(line, errors) for line, errors in self._errors_by_line.items()]
        if faults:
            raise FaultyFileError(sorted(faults), self.columns)


def _faulty_line(line: int, errors: Sequence[ClubroomError]) -> FaultyLine:
    distinct_messages = dict.fromkeys(map(str, errors))
    choices = [
        error.choice for error in errors if isinstance(error, AmbiguousInputError) and error.choice
    ]
    return FaultyLine(line, " ".join(distinct_messages), tuple(choices))
