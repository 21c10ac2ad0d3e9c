import pytest

from tests.sign.helpers import Counter


@pytest.fixture
def books(tmp_path):
    return tmp_path / "shop.db"


@pytest.fixture
def counter(books):
    """On the morning of Monday 1 March 2027, which is day 0."""
    return Counter(books)
