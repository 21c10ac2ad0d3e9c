"""The books after months of trade and mishaps. `benchmarks/sign_year.py` plays whole years."""

from tests.sign.year import TradingYear


def test_months_with_power_cuts_wrong_clocks_and_restores_pass_their_audits(tmp_path):
    """S1 S7 S10"""
    year = TradingYear(tmp_path / "shop.db", seed=1)
    year.run(days=150)
    assert len(year.happened) == 6
    assert len(year.notes.receipts) > 30
