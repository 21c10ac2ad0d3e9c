"""What a terminal shows while the solver works."""

import sys

from clubroom.common.cli.console import warn


class SolvingNotice:
    """The solver's progress on standard error: its start, and in a terminal a percentage."""

    def __init__(self, subject: str) -> None:
        self._subject = subject
        self._has_started = False

    @classmethod
    def of_best_play(cls) -> "SolvingNotice":
        """Make the notice for the expert's tables."""
        return cls("the best play")

    @classmethod
    def of_chances(cls) -> "SolvingNotice":
        """Make the notice for the champion's tables."""
        return cls("the chances of winning")

    def __call__(self, part_done: float) -> None:
        if not self._has_started:
            self._has_started = True
            warn(f"Working out {self._subject} for these rules. This happens once.")
        elif sys.stderr.isatty():
            print(f"{part_done:4.0%}", end="\r", file=sys.stderr, flush=True)
