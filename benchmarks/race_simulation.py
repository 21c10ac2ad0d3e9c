"""Many seeded mornings at three desks, with every check in `tests/race/simulation`.

    .venv/bin/python benchmarks/race_simulation.py [SEEDS] [PROCESSES]

It fails if any morning does. It is quickest with TMPDIR on a memory disk, such as /dev/shm.
"""

import os
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))
from tests.race.simulation import simulate, simulate_with_chips
from tests.race.simulation.faults import COMPLAINTS
from tests.race.simulation.world import World

SEEDS = 20_000
SEEDS_WITH_CHIPS = 100
SEEDS_FOR_EACH_FAULT = 200
SEEDS_IN_A_BATCH = 250


def play(seeds, play_one=simulate):
    """Return what happened, as counts, and each failing seed's complaint."""
    failures = {}
    with tempfile.TemporaryDirectory() as folder:
        world = World(Path(folder))
        for seed in seeds:
            try:
                play_one(world, seed)
            except AssertionError as error:
                failures[seed] = str(error)
    return world.tally, failures


def seeds_that_catch(fault):
    with fault():
        _, failures = play(range(SEEDS_FOR_EACH_FAULT))
    return sum(COMPLAINTS[fault] in each for each in failures.values())


def main(seeds=SEEDS, processes=None):
    tally, failed = Counter(), 0
    batches = [range(seeds)[at : at + SEEDS_IN_A_BATCH] for at in range(0, seeds, SEEDS_IN_A_BATCH)]
    with ProcessPoolExecutor(processes or os.cpu_count()) as pool:
        for batch, (counts, failures) in zip(batches, pool.map(play, batches), strict=True):
            print(f"{batch.stop:,} played", file=sys.stderr)
            tally += counts
            failed += len(failures)
            for seed, complaint in failures.items():
                print(f"Seed {seed}: {complaint}", flush=True)
        for fault, caught in zip(COMPLAINTS, pool.map(seeds_that_catch, COMPLAINTS), strict=True):
            print(f"{fault.__name__}: caught by {caught} of {SEEDS_FOR_EACH_FAULT}", flush=True)
    _, with_chips = play(range(SEEDS_WITH_CHIPS), simulate_with_chips)
    for seed, complaint in with_chips.items():
        print(f"Seed {seed} with chips: {complaint}")
    for event, count in tally.most_common():
        print(f"{count:9,}  {event}")
    print(f"{failed} of {seeds:,} mornings failed")
    print(f"{len(with_chips)} of {SEEDS_WITH_CHIPS} mornings with chips failed")
    return int(failed > 0 or bool(with_chips))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
