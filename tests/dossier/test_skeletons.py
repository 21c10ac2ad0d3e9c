"""The skeletons that a class diagram gives (D7)."""

import ast

from scripts.uml.class_diagrams import ClassDiagram
from scripts.uml.skeletons import skeleton

DIAGRAM = ClassDiagram("""@startuml
class Event <<immutable>> {
  +name: str
  +holds(number: RaceNumber,\\n    strictly: bool): bool
}
enum PlacedBy {
  GUN_TIME
}
Entity <|-- Event
Event --> "0..1" RaceNumber : first\\nlast
Event *--> "*" Category : categories
@enduml
""")


def test_a_class_has_its_parent_attributes_associations_and_operations():
    assert skeleton(DIAGRAM, "Event").splitlines() == [
        "@dataclass(frozen=True, slots=True)",
        "class Event(Entity):",
        "    name: str",
        "    first: RaceNumber | None",
        "    last: RaceNumber | None",
        "    categories: tuple[Category, ...]",
        "",
        "    def holds(self, number: RaceNumber, strictly: bool) -> bool:",
        "        raise NotImplementedError",
    ]


def test_an_enum_has_its_members():
    assert ast.unparse(ast.parse(skeleton(DIAGRAM, "PlacedBy"))).endswith("GUN_TIME = auto()")
