"""What the race remembers of one shape of imported file."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.text import searchable


@dataclass(frozen=True, slots=True)
class FileShape(Entity):
    """The user's answers about all the files that have the same columns (R1).

    `shape` tells such files from others. `columns` pairs a position with the field that it fills,
    and `meanings` pairs a value with what it means. `date_order` is that of the last such file
    whose order was known.
    """

    shape: str
    columns: tuple[tuple[int, str], ...] = ()
    meanings: tuple[tuple[str, str], ...] = ()
    date_order: str | None = None  # Such as "month-first".

    def with_answers(
        self,
        columns: Sequence[tuple[int, str]],
        meanings: Sequence[tuple[str, str]],
        repeatable: Collection[str] = (),
    ) -> "FileShape":
        """Return this shape with new answers, which replace any old ones that they contradict.

        Several columns may fill a `repeatable` field, so a new one joins the old.
        """
        positions = {position for position, _ in columns}
        fields = {field for _, field in columns if field and field not in repeatable}
        old_columns = [
            (position, field)
            for position, field in self.columns
            if position not in positions and field not in fields
        ]
        by_value = {searchable(each[0]): each for each in (*self.meanings, *meanings)}
        all_columns = tuple(sorted(dict([*old_columns, *columns]).items()))
        return replace(self, columns=all_columns, meanings=tuple(by_value.values()))

    def without_people(self) -> "FileShape":
        """Return this shape without the answers that may hold a name or an email address.

        In a file of sponsors any answer may, since it says whose some gifts are.
        """
        general = tuple(each for each in self.meanings if "@" not in each[0])
        if self.shape.startswith("sponsors"):
            general = ()
        return replace(self, meanings=general) if general != self.meanings else self
