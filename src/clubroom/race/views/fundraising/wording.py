"""Phrases about sponsorship that several views share."""

from clubroom.common.domain.text import counted
from clubroom.race.model.fundraising.sponsorship import SponsorshipForm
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
    return totals


def miles_note(form: SponsorshipForm) -> str | None:
    """Say why a form's sums per mile are not due on the whole marathon, if they are not."""
    outcome = form.runner.outcome
    if form.awaits_miles:
        return AWAITING_MILES
    if any(pledge.details.per_mile for pledge in form.pledges):
        if outcome.reason is NonFinishReason.DID_NOT_START:
            return "Sums per mile come to nothing, because the runner did not start."
        if outcome.reason is NonFinishReason.DID_NOT_FINISH:
            return f"Sums per mile are due on the {outcome.miles} miles that were run."
    return None
