"""One black-box case: what was put in, what was expected, and what really came out."""

import json
import shlex
from contextlib import contextmanager

from tests.support.system import clubroom


class Case:
    """The notebook of a test, which hands each comparison to pytest's report.

    A comparison's input is all that was noted since the one before it.
    """

    def __init__(self, report):
        self._report = report
        self._inputs = []
        self._is_muted = False

    def given(self, state):
        """Note, in words, how things were set up, or an input that nothing else notes."""
        if not self._is_muted:
            self._inputs.append(state)

    @contextmanager
    def summarised(self, words):
        """Note these words in place of the many steps in the block."""
        self.given(words)
        was_muted, self._is_muted = self._is_muted, True
        try:
            yield
        finally:
            self._is_muted = was_muted

    def at(self, user):
        """Return someone at the same window as `user`, whose keys and clicks are noted."""
        from tests.acceptance.noted_user import NotedUser  # It loads Qt.

        return NotedUser(user.window, self)

    def run(self, command, stdin=""):
        """Run `clubroom` with these arguments, and return how it went."""
        typed = f", typing {' ⏎ '.join(stdin.splitlines())} ⏎" if stdin else ""
        self.given(f"run `{command}`{typed}")
        return clubroom(*shlex.split(command), stdin=stdin)

    def expect(self, requirements, what, expected, *, actual):
        """Check that something, which `what` names, has the value that is required."""
        self._note(
            requirements,
            f"{what}{'?' if isinstance(expected, bool) else ':'} {_shown(expected)}",
            _shown(actual),
            actual == expected,
        )
        assert actual == expected

    def expect_words(self, requirements, words, *, within):
        """Check that some text has these words. The line that has them is the actual result."""
        lines = [line.strip() for line in within.splitlines() if words in line]
        self._note(
            requirements, f"It says “{words}”", f"“{lines[-1]}”" if lines else "Not said", lines
        )
        assert words in within

    def _note(self, requirements, expected, actual, has_passed):
        row = {
            "requirements": requirements.split(),
            "input": "; ".join(self._inputs),
            "expected": expected,
            "actual": actual,
            "has_passed": bool(has_passed),
        }
        self._report.append(("case", json.dumps(row)))
        self._inputs = []


def _shown(value):
    """Write a value for a reader: text in quotation marks, and a table's rows one after another."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return f"“{value.strip()}”".replace("\n", " ⏎ ")
    if isinstance(value, dict):
        return "; ".join(f"{key}: {_shown(each)}" for key, each in value.items())
    if isinstance(value, list | tuple):
        if value and all(isinstance(row, list | tuple) for row in value):
            return " / ".join(", ".join(str(cell) for cell in row if cell != "") for row in value)
        return ", ".join(map(_shown, value)) or "none"
    return "none" if value is None else str(value)
