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
TARGET, LEAST_CORES, MOST_MEGABYTES = 8, 1.25, 500
PEERS = {"yahtzee": "american+forced-joker", "yatzy": "yatzy-scandinavian"}


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def cost_of(work):
    cpu, wall = time.process_time(), time.perf_counter()
    work()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return Cost(time.process_time() - cpu, time.perf_counter() - wall, peak)


def ours(name):
    from clubroom.common.domain.progress import ignore_progress
    from clubroom.yahtzee.computers.expert import Expert
    from clubroom.yahtzee.model.variants import RULE_SETS

    with tempfile.TemporaryDirectory() as cache:
        return cost_of(lambda: Expert(RULE_SETS[name], Path(cache)).prepare(ignore_progress))


def theirs(name):
    import yatzy_solver

    return cost_of(lambda: yatzy_solver.Solver.build(yatzy_solver.Variant(PEERS[name])))


def main():
    if not find_spec("yatzy_solver"):
        sys.exit(__doc__)
    is_met = True
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as fresh:
        for name in PEERS:
            rounds = [[fresh.apply(each, [name]) for each in (ours, theirs)] for _ in range(ROUNDS)]
            our, their = map(min, zip(*rounds, strict=True))
            ratio, cores = their.cpu / our.cpu, our.cpu / our.wall
            print(
                f"{name:8}{our.cpu:5.2f} s of CPU, 1/{ratio:.1f} of {their.cpu:.1f} s, "
                f"on {cores:.1f} cores, in {our.megabytes:.0f} MB"
            )
            is_met &= ratio >= TARGET and cores >= LEAST_CORES and our.megabytes < MOST_MEGABYTES
    return int(not is_met)


if __name__ == "__main__":
    sys.exit(main())
