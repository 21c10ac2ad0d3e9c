"""Phrases about entries that the window and the commands share."""

from clubroom.race.model.entries.runner import Runner


def warnings_on_entering(runner: Runner) -> list[str]:
    """List a warning if a new runner has a time at once, which comes with their number."""
    if not runner.outcome.time:
        return []
    return [
        f"Number {runner.number} has crossed the finish line already, in {runner.outcome.time}. "
        f"If that was not {runner.name}, give them another number."
    ]
