"""Many years of the sign's invented trade, with power cuts, wrong clocks and restores.

    .venv/bin/python benchmarks/sign_year.py [YEARS]

The books are audited every month. Exits with 1 if any year fails an audit.
"""

import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))
from tests.sign.year import TradingYear


def main(years=20):
    happened = Counter()
    failed = []
    for seed in range(years):
        with tempfile.TemporaryDirectory() as folder:
            year = TradingYear(Path(folder) / "shop.db", seed)
            try:
                year.run()
            except AssertionError:
                traceback.print_exc()
                failed.append(seed)
            happened += year.happened
            happened["a receipt"] += len(year.numbers_handed_out)
    print(f"{years - len(failed)} of {years} years passed every audit. Seeds that failed: {failed}")
    for what, times in happened.most_common():
        print(f"{times:6} × {what}")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
