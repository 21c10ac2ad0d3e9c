"""Checking the shape of JSON that Clubroom stored, which a disk or an editor may have spoilt.

Each check raises ValueError, which is what readers report as a damaged file. They let a TypeError
through, since that means a fault in Clubroom and not in the file.
"""

from typing import TypeVar

Value = TypeVar("Value")


def of_type(value: object, kind: type[Value]) -> Value:
    """Return the value if it is of this type."""
    if not isinstance(value, kind):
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
