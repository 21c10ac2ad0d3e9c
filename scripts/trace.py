"""Takes each requirement to its diagrams, its code and its tests (D5).

.venv/bin/python -m scripts.trace    rewrites docs/design/traceability.md
"""

import ast
import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
DESIGN = ROOT / "docs" / "design"
TABLE = DESIGN / "traceability.md"
GROUPS = {
    "G": "Guess the number",
    "T": "Tic-tac-toe",
    "Y": "Yahtzee",
    "R": "Race desk",
    "S": "Shop sign",
    "D": "Design",
}

_MOST_NAMED = 2
_ID = re.compile(r"\b([GTYRSD])(\d+)\b(?:–\1(\d+))?")


class Place(NamedTuple):
    """`name` is a class or a function, or empty for the whole file."""

    path: Path
    name: str = ""


def requirements() -> dict[str, str]:
    text = (ROOT / "docs" / "requirements.md").read_text("utf-8")
    return dict(re.findall(r"^\| ([GTYRSD]\d+) \| (.*) \|$", text, re.MULTILINE))


def ids_in(text: str | None) -> set[str]:
    return {
        f"{letter}{number}"
        for letter, first, last in _ID.findall(text or "")
        for number in range(int(first), int(last or first) + 1)
    }


def diagrams() -> dict[str, list[Place]]:
    found = defaultdict(list)
    for path in sorted(DESIGN.rglob("*.puml")):
        for each in ids_in(path.read_text("utf-8")):
            found[each].append(Place(path.with_suffix(".svg")))
    return found


def code() -> dict[str, list[Place]]:
    """A package's own docstring names a whole range, and so shows nothing."""
    found = defaultdict(list)
    paths = [*(ROOT / "src").rglob("*.py"), *(ROOT / "scripts").glob("*.py")]
    for path in sorted(each for each in paths if each.stem != "__init__"):
        module = ast.parse(path.read_text("utf-8"))
        for each in ids_in(ast.get_docstring(module)):
            found[each].append(Place(path))
        for top in (
            each for each in module.body if isinstance(each, ast.ClassDef | ast.FunctionDef)
        ):
            parts = (e for e in ast.walk(top) if isinstance(e, ast.ClassDef | ast.FunctionDef))
            for each in set().union(*(ids_in(ast.get_docstring(part)) for part in parts)):
                found[each].append(Place(path, top.name))
    return found


def tests() -> dict[str, list[Place]]:
    """A test covers what its own docstring names, or else what its file's does."""
    found = defaultdict(list)
    for path in sorted((ROOT / "tests").rglob("test_*.py")):
        module = ast.parse(path.read_text("utf-8"))
        for test in ast.walk(module):
            if isinstance(test, ast.FunctionDef) and test.name.startswith("test_"):
                for each in ids_in(ast.get_docstring(test)) or ids_in(ast.get_docstring(module)):
                    found[each].append(Place(path, test.name))
    return found


def table() -> str:
    drawn, written, tested = diagrams(), code(), tests()
    lines = [
        "# Traceability",
        "",
        "Each [requirement](../requirements.md), and the places that cite its id. Made by",
        "`python -m scripts.trace`. The tests that cite the fewest other ids come first.",
    ]
    breadth = Counter(place for places in tested.values() for place in places)
    for letter, title in GROUPS.items():
        lines += ["", f"## {title}"]
        for each, words in ((k, v) for k, v in requirements().items() if k[0] == letter):
            pictures = (_link(place.path.stem, place.path) for place in drawn[each])
            lines += ["", f"### {each}", "", words, "", f"- Diagrams: {', '.join(pictures)}"]
            lines.append(f"- Code: {', '.join(_code_links(written[each]))}")
            lines += _test_lines(sorted(tested[each], key=breadth.__getitem__))
    return "\n".join(lines) + "\n"


def _code_links(places: list[Place]) -> list[str]:
    """With the package, where two have one name."""
    names = [each.name or each.path.name for each in places]
    return [
        _link(f"`{name}`" + f" ({path.parent.name})" * (names.count(name) > 1), path)
        for name, (path, _) in zip(names, places, strict=True)
    ]


def _test_lines(places: list[Place]) -> list[str]:
    by_file = defaultdict(list)
    for path, name in places:
        by_file[path].append(f"`{name}`")
    return [
        f"- In {_link(path.name, path)}: {', '.join(names[:_MOST_NAMED])}"
        + f" and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
        for path, names in by_file.items()
    ]


def _link(text: str, path: Path) -> str:
    if path.is_relative_to(DESIGN):
        return f"[{text}]({path.relative_to(DESIGN).as_posix()})"
    return f"[{text}](../../{path.relative_to(ROOT).as_posix()})"


if __name__ == "__main__":
    TABLE.write_text(table(), "utf-8")
