import pytest

from tests.sign.helpers import Counter


@pytest.fixture
def books(tmp_path):
    return tmp_path / "shop.db"


@pytest.fixture
def location(books):
    """A module that is to run on both databases has this give `either_database`."""
    return str(books)


@pytest.fixture
def counter(location):
    """On the morning of Monday 1 March 2027, which is day 0."""
    return Counter(location)
