"""Finding the class or the message to which a diagram ties each requirement (D5)."""

import re
from pathlib import Path
from typing import NamedTuple

from scripts.uml.call_recorder import Call
from scripts.uml.code_model import CodeModel
from scripts.uml.sequence_diagrams import SequenceDiagram

REQUIREMENT_ID = re.compile(r"\b[GTYRSD]\d+\b")
_NOTE_ON_A_CLASS = re.compile(r"^note \w+ of (?P<name>[\w.]+) : (?P<text>.*)$", re.MULTILINE)


class Citation(NamedTuple):
    """A requirement's id on a class in a class diagram, or on a call in a sequence diagram."""

    requirement: str
    element: str
    member: str | None

    def __str__(self) -> str:
        return f"{self.element}.{self.member}" if self.member else self.element

    def is_borne_out(self, code: CodeModel) -> bool:
        """Whether that very class or method names the requirement in its docstring too."""
        element = code.elements.get(self.element)
        docstrings = element.docstrings(self.member) if element else ""
        return self.requirement in _ids_named_singly(docstrings)


def citations_in(path: Path, text: str) -> list[Citation]:
    """List a diagram's citations. An id in a title or in any other kind of diagram is none."""
    if path.name.startswith("classes-"):
        return [
            Citation(requirement, note["name"], None)
            for note in _NOTE_ON_A_CLASS.finditer(text)
            for requirement in _ids_named_singly(note["text"])
        ]
    if path.name.startswith("sequence-"):
        return [
            Citation(requirement, step.event.receiver, step.event.method)
            for step in SequenceDiagram(text).steps
            if isinstance(step.event, Call)
            for requirement in _ids_named_singly(step.label)
        ]
    return []


def _ids_named_singly(text: str) -> list[str]:
    return REQUIREMENT_ID.findall(text.replace("\\n", " "))
