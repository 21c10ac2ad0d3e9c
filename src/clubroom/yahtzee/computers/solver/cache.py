"""The files that keep solved values. Losing one costs only the seconds to solve it again."""

import io
from contextlib import suppress
from pathlib import Path

import numpy as np

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.progress import Progress
from clubroom.common.files.whole_files import export_file, read_file
from clubroom.yahtzee.computers.solver.estimate import EstimatedValues
from clubroom.yahtzee.computers.solver.exact import ExactValues
from clubroom.yahtzee.computers.solver.scoring import ScoringTables

# What every sheet of one rule set is worth. Both kinds have the same methods.
SheetValues = ExactValues | EstimatedValues

_FILE_VERSION = 1
_MOST_BOXES_TO_SOLVE_EXACTLY = 17


def load_or_solve(scoring: ScoringTables, folder: Path, progress: Progress) -> SheetValues:
    """Load a rule set's values from the folder, or else solve them and try to save them there."""
    rules = scoring.rules
    is_small = len(rules.boxes) <= _MOST_BOXES_TO_SOLVE_EXACTLY and not rules.rerolls.can_be_saved
    values_class = ExactValues if is_small else EstimatedValues
    path = folder / f"values-{_FILE_VERSION}-{scoring.cache_key}.npz"
    # The archive's checksums catch any damage, which can be raised as almost anything.
    with suppress(Exception), np.load(io.BytesIO(read_file(path) or b"")) as archive:
        if arrays := dict(archive):
            return values_class(scoring, arrays)
    values = values_class(scoring)
    values.solve(progress)
    _save(values, path)
    return values


def _save(values: SheetValues, path: Path) -> None:
    contents = io.BytesIO()
    np.savez(contents, allow_pickle=False, **values.arrays)
    with suppress(OSError, StorageError):
        path.parent.mkdir(parents=True, exist_ok=True)
        export_file(path, contents.getvalue())
