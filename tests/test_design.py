"""The diagrams and the documents say what the code does."""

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


def classes_in(folder):
    """Each class's name, with every name that it or its parent defines."""
    found, bases = {}, {}
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ClassDef):
                found.setdefault(node.name, set()).update(map(defined_name, ast.walk(node)))
                bases[node.name] = re.findall(r"\w+", " ".join(map(ast.unparse, node.bases)))
    return {
        name: own.union([name], *(found.get(each, ()) for each in bases[name]))
        for name, own in found.items()
    }


def defined_name(node):
    if isinstance(node, ast.FunctionDef):
        return node.name
    if isinstance(getattr(node, "ctx", None), ast.Store):
        return getattr(node, "id", None) or getattr(node, "attr", None)
    return None


def text_of(paths):
    return "\n".join(path.read_text("utf-8") for path in paths)


@pytest.mark.parametrize("application", NAMES)
def test_class_diagrams_match_the_code(application):
    """D3"""
    drawn = text_of((DIAGRAMS / application).glob("classes-*.puml"))
    written = classes_in(SOURCE / application) | classes_in(SOURCE / "common")
    declaration = (
        r'^ *(?:abstract class|class|interface|enum) "?(\w+)\b(?!.*union)'
        r"[^{\n]*(?:\{\n((?s:.*?))^ *\})?"
    )
    for name, body in re.findall(declaration, drawn, re.MULTILINE):
        members = set(re.findall(r"^ *(?:\{\w+\} )?[-+]?(\w+)", body, re.MULTILINE))
        assert members <= written[name], name
    legends = re.findall(r"^legend.*\n.*:\n((?s:.*?))^endlegend", drawn, re.MULTILINE)
    linked = re.findall(
        r'^(?!title)(\w+) (?:"[^"]*" )?\S*[-.]\S* (?:"[^"]*" )?(\w+)', drawn, re.MULTILINE
    )
    named = {*re.findall(r"\w+", " ".join(legends)), *(name for pair in linked for name in pair)}
    assert named - set(re.findall(r"(?:class|as) (\w+)", drawn)) <= written.keys()
    model = classes_in(SOURCE / application / "model")
    assert {name for name in model if not name.endswith("Error")} <= set(re.findall(r"\w+", drawn))


@pytest.mark.parametrize("application", NAMES)
def test_sequence_diagrams_call_only_what_the_code_has(application):
    """D3"""
    written = classes_in(SOURCE / application) | classes_in(SOURCE / "common")
    for path in (DIAGRAMS / application).glob("sequence-*.puml"):
        drawn = path.read_text("utf-8")
        objects = re.findall(r'^participant "\w*: ?(\w+)" as (\w+)', drawn, re.MULTILINE)
        members = {alias: written[name] for name, alias in objects}
        for alias, called in re.findall(r"-> (\w+) : (\w+)\(", drawn):
            assert called in members.get(alias, [called]), f"{path.name}: {called}"


@pytest.mark.parametrize("application", NAMES)
def test_each_application_has_every_kind_of_diagram_on_its_page(application):
    """D3, D4"""
    page = (DIAGRAMS.parent / f"{application}.md").read_text("utf-8")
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
        assert int(re.search(r'viewBox="0 0 (\d+)', picture)[1]) <= 1100, source.name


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
