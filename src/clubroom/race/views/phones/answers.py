"""What the API tells a phone, as JSON. Each answer names all that it holds."""

from typing import Any

from clubroom.common.domain.errors import ClubroomError, FormError
from clubroom.race.controller.phones.directory import RunnerCard, ShiftCard, VolunteerCard
from clubroom.race.controller.phones.finish_line import FinishSummary
from clubroom.race.controller.timing.recorder import Arrival
from clubroom.race.forms.entries import RUNNER_FIELDS
from clubroom.race.model.phones.access import Job
from clubroom.race.model.phones.waiting_entry import FIELDS_ASKED
from clubroom.race.model.race import Race

Answer = dict[str, Any]

_CHOICES = {"sex": ["Female", "Male", "Non-binary"]}


def result(action_id: str, refusal: ClubroomError | None) -> Answer:
    if refusal is None:
        return {"id": action_id, "status": "done", "message": None, "problems": None}
    problems = refusal.problems if isinstance(refusal, FormError) else None
    return {"id": action_id, "status": "refused", "message": str(refusal), "problems": problems}


def finish(summary: FinishSummary) -> Answer:
    return {
        "gun": summary.gun,
        "times": summary.times,
        "numbers": summary.numbers,
        "rows": [_row(arrival) for arrival in summary.last_rows],
        "warning": summary.warning,
    }


def runner(card: RunnerCard, job: Job) -> Answer:
    """Describe a runner. Only check-in is told more than a number and a name."""
    answer: Answer = {"number": card.number, "name": card.name}
    if job is Job.CHECK_IN:
        answer |= {"event": card.event, "shirt": card.shirt, "isCheckedIn": card.is_checked_in}
    return answer


def entry_form(race: Race) -> Answer:
    fields = [
        {
            "name": field.name,
            "label": field.label,
            "isRequired": field.is_required,
            "choices": _CHOICES.get(field.name),
        }
        for field in RUNNER_FIELDS
        if field.name in FIELDS_ASKED
    ]
    return {"events": [event.name for event in race.events], "fields": fields}


def volunteer(card: VolunteerCard) -> Answer:
    return {"id": card.serial, "name": card.name, "shifts": list(map(_shift, card.shifts))}


def _row(arrival: Arrival) -> Answer:
    bib = arrival.pair.bib
    return {
        "place": arrival.place,
        "time": str(arrival.time) if arrival.time else None,
        "number": bib.text if bib else None,
        "name": arrival.entry.name if arrival.entry else None,
        "flag": arrival.flag,
    }


def _shift(card: ShiftCard) -> Answer:
    return {
        "id": card.serial,
        "type": card.type,
        "place": card.place,
        "date": card.start.date().isoformat(),
        "hours": card.hours,
        "signedIn": f"{card.signed_in:%H:%M}" if card.signed_in else None,
    }
