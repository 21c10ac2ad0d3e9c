"""Phrases about sponsorship that several views share."""

from collections.abc import Sequence

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.money import total_of
from clubroom.common.domain.text import counted, listed
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.events.event import Event
from clubroom.race.model.fundraising.claims import Claim, GiftAidAccount
from clubroom.race.model.fundraising.sponsorship import Pledge, SponsorshipForm
from clubroom.race.model.race import Race
from clubroom.race.model.timing.outcome import NonFinishReason

AWAITING_MILES = "Sums per mile come to nothing until this drop-out's miles are recorded."


def sponsorship_totals(form: SponsorshipForm) -> str:
    """Say how many sponsors a form has, and how much is pledged, collected and owed (R4)."""
    totals = (
        f"{counted(form.count, 'sponsor')}: {form.total} pledged, {form.collected} collected, "
        f"{form.owed} still owed"
    )
    if form.surplus:
        totals += f", {form.surplus} paid extra"
    if form.given_online:
        totals += f", with {form.given_online} given online"
    return totals


def gift_aid_warnings(pledge: Pledge) -> list[str]:
    """Say why a pledge's tick for Gift Aid has no effect, if it has none."""
    if pledge.details.gift_aid and pledge.is_online:
        return ["This gift stays out of the club's claim, since the giving site makes its own."]
    return []


def gift_aid_summary(account: GiftAidAccount) -> str:
    """Say how much has been given that is ready to claim on, held back and claimed on."""
    ready = total_of(donation.amount for donation in account.ready)
    held_back = total_of(donation.amount for donation in account.held_back)
    claimed = total_of(claim.total for claim in account.claims)
    return f"gifts of {ready} ready, {held_back} held back, {claimed} claimed"


def claim_in_words(claim: Claim) -> str:
    """Describe a claim: `the claim of 3 May 2027, for 2 gifts of £30.00 in all`."""
    gifts = counted(len(claim.donations), "gift")
    return f"the claim of {date_in_words(claim.day)}, for {gifts} of {claim.total} in all"


def claimed_note(account: GiftAidAccount) -> str | None:
    """Say how many donations an export leaves out because they have been claimed, if any."""
    claimed = sum(len(claim.donations) for claim in account.claims)
    return f"Left out {counted(claimed, 'donation')} claimed already." if claimed else None


def runner_in_event(runner: Runner, race: Race) -> str:
    """Name the owner of a form, with their event if the race has several."""
    event = f", {runner.event}" if race.has_several_events else ""
    return f"{runner.name}, {runner.label}{event}"


def distance_note(events: Sequence[Event]) -> str:
    """Say on how many miles a finisher's sums per mile are due, in one event or each of several."""
    if len(events) == 1:
        distances = [f"{events[0].distance.miles} miles"]
    else:
        distances = [f"{event.distance.miles} miles ({event})" for event in events]
    return f"For sums per mile, the full distance is {listed(distances, 'or')}."


def miles_note(form: SponsorshipForm) -> str | None:
    """Say why a form's sums per mile are not due on the whole distance, if they are not."""
    outcome = form.runner.outcome
    if form.awaits_miles:
        return AWAITING_MILES
    if any(pledge.details.per_mile for pledge in form.pledges):
        if outcome.reason is NonFinishReason.DID_NOT_START:
            return "Sums per mile come to nothing, because the runner did not start."
        if outcome.reason is NonFinishReason.DID_NOT_FINISH:
            return f"Sums per mile are due on the {form.runner.drop_out_miles} miles that were run."
    return None
