"""Writes the table that leads from each requirement to its diagrams, code and tests (D5).

.venv/bin/python -m scripts.trace    rewrites docs/design/traceability.md
"""

import ast
import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from scripts.uml.citations import citations_in

ROOT = Path(__file__).resolve().parents[1]
DESIGN = ROOT / "docs" / "design"
TABLE = DESIGN / "traceability.md"
# The heading for each letter that a requirement's id can begin with.
GROUPS = {
    "G": "Guess the number",
    "T": "Tic-tac-toe",
    "Y": "Yahtzee",
    "R": "Race desk",
    "S": "Shop sign",
    "D": "Design",
}

_MOST_TESTS_NAMED = 2  # For one requirement in one file. The rest are only counted.
_MOST_FILES_NAMED = 6
_ID_OR_RANGE = re.compile(r"\b(?P<letter>[GTYRSD])(?P<first>\d+)\b(?:–(?P=letter)(?P<last>\d+))?")
_DEFINITIONS = (ast.ClassDef, ast.FunctionDef)


class Place(NamedTuple):
    """Somewhere that cites a requirement: an element of a diagram or a module, or a whole file."""

    path: Path
    name: str = ""


def requirements() -> dict[str, str]:
    """Read the wording of each requirement, by its id."""
    text = (ROOT / "docs" / "requirements.md").read_text("utf-8")
    return dict(re.findall(r"^\| ([GTYRSD]\d+) \| (.*) \|$", text, re.MULTILINE))


def ids_in(text: str) -> set[str]:
    """Find the requirements' ids that a text cites, singly or as a range with an en dash."""
    ids = set()
    for found in _ID_OR_RANGE.finditer(text):
        first = int(found["first"])
        last = int(found["last"] or first)
        for number in range(first, last + 1):
            ids.add(f"{found['letter']}{number}")
    return ids


def diagrams() -> dict[str, list[Place]]:
    """Find the classes and the messages in diagrams that carry each requirement.

    A D requirement is about the design as a whole, so the shared diagrams carry it as wholes.
    """
    places = defaultdict(list)
    for path in sorted((DESIGN / "diagrams").glob("*/*.puml")):
        for citation in dict.fromkeys(citations_in(path, path.read_text("utf-8"))):
            places[citation.requirement].append(Place(path.with_suffix(".svg"), str(citation)))
    for path in sorted((DESIGN / "diagrams").glob("*.puml")):
        for requirement in ids_in(path.read_text("utf-8")):
            if requirement.startswith("D"):
                places[requirement].append(Place(path.with_suffix(".svg")))
    return places


def code() -> dict[str, list[Place]]:
    """Find the modules, classes and functions whose docstrings cite each requirement."""
    places = defaultdict(list)
    for path in sorted([*(ROOT / "src").rglob("*.py"), *(ROOT / "scripts").glob("*.py")]):
        if path.stem == "__init__":  # A package cites a whole range, and so shows nothing.
            continue
        module = ast.parse(path.read_text("utf-8"))
        for requirement in _ids_in_docstring(module):
            places[requirement].append(Place(path))
        for definition in module.body:
            if isinstance(definition, _DEFINITIONS):
                for requirement in _ids_anywhere_in(definition):
                    places[requirement].append(Place(path, definition.name))
    return places


def tests() -> dict[str, list[Place]]:
    """Find each requirement's tests. A test covers what its docstring cites, or else its file's."""
    places = defaultdict(list)
    for path in sorted((ROOT / "tests").rglob("test_*.py")):
        module = ast.parse(path.read_text("utf-8"))
        for node in ast.walk(module):
            if isinstance(node, ast.FunctionDef) and node.name.startswith("test_"):
                for requirement in _ids_in_docstring(node) or _ids_in_docstring(module):
                    places[requirement].append(Place(path, node.name))
    return places


def table() -> str:
    """Write the whole traceability page, in Markdown."""
    diagram_places = diagrams()
    code_places = code()
    test_places = tests()
    ids_cited = Counter(test for places in test_places.values() for test in places)
    lines = [
        "# Traceability",
        "",
        "Each [requirement](../requirements.md), and the places that cite its id. Made by",
        "`python -m scripts.trace`. Code is under `src/clubroom`. The tests that cite the fewest",
        "other ids come first. [The evidence](evidence.md) has a run's results, by the same ids.",
    ]
    for letter, title in GROUPS.items():
        lines += ["", f"## {title}"]
        for requirement, wording in requirements().items():
            if not requirement.startswith(letter):
                continue
            lines += ["", f"### {requirement}", "", wording, ""]
            lines.append(_diagrams_line(diagram_places[requirement]))
            lines.append(_code_line(code_places[requirement], diagram_places[requirement]))
            lines += _test_lines(sorted(test_places[requirement], key=lambda test: ids_cited[test]))
    return "\n".join(lines) + "\n"


def _ids_in_docstring(node: ast.Module | ast.ClassDef | ast.FunctionDef) -> set[str]:
    return ids_in(ast.get_docstring(node) or "")


def _ids_anywhere_in(definition: ast.ClassDef | ast.FunctionDef) -> set[str]:
    """Find the ids in a definition's docstring, and in those of the definitions within it."""
    ids = set()
    for node in ast.walk(definition):
        if isinstance(node, _DEFINITIONS):
            ids |= _ids_in_docstring(node)
    return ids


def _diagrams_line(places: list[Place]) -> str:
    links = []
    for place in places:
        link = _link(place.path.stem, place.path)
        links.append(f"`{place.name}` in {link}" if place.name else link)
    return f"- Diagrams: {'; '.join(links)}"


def _code_line(places: list[Place], in_diagrams: list[Place]) -> str:
    """Name the first few files, with what cites it in each. What the diagrams show comes first."""
    drawn = {place.name.partition(".")[0] for place in in_diagrams}
    names_by_file = defaultdict(list)
    for place in sorted(places, key=lambda place: place.name not in drawn):
        names_by_file[place.path] += [f"`{place.name}`"] if place.name else []
    parts = []
    for path, names in list(names_by_file.items())[:_MOST_FILES_NAMED]:
        link = _link(path.relative_to(ROOT).as_posix().removeprefix("src/clubroom/"), path)
        parts.append(f"{', '.join(names)} in {link}" if names else link)
    if len(names_by_file) > _MOST_FILES_NAMED:
        parts.append(f"and {len(names_by_file) - _MOST_FILES_NAMED} more files that cite it")
    return f"- Code: {'; '.join(parts)}"


def _test_lines(places: list[Place]) -> list[str]:
    """Write a line for each file of tests, which names its first few."""
    names_by_file = defaultdict(list)
    for place in places:
        names_by_file[place.path].append(f"`{place.name}`")
    lines = []
    for path, names in names_by_file.items():
        line = f"- In {_link(path.name, path)}: {', '.join(names[:_MOST_TESTS_NAMED])}"
        if len(names) > _MOST_TESTS_NAMED:
            line += f" and {len(names) - _MOST_TESTS_NAMED} more"
        lines.append(line)
    return lines


def _link(text: str, path: Path) -> str:
    if path.is_relative_to(DESIGN):
        return f"[{text}]({path.relative_to(DESIGN).as_posix()})"
    return f"[{text}](../../{path.relative_to(ROOT).as_posix()})"


if __name__ == "__main__":
    TABLE.write_text(table(), "utf-8")
