"""The traceability table, the evidence page and the report are up to date."""

import re
import subprocess
import sys
from collections import Counter
from xml.etree import ElementTree

import pytest

from clubroom.common.domain.catalogue import APPLICATIONS
from scripts import bind, evidence, trace
from tests.acceptance.case import Case
from tests.support.pdf import extent_of_text, needs_pdf_reader, pages_of
from tests.support.system import ROOT, environment, needs_qt

POINTS_IN_AN_INCH = 72
WIDTH_OF_A4 = 595


def test_every_requirement_has_a_diagram_code_and_a_black_box_test():
    """D5, D6"""
    required = trace.requirements().keys()
    assert Counter(each[0] for each in required) == {
        "G": 22,
        "T": 10,
        "Y": 7,
        "R": 10,
        "S": 10,
        "D": 9,
    }
    for kind in (trace.diagrams, trace.code, evidence.black_box_cases):
        assert {each for each, places in kind().items() if places} == required, kind.__name__


def test_the_traceability_table_is_up_to_date():
    """D5"""
    assert trace.TABLE.read_text("utf-8") == trace.table(), "Run python -m scripts.trace"


def test_the_evidence_tells_what_really_happened():
    """D6"""
    notes = []
    case = Case(notes)
    case.given("a range of 9 to 3")
    with pytest.raises(AssertionError):
        case.expect("G4", "The range", "1 to 100", actual="9 to 3")
    test = ElementTree.Element("testcase", classname="tests.acceptance.test_guess", name="test_it")
    ElementTree.SubElement(test, "failure")
    for name, value in notes:
        ElementTree.SubElement(test, "property", name=name, value=value)
    page = evidence.page(evidence.outcomes_in(ElementTree.tostring(test, "unicode")))
    assert "| A range of 9 to 3 | The range: “1 to 100” | “9 to 3” | FAIL |" in page
    assert page.count("NOT RUN") == len(trace.requirements()) - 1


@needs_qt
@needs_pdf_reader
def test_the_report_is_its_source_on_two_pages_within_its_margins(tmp_path):
    """D7"""
    built, design = tmp_path / "report.pdf", ROOT / "docs" / "design"
    subprocess.run(
        [sys.executable, "-m", "scripts.report", built], cwd=ROOT, env=environment(), check=True
    )
    source = re.findall(r"\w+", (design / "report.md").read_text("utf-8"))
    for report in (built, design / "report.pdf"):
        pages, (left, right) = pages_of(report), extent_of_text(report)
        assert len(pages) <= 2
        assert round(left) == POINTS_IN_AN_INCH
        assert right <= WIDTH_OF_A4 - POINTS_IN_AN_INCH + 1
        assert re.findall(r"\w+", " ".join(pages)) == source


@pytest.mark.parametrize("application", [each.name for each in APPLICATIONS])
def test_a_bound_dossier_has_every_diagram_and_contents_that_lead_somewhere(application):
    """D3"""
    html = bind.html_of(application)
    for picture in (trace.DESIGN / "diagrams" / application).glob("*.svg"):
        assert f"diagrams/{application}/{picture.name}" in html
    targets = set(re.findall(r'href="#([^"]*)"', html))
    assert len(targets) > 20
    assert targets <= set(re.findall(r' id="([^"]*)"', html))
    own_ids = {each for each in trace.requirements() if each[0] in (application[0].upper(), "D")}
    assert set(re.findall(r">([GTYRSD]\d+)</h3>", html)) == own_ids
