"""A seeded simulation of race day: several desks on the real controllers and storage, and bad luck.

`world` has the servers and the desks, `actions` what may happen to them, and `checks` what must be
true afterwards. `faults` takes fixes out, to show that the checks notice.
"""

from random import Random

from tests.race.simulation import actions, checks

_STEPS = 40


def simulate(world, seed):
    """Play one morning, and raise AssertionError if anything went wrong without a word."""
    with world.morning(Random(seed)):
        for _ in range(_STEPS):
            actions.take_a_step(world)
        actions.reconnect_everyone(world)
        checks.check_all(world)
