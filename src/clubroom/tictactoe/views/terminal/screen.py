"""A terminal under ncurses: text that can't overflow it, and clicks that arrive as keys."""

import contextlib
import curses
import locale
import os
import signal
import sys
from collections.abc import Iterator, Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from clubroom.common.cli.console import is_interactive
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import plain_ascii, printable


class Key(StrEnum):
    """A key that types no character. `NONE` is any other event, such as a resize."""

    UP = "<up>"
    DOWN = "<down>"
    LEFT = "<left>"
    RIGHT = "<right>"
    ENTER = "<enter>"
    ESCAPE = "<escape>"
    BACKSPACE = "<backspace>"
    NONE = "<none>"


_KEYS: Mapping[int | str, Key] = MappingProxyType(
    {
        curses.KEY_UP: Key.UP,
        curses.KEY_DOWN: Key.DOWN,
        curses.KEY_RIGHT: Key.RIGHT,
        curses.KEY_LEFT: Key.LEFT,
        # Some terminals send these whatever their description says.
        "\x1b[A": Key.UP,
        "\x1b[B": Key.DOWN,
        "\x1b[C": Key.RIGHT,
        "\x1b[D": Key.LEFT,
        curses.KEY_BTAB: Key.UP,
        "\t": Key.DOWN,
        curses.KEY_ENTER: Key.ENTER,
        "\n": Key.ENTER,
        "\r": Key.ENTER,
        curses.KEY_BACKSPACE: Key.BACKSPACE,
        "\x7f": Key.BACKSPACE,
        "\b": Key.BACKSPACE,
        "\x1b": Key.ESCAPE,
    }
)
_EFFECTS = MappingProxyType(
    {"bold": curses.A_BOLD, "reverse": curses.A_REVERSE, "underline": curses.A_UNDERLINE}
)
_INKS = ("cyan", "yellow", "green", "red")
# ncurses misses a resize that comes just before it starts to wait, so each wait is short.
_LONGEST_WAIT_MS = 200
_ASCII_CODES = range(1, 128)
_TERMINALS_OWN_BACKGROUND = -1
# By custom, a process that a signal ends exits with this plus the signal's number.
_SIGNAL_EXIT_BASE = 128


class NoTerminalError(ClubroomError):
    """A refusal to play where there is no terminal, or one that ncurses can't draw on."""


class Size(NamedTuple):
    """The size of a terminal, in characters."""

    rows: int
    columns: int


class Screen:
    """The whole terminal under ncurses (T9), on which pages write and from which they read keys.

    Text is cut off at the edge, and a click arrives as a key. Get a screen from `open_screen`.
    """

    def __init__(self, window: curses.window, *, has_unicode: bool) -> None:
        self._window = window
        self._has_unicode = has_unicode
        self._attributes_by_word = {**_EFFECTS, **_start_colours()}
        # The key that a click stands for, by row and column.
        self._click_keys: dict[tuple[int, int], str] = {}

    @property
    def size(self) -> Size:
        return Size(*self._window.getmaxyx())

    @property
    def has_unicode(self) -> bool:
        """Whether the terminal can show more than ASCII."""
        return self._has_unicode

    def clear(self) -> None:
        self._window.erase()
        self._click_keys = {}

    def write(self, row: int, column: int, text: str, style: str = "", on_click: str = "") -> int:
        """Write what fits, and return the next column.

        `style` holds any of "bold", "reverse", "underline" and a colour. A click on the text is
        read as the key `on_click`.
        """
        text = printable(text)
        if not self._has_unicode:
            text = plain_ascii(text)
        width = max(0, min(cell_len(text), self.size.columns - column))
        with contextlib.suppress(curses.error):  # It objects to rows off the screen.
            self._window.addstr(row, column, set_cell_size(text, width), self._attributes(style))
        if on_click:
            for offset in range(width):
                self._click_keys[row, column + offset] = on_click
        return column + width

    def read_key(self) -> str:
        """Show what was written, and wait for a key. A resize gives `Key.NONE`, for a redraw."""
        key = self._read()
        if key == curses.KEY_MOUSE:
            with contextlib.suppress(curses.error):
                _, column, row, _, buttons = curses.getmouse()
                if buttons & (curses.BUTTON1_PRESSED | curses.BUTTON1_CLICKED):
                    return self._click_keys.get((row, column), Key.NONE)
        if key == "\x1b":
            key += self._rest_of_sequence()
        if isinstance(key, str) and key.isprintable():
            return key
        return _KEYS.get(key, Key.NONE)

    def _read(self) -> int | str:
        """Wait for a character, or for the code of a special key."""
        self._window.timeout(_LONGEST_WAIT_MS)
        while is_interactive():  # A terminal that has hung up no longer is one.
            with contextlib.suppress(curses.error):
                return self._window.get_wch()
        raise EOFError

    def _rest_of_sequence(self) -> str:
        """Read the rest of an escape sequence, whose digits would otherwise be taken for moves."""
        rest = ""
        self._window.nodelay(True)
        while (code := self._window.getch()) in _ASCII_CODES:
            rest += chr(code)
            # A key's sequence opens with "[" or "O", and closes with a character from "@" to "~".
            is_sequence = rest[0] in "[O"
            is_closed = len(rest) > 1 and "@" <= rest[-1] <= "~"
            if not is_sequence or is_closed:
                break
        return rest

    def _attributes(self, style: str) -> int:
        return sum(self._attributes_by_word.get(word, 0) for word in style.split())


