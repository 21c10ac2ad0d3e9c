"""The check that a runner's number is one of their own event's (R1)."""

from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.race import Race


def warnings_on_the_number(race: Race, runner: Runner) -> list[str]:
    """List a warning if the number would make a marshal take the runner for another event's."""
    owner = race.event_with_number(runner.number)
    if owner and not owner.is_same(runner.event):
        problem = f"is in the range of {owner}, {owner.numbers}"
    elif runner.event.numbers and not owner:
        problem = f"is outside the range of {runner.event}, {runner.event.numbers}"
    else:
        return []
    return [f"Number {runner.number} {problem}. Give them another, or tell the marshals."]
