"""What Clubroom asks of Windows itself, such as a message box, a taskbar button and the PATH.

These are safe to call on any other system, where they change nothing.
"""

import sys
from contextlib import suppress
from typing import TextIO

_ERROR_ICON = 0x10
_ALL_WINDOWS = 0xFFFF
_SETTING_CHANGED = 0x1A
_SKIP_HUNG_WINDOWS = 0x2
_MILLISECONDS_PER_WINDOW = 1000


def show_error_box(message: str) -> None:
    """Show an error until the user closes it. It needs no Qt, which may be what has failed."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, "Clubroom", _ERROR_ICON)


def is_terminal(stream: TextIO) -> bool:
    """Whether a stream is a terminal. On Windows, `isatty` says that of the null device too."""
    if sys.platform == "win32" and stream.isatty():
        import ctypes
        import msvcrt

        with suppress(OSError):  # A stream that is not one of the system's knows best itself.
            handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
            mode = ctypes.c_ulong()
            return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return stream.isatty()


def set_taskbar_id(taskbar_id: str) -> None:
    """Give this process a taskbar button of its own, apart from others of the same executable."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(taskbar_id)


def set_on_path(folder: str, is_wanted: bool) -> None:
    """Put a folder on the user's PATH or take it off, for terminals that are opened from now on."""
    if sys.platform == "win32":
        import ctypes
        import winreg

        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
            path, kind = "", winreg.REG_EXPAND_SZ
            with suppress(FileNotFoundError):
                path, kind = winreg.QueryValueEx(key, "Path")
            new_path = path_with(path, folder) if is_wanted else path_without(path, folder)
            if new_path == path:
                return
            if new_path:
                winreg.SetValueEx(key, "Path", 0, kind, new_path)
            else:
                winreg.DeleteValue(key, "Path")
        ctypes.windll.user32.SendMessageTimeoutW(
            _ALL_WINDOWS,
            _SETTING_CHANGED,
            None,
            "Environment",
            _SKIP_HUNG_WINDOWS,
            _MILLISECONDS_PER_WINDOW,
            None,
        )


def path_with(path: str, folder: str) -> str:
    """Add a folder to the end of a Windows PATH, unless it is there."""
    if path_without(path, folder) != path:
        return path
    return f"{path};{folder}" if path else folder


def path_without(path: str, folder: str) -> str:
    """Take a folder out of a Windows PATH, and leave the rest exactly as it is written."""
    others = [entry for entry in path.split(";") if entry.rstrip("\\").lower() != folder.lower()]
    return ";".join(others)
