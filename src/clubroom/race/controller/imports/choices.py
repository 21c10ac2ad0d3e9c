"""What the user may settle about an import into a race."""

from dataclasses import dataclass

from clubroom.common.imports.choices import ImportChoices


@dataclass(frozen=True)
class RaceImportChoices(ImportChoices):
    """The user's answers to the questions that only a race's files raise."""

    dates: str | None = None  # "day-first", "month-first" or "year-first".
    time_unit: str | None = None  # A `TimeUnit`.
    decimal: str | None = None  # "point" or "comma".
    match: str | None = None  # A `MatchPrecedence`.
    namesakes: str | None = None  # A `NamesakeAnswer`.
    event: str | None = None  # The event of each runner whose line names none.
    keep_rest: bool = False  # Whether to keep every column that is not recognised.
    gifts: str | None = None  # "club" or "online": whose file of sponsors it is.
    # The searchable values among `meanings` that were explained for an earlier file, and not now.
    remembered_values: frozenset[str] = frozenset()
