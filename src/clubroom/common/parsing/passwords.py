"""Finding the password in a server's address, so that it is never shown.

A URL parser can't do this. The address may be anywhere in a message or a traceback, and people
type a password as it is, with no escapes for its @ or /.
"""

import re
from urllib.parse import unquote

# These are compiled on first use, since most starts meet no address.
_BEFORE_THE_HOST = r"""(?x)
    (?P<kept> ://
        (?: [^:/@\n]*                           # The user's name,
          | [^:/\n]* (?= :(?![0-9]+[/?]) )      # which may hold an @, unless a port follows it.
        )
    )
    : (?P<password> .* ) (?=@)                  # The password runs up to the last @.
    """
_IN_THE_QUERY = r"(?i)(?P<kept>[?&])password=(?P<password>[^&]*)&?"


def password_in(address: str) -> str | None:
    """Return an address's password: the one before its host, or else the one in its query."""
    found = re.search(_BEFORE_THE_HOST, _cut_out(_IN_THE_QUERY, address))
    if not found:
        found = re.search(_IN_THE_QUERY, address)
    return unquote(found["password"]) if found else None


def without_passwords(text: str) -> str:
    """Remove the password from an address, or from each address that a message repeats."""
    return _cut_out(_BEFORE_THE_HOST, _cut_out(_IN_THE_QUERY, text))


def _cut_out(password_pattern: str, text: str) -> str:
    return re.sub(password_pattern, r"\g<kept>", text)
