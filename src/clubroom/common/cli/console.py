"""Talking to someone in a plain terminal, or through pipes."""

import contextlib
import importlib
import shutil
import sys
import textwrap

from clubroom.common.cli.processes import is_windowed
from clubroom.common.domain.text import plain_ascii, printable
from clubroom.common.windows_desktop import is_terminal, show_error_box


def is_interactive() -> bool:
    """Whether both input and output are a terminal, so that someone is there to answer."""
    return all(stream is not None and is_terminal(stream) for stream in (sys.stdin, sys.stdout))


def say(text: str = "") -> None:
    """Print a line of a command's result, on standard output."""
    print(_wrapped(terminal_safe(text, sys.stdout.encoding)), flush=True)


def warn(text: str) -> None:
    """Print a note or an error on standard error, where it stays out of a piped result."""
    print(_wrapped(terminal_safe(text, sys.stderr.encoding)), file=sys.stderr, flush=True)


def report_failure(text: str) -> None:
    """Say why Clubroom is ending: on standard error, or in a box if there is no console."""
    if is_windowed():
        show_error_box(text.removeprefix("Error: "))
    else:
        warn(text)


def ask(prompt: str) -> str:
    """Ask for one line of input, and raise EOFError when there is no more."""
    if is_interactive():
        # Loading it gives `input` the arrow keys. Windows has them without it.
        with contextlib.suppress(ImportError):
            importlib.import_module("readline")
    answer = input(terminal_safe(f"{prompt} ", sys.stdout.encoding))
    if not sys.stdin.isatty():  # Nothing echoed the answer or ended the line.
        say(answer)
    return answer.strip()


def _wrapped(text: str) -> str:
    """Break each line that is too long for someone's terminal between words."""
    if not is_interactive():
        return text
    width = shutil.get_terminal_size().columns - 1
    lines = []
    for line in text.split("\n"):
        indent = " " * (len(line) - len(line.lstrip()))
        # A path or an address stays whole, so that it can be copied.
        parts = textwrap.wrap(
            line, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
        )
        lines += parts if len(line) > width else [line]
    return "\n".join(lines)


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
