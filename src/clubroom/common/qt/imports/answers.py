"""What the user has said in the import dialog of one shape of file, before it is imported."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field


@dataclass
class ShapeAnswers:
    """The fields chosen for columns, by their positions, and the meanings given to values.

    They outlast the dialog, so that the file can be mended and opened again.
    """

    fields: dict[int, str] = field(default_factory=dict)
    meanings: dict[str, str] = field(default_factory=dict)

    def columns(self, repeatable: Collection[str]) -> tuple[tuple[int, str], ...]:
        """List the chosen columns. Of several with one field, only the latest has it.

        Going down a list by keyboard chooses every field on the way. So the others keep their
        choices, and get the field back when the latest moves on. Any number may have one that is
        `repeatable`.
        """
        latest = {name: position for position, name in self.fields.items()}
        return tuple(
            (position, name if name in repeatable or latest[name] == position else "")
            for position, name in self.fields.items()
        )

    def choose_field(self, position: int, name: str) -> None:
        self.fields.pop(position, None)  # So that it goes to the end, as the latest.
        self.fields[position] = name


# What the user has said of each shape of file, by the shape.
AnswersByShape = defaultdict[str, ShapeAnswers]
