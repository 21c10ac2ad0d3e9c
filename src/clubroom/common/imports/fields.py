"""One row of an import's table of fields, which says how a field is named, recognised and read."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.imports.value_kinds import ColumnTest, mostly
from clubroom.common.parsing.forms import FormField

# A function that picks a field's column by its values alone, from some cells of every column.
ColumnFinder = Callable[[Sequence[Sequence[str]]], int | None]


class ImportField(NamedTuple):
    """A field that a column of a file can fill. `form` names it, and reads its cells.

    Lists of headings and of words have commas between them, and the likeliest first.
    """

    form: FormField
    # Headings that are believed, unless the values fit another field of that heading.
    headings: str = ""
    # Headings that may mean other things, and so are believed only if the values fit.
    vague_headings: str = ""
    # Words that name it among others, in any order, if the values fit.
    words: str = ""
    # Words that rule out any heading but those listed.
    never_with: str = ""
    # If any are given, any other word rules it out too.
    only_with: str = ""
    # Whether a column's values fit. By default, most of them must be readable.
    fits: ColumnTest | None = None
    # How to find it in a file that has no headings.
    find: ColumnFinder | None = None
    # What the user may say that an unknown word in its column means.
    answers: Sequence[str] = ()
    # Which of the import's choices settles how its cells are written, such as "dates".
    notation: str = ""
    # How to rewrite a cell that would mean something else away from its file, as 03/04/1990 may.
    spell_out: Callable[[str], str] | None = None
    # Whether a cell decides how its row ends, as "Refunded" does. One such cell makes a column of
    # remarks this field's. The field may then have several, and only warns of an unknown word.
    is_deciding: Callable[[str], object] | None = None
    # Words in an ignored column's heading that call for a warning, as a deciding cell in it does.
    warning_words: str = ""
    # Whether it may be spread over several columns, as an address is. Their texts are joined.
    is_in_parts: bool = False

    @property
    def name(self) -> str:
        return self.form.name

    @property
    def noun(self) -> str:
        """Its label as it is written within a sentence, where only an abbreviation has capitals."""
        label = self.form.label
        return label if label.isupper() else label.lower()

    @property
    def is_repeatable(self) -> bool:
        """Whether several columns may fill it."""
        return self.is_in_parts or self.is_deciding is not None

    def is_fitted_by(self, cells: Sequence[str]) -> bool:
        """Whether these cells, of which none is blank, look like this field's."""
        return (self.fits or mostly(self.can_read))(cells)

    def can_read(self, text: str) -> bool:
        try:
            self.form.value_of(text)
        except ClubroomError:
            return False
        return True


def the_only_column(test: ColumnTest) -> ColumnFinder:
    """Make a finder of the one column that passes a test. If several do, it finds none."""

    def find(columns: Sequence[Sequence[str]]) -> int | None:
        passing = [position for position, cells in enumerate(columns) if test(cells)]
        return passing[0] if len(passing) == 1 else None

    return find
