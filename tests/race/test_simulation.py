"""Random mornings at several desks. `benchmarks/race_simulation.py` plays many more."""

import pytest

from tests.race.simulation import simulate, simulate_with_chips
from tests.race.simulation.faults import COMPLAINTS
from tests.race.simulation.world import World

SEEDS_IN_A_BATCH = 50
BATCHES = 4


@pytest.fixture
def world(tmp_path):
    return World(tmp_path)


def play(world, seeds):
    for seed in seeds:
        simulate(world, seed)


@pytest.mark.parametrize("batch", range(BATCHES))
def test_desks_agree_and_each_change_is_there_once_or_is_reported(world, batch):
    """R2, R10"""
    play(world, range(batch * SEEDS_IN_A_BATCH, (batch + 1) * SEEDS_IN_A_BATCH))
    # The mornings really were eventful.
    for event in ("overtaken", "cut_off", "lose_server_and_restore", "move_to_new_server"):
        assert world.tally[event] > 0, event


def test_every_read_is_there_once_and_desks_agree_on_chip_times_and_splits(world):
    """R2, R10"""
    for seed in range(4):
        simulate_with_chips(world, seed)
    for event in ("chip finishes", "typed splits", "move_to_new_server", "import_file"):
        assert world.tally[event] > 0, event


def test_the_seeds_that_have_found_a_fault_before(world):
    """An older clear that arrived late, and desks that corrected each other's clocks."""
    play(world, [306, 421, 1200, 4036])
    assert world.tally["applied"] > 0


@pytest.mark.parametrize("fault", COMPLAINTS, ids=lambda fault: fault.__name__)
def test_the_simulation_notices_when_a_fix_is_taken_out(world, fault):
    with fault(), pytest.raises(AssertionError, match=COMPLAINTS[fault]):
        play(world, range(BATCHES * SEEDS_IN_A_BATCH))
