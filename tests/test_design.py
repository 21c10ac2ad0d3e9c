"""The diagrams and the documents say what the code does (D3, D5)."""

import ast
import re

import pytest

from clubroom.common.catalogue import APPLICATIONS
from tests.support.system import ROOT

DIAGRAMS = ROOT / "docs" / "design" / "diagrams"
SOURCE = ROOT / "src" / "clubroom"
NAMES = [each.name for each in APPLICATIONS]


def classes_in(folder):
    """Each class's name, with every name that it defines."""
    found = {}
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ClassDef):
                found.setdefault(node.name, set()).update(map(defined_name, ast.walk(node)))
    return found


def defined_name(node):
    if isinstance(node, ast.FunctionDef):
        return node.name
    if isinstance(getattr(node, "ctx", None), ast.Store):
        return getattr(node, "id", None) or getattr(node, "attr", None)
    return None


def text_of(paths):
    return "\n".join(path.read_text("utf-8") for path in paths)


def ids_in(text):
    return set(re.findall(r"\b[GTYRS]\d+\b", text))


@pytest.mark.parametrize("application", NAMES)
def test_class_diagrams_match_the_code(application):
    drawn = text_of((DIAGRAMS / application).glob("classes-*.puml"))
    written = classes_in(SOURCE / application) | classes_in(SOURCE / "common")
    declaration = (
        r'^ *(?:abstract class|class|interface|enum) "?(\w+)\b(?!.*union)'
        r"[^{\n]*(?:\{\n((?s:.*?))^ *\})?"
    )
    for name, body in re.findall(declaration, drawn, re.MULTILINE):
        members = set(re.findall(r"^ *(?:\{\w+\} )?[-+]?(\w+)", body, re.MULTILINE))
        assert members <= written[name], name
    model = classes_in(SOURCE / application / "model")
    assert {name for name in model if not name.endswith("Error")} <= set(re.findall(r"\w+", drawn))


@pytest.mark.parametrize("application", NAMES)
def test_each_requirement_is_in_the_diagrams_the_code_and_the_tests(application):
    stated = ids_in(text_of([ROOT / "docs" / "requirements.md"]))
    required = {each for each in stated if each[0] == application[0].upper()}
    assert required
    for paths in (
        (DIAGRAMS / application).glob("*.puml"),
        (path for path in (SOURCE / application).rglob("*.py") if path.stem != "__init__"),
        (ROOT / "tests" / application).rglob("*.py"),
    ):
        assert not required - ids_in(text_of(paths))


def test_every_link_in_the_documents_leads_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]:
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
