"""Finding the password in a server's address, so that it is never shown."""

import re

# A user's name may hold an @ too, and then what looks like a password may be a port.
_IN_THE_ADDRESS = re.compile(
    r"(?P<before>://(?:[^:/@\s]*|[^:/\s]*(?=:(?![0-9]+[/?])))):(?P<password>.*)(?=@)"
)
_IN_THE_QUERY = re.compile(r"(?P<before>[?&])password=(?P<password>[^&]*)&?", re.IGNORECASE)


def split_off_password(url: str) -> tuple[str, str | None]:
    password = None
    for pattern in (_IN_THE_QUERY, _IN_THE_ADDRESS):
        if found := pattern.search(url):
            url, password = pattern.sub(r"\g<before>", url), found["password"]
    return url, password


def without_passwords(text: str) -> str:
    """For a message that may repeat an address."""
    return _IN_THE_QUERY.sub(r"\g<before>", _IN_THE_ADDRESS.sub(r"\g<before>", text))
