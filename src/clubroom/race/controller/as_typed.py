"""Times and shifts as they would be typed, since their forms differ from their attributes."""

from clubroom.common.forms import typed_text
from clubroom.race.model.runner import Runner
from clubroom.race.model.volunteer import Shift


def outcome_as_typed(runner: Runner) -> dict[str, str]:
    outcome = runner.outcome
    return {
        "number": str(runner.number),
        "time": str(outcome) if outcome.is_known else "",
        "chip_time": outcome.chip_time.unrounded if outcome.chip_time else "",
        "miles": typed_text(outcome.miles),
    }


def shift_as_typed(shift: Shift) -> dict[str, str]:
    return {
        "type": shift.type.name,
        "place": shift.place,
        "day": typed_text(shift.start.date()),
        "start": f"{shift.start:%H:%M}",
        "end": f"{shift.end:%H:%M}",
        "needed": str(shift.needed),
    }
