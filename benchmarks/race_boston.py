"""The whole of the Boston Marathon of 2014, timed from noisy reads at six mats.

    .venv/bin/python benchmarks/race_boston.py

It needs the results as `../shared/data/boston-2014.csv`, and exits with 1 if any comes out wrong.
"""

import os
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))
from tests.race.boston_mats import BOSTON, athletes_of, differences, time_by_chips


def main(folder):
    if not BOSTON.exists():
        return f"There is no file {BOSTON}."
    os.environ["CLUBROOM_HOME"] = str(folder)
    athletes = athletes_of()
    desk, counts = time_by_chips(athletes, folder)
    for name, count in {"athletes": len(athletes), **counts}.items():
        print(f"{count:9,}  {name}")
    wrong = differences(athletes, desk)
    for name, examples in wrong.items():
        print(f"Wrong {name} for {len(examples):,}, such as {examples[0]}")
    if not wrong:
        print("Every time, split and place is right")
    return int(bool(wrong))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
