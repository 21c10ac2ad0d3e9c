"""The files that keep solved tables. Losing one costs only the seconds to solve it again."""

import io
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.progress import Progress
from clubroom.common.files.whole_files import export_file, read_file
from clubroom.yahtzee.computers.solver.attitudes import Attitude
from clubroom.yahtzee.computers.solver.chances import ExactChances
from clubroom.yahtzee.computers.solver.estimate import EstimatedValues
from clubroom.yahtzee.computers.solver.exact import ExactValues
from clubroom.yahtzee.computers.solver.scoring import ScoringTables

# What every sheet of one rule set is worth. Both kinds have the same methods.
SheetValues = ExactValues | EstimatedValues
Tables = TypeVar("Tables", bound=SheetValues | ExactChances)

_FILE_VERSION = 1
_MOST_BOXES_TO_SOLVE_EXACTLY = 17


def sheet_values(
    scoring: ScoringTables, attitude: Attitude, folder: Path, progress: Progress
) -> SheetValues:
    """Get what a rule set's sheets are worth to a player with this attitude to risk."""
    values_class = ExactValues if is_small(scoring) else EstimatedValues
    make: Callable[..., SheetValues] = partial(values_class, scoring, attitude)
    return _load_or_solve(make, folder / _file_name(attitude.name, scoring), progress)


def exact_chances(scoring: ScoringTables, folder: Path, progress: Progress) -> ExactChances | None:
    """Get the chances of a rule set's last turns, or None if it is too large to have them."""
    if not is_small(scoring):
        return None
    path = folder / _file_name("chances", scoring)
    return _load_or_solve(partial(ExactChances, scoring), path, progress)


def is_small(scoring: ScoringTables) -> bool:
    """Tell whether a rule set is small enough to be solved exactly."""
    rules = scoring.rules
    return len(rules.boxes) <= _MOST_BOXES_TO_SOLVE_EXACTLY and not rules.rerolls.can_be_saved


def _file_name(contents: str, scoring: ScoringTables) -> str:
    return f"{contents}-{_FILE_VERSION}-{scoring.cache_key}.npz"


def _load_or_solve(make: Callable[..., Tables], path: Path, progress: Progress) -> Tables:
    """Make tables from the arrays in a file, or else solve them and try to save them there."""
    # The archive's checksums catch any damage, which can be raised as almost anything.
    with suppress(Exception), np.load(io.BytesIO(read_file(path) or b"")) as archive:
        if arrays := dict(archive):
            return make(arrays)
    tables = make()
    tables.solve(progress)
    _save(tables, path)
    return tables


def _save(tables: SheetValues | ExactChances, path: Path) -> None:
    contents = io.BytesIO()
    # The chances are mostly zeros, while values would shrink too little to repay the time.
    save = np.savez_compressed if isinstance(tables, ExactChances) else np.savez
    save(contents, allow_pickle=False, **tables.arrays)
    with suppress(OSError, StorageError):
        path.parent.mkdir(parents=True, exist_ok=True)
        export_file(path, contents.getvalue())
