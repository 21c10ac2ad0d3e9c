"""The forms for money."""

from functools import partial

from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import FormField, read_name, read_text, read_yes_or_no
from clubroom.common.parsing.money import read_money
from clubroom.race.forms.notation import USUAL_NOTATION, Notation
from clubroom.race.model.fundraising.gift_aid import uk_postcode


def pledge_fields(notation: Notation = USUAL_NOTATION) -> list[FormField]:
    read_amount = partial(read_money, decimal_mark=notation.decimal_mark)
    return [
        FormField("sponsor", "Sponsor's name", read_name, is_required=True),
        FormField("amount", "Amount", read_amount, is_required=True),
        FormField("per_mile", "Per mile", read_yes_or_no),
        FormField("address", "Home address"),
        FormField("postcode", "Postcode", lambda text: uk_postcode(text) or read_text(text)),
        FormField("gift_aid", "Gift Aid", read_yes_or_no),
    ]


PAYMENT_FIELDS = (
    FormField("amount", "Amount", read_money, is_required=True),
    FormField("date", "Date paid", read_date),
    FormField("is_direct", "Given directly to the charity", read_yes_or_no),
)
CHARITY_FIELDS = (
    FormField("name", "Name", read_name, is_required=True),
    FormField("other_spellings", "Also spelled", partial(read_text, limit=10_000)),
)
HANDOVER_FIELDS = (
    FormField("amount", "Amount", read_money, is_required=True),
    FormField("date", "Date", read_date),
    FormField("note", "Note"),
)
