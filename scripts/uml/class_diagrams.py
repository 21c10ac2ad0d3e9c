"""Writes the code's members and associations into the class diagrams (D3).

.venv/bin/python -m scripts.uml.class_diagrams [APPLICATION]...

A person chooses what a diagram holds, by declaring `class Name {` and `}` for a box in full,
`class Name <<view>>` for a view with its controllers, or `class Name <<outline>>` for an overview.
They add its notes, any `..>` and `<|..` lines, and any hints to the layout. This script fills in
the rest. It keeps an arrow's direction and diamond, and a multiplicity that narrows a `*`.
"""

import re
import sys
from pathlib import Path
from typing import NamedTuple

from scripts.uml.code_model import ROOT, UNION, CodeModel, Element, code_model

DIAGRAMS = ROOT / "docs" / "design" / "diagrams"

_WIDEST_MEMBER = 44
_CONTINUATION = "\\n    "
_BOX = re.compile(
    r"""
    ^(?:abstract[ ]class|class|interface|enum)[ ](?P<name>[\w.]+)
    (?P<stereotype>[ ]<<[\w ]+>>)?
    (?P<body>[ ]\{\n(?:.*\n)*?\})?\n
    """,
    re.VERBOSE | re.MULTILINE,
)
_LINE = re.compile(
    r"""
    ^(?P<source>[\w.]+)[ ](?P<arrow>[*o]?(?:<\|)?[-.][-.a-z]*>?)[ ]
    (?:"(?P<multiplicity>[^"]*)"[ ])?(?P<target>[\w.]+)(?:[ ]:[ ](?P<label>.*))?\n
    """,
    re.VERBOSE | re.MULTILINE,
)
_END = "@enduml\n"


class Line(NamedTuple):
    """A line between two boxes. For `<|--` and `<|..`, the source is the parent or the protocol."""

    source: str
    arrow: str
    multiplicity: str | None
    target: str
    label: str | None

    @property
    def kind(self) -> str:
        if self.arrow.startswith("<|"):
            return "realisation" if "." in self.arrow else "inheritance"
        return "dependency" if "." in self.arrow else "association"

    def __str__(self) -> str:
        multiplicity = f' "{self.multiplicity}"' if self.multiplicity else ""
        label = f" : {self.label}" if self.label else ""
        return f"{self.source} {self.arrow}{multiplicity} {self.target}{label}"


class ClassDiagram:
    """The source of one class diagram, as its boxes and its lines."""

    def __init__(self, text: str) -> None:
        self.text = text
        boxes = list(_BOX.finditer(text))
        self.names = [box["name"] for box in boxes]
        self.members = {box["name"]: _members_in(box["body"]) for box in boxes if box["body"]}
        self.views = [box["name"] for box in boxes if box["stereotype"] == " <<view>>"]
        self.outlines = [box["name"] for box in boxes if box["stereotype"] == " <<outline>>"]
        self.lines = [Line(*found.groups()) for found in _LINE.finditer(text)]

    def facts(self) -> set[str]:
        """List all that the diagram says about the code, each as a line of text."""
        facts = {f"{name}: {member}" for name in self.members for member in self.members[name]}
        facts.update(box[0].partition("\n")[0] for box in _BOX.finditer(self.text))
        for line in self.lines:
            facts.add(f"{line.source} {line.kind} {line.multiplicity} {line.target} {line.label}")
        return facts

    def refreshed(self, code: CodeModel) -> "ClassDiagram":
        """Return this diagram with the members and the lines that the code now has."""
        lines = self._lines_from(code) + [line for line in self.lines if self._is_by_hand(line)]
        ends = [name for line in lines for name in (line.source, line.target)]
        own = [*self.members, *self.views, *self.outlines]
        others = [name for name in dict.fromkeys(ends) if name not in own]

        def rewrite(box: re.Match[str]) -> str:
            name = box["name"]
            if name in self.members:
                return _detailed_box(code, code.elements[name])
            return box[0] if name in own or name in others else ""

        text = _LINE.sub("", _BOX.sub(rewrite, self.text))
        undeclared = [name for name in others if name not in self.names]
        last_box = list(_BOX.finditer(text))[-1]
        declarations = "".join(_plain_box(code.elements[name]) for name in undeclared)
        text = text[: last_box.end()] + declarations + text[last_box.end() :]
        return ClassDiagram(text.removesuffix(_END) + "".join(f"{each}\n" for each in lines) + _END)

    def problems(self, code: CodeModel) -> list[str]:
        """Say how the diagram differs from the code, in either direction."""
        if unknown := self._unknown_names(code):
            return [f"The code has no {name}." for name in unknown]
        true_facts = self.refreshed(code).facts()
        problems = [f"Not in the code: {each}" for each in sorted(self.facts() - true_facts)]
        problems += [f"Not in the diagram: {each}" for each in sorted(true_facts - self.facts())]
        for line in filter(self._is_by_hand, self.lines):
            if not _is_true(line, code):
                problems.append(f"Not in the code: {line}")
        return problems

    def _unknown_names(self, code: CodeModel) -> list[str]:
        ends = [name for line in self.lines for name in (line.source, line.target)]
        return sorted({*self.names, *ends} - code.elements.keys())

    def _is_by_hand(self, line: Line) -> bool:
        is_from_a_view = line.kind == "dependency" and line.source in self.views
        return line.kind in ("dependency", "realisation") and not is_from_a_view

    def _associations_from(self, name: str, code: CodeModel) -> list[Line]:
        """Make a class's arrows. Attributes that hold the same thing, as often, share one."""
        labels: dict[tuple[str, str], list[str]] = {}
        for role, target, multiplicity, detail in code.associations_of(code.elements[name]):
            drawn = self._narrowed(name, role, target) if multiplicity == "*" else multiplicity
            labels.setdefault((target, drawn), []).append(role + detail)
        return [
            Line(name, "-->", multiplicity, target, "\\n".join(roles))
            for (target, multiplicity), roles in labels.items()
        ]

    def _narrowed(self, source: str, role: str, target: str) -> str:
        """Keep a multiplicity such as 1..5, where a person knows more than a collection's type."""
        for line in self.lines:
            roles = [each.split()[0] for each in (line.label or "-").split("\\n")]
            is_several = re.fullmatch(r"(\d+\.\.)?(\*|[2-9]|\d\d+)", line.multiplicity or "")
            if (line.source, line.target) == (source, target) and role in roles and is_several:
                return line.multiplicity
        return "*"

    def _lines_from(self, code: CodeModel) -> list[Line]:
        lines = []
        for name in (*self.members, *self.views, *self.outlines):
            parents = code.parents_of(code.elements[name])
            own = [Line(each, "<|--", None, name, None) for each in parents]
            own += self._associations_from(name, code)
            if name in self.members:
                lines += own
            elif name in self.outlines:
                lines += [each for each in own if {each.source, each.target} <= {*self.outlines}]
            else:
                used = code.controllers_used_by(code.elements[name])
                held = [each for each in own if each.kind == "association" and each.target in used]
                lines += [each for each in own if each.source in self.views and each.source != name]
                lines += held
                only_used = [each for each in used if each not in {line.target for line in held}]
                lines += [Line(name, "..>", None, each, None) for each in only_used]
        arrows = {(each.source, each.kind, each.target): each.arrow for each in self.lines}
        return [
            each._replace(arrow=arrows.get((each.source, each.kind, each.target), each.arrow))
            for each in lines
        ]


