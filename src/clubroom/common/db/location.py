"""Where a database is: in a file, or on a PostgreSQL server."""

import re
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.text import quoted
from clubroom.common.parsing.passwords import password_in, without_passwords

if TYPE_CHECKING:
    from sqlalchemy import URL

# "host=shop password=x", or a URL that lacks a slash. Neither may become a file's name.
_MISTYPED_ADDRESS = re.compile(r"password\s*=|^postgres\S*:.*@", re.IGNORECASE)
_USER_NAME = re.compile(r"^[^/?]*(?=@)")
# The driver takes two things after a host that SQLAlchemy refuses: an empty port, and more hosts.
_FIRST_HOST = re.compile(r"^(?P<kept>[^/]*//[^/?,]*?):?(?:,[^/?]*)?(?=[/?]|$)")
_DIGEST_LENGTH = 8


@dataclass(frozen=True)
class ServerAddress:
    """The address of a database on a PostgreSQL server.

    The password is kept apart, so that showing or storing the address can't give it away. `url` is
    spelt as it was typed and not as SQLAlchemy would write it, since `location_digest` uses it.
    """

    url: str
    password: str | None = field(default=None, repr=False)

    def __str__(self) -> str:
        return self.url


Location = Path | ServerAddress


def read_location(text: str) -> Location:
    """Read what a `--db` option names: a path, an SQLite URL or a PostgreSQL URL."""
    if "://" in text:
        return _read_url(text.strip())
    if _MISTYPED_ADDRESS.search(text):
        raise _refusal("this address")
    return Path(text).expanduser().absolute()


def with_password(address: str, password: str) -> str:
    """Add a password that was typed separately to a server's address, for `read_location`."""
    if not password or "://" not in address:
        return address
    separator = "&" if "?" in address else "?"
    return f"{address}{separator}password={quote(password, safe='')}"


def location_digest(location: Location) -> str:
    """Make the short code that names the files which this computer keeps about a database.

    A location's code must never change, or its backups and unsent changes would not be found.
    """
    if isinstance(location, Path):
        location = location.resolve()
    return sha256(str(location).encode(errors="replace")).hexdigest()[:_DIGEST_LENGTH]


def _read_url(text: str) -> Location:
    # The password goes first. SQLAlchemy would end it at its first @, and call the rest a host.
    address = without_passwords(text)
    url = _parse(address)
    kind = url.get_backend_name().lower()
    if kind in ("postgresql", "postgres"):
        return ServerAddress(_spelt_for_the_driver(address), password_in(text))
    if kind == "sqlite" and url.database and not (url.host or url.username):
        return Path(url.database).expanduser().absolute()
    raise _refusal(f"this {quoted(url.drivername)} address")


def _parse(address: str) -> "URL":
    # Slow to load, and a window that is given no URL starts without it.
    from sqlalchemy import make_url
    from sqlalchemy.exc import ArgumentError

    address = _FIRST_HOST.sub(r"\g<kept>", address)
    try:
        return make_url(address.replace("%", "%25"))  # A % in a file's name is no escape.
    except (ArgumentError, ValueError):
        # The error may repeat a password that was typed where the port belongs.
        raise _refusal("this address") from None


def _spelt_for_the_driver(address: str) -> str:
    """Give an address the one scheme that is used here, and escape any @ in the user's name."""
    after_scheme = address.partition("://")[2].rstrip("?&")
    after_scheme = _USER_NAME.sub(lambda name: name[0].replace("@", "%40"), after_scheme)
    return f"postgresql://{after_scheme}"


def _refusal(what: str) -> StorageError:
    return StorageError(
        f"Clubroom can't use {what}.",
        "Name a file, or a server as postgresql://USER@HOST/DATABASE.",
    )
