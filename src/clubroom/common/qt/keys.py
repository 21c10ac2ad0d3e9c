"""Which of an action's keys this platform offers, and how it spells them.

The code writes a key in Qt's portable way, such as `Ctrl+Shift+Z`. On a Mac, Qt binds that to the
Command key and spells it `⇧⌘Z`, so no text that a user sees may spell a key by hand.
"""

import re
import sys
from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

IS_MAC = sys.platform == "darwin"
# These hide the application and show the desktop.
_TAKEN_ON_A_MAC = ("Ctrl+H", "F11")
_FUNCTION_KEY = re.compile(r"F\d+")
_KEY_IN_BRACES = re.compile(r"\{(.+?)\}")


def key_sequences(*keys: str) -> list[QKeySequence]:
    """Return those of an action's keys that work here, with the one to show first.

    On a Mac the function keys come last, since they need Fn.
    """
    if not IS_MAC:
        return [QKeySequence(key) for key in keys]
    free_keys = [key for key in keys if key not in _TAKEN_ON_A_MAC]
    free_keys.sort(key=lambda key: bool(_FUNCTION_KEY.fullmatch(key)))
    return [QKeySequence(key) for key in free_keys]


def add_shortcut(widget: QWidget, on_press: Callable[[], object], *keys: str) -> None:
    """Call `on_press` for any of these keys while the widget shows, once however long it's held."""
    shortcut = QShortcut(widget)
    shortcut.setKeys(key_sequences(*keys))
    shortcut.setAutoRepeat(False)
    shortcut.activated.connect(on_press)


def spell(key: str | QKeySequence) -> str:
    """Spell a key as this platform does."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def spell_all(*keys: str) -> str:
    """Spell all of an action's keys that work here, such as `F3 or Ctrl+Shift+I`."""
    return " or ".join(spell(sequence) for sequence in key_sequences(*keys))


def label_with_key(label: str, *keys: str) -> str:
    """Follow a control's label with the first of its keys, such as `Undo (Ctrl+Z)`."""
    return f"{label} ({spell(key_sequences(*keys)[0])})"


def spell_keys_in(text: str) -> str:
    """Spell each key that a text has in braces, as in `{Ctrl+O} resumes it`."""
    return _KEY_IN_BRACES.sub(lambda match: spell(match[1]), text)
