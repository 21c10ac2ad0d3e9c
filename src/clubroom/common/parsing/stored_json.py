"""Checking the shape of JSON that Clubroom stored, which a disk or an editor may have spoilt.

Each check raises ValueError, which is what readers report as a damaged file. They let a TypeError
through, since that means a fault in Clubroom and not in the file.
"""

from collections.abc import Iterable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")

_TOO_LARGE_A_COUNT = 10**15


def of_type(value: object, kind: type[Value]) -> Value:
    """Return the value if it is of this type."""
    is_bool_for_int = kind is int and isinstance(value, bool)  # To Python, true is an integer.
    if not isinstance(value, kind) or is_bool_for_int:
        raise ValueError(f"Expected {kind.__name__}, and found {type(value).__name__}.")
    return value


def member(json_object: object, name: str, kind: type[Value]) -> Value:
    """Return a JSON object's member, which must be there and of this type."""
    return of_type(of_type(json_object, dict).get(name), kind)


def optional_member(json_object: object, name: str, kind: type[Value]) -> Value | None:
    """Return a JSON object's member of this type, or None if it is absent or null."""
    value = of_type(json_object, dict).get(name)
    if value is None:
        return None
    return of_type(value, kind)


def count_member(json_object: object, name: str) -> int:
    """Return a JSON object's member that counts something: a whole number, from zero up."""
    count = member(json_object, name, int)
    if not 0 <= count < _TOO_LARGE_A_COUNT:
        raise ValueError(f"Nothing could have left {name} at that.")
    return count


def without_repeats(entries: Iterable[tuple[Key, Value]]) -> dict[Key, Value]:
    """Make a dictionary, and refuse two entries with one key, of which one would be lost."""
    found: dict[Key, Value] = {}
    for key, value in entries:
        if key in found:
            raise ValueError(f"There are two entries for {key}.")
        found[key] = value
    return found
