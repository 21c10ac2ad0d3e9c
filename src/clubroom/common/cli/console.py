"""Talking to someone in a plain terminal, or through pipes."""

import sys

from clubroom.common.domain.text import plain_ascii, printable


def is_interactive() -> bool:
    """Whether both input and output are a terminal, so that someone is there to answer."""
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))


def say(text: str = "") -> None:
    """Print a line of a command's result, on standard output."""
    print(terminal_safe(text, sys.stdout.encoding), flush=True)


def warn(text: str) -> None:
    """Print a note or an error on standard error, where it stays out of a piped result."""
    print(terminal_safe(text, sys.stderr.encoding), file=sys.stderr, flush=True)


def ask(prompt: str) -> str:
    """Ask for one line of input, and raise EOFError when there is no more."""
    answer = input(terminal_safe(f"{prompt} ", sys.stdout.encoding))
    if not sys.stdin.isatty():  # Nothing echoed the answer or ended the line.
        say(answer)
    return answer.strip()


def agrees(question: str) -> bool:
    """Ask a question, and tell whether the answer was yes."""
    return ask(f"{question} (y/n)").lower() in ("y", "yes")


def terminal_safe(text: str, encoding: str) -> str:
    """Respell whatever in a text would command a terminal, or can't be shown in this encoding."""
    safe = "\n".join(map(printable, text.split("\n")))
    try:
        safe.encode(encoding)
    except UnicodeEncodeError:
        return plain_ascii(safe)
    return safe
