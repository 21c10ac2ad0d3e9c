"""Picking the one record that a typed name or id stands for."""

from collections.abc import Sequence
from typing import TypeVar

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted, quoted

Match = TypeVar("Match")


def only_match(found: Sequence[Match], typed: str, one: str, several: str, remedy: str) -> Match:
    """Return the one record that was found, and refuse if there are none or several.

    `one` and `several` are the noun for the message, such as "runner" and "runners".
    """
    if len(found) != 1:
        how_many_answer = counted(len(found), f"{one} answers", f"{several} answer")
        raise ClubroomError(f"{how_many_answer} to {quoted(typed)}.", remedy)
    return found[0]
