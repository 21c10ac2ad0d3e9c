"""Runs the tests, and sets each requirement beside its black-box cases and how they went (D6).

.venv/bin/python -m scripts.evidence    rewrites docs/design/evidence.md
"""

import platform
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from datetime import date
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from scripts import trace

# How the names of black-box tests' files end. These tests drive a window, a terminal or a command,
# or inspect the repository, and call no use case.
_BLACK_BOXES = ("window", "terminal", "console", "commands", "cli", "design", "dossier", "extras")


class CaseName(NamedTuple):
    """The name of a test function, with that of its module, such as `tests.test_cli`."""

    module: str
    function: str


# How often each test passed, failed or was skipped. One with parameters has an outcome for each.
Outcomes = dict[CaseName, Counter[str]]


def black_box_cases() -> dict[str, list[trace.Place]]:
    """Find the black-box tests of each requirement."""
    return {
        requirement: [test for test in tests if test.path.stem.endswith(_BLACK_BOXES)]
        for requirement, tests in trace.tests().items()
    }


def outcomes_in(junit: str) -> Outcomes:
    """Read the tests' outcomes from pytest's report in JUnit XML."""
    outcomes = defaultdict(Counter)
    for case in ElementTree.fromstring(junit).iter("testcase"):
        module, _, _test_class = case.get("classname").partition(".Test")
        function, _, _parameters = case.get("name").partition("[")
        outcomes[CaseName(module, function)][_outcome_of(case)] += 1
    return outcomes


def page(outcomes: Outcomes) -> str:
    """Write the whole page of evidence, in Markdown."""
    totals = sum(outcomes.values(), Counter())
    cases = black_box_cases()
    lines = [
        "# Evidence of a test run",
        "",
        f"Made by `python -m scripts.evidence` on {date.today()}, with Python "
        f"{platform.python_version()} on {platform.system()}. "
        f"Of all the tests, {_in_words(totals)}.",
        "Below are the black-box ones. [Traceability](traceability.md) has the unit tests too.",
    ]
    for requirement, wording in trace.requirements().items():
        lines += ["", f"## {requirement}", "", wording, ""]
        lines += ["| Case | Through | Outcome |", "| --- | --- | --- |"]
        for test in cases.get(requirement, ()):
            lines.append(_table_row(test, outcomes))
    return "\n".join(lines) + "\n"


def _outcome_of(case: ElementTree.Element) -> str:
    tags = {child.tag for child in case}
    if "failure" in tags or "error" in tags:
        return "FAILED"
    if "skipped" in tags:
        return "skipped"
    return "passed"


def _table_row(test: trace.Place, outcomes: Outcomes) -> str:
    module = ".".join(test.path.relative_to(trace.ROOT).with_suffix("").parts)
    counts = outcomes.get(CaseName(module, test.name), Counter())
    case = test.name.removeprefix("test_").replace("_", " ").capitalize()
    through = test.path.stem.removeprefix("test_").replace("_", " ")
    return f"| {case} | {through} | {_in_words(counts)} |"


def _in_words(counts: Counter[str]) -> str:
    if not counts:
        return "NOT RUN"
    return ", ".join(f"{count} {outcome}" for outcome, count in sorted(counts.items()))


def main() -> None:
    """Run the tests, write the page however they went, and exit as pytest did."""
    with tempfile.TemporaryDirectory() as scratch:
        junit = Path(scratch) / "junit.xml"
        command = [sys.executable, "-m", "pytest", "--numprocesses=auto", f"--junitxml={junit}"]
        status = subprocess.call(command, cwd=trace.ROOT)
        outcomes = outcomes_in(junit.read_text("utf-8"))
    (trace.DESIGN / "evidence.md").write_text(page(outcomes), "utf-8")
    sys.exit(status)


if __name__ == "__main__":
    main()
