"""Where a database is: in a file, or on a PostgreSQL server."""

import re
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote, unquote

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.text import quoted
from clubroom.common.parsing.passwords import split_off_password

_AT_IN_THE_NAME = re.compile(r"(?<=://)[^/?]*(?=@)")


@dataclass(frozen=True)
class ServerAddress:
    """The password is kept apart, so that showing or storing the address can't give it away."""

    url: str
    password: str | None = field(default=None, repr=False)

    def __str__(self) -> str:
        return self.url


Location = Path | ServerAddress


def read_location(text: str) -> Location:
    """What a `--db` option names: a path, an SQLite URL or a PostgreSQL URL."""
    scheme, is_url, rest = text.strip().partition("://")
    kind = scheme.partition("+")[0].lower()
    if is_url and kind in ("postgresql", "postgres"):
        url, password = split_off_password(f"postgresql://{rest}")
        url = _AT_IN_THE_NAME.sub(lambda name: name[0].replace("@", "%40"), url, count=1)
        return ServerAddress(url.rstrip("?&"), password and unquote(password))
    if is_url and kind == "sqlite" and len(rest) > 1 and rest.startswith("/"):
        return Path(rest[1:].partition("?")[0]).expanduser().absolute()
    if is_url or re.search(r"password\s*=|^postgres\S*:.*@", text, re.IGNORECASE):
        what = f"this {quoted(scheme)}" if is_url else "this"  # The rest may hold a password.
        raise StorageError(
            f"Clubroom can't use {what} address.",
            "Name a file, or a server as postgresql://USER@HOST/DATABASE.",
        )
    return Path(text).expanduser().absolute()


def with_password(address: str, password: str) -> str:
    if not password or "://" not in address:
        return address
    return f"{address}{'&' if '?' in address else '?'}password={quote(password, safe='')}"


def location_digest(location: Location) -> str:
    """For naming what this computer keeps about it."""
    text = str(location.resolve() if isinstance(location, Path) else location)
    return sha256(text.encode(errors="replace")).hexdigest()[:8]
