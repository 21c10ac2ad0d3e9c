"""Databases' addresses: what they name, the codes that name their files, and their passwords."""

import subprocess
import sys
import traceback

import pytest

from clubroom.common.db.location import location_digest, read_location, with_password
from clubroom.common.domain.errors import StorageError
from clubroom.common.parsing.passwords import without_passwords


@pytest.mark.parametrize(
    ("typed", "url", "password"),
    [
        ("club:s3@/t@host/race", "club@host/race", "s3@/t"),
        ("cl@ub:secret@host:5432/race", "cl%40ub@host:5432/race", "secret"),
        ("the club:secret@host/race", "the club@host/race", "secret"),
        ("club@host/race?PASSWORD=secret", "club@host/race", "secret"),
        ("host:5432/race?password=a+b@c&sslmode=allow", "host:5432/race?sslmode=allow", "a+b@c"),
        ("club@host:5432/race?options=a@b", "club@host:5432/race?options=a@b", None),
    ],
)
def test_a_password_is_taken_out_of_an_address(typed, url, password):
    server = read_location(f"postgresql://{typed}")
    assert (str(server), server.password) == (f"postgresql://{url}", password)
    assert read_location(str(server)).url == server.url


@pytest.mark.parametrize("address", ["postgresql://club@host/race", "postgresql://host/race?a=b"])
def test_a_password_that_is_typed_separately_may_hold_anything(address):
    server = read_location(with_password(address, "a&b=c @/%41+é"))
    assert (str(server), server.password) == (address, "a&b=c @/%41+é")


@pytest.mark.parametrize(
    ("address", "digest"),
    [
        ("postgresql://club:secret@host/race", "7b03568c"),
        ("Postgres+psycopg://club@host/race?password=secret", "7b03568c"),
        (
            "postgresql://club@Host:5432/Große race?sslmode=require&application_name=a%20b",
            "dfcbb213",
        ),
        ("postgresql://club@first:5432,second:5433/race", "6c5d1461"),
        ("postgresql://club@[::1]:/race", "c8277705"),
        ("postgresql:///race?host=/run/postgresql", "942cae4e"),
    ],
)
def test_an_address_keeps_the_digest_that_version_0_1_0_gave_it(address, digest):
    assert location_digest(read_location(address)) == digest


def test_an_sqlite_url_names_the_same_file_as_its_path(tmp_path):
    path = tmp_path / "100%25 fun, run.db"
    assert read_location(f"sqlite:///{path}?timeout=5") == read_location(str(path)) == path


@pytest.mark.parametrize(
    "address",
    [
        "mysql://club:secret@host/race",
        "postgresql://club:secret/race",
        "postgresql:/club:secret@host/race",
        "club:secret@postgresql://host/race",
        "host=shop password=secret",
        "sqlite://club:secret@host/race",
        "sqlite://",
    ],
)
def test_an_address_that_cannot_be_used_is_refused_without_its_password(address):
    with pytest.raises(StorageError, match="Clubroom can't use this") as refusal:
        read_location(address)
    assert "secret" not in "".join(traceback.format_exception(refusal.value))


def test_a_message_loses_the_password_of_each_address_in_it():
    message = "Not postgresql://a:secret@one/race\nor postgresql://two:5432/race?password=s@cret"
    assert (
        without_passwords(message) == "Not postgresql://a@one/race\nor postgresql://two:5432/race?"
    )


def test_a_path_is_read_without_loading_sqlalchemy():
    script = (
        "import sys; from clubroom.common.db.location import location_digest, read_location;"
        "location_digest(read_location('spring.race')); sys.exit('sqlalchemy' in sys.modules)"
    )
    assert subprocess.call([sys.executable, "-c", script]) == 0
