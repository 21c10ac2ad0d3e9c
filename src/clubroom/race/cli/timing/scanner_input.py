"""Reading `line record`'s standard input, whether from a keyboard, a scanner or a pipe.

Scanners end a number with CR, LF, both, Tab or another control character, and some send one before
it too. Only a line ending that stands by itself takes a time.
"""

import codecs
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader
from typing import cast

# What someone at the keyboard presses to end the input.
END_OF_INPUT_KEYS = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"

_LINE_ENDINGS = "\r\n"
_ESCAPE = "\x1b"
_BYTE_ORDER_MARK = "\ufeff"
# A scanner sends the whole of its ending within this time, and no finger is as quick.
_SECONDS_WITHIN_ONE_SCAN = 0.1
# The positions of three fields in the list that `termios.tcgetattr` returns.
_INPUT_FLAGS, _LOCAL_FLAGS, _SPECIAL_CHARACTERS = 0, 3, 6


@contextmanager
def reading_entries() -> Iterator[Iterator[str]]:
    """Give standard input as each number when it comes, and "" for each time to take."""
    with _endings_untranslated():
        yield split_into_entries(_timed_characters())


def split_into_entries(characters: Iterable[tuple[str, float]]) -> Iterator[str]:
    """Turn characters, each with the second at which it came, into numbers and "" for times."""
    text = ""
    previous, previous_at = "\n", 0.0
    has_just_ended_a_number = False
    for character, at in characters:
        ends_a_number = _is_ending(character) and bool(text.strip())
        if not _is_ending(character):
            text += character
        elif ends_a_number:
            yield text
            text = ""
        elif character in _LINE_ENDINGS:
            pair = previous + character
            follows_other_ending = _is_ending(previous) and previous not in _LINE_ENDINGS
            may_be_same_scan = follows_other_ending or (has_just_ended_a_number and pair == "\n\r")
            is_same_scan = may_be_same_scan and at - previous_at < _SECONDS_WITHIN_ONE_SCAN
            if pair != "\r\n" and not is_same_scan:
                yield ""
            text = ""
        previous, previous_at = character, at
        has_just_ended_a_number = ends_a_number
    if text.strip():
        yield text


def _is_ending(character: str) -> bool:
    return character < " " and character != _ESCAPE


def _timed_characters() -> Iterator[tuple[str, float]]:
    stream = cast(BufferedReader, sys.stdin.buffer)
    decoder = codecs.getincrementaldecoder(sys.stdin.encoding)(errors="replace")
    while chunk := stream.read1():
        at = time.monotonic()
        for character in decoder.decode(chunk).replace(_BYTE_ORDER_MARK, ""):
            yield character, at


@contextmanager
def _endings_untranslated() -> Iterator[None]:
    """Have a terminal pass on CR and Tab at once. It would turn CR LF into two lines."""
    if sys.platform == "win32" or not sys.stdin.isatty():
        yield
        return
    import termios

    usual = termios.tcgetattr(sys.stdin)
    modes = termios.tcgetattr(sys.stdin)
    modes[_INPUT_FLAGS] &= ~termios.ICRNL
    modes[_LOCAL_FLAGS] &= ~termios.ECHOCTL
    modes[_SPECIAL_CHARACTERS][termios.VEOL] = b"\r"
    modes[_SPECIAL_CHARACTERS][termios.VEOL2] = b"\t"
    termios.tcsetattr(sys.stdin, termios.TCSANOW, modes)
    try:
        yield
    finally:
        with suppress(termios.error):  # The terminal may have been closed.
            termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)
