"""The code keeps to the design's rules, and the design's pages are whole. See also `dossier`."""

import ast
import re
import subprocess
import sys

import pytest

from clubroom.common.domain.catalogue import APPLICATIONS
from scripts import pictures
from tests.support.system import ROOT

DIAGRAMS = ROOT / "docs" / "design" / "diagrams"
SOURCE = ROOT / "src" / "clubroom"
NAMES = [each.name for each in APPLICATIONS]
# In pixels. At this size, a diagram's text is printed at about 6.5 points.
WIDEST_ON_A4 = 1050
TALLEST_ON_A4 = 1400


@pytest.mark.parametrize("application", NAMES)
def test_each_application_has_every_kind_of_diagram_on_its_page(application):
    """D3, D4"""
    page = "".join(each.read_text("utf-8") for each in DIAGRAMS.parent.glob(f"{application}*.md"))
    drawn = {each.stem for each in (DIAGRAMS / application).glob("*.puml")}
    kinds = {"domain", "use", "activity", "classes", "sequence", "flow", "wireframes"}
    assert {each.partition("-")[0] for each in drawn} == kinds
    assert set(re.findall(rf"diagrams/{application}/(.*)\.svg", page)) == drawn
    assert "```text" in page


def test_every_picture_matches_its_source_and_fits_a_page():
    """D3, D4"""
    for source in DIAGRAMS.rglob("*.puml"):
        picture = source.with_suffix(".svg").read_text("utf-8")
        assert picture == pictures.stamped(source), f"Run scripts/diagrams.sh for {source.name}"
        width, height = map(int, re.search(r'viewBox="0 0 (\d+) (\d+)', picture).groups())
        assert width <= WIDEST_ON_A4, source.name
        assert height <= TALLEST_ON_A4, source.name


@pytest.mark.parametrize("application", NAMES)
def test_no_model_or_controller_can_reach_a_view_a_store_or_a_toolkit(application):
    """D1"""
    load_all = (
        "import importlib, pkgutil, sys\n"
        "for room in map(importlib.import_module, sys.argv[1:]):\n"
        "    folders = getattr(room, '__path__', [])\n"
        "    for each in pkgutil.walk_packages(folders, f'{room.__name__}.'):\n"
        "        importlib.import_module(each.name)\n"
        "print(*sys.modules)"
    )
    rooms = [f"clubroom.{application}.{room}" for room in ("model", "controller")]
    loaded = subprocess.check_output([sys.executable, "-c", load_all, *rooms], text=True).split()
    forbidden = r"\b(views|storage|boards|PySide6|curses|click|sqlalchemy)\b"
    assert set(rooms) <= set(loaded)
    assert [each for each in loaded if re.search(forbidden, each)] == []


def test_classes_share_no_mutable_state():
    """D2"""
    containers = (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.SetComp)
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            assert not isinstance(node, ast.Global), path
            if isinstance(node, ast.ClassDef):
                values = [getattr(each, "value", None) for each in node.body]
                assert not any(isinstance(each, containers) for each in values), node.name


def test_every_module_and_class_says_what_it_is():
    """D9"""
    undescribed = []
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Module | ast.ClassDef) and not ast.get_docstring(node):
                undescribed.append((path.name, getattr(node, "name", "the module")))
    assert undescribed == []


def test_every_link_in_the_documents_leads_somewhere():
    for page in [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]:
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
