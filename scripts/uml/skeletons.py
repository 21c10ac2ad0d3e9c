"""Prints Python skeletons of the classes in a diagram, to begin a new part from its design (D7).

.venv/bin/python -m scripts.uml.skeletons DIAGRAM.puml [CLASS]...

A diagram does not say which module a class is in, nor which attributes are worked out from others.
So the skeletons have no imports, and no properties.
"""

import re
import sys
from pathlib import Path

from scripts.uml.class_diagrams import ClassDiagram, Line

_OPERATION = re.compile(r"(?P<name>\w+)\((?P<parameters>.*)\)(?:: (?P<result>.*))?")


def skeleton(diagram: ClassDiagram, name: str) -> str:
    """Write one class, with its attributes, its associations and its empty operations."""
    members = [member.removeprefix("+") for member in diagram.members[name]]
    if f"enum {name} " in diagram.text:
        return _class([f"class {name}(StrEnum):"], [f"{each} = auto()" for each in members])

    operations = [found for member in members if (found := _OPERATION.fullmatch(member))]
    body = [member for member in members if not _OPERATION.fullmatch(member)]
    parents = []
    for line in diagram.lines:
        if line.kind == "association" and line.source == name:
            body += _attributes_for(line)
        elif line.kind == "inheritance" and line.target == name:
            parents.append(line.source)
    for operation in operations:
        body += ["", _signature(operation, name), "    raise NotImplementedError"]

    heading = [f"class {name}({', '.join(parents)}):" if parents else f"class {name}:"]
    if f"class {name} <<immutable>>" in diagram.text:
        heading.insert(0, "@dataclass(frozen=True, slots=True)")
    return _class(heading, body)


def _class(heading: list[str], body: list[str]) -> str:
    indented = [f"    {line}".rstrip() for line in body]
    return "\n".join([*heading, *indented]) + "\n"


def _attributes_for(association: Line) -> list[str]:
    if association.multiplicity == "1":
        annotation = association.target
    elif association.multiplicity == "0..1":
        annotation = f"{association.target} | None"
    else:
        annotation = f"tuple[{association.target}, ...]"
    return [f"{role}: {annotation}" for role in (association.label or "").split("\\n")]


def _signature(operation: re.Match[str], class_name: str) -> str:
    name = "__init__" if operation["name"] == class_name else operation["name"]
    parameters = ", ".join(filter(None, ("self", operation["parameters"])))
    return f"def {name}({parameters}) -> {operation['result'] or None}:"


if __name__ == "__main__":
    drawn = ClassDiagram(Path(sys.argv[1]).read_text("utf-8"))
    print("\n\n".join(skeleton(drawn, name) for name in sys.argv[2:] or drawn.members))
