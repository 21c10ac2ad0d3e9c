"""The fixtures that give the sign's tests an empty shop."""

import pytest

from clubroom.sign.storage.migrations import SCHEMA
from tests.sign.helpers import Shopkeeper


@pytest.fixture
def books(tmp_path):
    """The path of a file for the shop's books, which is not there yet."""
    return tmp_path / "shop.db"


@pytest.fixture
def location(books):
    """Where the books are. A module that runs on both databases overrides this."""
    return str(books)


@pytest.fixture
def keeper(location, give_tables):
    """A keeper of empty books, on the morning of Monday 1 March 2027, which is day 0."""
    give_tables(location, SCHEMA)
    return Shopkeeper(location)