def paths_of(application: str) -> list[Path]:
    return sorted((DIAGRAMS / application).glob("classes-*.puml"))


def undrawn(diagrams: list[ClassDiagram], code: CodeModel) -> list[str]:
    """Name what ought to be drawn in exactly one of an application's diagrams, and is not."""
    detailed = [name for diagram in diagrams for name in diagram.members]
    views = [name for diagram in diagrams for name in diagram.views]
    wrong = [each.name for each in code.to_detail() if detailed.count(each.name) != 1]
    return wrong + [each.name for each in code.views_with_controllers() if each.name not in views]


def _is_true(line: Line, code: CodeModel) -> bool:
    source = code.elements[line.source]
    target = code.elements[line.target]
    if line.kind == "realisation" and source.room == UNION:
        return target.name in source.names_used
    if line.kind == "realisation":
        return "Protocol" in source.bases and code.operations_of(source) <= code.operations_of(
            target
        )
    if target.is_module:
        return any(function.name in source.names_used for function in target.functions)
    return target.name in source.names_used


def _members_in(body: str) -> list[str]:
    lines = [line.strip().replace("~[", "[") for line in body.splitlines()[1:-1]]
    return [" ".join(line.replace(_CONTINUATION, " ").split()).replace("( ", "(") for line in lines]


def _detailed_box(code: CodeModel, element: Element) -> str:
    members = "".join(f"  {_wrapped(member)}\n" for member in code.members_of(element))
    return f"{_heading(element)} {{\n{members}}}\n"


def _plain_box(element: Element) -> str:
    return f"class {element.name} <<{element.room}>>\n"


def _heading(element: Element) -> str:
    if element.is_module:
        return f"class {element.name} <<module>>"
    if element.is_enum:
        return f"enum {element.name} <<enumeration>>"
    if "Protocol" in element.bases:
        return f"interface {element.name} <<protocol>>"
    keyword = "abstract class" if element.is_abstract else "class"
    return f"{keyword} {element.name}" + (" <<immutable>>" if element.is_value else "")


def _wrapped(member: str) -> str:
    """Break a long member after its opening bracket, a comma or a colon, to keep its box narrow."""
    lines = [""]
    for piece in re.split(r"(?<=\()(?!\))|(?<=, )(?=[*\w]+: )|(?<=\): )", member):
        shown = re.sub(r"\{\w+\} ", "", lines[-1] + piece)
        if lines[-1] and len(shown.rstrip()) > _WIDEST_MEMBER:
            lines.append("")
        lines[-1] += piece
    wrapped = _CONTINUATION.join(line.rstrip() for line in lines)
    # PlantUML would take the middle of `Callable[[], list[str]]` for a link, and not show it.
    # It would also ignore every line break after the `[[`.
    return re.sub(r"\[\[(?=.*(\]\]|\\n))", "[~[", wrapped)


def main() -> None:
    """Refresh the diagrams of the applications that are named, or of all."""
    applications = sys.argv[1:] or sorted(each.name for each in DIAGRAMS.iterdir() if each.is_dir())
    for application in applications:
        code = code_model(application)
        diagrams = []
        for path in paths_of(application):
            diagram = ClassDiagram(path.read_text("utf-8"))
            if diagram.names and set(diagram.names) <= code.elements.keys():
                diagram = diagram.refreshed(code)
                path.write_text(diagram.text, "utf-8")
            for problem in diagram.problems(code):
                print(f"{application}/{path.name}: {problem}")
            diagrams.append(diagram)
        if missing := undrawn(diagrams, code):
            print(f"{application}: to draw, once each: {' '.join(missing)}")


if __name__ == "__main__":
    main()
