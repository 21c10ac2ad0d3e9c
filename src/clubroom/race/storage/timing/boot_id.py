"""Telling one start of this computer from the next, on each system (R2).

The time of booting would not do, since systems work it out afresh whenever the clock is set.
"""

import subprocess
import sys
from pathlib import Path

_MACOS_COMMAND = ("/usr/sbin/sysctl", "-n", "kern.bootsessionuuid")

_WINDOWS_KEY = r"Software\Clubroom boot"


def read_boot_id() -> str | None:
    """Return a token that changes at a restart, but not in sleep or when the clock is set.

    Return None if the system will not give one.
    """
    try:
        return _ask_system().strip() or None
    except (OSError, subprocess.CalledProcessError):
        return None


if sys.platform == "win32":
    import ctypes
    import winreg
    from ctypes import wintypes

    def _ask_system() -> str:
        """Return the stamp that a volatile registry key was given when it was made.

        Windows keeps such a key in memory only, until the user signs out or shuts down.
        """
        key = wintypes.HKEY()
        error = ctypes.windll.advapi32.RegCreateKeyExW(  # `winreg` can't make a volatile key.
            wintypes.HKEY(winreg.HKEY_CURRENT_USER),
            _WINDOWS_KEY,
            0,
            None,
            winreg.REG_OPTION_VOLATILE,
            winreg.KEY_READ,
            None,
            ctypes.byref(key),
            None,
        )
        if error or not key.value:
            raise ctypes.WinError(error)
        try:
            _subkeys, _values, made_at = winreg.QueryInfoKey(key.value)
        finally:
            winreg.CloseKey(key.value)
        return str(made_at)

else:

    def _ask_system() -> str:
        if sys.platform == "darwin":
            return subprocess.check_output(_MACOS_COMMAND, stderr=subprocess.DEVNULL, text=True)
        return Path("/proc/sys/kernel/random/boot_id").read_text("ascii")
