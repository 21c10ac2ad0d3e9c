"""The fields of a pledge (R5), a payment, a charity and a handover, and the reading of each."""

from datetime import date
from functools import partial

from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import (
    FormData,
    FormField,
    read_form,
    read_name,
    read_text,
    read_yes_or_no,
)
from clubroom.common.parsing.money import read_money
from clubroom.race.forms.notation import USUAL_NOTATION, Notation
from clubroom.race.model.fundraising.charity import Charity, Handover
from clubroom.race.model.fundraising.gift_aid import uk_postcode
from clubroom.race.model.fundraising.sponsorship import Payment, PledgeTerms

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


def pledge_fields(notation: Notation = USUAL_NOTATION) -> list[FormField]:
    """List the fields of a sponsor's line on a form, under their names in `PledgeTerms`."""
    read_amount = partial(read_money, decimal_mark=notation.decimal_mark)
    return [
        FormField("sponsor", "Sponsor's name", read_name, is_required=True),
        FormField("amount", "Amount", read_amount, is_required=True),
        FormField("per_mile", "Per mile", read_yes_or_no),
        FormField("address", "Home address"),
        FormField("postcode", "Postcode", _read_postcode),
        FormField("gift_aid", "Gift Aid", read_yes_or_no),
    ]


def read_pledge_terms(form: FormData) -> PledgeTerms:
    """Read who a sponsor is, and what they promise."""
    return PledgeTerms(**read_form(pledge_fields(), form))


def read_payment(form: FormData, today: date) -> Payment:
    """Read a sponsor's payment, which was made today unless a date is given."""
    return Payment(**read_form(PAYMENT_FIELDS, form, date=today))


def read_charity(form: FormData) -> Charity:
    """Read a charity's name, and its other spellings, which have semicolons between them."""
    values = read_form(CHARITY_FIELDS, form, other_spellings="")
    spellings = [spelling.strip() for spelling in values["other_spellings"].split(";")]
    return Charity(values["name"], tuple(spelling for spelling in spellings if spelling))


def read_handover(form: FormData, charity: Charity, today: date) -> Handover:
    """Read money that was passed on to a charity, today unless a date is given."""
    return Handover(charity, **read_form(HANDOVER_FIELDS, form, date=today))


def _read_postcode(text: str) -> str | None:
    """Tidy a UK postcode, and keep any other country's as it was written."""
    return uk_postcode(text) or read_text(text)
