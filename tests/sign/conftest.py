"""The fixtures that give the sign's tests an empty shop."""

import shutil

import pytest

from clubroom.common.db.database import Database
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


@pytest.fixture(scope="session")
def empty_books(tmp_path_factory):
    """A file on which every migration has run. Copying it is far quicker than running them."""
    path = tmp_path_factory.mktemp("empty") / "shop.db"
    with Database(path, SCHEMA).reading():
        return path


@pytest.fixture
def keeper(location, empty_books, request):
    """A keeper of empty books, on the morning of Monday 1 March 2027, which is day 0."""
    if "://" in location:
        request.getfixturevalue("postgres").give_tables(location, SCHEMA)
    else:
        shutil.copy(empty_books, location)
    return Shopkeeper(location)
