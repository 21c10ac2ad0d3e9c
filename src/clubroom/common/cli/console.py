"""Talking to someone in a plain terminal, or through pipes."""

import sys

from clubroom.common.domain.text import plain_ascii, printable


def is_interactive() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))


def say(text: str = "") -> None:
    print(terminal_safe(text, sys.stdout.encoding), flush=True)


def warn(text: str) -> None:
    print(terminal_safe(text, sys.stderr.encoding), file=sys.stderr, flush=True)


def ask(prompt: str) -> str:
    """One line of input. Raises EOFError when there is no more."""
    answer = input(terminal_safe(f"{prompt} ", sys.stdout.encoding))
    if not sys.stdin.isatty():  # Nothing echoed the answer or ended the line.
        say(answer)
    return answer.strip()


def agrees(question: str) -> bool:
    return ask(f"{question} (y/n)").lower() in ("y", "yes")


def terminal_safe(text: str, encoding: str) -> str:
    """The text with nothing in it that would command a terminal, or that this one can't show."""
    safe = "\n".join(map(printable, text.split("\n")))
    try:
        safe.encode(encoding)
    except UnicodeEncodeError:
        return plain_ascii(safe)
    return safe
