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
from xml.etree import ElementTree

from scripts import trace

# These drive a window, a terminal or a command, or inspect the repository, and call no use case.
_BLACK_BOXES = ("window", "terminal", "console", "commands", "cli", "design", "dossier", "extras")


def black_box_cases() -> dict[str, list[trace.Place]]:
    return {
        requirement: [each for each in places if each.path.stem.endswith(_BLACK_BOXES)]
        for requirement, places in trace.tests().items()
    }


def outcomes_in(junit: str) -> dict[tuple[str, str], Counter[str]]:
    """By module and function. A test with parameters has an outcome for each."""
    outcomes = defaultdict(Counter)
    for case in ElementTree.fromstring(junit).iter("testcase"):
        marks = {each.tag for each in case}
        outcome = (
            "FAILED"
            if marks & {"failure", "error"}
            else "skipped"
            if "skipped" in marks
            else "passed"
        )
        module = case.get("classname").partition(".Test")[0]
        outcomes[module, case.get("name").partition("[")[0]][outcome] += 1
    return outcomes


def page(outcomes: dict[tuple[str, str], Counter[str]]) -> str:
    totals, cases = sum(outcomes.values(), Counter()), black_box_cases()
    lines = [
        "# Evidence of a test run",
        "",
        f"Made by `python -m scripts.evidence` on {date.today()}, with Python "
        f"{platform.python_version()} on {platform.system()}. Of all the tests, {_told(totals)}.",
        "Below are the black-box ones. [Traceability](traceability.md) has the unit tests too.",
    ]
    for requirement, text in trace.requirements().items():
        lines += [
            "",
            f"## {requirement}",
            "",
            text,
            "",
            "| Case | Through | Outcome |",
            "| --- | --- | --- |",
        ]
        for path, name in cases.get(requirement, ()):
            module = ".".join(path.relative_to(trace.ROOT).with_suffix("").parts)
            case = name.removeprefix("test_").replace("_", " ").capitalize()
            through = path.stem.removeprefix("test_").replace("_", " ")
            lines.append(
                f"| {case} | {through} | {_told(outcomes.get((module, name), Counter()))} |"
            )
    return "\n".join(lines) + "\n"


def _told(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {outcome}" for outcome, count in sorted(counts.items())) or "NOT RUN"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        junit = Path(scratch) / "junit.xml"
        command = [sys.executable, "-m", "pytest", "--numprocesses=auto", f"--junitxml={junit}"]
        status = subprocess.call(command, cwd=trace.ROOT)
        (trace.DESIGN / "evidence.md").write_text(
            page(outcomes_in(junit.read_text("utf-8"))), "utf-8"
        )
    sys.exit(status)
