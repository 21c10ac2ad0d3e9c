"""A seeded simulation of race day: several desks on the real controllers and storage, and bad luck.

`world` has the servers and the desks, `actions` what may happen to them, and `checks` what must be
true afterwards. `faults` takes fixes out, to show that the checks notice. `chips` adds mats
and splits to a morning.
"""

from random import Random

from tests.race.simulation import actions, checks
from tests.race.simulation.chips import ChipTiming

_STEPS = 40


def simulate(world, seed):
    """Play one morning, and raise AssertionError if anything went wrong without a word."""
    with world.morning(Random(seed)):
        for _ in range(_STEPS):
            actions.take_a_step(world)
        actions.reconnect_everyone(world)
        checks.check_all(world)


def simulate_with_chips(world, seed):
    """Play a morning in which every other step is one of chip timing."""
    with world.morning(Random(seed)):
        chip_timing = ChipTiming(world)
        for _ in range(_STEPS // 2):
            actions.take_a_step(world)
            chip_timing.take_a_step()
        actions.reconnect_everyone(world)
        checks.check_desks_agree(world)
        checks.check_nothing_is_lost_or_doubled(world)
        chip_timing.check()
