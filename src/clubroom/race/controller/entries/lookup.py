"""Finding a runner by number, and finding the numbers that are free."""

from collections.abc import Iterable

from clubroom.common.domain.errors import ClubroomError, FormError
from clubroom.race.controller.ports import UnitOfWork
from clubroom.race.model.entries.number_issuer import NumberIssuer
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner


def runner_wearing(work: UnitOfWork, number: RaceNumber) -> Runner:
    """Read the runner who has a number, or refuse the form's `number` field."""
    runner = work.entries.with_number(number)
    if runner is None:
        raise FormError({"number": unknown_number_error(number)})
    return runner


def number_issuer(work: UnitOfWork, also_taken: Iterable[RaceNumber] = ()) -> NumberIssuer:
    """Prepare to give out numbers that are neither on record nor `also_taken`."""
    entries = work.entries
    given_out = [*entries.numbers_worn(), entries.highest_reserved(), *also_taken]
    return NumberIssuer(work.settings.race().events, given_out, entries.numbers_to_pass_over())


def unknown_number_error(number: RaceNumber) -> ClubroomError:
    return ClubroomError(
        f"No runner has number {number}.", "Check the number, or enter the runner first."
    )
