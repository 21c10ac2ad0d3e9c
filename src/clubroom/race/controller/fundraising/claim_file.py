"""Reading back a Gift Aid claim that was exported, in either of its two forms."""

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.imports.sheet import KnownHeadings, SheetChoices, SheetSource
from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.money import read_money
from clubroom.race.model.fundraising.claims import ClaimedRow

# The field of `ClaimedRow` under each heading, the desk's own and then HMRC's.
_FIELDS_BY_HEADING = {
    "title": "title",
    "first_name": "first_name",
    "last_name": "last_name",
    "house_name_or_number": "house",
    "postcode": "postcode",
    "date": "date",
    "amount": "amount",
    "first name or initial": "first_name",
    "last name": "last_name",
    "house name or number": "house",
    "donation date": "date",
}


def read_claim(source: SheetSource) -> list[ClaimedRow]:
    """Read every row of an exported claim, or refuse the file (R4)."""
    sheet = source.table(KnownHeadings(_field_named), SheetChoices(has_headings=True))
    fields = [_field_named(heading) for heading in sheet.headings]
    remedy = "Choose the Gift Aid export that was sent, as it was saved."
    if not set(ClaimedRow._fields) <= set(fields) or sheet.damaged_lines:
        raise ClubroomError(f"{source.name} is no Gift Aid export.", remedy)
    rows = []
    for line, cells in sheet.rows:
        texts = dict(zip(fields, cells, strict=True))
        try:
            day = read_date(texts["date"])
            amount = read_money(texts["amount"])
        except ClubroomError as error:
            raise ClubroomError(f"{source.name}, line {line}: {error.cause}", remedy) from error
        names = texts["title"], texts["first_name"], texts["last_name"]
        rows.append(ClaimedRow(*names, texts["house"], texts["postcode"], day, amount))
    return rows


def _field_named(heading: str) -> str | None:
    return _FIELDS_BY_HEADING.get(heading.strip().lower())
