"""Reading the clubs that were merged, whose names runners are read with."""

from collections.abc import Iterable

from clubroom.common.db.database import reports_damage
from clubroom.common.db.transaction import Transaction, stamp_of
from clubroom.common.domain.text import searchable
from clubroom.common.parsing.stored_json import of_type
from clubroom.race.model.results.clubs import Club
from clubroom.race.storage.tables import CLUBS


@reports_damage
def read_clubs(transaction: Transaction) -> list[Club]:
    """Read every club that others have been merged into."""
    clubs = []
    for row in transaction.rows(CLUBS):
        spellings = tuple(of_type(each, str) for each in of_type(row.other_spellings, list))
        clubs.append(Club(row.name, spellings, stamp=stamp_of(row)))
    return clubs


class KeptClubNames(dict[str | None, str | None]):
    """The name to show for each spelling of a club on an entry, which is mostly that spelling.

    It is a dict that fills itself, since a large race asks about the same few spellings very often.
    """

    def __init__(self, clubs: Iterable[Club]) -> None:
        super().__init__()
        self._by_key = {key: club.name for club in clubs for key in club.keys}

    def __missing__(self, spelling: str | None) -> str | None:
        name = self._by_key.get(searchable(spelling), spelling) if spelling else spelling
        self[spelling] = name
        return name
