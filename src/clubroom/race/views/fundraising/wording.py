"""Phrases about sponsorship that several views share."""

from clubroom.common.domain.text import counted
from clubroom.race.model.fundraising.sponsorship import SponsorshipForm
from clubroom.race.model.timing.outcome import NonFinishReason

AWAITING_MILES = "Sums per mile come to nothing until this drop-out's miles are recorded."


def sponsorship_totals(form: SponsorshipForm) -> str:
    """The running count and total (R4)."""
    return (
        f"{counted(form.count, 'sponsor')}: {form.total} pledged, {form.collected} collected, "
        f"{form.owed} still owed" + f", {form.surplus} paid extra" * bool(form.surplus)
    )


def miles_note(form: SponsorshipForm) -> str | None:
    """Why sums per mile are not due on the whole marathon, if they are not."""
    outcome = form.runner.outcome
    if form.awaits_miles:
        return AWAITING_MILES
    if any(each.details.per_mile for each in form.pledges):
        if outcome.reason is NonFinishReason.DID_NOT_START:
            return "Sums per mile come to nothing, because the runner did not start."
        if outcome.reason is NonFinishReason.DID_NOT_FINISH:
            return f"Sums per mile are due on the {outcome.miles} miles that were run."
    return None
