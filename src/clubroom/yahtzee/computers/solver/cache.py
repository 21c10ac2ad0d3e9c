"""Solved values, kept for next time. Losing them costs only the seconds to solve them again."""

import io
from contextlib import suppress
from pathlib import Path

import numpy as np

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.progress import Progress
from clubroom.common.files.whole_files import export_file, read_file
from clubroom.yahtzee.computers.solver.estimate import EstimatedValues
from clubroom.yahtzee.computers.solver.exact import ExactValues
from clubroom.yahtzee.computers.solver.scoring import Scoring

Values = ExactValues | EstimatedValues

_VERSION = 1
_MOST_BOXES_TO_SOLVE = 17


def values_for(scoring: Scoring, folder: Path, progress: Progress) -> Values:
    rules = scoring.rules
    is_small = len(rules.boxes) <= _MOST_BOXES_TO_SOLVE and not rules.rerolls.can_be_saved
    kind = ExactValues if is_small else EstimatedValues
    path = folder / f"values-{_VERSION}-{scoring.key}.npz"
    # The archive's checksums catch any damage, which can be raised as almost anything.
    with suppress(Exception), np.load(io.BytesIO(read_file(path) or b"")) as archive:
        if arrays := dict(archive):
            return kind(scoring, arrays)
    values = kind(scoring)
    values.solve(progress)
    np.savez(contents := io.BytesIO(), allow_pickle=False, **values.arrays)
    with suppress(OSError, StorageError):
        folder.mkdir(parents=True, exist_ok=True)
        export_file(path, contents.getvalue())
    return values
