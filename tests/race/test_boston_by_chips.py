"""A real marathon's results, from noisy reads. `benchmarks/race_boston.py` has the whole field."""

import pytest

from tests.race.boston_mats import BOSTON, athletes_of, differences, time_by_chips


@pytest.mark.outside_data
@pytest.mark.skipif(not BOSTON.exists(), reason="needs the results of Boston 2014")
def test_the_wheelchairs_and_the_first_runners_come_out_as_published(tmp_path):
    """R2"""
    athletes = athletes_of(runners=600)
    desk, counts = time_by_chips(athletes, tmp_path)
    assert differences(athletes, desk) == {}
    assert all(counts.values()), counts
