"""Runs the tests, and sets out each requirement's black-box cases as they really went (D6).

.venv/bin/python -m scripts.evidence    rewrites docs/design/evidence.md
"""

import ast
import json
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

PAGE = trace.DESIGN / "evidence.md"


class Comparison(NamedTuple):
    """One step of a black-box test: its input, and its expected and actual results."""

    requirements: list[str]
    input: str
    expected: str
    actual: str
    has_passed: bool


class Outcome(NamedTuple):
    """How one test went, with the comparisons that it made if it is a black-box case."""

    module: str
    function: str
    result: str
    comparisons: list[Comparison]


def black_box_cases() -> dict[str, list[trace.Place]]:
    """Find, without running them, the acceptance tests that make a comparison for each id."""
    places = defaultdict(list)
    for path in sorted((trace.ROOT / "tests" / "acceptance").glob("test_*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and "expect" in ast.unparse(node.func):
                # A test's own helper takes the case first, and then the ids.
                for requirement in trace.ids_in(" ".join(map(ast.unparse, node.args[:2]))):
                    places[requirement].append(trace.Place(path))
    return places


def outcomes_in(junit: str) -> list[Outcome]:
    """Read the tests' outcomes from pytest's report in JUnit XML, in the order of their names."""
    outcomes = []
    for case in ElementTree.fromstring(junit).iter("testcase"):
        module, _, _test_class = case.get("classname").partition(".Test")
        function, _, _parameters = case.get("name").partition("[")
        noted = [each.get("value") for each in case.iter("property") if each.get("name") == "case"]
        comparisons = [Comparison(**json.loads(each)) for each in noted]
        outcomes.append(Outcome(module, function, _result_of(case), comparisons))
    return sorted(outcomes)


def page(outcomes: list[Outcome]) -> str:
    """Write the whole page of evidence, in Markdown."""
    lines = [
        "# Evidence of a test run",
        "",
        f"Made by `python -m scripts.evidence` on {date.today()}, with Python "
        f"{platform.python_version()} on {platform.system()}. "
        f"Of all the tests, {_tally(outcomes)}.",
        "",
        "The cases are in `tests/acceptance`, and use only a window, a terminal or a command. Each "
        "input was noted as it was given, and each actual result as it was read. An input that "
        "begins with *Then* follows on from earlier steps of the same test.",
    ]
    tests = trace.tests()
    for letter, title in trace.GROUPS.items():
        lines += ["", f"## {title}"]
        for requirement, wording in trace.requirements().items():
            if requirement.startswith(letter):
                lines += ["", f"### {requirement}", "", wording, ""]
                lines += _table_of_cases(requirement, outcomes)
                others = _outcomes_of(tests[requirement], outcomes)
                lines += ["", f"Of the other tests that cite it, {_tally(others)}."]
    return "\n".join(lines) + "\n"


def _table_of_cases(requirement: str, outcomes: list[Outcome]) -> list[str]:
    rows = []
    for outcome in outcomes:
        inputs = []  # Those since this test's last row for this requirement.
        has_row = False
        for comparison in outcome.comparisons:
            if comparison.input:
                inputs.append(comparison.input)
            if requirement in comparison.requirements:
                given = "; ".join(inputs) or "with no further input"
                given = f"*Then* {given}" if has_row else given[0].upper() + given[1:]
                result = "Pass" if comparison.has_passed and outcome.result == "passed" else "FAIL"
                cells = (given, comparison.expected, comparison.actual, result)
                rows.append("| " + " | ".join(map(_as_cell, cells)) + " |")
                inputs = []
                has_row = True
    heading = ["| Input | Expected | Actual | Result |", "| --- | --- | --- | --- |"]
    return heading + (rows or ["| | | | NOT RUN |"])


def _as_cell(text: str) -> str:
    return text.replace("|", "\\|").replace("<", "&lt;").replace("\n", " ")


def _outcomes_of(places: list[trace.Place], outcomes: list[Outcome]) -> list[Outcome]:
    names = {
        (".".join(place.path.relative_to(trace.ROOT).with_suffix("").parts), place.name)
        for place in places
    }
    return [each for each in outcomes if each[:2] in names and not each.comparisons]


def _result_of(case: ElementTree.Element) -> str:
    tags = {child.tag for child in case}
    if "failure" in tags or "error" in tags:
        return "FAILED"
    if "skipped" in tags:
        return "skipped"
    return "passed"


def _tally(outcomes: list[Outcome]) -> str:
    counts = Counter(each.result for each in outcomes)
    return (
        ", ".join(f"{count:,} {result}" for result, count in sorted(counts.items())) or "none ran"
    )


def main() -> None:
    """Run the tests, write the page however they went, and exit as pytest did."""
    with tempfile.TemporaryDirectory() as scratch:
        junit = Path(scratch) / "junit.xml"
        command = [sys.executable, "-m", "pytest", "--numprocesses=auto", f"--junitxml={junit}"]
        status = subprocess.call([*command, *sys.argv[1:]], cwd=trace.ROOT)
        outcomes = outcomes_in(junit.read_text("utf-8"))
    PAGE.write_text(page(outcomes), "utf-8")
    sys.exit(status)


if __name__ == "__main__":
    main()
