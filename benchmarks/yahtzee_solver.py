"""The CPU time of solving a rule set from nothing, beside PyPI's yatzy-solver.

    .venv/bin/python -m pip install yatzy-solver==1.0.0
    .venv/bin/python benchmarks/yahtzee_solver.py

Exits with 1 if it takes over an eighth of the other's time, keeps to one core, or needs 500 MB.
"""

import multiprocessing
import resource
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

ROUNDS = 3
LEAST_SPEED_UP = 8
LEAST_CORES = 1.25
MOST_MEGABYTES = 500
# Each rule set, and what yatzy-solver calls it.
PEER_VARIANTS = {"yahtzee": "american+forced-joker", "yatzy": "yatzy-scandinavian"}


class Cost(NamedTuple):
    """The seconds and the peak memory that one solving took. Costs sort by CPU time."""

    cpu: float
    wall: float
    megabytes: float


def cost_of(work):
    cpu_start = time.process_time()
    wall_start = time.perf_counter()
    work()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return Cost(time.process_time() - cpu_start, time.perf_counter() - wall_start, peak)


def our_cost(name):
    from clubroom.common.domain.progress import ignore_progress
    from clubroom.yahtzee.computers.expert import Expert
    from clubroom.yahtzee.model.variants import RULE_SETS

    with tempfile.TemporaryDirectory() as cache:
        return cost_of(lambda: Expert(RULE_SETS[name], Path(cache)).prepare(ignore_progress))


def peer_cost(name):
    import yatzy_solver

    return cost_of(lambda: yatzy_solver.Solver.build(yatzy_solver.Variant(PEER_VARIANTS[name])))


def main():
    if not find_spec("yatzy_solver"):
        sys.exit(__doc__)
    exit_code = 0
    # Each solving has a process of its own, so that its peak memory is its own.
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for name in PEER_VARIANTS:
            our_costs = []
            peer_costs = []
            for _ in range(ROUNDS):
                our_costs.append(pool.apply(our_cost, [name]))
                peer_costs.append(pool.apply(peer_cost, [name]))
            ours = min(our_costs)
            peer = min(peer_costs)
            speed_up = peer.cpu / ours.cpu
            cores = ours.cpu / ours.wall
            print(
                f"{name:8}{ours.cpu:5.2f} s of CPU, 1/{speed_up:.1f} of {peer.cpu:.1f} s, "
                f"on {cores:.1f} cores, in {ours.megabytes:.0f} MB"
            )
            if speed_up < LEAST_SPEED_UP or cores < LEAST_CORES or ours.megabytes >= MOST_MEGABYTES:
                exit_code = 1
    return exit_code


if __name__ == "__main__":
    sys.exit(main())
