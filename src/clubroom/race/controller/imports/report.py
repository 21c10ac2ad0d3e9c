"""How an import went."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from clubroom.common.domain.columns import display_text
from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.text import counted, quoted
from clubroom.race.model.record import OverwrittenField


class FaultyLine(NamedTuple):
    """All that is wrong with one line. `choices` name the options that could settle it."""

    line: int
    message: str
    choices: tuple[str, ...]


class FaultyFileError(ClubroomError):
    def __init__(self, faults: Sequence[FaultyLine], columns: Sequence[str]) -> None:
        count = counted(len(faults), "line has", "lines have")
        super().__init__(
            f"Nothing was imported, because {count} a fault.", "Mend and import again."
        )
        self.faults = faults
        self.columns = columns


@dataclass
class ImportReport:
    """Gathers the counts, the notices and the faults while an import runs."""

    used: Mapping[str, str] = field(default_factory=dict)
    fields: Sequence[str] = ()
    ignored: Sequence[str] = ()
    added: int = 0
    changed: int = 0
    unchanged: int = 0
    notices: list[str] = field(default_factory=list)
    _errors: dict[int, list[ClubroomError]] = field(default_factory=lambda: defaultdict(list))

    @property
    def summary(self) -> str:
        return f"{self.added:,} added, {self.changed:,} changed, {self.unchanged:,} unchanged."

    @property
    def columns(self) -> list[str]:
        """Which were used and which ignored, in words."""
        used = ", ".join(f"{quoted(heading)} as {label}" for heading, label in self.used.items())
        ignored = ", ".join(map(quoted, self.ignored)) or "none"
        return [f"Columns used: {used}.", f"Columns ignored: {ignored}."]

    def count(self, is_new: bool, is_changed: bool) -> None:
        if is_new:
            self.added += 1
        elif is_changed:
            self.changed += 1
        else:
            self.unchanged += 1

    def note(self, line: int, text: str) -> None:
        self.notices.append(f"Line {line}: {text}")

    def note_overwritten(self, line: int, owner: object, edits: Iterable[OverwrittenField]) -> None:
        for name, typed, imported in edits:
            old, new = (quoted(display_text(each) or "none") for each in (typed, imported))
            what = name.replace("race_", "").replace("_", " ")
            self.note(line, f"An edit was overwritten: {what} of {owner} was {old}, and is {new}.")

    def refuse(self, line: int, error: ClubroomError) -> None:
        self._errors[line].append(error)

    def is_refused(self, line: int) -> bool:
        return line in self._errors

    def raise_faults(self) -> None:
        faults = [
            FaultyLine(
                line,
                " ".join(dict.fromkeys(map(str, errors))),
                tuple(
                    each.choice
                    for each in errors
                    if isinstance(each, AmbiguousInputError) and each.choice
                ),
            )
            for line, errors in sorted(self._errors.items())
        ]
        if faults:
            raise FaultyFileError(faults, self.columns)
