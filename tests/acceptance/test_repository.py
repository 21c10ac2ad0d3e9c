"""The requirements on the design, case by case. Their black box is the repository."""

import re
import subprocess
import sys

import pytest

from clubroom.common.domain.catalogue import APPLICATIONS
from scripts import trace
from scripts.uml.class_diagrams import DIAGRAMS
from tests.support.pdf import needs_pdf_reader, pages_of
from tests.support.system import ROOT

NAMES = [each.name for each in APPLICATIONS]
SOURCE = ROOT / "src" / "clubroom"


def sources_in(application, *rooms):
    paths = []
    for room in rooms:
        paths += (SOURCE / application).glob(f"{room}.py")
        paths += (SOURCE / application).glob(f"{room}/**/*.py")
    return "\n".join(path.read_text("utf-8") for path in paths)


def test_models_and_controllers_import_no_view(case):
    """D1"""
    case.given("search every model and controller for an import of a view, a store or Qt")
    inner = "\n".join(sources_in(name, "model", "controller") for name in NAMES)
    found = re.findall(
        r"^ *(?:from|import) (?:clubroom\S*\.(?:views|storage)|PySide6)\b", inner, re.MULTILINE
    )
    case.expect("D1", "Imports found", 0, actual=len(found))


def test_each_application_has_several_classes_and_no_global_state(case):
    """D2"""
    case.given("count the classes in each application's model")
    counts = [
        len(re.findall(r"^class ", sources_in(name, "model"), re.MULTILINE)) for name in NAMES
    ]
    case.expect(
        "D2", "Applications with three or more", 5, actual=sum(each >= 3 for each in counts)
    )
    case.given("search the source for `global` statements")
    source = "\n".join(path.read_text("utf-8") for path in SOURCE.rglob("*.py"))
    case.expect("D2", "Found", 0, actual=len(re.findall(r"^\s*global ", source, re.MULTILINE)))


@pytest.mark.parametrize("application", NAMES)
def test_each_application_has_its_diagrams_and_algorithms(case, application):
    """D3, D4"""
    case.given(f"list the diagrams of `{application}`")
    kinds = sorted({path.stem.partition("-")[0] for path in (DIAGRAMS / application).glob("*.svg")})
    wanted = ["activity", "classes", "domain", "flow", "sequence", "use", "wireframes"]
    case.expect("D3", "The kinds", wanted, actual=kinds)
    page = (trace.DESIGN / f"{application}.md").read_text("utf-8")
    has_both = "```text" in page and "/flow-" in page
    case.expect("D4", "Its page has pseudocode and a flowchart", True, actual=has_both)


def test_each_requirement_can_be_located(case):
    """D5, D6"""
    case.given("look up every requirement in the traceability table")
    table = trace.TABLE.read_text("utf-8")
    for place in ("Diagrams", "Code"):
        found = re.findall(rf"^- {place}: \S", table, re.MULTILINE)
        case.expect("D5", f"Those located under {place}", 68, actual=len(found))
    case.given("look for the tests of each")
    sections = table.split("\n### ")[1:]
    case.expect(
        "D6", "Those that have some", 68, actual=sum("\n- In " in each for each in sections)
    )


@needs_pdf_reader
def test_the_report_answers_each_question_in_two_pages(case):
    """D7"""
    case.given("read `report.pdf`")
    pages = pages_of(trace.DESIGN / "report.pdf")
    case.expect("D7", "It has two pages at most", True, actual=len(pages) <= 2)
    letters = "".join(re.findall(r"\(([a-k])\) [A-Z]", " ".join(pages)))
    case.expect("D7", "The questions answered", "abcdefghijk", actual=letters)


def test_the_demonstration_starts(case, tmp_path, monkeypatch):
    """D8"""
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    case.expect("D8", "The exit status", 0, actual=case.run("demo").returncode)
    case.given("add up the minutes of the tour's parts")
    words = re.findall(r"^## .*: (\w+) minutes?", (ROOT / "docs/tour.md").read_text("utf-8"), re.M)
    minutes = sum(["one", "two", "three", "four", "five"].index(word) + 1 for word in words)
    case.expect("D8", "They come to ten at most", True, actual=0 < minutes <= 10)


def test_the_code_has_one_style(case):
    """D9"""
    case.given("run `ruff check` and `ruff format --check`")
    statuses = [
        subprocess.run([sys.executable, "-m", "ruff", *check], cwd=ROOT, check=False).returncode
        for check in (["check"], ["format", "--check"])
    ]
    case.expect("D9", "The exit statuses", [0, 0], actual=statuses)