@contextlib.contextmanager
def open_screen() -> Iterator[Screen]:
    """Take the terminal over, and give it back as it was on every way out."""
    _check_terminal()
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
        if hasattr(signal, name):
            signal.signal(
                getattr(signal, name), lambda number, _: sys.exit(_SIGNAL_EXIT_BASE + number)
            )
    try:
        window = curses.initscr()
        curses.noecho()
        curses.cbreak()
        window.keypad(True)
        curses.mousemask(curses.BUTTON1_PRESSED)
        curses.mouseinterval(0)
        with contextlib.suppress(curses.error):  # Not every terminal can hide it.
            curses.curs_set(0)
        yield Screen(window, has_unicode=_has_unicode())
    finally:
        with contextlib.suppress(curses.error):  # The terminal may have gone.
            curses.endwin()


def _check_terminal() -> None:
    """Refuse a terminal that can't be played in, and prepare the environment for ncurses."""
    if not is_interactive():
        raise NoTerminalError(
            "Tic-tac-toe needs a terminal or a display to play in.",
            "From a script, use: clubroom tictactoe move",
        )
    # Exported sizes would override the real one after every resize.
    os.environ.pop("LINES", None)
    os.environ.pop("COLUMNS", None)
    os.environ.setdefault("ESCDELAY", "50")
    if sys.platform == "win32":
        return
    with contextlib.suppress(curses.error):
        curses.setupterm()
        if curses.tigetstr("cup"):  # The capability of moving the cursor.
            return
    raise NoTerminalError(
        f"This terminal (TERM={os.environ.get('TERM', '')}) is unknown, or can't move its cursor.",
        "Name one like it, for instance: TERM=xterm clubroom tictactoe",
    )


def _has_unicode() -> bool:
    # Python turns the C locale into C.UTF-8, which says nothing about the terminal.
    asked_for = os.environ.get("LC_ALL") or os.environ.get("LANG")
    if asked_for in ("C", "POSIX") or os.environ.get("TERM", "").startswith("vt"):
        return False
    return locale.getencoding().lower() in ("utf-8", "utf8")


def _start_colours() -> dict[str, int]:
    """Turn colour on where there is any, and return each colour's ncurses attribute by name."""
    if not curses.has_colors() or os.environ.get("NO_COLOR"):
        return {}
    curses.start_color()
    try:
        curses.use_default_colors()
        background = _TERMINALS_OWN_BACKGROUND
    except curses.error:
        background = curses.COLOR_BLACK
    for pair, ink in enumerate(_INKS, start=1):
        curses.init_pair(pair, getattr(curses, f"COLOR_{ink.upper()}"), background)
    return {ink: curses.color_pair(pair) for pair, ink in enumerate(_INKS, start=1)}
