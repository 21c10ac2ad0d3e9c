"""The columns of the lists of pledges, payments, charities and Gift Aid donations."""

import re
from collections.abc import Callable, Sequence

from clubroom.common.domain.columns import (
    Column,
    display_text,
    number_column,
    pick_columns,
    text_column,
)
from clubroom.common.domain.money import Money
from clubroom.race.model.fundraising.account import CharityAccount
from clubroom.race.model.fundraising.charity import Handover
from clubroom.race.model.fundraising.claims import Claim
from clubroom.race.model.fundraising.gift_aid import Donation
from clubroom.race.model.fundraising.sponsorship import Payment, Pledge, SponsorshipForm
from clubroom.race.model.race import Race

_LONGEST_NAME_FOR_HMRC = 35
_HYPHEN = re.compile(r" ?[-\u2010-\u2014] ?")


def _rate_per_mile(pledge: Pledge) -> Money | None:
    return pledge.details.amount if pledge.details.per_mile else None


def _payee(payment: Payment) -> str:
    return "The charity" if payment.is_direct else "The club"


def _name_for_hmrc(name: str) -> str:
    return name[:_LONGEST_NAME_FOR_HMRC].strip()


def _state_of(donation: Donation) -> str:
    if donation.claimed_on:
        return f"Claimed on {display_text(donation.claimed_on)}"
    return f"Lacks {', '.join(donation.missing)}" if donation.missing else "Ready to claim"


def _hmrc_column(heading: str, value: Callable[[Donation], object]) -> Column[Donation]:
    return Column(heading, heading, value)


PLEDGE_COLUMNS: Sequence[Column[Pledge]] = (
    text_column("name", "Sponsor", "details.sponsor", share=2),
    Column("per_mile", "Per mile", _rate_per_mile, is_number=True),
    number_column("amount", "Amount", "due"),
    number_column("paid", "Paid"),
    number_column("owed", "Owed"),
    text_column("date_paid", "Date paid", "last_paid"),
    text_column("gift_aid", "Gift Aid", "has_gift_aid"),
    text_column("address", "Home address", "details.address", share=3),
    text_column("postcode", "Postcode", "details.postcode"),
    text_column("online", "Online", "is_online"),
)
BRIEF_PLEDGE_COLUMNS = pick_columns(PLEDGE_COLUMNS, "name per_mile amount paid owed gift_aid")
PAYMENT_COLUMNS: Sequence[Column[Payment]] = (
    text_column("date", "Date paid"),
    number_column("amount", "Amount"),
    Column("to", "Paid to", _payee, share=1),
    text_column("claimed_on", "Gift Aid claimed"),
)
SPONSORSHIP_FORM_COLUMNS: Sequence[Column[SponsorshipForm]] = (
    number_column("number", "No.", "runner.number"),
    text_column("name", "Runner", "runner.name", share=1),
    number_column("count", "Sponsors"),
    number_column("total", "Pledged"),
    number_column("collected", "Collected"),
    number_column("owed", "Still owed"),
)
ACCOUNT_COLUMNS: Sequence[Column[CharityAccount]] = (
    text_column("name", "Charity", share=1),
    number_column("pledged", "Pledged"),
    number_column("owed", "Still owed"),
    number_column("collected", "Collected"),
    number_column("given_directly", "Given directly"),
    number_column("handed_over", "Handed over"),
    number_column("held", "Club holds"),
)
HANDOVER_COLUMNS: Sequence[Column[Handover]] = (
    text_column("date", "Date"),
    text_column("note", "Note", share=1),
    number_column("amount", "Amount"),
)
DONATION_COLUMNS: Sequence[Column[Donation]] = (
    text_column("title", "Title"),
    text_column("first_name", "First name"),
    text_column("last_name", "Last name"),
    text_column("house_name_or_number", "House name or number", "house"),
    text_column("postcode", "Postcode"),
    text_column("date", "Date"),
    number_column("amount", "Amount"),
)
# HMRC's schedule spreadsheet. Two columns stay blank, because each donor is listed singly.
HMRC_COLUMNS: Sequence[Column[Donation]] = (
    _hmrc_column("Title", lambda each: each.title),
    _hmrc_column("First name or initial", lambda each: _name_for_hmrc(each.first_name)),
    _hmrc_column("Last name", lambda each: _name_for_hmrc(_HYPHEN.sub(" ", each.last_name))),
    _hmrc_column("House name or number", lambda each: each.house),
    _hmrc_column("Postcode", lambda each: each.postcode),
    _hmrc_column("Aggregated donations", lambda _: None),
    _hmrc_column("Sponsored event", lambda _: None),
    _hmrc_column("Donation date", lambda each: f"{each.date:%d/%m/%y}"),
    _hmrc_column("Amount", lambda each: each.amount),
)
CLAIM_COLUMNS: Sequence[Column[Claim]] = (
    text_column("date", "Claimed on", "day"),
    Column("count", "Gifts", lambda claim: len(claim.donations), is_number=True),
    number_column("total", "Total"),
)
INCOMPLETE_DONATION_COLUMNS: Sequence[Column[Donation]] = (
    text_column("sponsor", "Sponsor", "pledge.details.sponsor", share=1),
    number_column("runner", "Runner", "pledge.runner.number"),
    *pick_columns(DONATION_COLUMNS, "date amount"),
    Column("missing", "Missing", lambda donation: ", ".join(donation.missing), share=2),
)
DONATION_STATE_COLUMNS: Sequence[Column[Donation]] = (
    *pick_columns(INCOMPLETE_DONATION_COLUMNS, "sponsor runner date amount"),
    Column("state", "Gift Aid", _state_of, share=3),
)


def sponsorship_form_columns(race: Race) -> list[Column[SponsorshipForm]]:
    """Make the columns of a list of forms, with each runner's event if the race has several."""
    number, name, *sums = SPONSORSHIP_FORM_COLUMNS
    if race.has_several_events:
        return [number, name, text_column("event", "Event", "runner.event.name", share=1), *sums]
    return [number, name, *sums]
