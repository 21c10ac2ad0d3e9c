"""Phrases that several views share."""

from collections import Counter
from collections.abc import Sequence

from clubroom.common.dates import spelled
from clubroom.common.text import counted, listed
from clubroom.race.controller.day.finish import Finish
from clubroom.race.controller.desk import LooseEnds
from clubroom.race.model.outcome import Reason, Source
from clubroom.race.model.race import Race
from clubroom.race.model.results import Category, Placing
from clubroom.race.model.runner import RaceClass, Sex
from clubroom.race.model.sponsorship import SponsorshipForm
from clubroom.race.model.times import RaceTime
from clubroom.race.model.waves import Starts

SEXES = ((Sex.FEMALE, "Women"), (Sex.MALE, "Men"), (Sex.NON_BINARY, "Non-binary"))
CLASSES = ((RaceClass.RUNNER, "Runners"), (RaceClass.WHEELCHAIR, "Wheelchair athletes"))
AWAITING_MILES = "Sums per mile come to nothing until this drop-out's miles are recorded."
MAIN_START = "Main start"


def standing(race: Race) -> str:
    """To follow a title."""
    return "" if race.are_results_final else " (provisional)"


def clock_face(starts: Starts, now: int) -> str:
    """Since the main start, or else the first. Like any clock, it rounds down."""
    time = starts.time_of(None, Source.TAPPED, now)
    return str(RaceTime(time.milliseconds // 1000 * 1000)) if time else ""


def line_warnings(finish: Finish) -> list[str]:
    if not finish.trouble:
        return finish.warnings
    advice = f"Carry on: all is kept on this computer, with {finish.waiting:,} waiting to be sent."
    if at_risk := finish.at_risk:
        advice = f"NOT SAVED: {counted(len(at_risk), 'change')}. Leave this open until they are."
    asking = "The server is back, and needs its password: choose Race ▸ Connect to a server."
    return [*finish.warnings, asking if finish.needs_password else finish.trouble, advice]


def race_and_date(race: Race) -> str:
    return f"{race.name}, {spelled(race.date)}"


def results_title(category: Category) -> str:
    race_class, sex, band = category
    words = (race_class and dict(CLASSES)[race_class], sex and dict(SEXES)[sex], band)
    chosen = ", ".join(filter(None, words))
    return f"Results: {chosen.lower()}" if chosen else "Results"


def reasons_among(placings: Sequence[Placing]) -> str:
    counts = Counter(each.runner.outcome.reason for each in placings)
    told = [f"{counts[each]:,} {each.code}" for each in Reason if counts[each]]
    return f" (among them {listed(told)})" if told else ""


def loose_ends(ends: LooseEnds) -> str | None:
    told = (
        (ends.flagged, "row is flagged", "rows are flagged"),
        (ends.unpaired, "row lacks its time or its number", "rows lack a time or a number"),
        (ends.conflicts, "conflict is not settled", "conflicts are not settled"),
        (ends.on_the_course, "runner is on the course", "runners are on the course"),
    )
    return f"{listed([counted(*each) for each in told if each[0]])}." if any(ends) else None


def totals(form: SponsorshipForm) -> str:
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
        if outcome.reason is Reason.DID_NOT_START:
            return "Sums per mile come to nothing, because the runner did not start."
        if outcome.reason is Reason.DID_NOT_FINISH:
            return f"Sums per mile are due on the {outcome.miles} miles that were run."
    return None
