"""Checks of whether a window can open here, and advice on what to install if not.

Importing this module loads no Qt, so any command can use it.
"""

import os
import sys

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.speed_tricks import import_qt_without_its_import_hook

# The system libraries that Qt's wheel leaves out, by Debian package.
_LIBRARY_BY_PACKAGE = {
    # For all of Qt
    "libdbus-1-3": "libdbus-1.so.3",
    "libegl1": "libEGL.so.1",
    "libfontconfig1": "libfontconfig.so.1",
    "libgl1": "libGL.so.1",
    "libglib2.0-0": "libglib-2.0.so.0",
    "libxkbcommon0": "libxkbcommon.so.0",
    # For X11
    "libx11-xcb1": "libX11-xcb.so.1",
    "libxcb-cursor0": "libxcb-cursor.so.0",
    "libxcb-icccm4": "libxcb-icccm.so.4",
    "libxcb-keysyms1": "libxcb-keysyms.so.1",
    "libxcb-randr0": "libxcb-randr.so.0",
    "libxcb-shape0": "libxcb-shape.so.0",
    "libxcb-sync1": "libxcb-sync.so.1",
    "libxcb-xfixes0": "libxcb-xfixes.so.0",
    "libxkbcommon-x11-0": "libxkbcommon-x11.so.0",
}


class NoWindowError(ClubroomError):
    """A failure to start Qt. It names any missing packages, which Qt's own message does not."""

    def __init__(self, reason: str) -> None:
        meanwhile = "The terminal commands still work: see clubroom --help."
        if packages := missing_packages():
            super().__init__(
                "Clubroom can't open a window, because system libraries are missing.",
                f"On Debian or Ubuntu:\n\n    sudo apt install {' '.join(packages)}\n\n{meanwhile}",
            )
        else:
            super().__init__(f"Clubroom can't open a window: {reason.rstrip('. ')}.", meanwhile)


def has_display() -> bool:
    """Say whether there seems to be a screen on which a window could open."""
    # Desktops set this for every shell, so naming xcb or wayland is no proof of a display.
    chosen_platform = os.environ.get("QT_QPA_PLATFORM", "")
    if chosen_platform and not chosen_platform.startswith(("xcb", "wayland")):
        return True
    if sys.platform in ("win32", "darwin"):
        return "SSH_CONNECTION" not in os.environ  # Someone logged in from afar can't see it.
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def require_qt() -> None:
    """Load Qt, or raise `NoWindowError`. Call this before importing any window."""
    if sys.platform == "linux" and os.environ.get("LC_ALL") in ("C", "POSIX"):
        os.environ["LC_ALL"] = "C.UTF-8"  # As Qt would, but with four lines of complaint.
    try:
        import_qt_without_its_import_hook()
    except ImportError as error:
        raise NoWindowError(str(error)) from error


def missing_packages() -> list[str]:
    """List the Debian packages whose libraries Qt needs and this system lacks."""
    if sys.platform != "linux":
        return []
    return [package for package, library in _LIBRARY_BY_PACKAGE.items() if not _can_load(library)]


def _can_load(library: str) -> bool:
    import ctypes  # Needed only once Qt has failed.

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
