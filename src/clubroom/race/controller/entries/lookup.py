"""Finding a runner by number, and the refusal when nobody has it."""

from clubroom.common.domain.errors import ClubroomError, FormError
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner


def runner_wearing(work: UnitOfWork, number: RaceNumber) -> Runner:
    """Read the runner who has a number, or refuse the form's `number` field."""
    runner = work.entries.with_number(number)
    if runner is None:
        raise FormError({"number": unknown_number_error(number)})
    return runner


def unknown_number_error(number: RaceNumber) -> ClubroomError:
    return ClubroomError(
        f"No runner has number {number}.", "Check the number, or enter the runner first."
    )
