"""The changes that Clubroom makes to Python's own behaviour for the sake of speed.

`docs/development.md` says what each is worth.
"""

import atexit
import builtins
import gc
import importlib
import sys

_USUAL_OBJECTS_BETWEEN_COLLECTIONS = 700
_MANY_OBJECTS_BETWEEN_COLLECTIONS = 200_000
_SECONDS_BETWEEN_THREADS_TURNS = 0.00005


def collect_garbage_seldom() -> None:
    """Put off garbage collection, since starting makes many objects and no garbage."""
    gc.set_threshold(_MANY_OBJECTS_BETWEEN_COLLECTIONS)


def stop_collecting_garbage() -> None:
    """Stop collecting, in a command that makes millions of objects and no cycles, and soon ends."""
    gc.disable()
    atexit.register(gc.freeze)  # Or Python would still search them all, as it exits.


def collect_garbage_as_usual() -> None:
    """Go back to Python's own rate, in a program that runs for months and must stay small."""
    gc.set_threshold(_USUAL_OBJECTS_BETWEEN_COLLECTIONS)


def switch_threads_often() -> None:
    """Let a window paint while another thread works.

    Painting a table calls Python for every cell, and each call waits out the other thread's turn.
    """
    sys.setswitchinterval(_SECONDS_BETWEEN_THREADS_TURNS)


def import_qt_without_its_import_hook() -> None:
    """Import PySide6, and put back the `__import__` that it replaces.

    Its hook reads the source of every module imported later, in search of `__feature__`, which
    Clubroom does not use.
    """
    usual_import = builtins.__import__
    importlib.import_module("PySide6.QtWidgets")
    builtins.__import__ = usual_import
